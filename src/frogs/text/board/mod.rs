//! Boards as text. `docs/rules.md` is the reference.
//!
//! ```text
//! board    = [boundary] run {boundary run} [boundary]
//! run      = stone {stone}
//! boundary = white space, brackets and quotes, with at most one of , ; | /
//! ```
//!
//! [`token`] finds the stones, [`row`] reads this grammar, and [`ambiguity`] refuses a row that
//! has a second likely reading.

mod ambiguity;
pub mod error;
pub mod legend;
mod row;
mod token;

use core::str::FromStr;

use crate::frogs::rules::{Board, Frog};
use error::ParseError;

#[inline]
fn parse(text: &str, legend: Option<token::Signs<'_>>) -> Result<Board, ParseError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut buffer = [row::Cell::default(); Board::MAX_STONES + 1];
    let row = row::read(text, legend, &mut buffer)?;
    ambiguity::check(row, text)?;
    Ok(row
        .iter()
        .fold(Board(0), |board, cell| board.extended(cell.stone, 1)))
}

impl FromStr for Board {
    type Err = ParseError;

    /// Reads arrows (`>>>_<<<`, `→→.←←`) or numbers (`1110222`, `[1, 0, -1]`). Letters and emoji
    /// need a [`Legend`](crate::Legend).
    #[inline]
    fn from_str(text: &str) -> Result<Self, ParseError> {
        // The printed form needs none of the checks, and long lists are mostly in it.
        Self::from_ascii(text).map_or_else(|| parse(text, None), Ok)
    }
}

impl Board {
    /// The board that prints as `text`, for a `const`.
    ///
    /// ```
    /// use frogtable::Board;
    ///
    /// const LEVEL: Board = Board::from_ascii(">>_<").unwrap();
    /// assert_eq!(LEVEL, Board::from_teams(2, 1, 1)?);
    /// # Ok::<(), frogtable::BoardError>(())
    /// ```
    ///
    /// It is `None` unless `text` is 1 to 32 of `>`, `<` and `_`, so a mistake in such a constant
    /// does not compile. [`str::parse`] reads more forms, and says what is wrong.
    #[inline]
    pub const fn from_ascii(text: &str) -> Option<Self> {
        let (mut board, mut signs) = (Self(0), text.as_bytes());
        if signs.is_empty() || signs.len() > Self::MAX_STONES {
            return None;
        }
        while let [sign, rest @ ..] = signs {
            let stone = match sign {
                b'>' => Some(Frog::Right),
                b'<' => Some(Frog::Left),
                b'_' => None,
                _ => return None,
            };
            (board, signs) = (board.extended(stone, 1), rest);
        }
        Some(board)
    }
}
