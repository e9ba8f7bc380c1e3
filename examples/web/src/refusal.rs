//! Why some text cannot be played, in words for a player.

use core::fmt;

use frogtable::{Board, Frog, ParseError, ParseErrorKind};

use crate::MAX_TEXT;
use crate::puzzle::Puzzle;

pub enum Refusal {
    /// The text is longer than [`MAX_TEXT`].
    TooLong,
    /// The text is no board.
    Notation(ParseError),
    /// The puzzle has no table with as many stones as the board.
    Stones(Board, Puzzle),
    /// The board should have this many frogs of each team.
    Teams(Board, usize),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::TooLong => write!(f, "the text is over {MAX_TEXT} bytes; write just one board"),
            // The library would offer a legend, which the page does not take.
            Self::Notation(error) if error.kind() == ParseErrorKind::NoHeading => write!(
                f,
                "the character at column {} does not say which way a frog heads; write > or <",
                error.column()
            ),
            Self::Notation(error) => error.fmt(f),
            Self::Stones(board, puzzle) => {
                let lengths = puzzle.tables().map(|table| table.start().stone_count());
                write!(
                    f,
                    "this puzzle needs an odd number of stones from {} to {}, and the board has {}",
                    lengths.clone().min().unwrap_or(0),
                    lengths.max().unwrap_or(0),
                    board.stone_count()
                )
            }
            Self::Teams(board, size) => write!(
                f,
                "the board has {} heading right and {} heading left; this puzzle needs {size} of \
                 each, and one empty stone",
                board.frog_count(Frog::Right),
                board.frog_count(Frog::Left)
            ),
        }
    }
}
