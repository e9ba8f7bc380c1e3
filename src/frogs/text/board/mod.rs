//! Boards as text. `docs/rules.md` is the reference.
//!
//! ```text
//! board    = [boundary] run {boundary run} [boundary]
//! run      = stone {stone}
//! boundary = white space, brackets and quotes, with at most one of , ; | /
//! ```
//!
//! [`row`] finds the stones and reads this grammar, and [`ambiguity`] refuses a row that has a second
//! likely reading. An error gives the place, the cause and the remedy.

mod ambiguity;
mod legend;
mod row;

use core::fmt;
use core::str::FromStr;

use super::is_digit;
use crate::frogs::rules::{Board, Frog};
pub use legend::{Legend, LegendError};

#[inline]
fn parse(text: &str, legend: Option<row::Signs<'_>>) -> Result<Board, ParseError> {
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
    /// need a [`Legend`].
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

/// A character of the text, and its column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Place {
    column: usize,
    found: char,
}

impl Place {
    /// A column, for a message that does not quote the character there.
    fn at(column: usize) -> Self {
        Self { column, found: ' ' }
    }

    fn error(self, kind: ParseErrorKind) -> ParseError {
        ParseError {
            place: self,
            kind,
            frogs: None,
        }
    }
}

/// Some text is no board, or has a second likely reading.
///
/// ```
/// use frogtable::Board;
///
/// let error = ">>> <<<".parse::<Board>().unwrap_err();
/// assert_eq!(error.column(), 4);
/// assert_eq!(
///     error.to_string(),
///     "the white space at column 4 may mean a gap; write a gap as _ (0 among numbers), \
///      or close up the stones",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseError {
    place: Place,
    kind: ParseErrorKind,
    /// The signs of a legend that names no gap, and so could name a space.
    frogs: Option<[char; 2]>,
}

impl ParseError {
    /// Where the trouble is, in characters from 1.
    pub const fn column(&self) -> usize {
        self.place.column
    }

    /// What the trouble is.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There are no stones.
    Empty,
    /// There are this many stones, which is more than 32.
    TooLong(usize),
    /// A letter or an emoji needs a [`Legend`].
    NoHeading,
    /// A character is not in the legend.
    NotInLegend,
    /// A character means nothing in a board, like the 3 of `1,3,0`.
    NotAStone,
    /// The stones are written in two ways, as in `>>>0222`, `1_2`, `>_.<` or `2 0 -1`.
    Mixed,
    /// A field is empty, and may be a gap, as in `1,,2` or `1,2,`.
    EmptyField,
    /// White space may be a gap, where there is no other, as in `>>> <<<`. For a board with no gap,
    /// close up its stones or set them all apart: `1 1 2 2`.
    Space,
    /// The text has a second line.
    LineBreak,
    /// A minus may be a sign or a gap, as in `111-111`; or `(1)` may be a spreadsheet's -1.
    Minus,
    /// Two characters may be one arrow, as in `-> - <-`.
    LongArrow,
    /// Several digits or gap signs may be one stone, as in `10,1` or `> > ___ < <`.
    LongNumber,
    /// The text may be two boards (`>_< <_>`), a board and a number (`1) 102`, `1110222 21`), or the
    /// equal rows of a grid (`1 1; 0 0; 2 2`).
    ///
    /// A part that is set apart may be a board by itself if it has every kind of stone that the whole
    /// text has, so `>>>_ <<<` is one board. Among arrows or letters the rest must look like a board
    /// too, with two kinds of stone or the same length, so `__ >>_<< __` is also one.
    TwoParts,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ParseErrorKind as Kind;
        let Place { column, found } = self.place;
        match self.kind {
            Kind::Empty => f.write_str("the board")?,
            Kind::TooLong(stones) => {
                write!(f, "the board has {stones} stones, and column {column}")?
            }
            Kind::EmptyField => write!(f, "the empty field at column {column}")?,
            Kind::Space => write!(f, "the white space at column {column}")?,
            Kind::LineBreak => write!(f, "the line break at column {column}")?,
            Kind::LongArrow => write!(f, "the arrow at column {column}")?,
            Kind::LongNumber if is_digit(found) => write!(f, "the number at column {column}")?,
            Kind::LongNumber => write!(f, "the run of {found:?} at column {column}")?,
            Kind::Minus if found == '(' => write!(f, "the (1) at column {column}")?,
            Kind::TwoParts => write!(f, "the break before column {column}")?,
            _ => write!(f, "{found:?} at column {column}")?,
        }
        f.write_str(match self.kind {
            Kind::Empty => " is empty; write one such as '>>>_<<<' or 1110222",
            Kind::TooLong(_) => " is past the limit of 32; use fewer",
            Kind::NoHeading => {
                " does not say which way the frog heads; give a legend, or write the board with \
                 > and <"
            }
            Kind::NotInLegend => " is not in the legend; use its frogs, and _ for a gap",
            Kind::NotAStone => " is not a stone; use > _ < or the numbers 1 0 2",
            Kind::Mixed => {
                " mixes two notations; keep to arrows, numbers or a legend, and spell each kind \
                 of stone one way"
            }
            Kind::EmptyField => {
                " may mean a gap; write a gap as _ (0 among numbers), or drop the field"
            }
            Kind::Space => {
                " may mean a gap; write a gap as _ (0 among numbers), or close up the stones"
            }
            Kind::LineBreak => " may start another board; write one board on one line",
            Kind::Minus if found == '(' => " may be 1 or a spreadsheet's -1; write it as 1 or -1",
            Kind::Minus => " may be a minus or a gap; write a gap as 0, and set each -1 apart",
            Kind::LongArrow => {
                " may be one frog, or a frog and a gap; write a frog as > or <, a gap as _"
            }
            Kind::LongNumber if !is_digit(found) => {
                " may be one gap or several; write one sign a gap, with all stones spaced alike"
            }
            Kind::LongNumber => {
                " may be one stone or several; put a comma between all stones, or none"
            }
            Kind::TwoParts => {
                " may lie within one board, or between two boards, two rows of a grid, or a board \
                 and a number; give one board alone, with all its stones spaced alike"
            }
        })?;
        if let (Kind::Space | Kind::EmptyField, Some([right, left])) = (self.kind, self.frogs) {
            write!(f, "; if a space is a gap, use the legend '{right}{left} '")?;
        }
        Ok(())
    }
}

impl core::error::Error for ParseError {}
