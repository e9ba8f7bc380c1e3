//! Why some text cannot be played, in words for a player.

use core::fmt;

use frogtable::{Board, Frog, ParseError, ParseErrorKind};

use crate::puzzle::Puzzle;

pub enum Refusal {
    /// The text is longer than any board.
    TooLong,
    /// The text has no stones.
    Empty,
    /// The text stops being a board at this character, counted from 1.
    Unclear(usize, char),
    /// The puzzle has no table with as many stones as the board.
    Stones(Board, Puzzle),
    /// The board should have this many frogs of each team.
    Teams(Board, usize),
}

const HOW_TO_WRITE: &str = "Write one sign for each stone, with no spaces: > or < for a frog, and _ \
                            for an empty stone, as in >>>_<<<";

impl Refusal {
    /// The library's own messages speak of legends, fields and notations, which a player never meets.
    pub fn of_text(text: &str, error: ParseError) -> Self {
        let column = error.column();
        match error.kind() {
            ParseErrorKind::Empty => Self::Empty,
            ParseErrorKind::TooLong(_) => Self::TooLong,
            _ => Self::Unclear(column, text.chars().take(column).last().unwrap_or(' ')),
        }
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLong => f.write_str("The board is far too long. Use fewer stones."),
            Self::Empty => write!(f, "The board has no stones. {HOW_TO_WRITE}"),
            Self::Unclear(column, found) => {
                f.write_str("The board is not clear at ")?;
                if found.is_whitespace() {
                    f.write_str("the space")?;
                } else {
                    write!(f, "“{found}”")?;
                }
                write!(f, " (character {column}). {HOW_TO_WRITE}")
            }
            Self::Stones(board, puzzle) => {
                let lengths = puzzle.tables().map(|table| table.start().stone_count());
                write!(
                    f,
                    "This puzzle needs an odd number of stones from {} to {}, and the board has {}. \
                     Add or remove some.",
                    lengths.clone().min().unwrap_or(0),
                    lengths.max().unwrap_or(0),
                    board.stone_count()
                )
            }
            Self::Teams(board, size) => write!(
                f,
                "The teams are {} heading right and {} heading left. Make them {size} each, with \
                 one empty stone.",
                board.frog_count(Frog::Right),
                board.frog_count(Frog::Left)
            ),
        }
    }
}
