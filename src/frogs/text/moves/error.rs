//! Why some text is not a move or a list of moves: the place, the cause and the remedy.

use core::fmt;

use crate::frogs::text::token::{Token, is_line_end};

/// Some text is no move or list of moves, or could be two different lists.
///
/// ```
/// use frogtable::Numbering;
///
/// let error = Numbering::FromOne.parse_move("2-0").unwrap_err();
/// assert_eq!((error.line(), error.column()), (1, 3));
/// assert_eq!(
///     error.to_string(),
///     "line 1, column 3: there is no stone 0 when stones count from 1; add 1 to each number, \
///      or write the bank as in 1-bank",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseMoveError {
    line: usize,
    column: usize,
    found: char,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    /// A word or a sign that has no meaning in a move.
    Unknown,
    /// `2-`, `-3`, or the second half of `2-3-4`.
    Incomplete,
    /// Stone 0, where stones count from 1.
    Zero,
    /// A number past the longest board.
    TooLarge,
    /// `1.` with nothing after it.
    OnlyLabel,
    /// Lines that begin with a bare `1` and `2`.
    BareLabel,
    /// `2 3` as the whole list.
    LonePair,
    /// `2 3` in a list that mostly names frogs by one number.
    PairAmongFrogs,
    /// `2` in a list that is mostly pairs.
    FrogAmongPairs,
    /// `2` or `2,3,4` under a header.
    NotARow,
    /// `2--1`; or `2.0-1.0`, which may begin with the label `2.`.
    NotWhole,
    /// No move or several, where one is wanted.
    NotOne,
}

impl ParseMoveError {
    pub(super) fn new(text: &str, token: Token<'_>, cause: Cause) -> Self {
        let before = token.split(text).0.trim_start_matches('\u{feff}');
        // A search for the text `"\r\n"` would link 12 KB of substring search into firmware.
        let pairs = before.as_bytes().windows(2);
        let line_ends =
            before.matches(is_line_end).count() - pairs.filter(|pair| pair == b"\r\n").count();
        let columns = before.chars().rev().take_while(|&c| !is_line_end(c));
        Self {
            line: line_ends + 1,
            column: columns.count() + 1,
            found: token.text.chars().next().unwrap_or(' '),
            cause,
        }
    }

    /// The line of the error, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column of the error, in characters from 1.
    pub const fn column(&self) -> usize {
        self.column
    }
}

impl fmt::Display for ParseMoveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const EXAMPLE: &str = "write a move as 2-3 or 6-bank";
        write!(f, "line {}, column {}: ", self.line, self.column)?;
        match (self.cause, self.found) {
            (Cause::Unknown, '\0' | char::REPLACEMENT_CHARACTER) => {
                f.write_str("the text is in an unknown encoding; save it as UTF-8")
            }
            (Cause::Unknown, found) if found.is_alphabetic() => write!(
                f,
                "the word that begins with {found:?} is not part of a move; {EXAMPLE}, and put # \
                 before a comment"
            ),
            (Cause::Unknown, found) => write!(f, "{found:?} is not part of a move; {EXAMPLE}"),
            (Cause::Incomplete, _) => write!(f, "this move lacks one of its ends; {EXAMPLE}"),
            (Cause::Zero, _) => f.write_str(
                "there is no stone 0 when stones count from 1; add 1 to each number, or write the \
                 bank as in 1-bank",
            ),
            (Cause::TooLarge, _) => {
                write!(f, "no board has a stone with this number; {EXAMPLE}")
            }
            (Cause::OnlyLabel, _) => {
                f.write_str("this line has a number but no move; add the move, or drop the line")
            }
            (Cause::BareLabel, _) => f.write_str(
                "this 1 may number the line or name a frog; number lines as 1. or 1), or put all \
                 the frogs on one line",
            ),
            (Cause::LonePair, _) => f.write_str(
                "these two numbers may be one move or two frogs; write one move as 2-3, or two \
                 frogs as 2, 3",
            ),
            (Cause::PairAmongFrogs, _) => f.write_str(
                "these two numbers may be one move or two frogs, since other numbers in the list \
                 are not in pairs; write each move as 2-3, or put all the frogs on one line with \
                 only spaces between them",
            ),
            (Cause::FrogAmongPairs, _) => f.write_str(
                "this number stands alone, but others in the list are in pairs; write each move \
                 as 2-3",
            ),
            (Cause::NotARow, _) => f.write_str("a row needs just two cells; write it as 2,3"),
            (Cause::NotWhole, _) => write!(f, "this stone has a sign or a decimal; {EXAMPLE}"),
            (Cause::NotOne, _) => write!(f, "exactly one move is needed; {EXAMPLE}"),
        }
    }
}

impl core::error::Error for ParseMoveError {}
