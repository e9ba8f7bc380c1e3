//! Moves as people write them. `docs/rules.md` lists the forms.
//!
//! [`items`] groups tokens into moves. This file refuses a list that has two readings as a whole, and
//! words each error with its cause and its remedy.

mod items;

use core::fmt;

use crate::common;
use crate::frogs::rules::{Board, Landing, Move, MoveError, Numbering, Rules, Stone};
use items::{Form, Items, Kind, Token};

/// A move as someone wrote it, which may be illegal. Made by
/// [`Numbering::parse_move`](crate::Numbering::parse_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WrittenMove {
    /// The stone that the frog leaves.
    pub from: Stone,
    /// Where the frog lands, or `None` if only the frog was named.
    pub to: Option<Landing>,
}

impl WrittenMove {
    /// The legal move that this names on `board`.
    ///
    /// # Errors
    /// If there is none, with the reason, or if only a frog is named and it has several moves.
    #[inline]
    pub fn resolve(self, rules: Rules, board: Board) -> Result<Move, MoveError> {
        let Self { from, to } = self;
        if let Some(to) = to {
            return rules.find_move(board, from, to);
        }
        let mut moves = rules.moves(board).filter(|mv| mv.from() == from);
        match (moves.next(), moves.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(MoveError::Ambiguous(from)),
            _ if from.index() >= board.stone_count() => Err(MoveError::NoSuchStone(from)),
            _ if board.frog(from).is_none() => Err(MoveError::NoFrog(from)),
            _ => Err(MoveError::Blocked(from)),
        }
    }

    /// The move as `2 to 3`, `6 to bank` or `2`, with its stones in this numbering.
    pub fn display(self, numbering: Numbering) -> impl fmt::Display {
        let from = numbering.number(self.from);
        common::from_fn(move |f| match self.to {
            Some(Landing::Stone(to)) => write!(f, "{from} to {}", numbering.number(to)),
            Some(bank @ Landing::Bank) => write!(f, "{from} to {bank}"),
            None => write!(f, "{from}"),
        })
    }
}

impl Move {
    /// The move as it prints, with its stones in this numbering.
    pub fn display(self, numbering: Numbering) -> impl fmt::Display {
        let (from, to) = (self.from(), Some(self.to()));
        WrittenMove { from, to }.display(numbering)
    }
}

impl Numbering {
    /// Reads one move: `2-3`, `2 to 3`, `2->3`, `2 → 3`, `(2, 3)`, `2 3`, `6-bank`, or just the
    /// frog's stone, `2`.
    ///
    /// # Errors
    /// If the text is not exactly one move.
    #[inline]
    pub fn parse_move(self, text: &str) -> Result<WrittenMove, ParseMoveError> {
        let mut items = Items::new(text, self, true);
        match (items.next().transpose()?, items.next().transpose()?) {
            (Some(only), None) => Ok(only.written),
            (Some(_), Some(second)) => Err(items.error(second.first, Cause::NotOne)),
            (None, _) => Err(items.error(Token::first(text), Cause::NotOne)),
        }
    }

    /// Reads a list of moves, with no allocation.
    ///
    /// Commas, semicolons, line ends or white space separate the moves. A line may begin with `1.`
    /// or `1)`, and `#` starts a comment. In `2 3, 4 2` each group of two numbers is a move, and in
    /// `2 4 5 3` each number names a frog. A spreadsheet's rows may have the header `from,to` or
    /// `to,from`, and its stones may end in `.0`.
    ///
    /// ```
    /// use frogtable::{Numbering, Rules};
    ///
    /// let mut board = ">_<".parse()?;
    /// for written in Numbering::FromOne.parse_moves("1-2, 3 to 1; (2, 3)")? {
    ///     board = Rules::SWAP.play(board, written.resolve(Rules::SWAP, board)?)?;
    /// }
    /// assert_eq!(board.to_string(), "<_>");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If any of the text is not a move, or the list has two readings:
    ///
    /// - `2 3` alone may be one move or two frogs, and `2 3, 4 2 5` is only partly in pairs;
    /// - in the lines `1 2-3` and `2 4-2`, the first numbers may count the lines or name frogs;
    /// - `#2 to #3` and a spreadsheet's `#N/A` may not be meant as comments.
    #[inline]
    pub fn parse_moves(
        self,
        text: &str,
    ) -> Result<impl Iterator<Item = WrittenMove> + Clone, ParseMoveError> {
        // A spreadsheet saves a move a line, as `2,3`. With no header, if most lines are not like
        // that or there is only one, a comma separates two frogs.
        let as_rows = Items::new(text, self, true);
        let moves = as_rows.clone().flatten();
        let count_of = |form| moves.clone().filter(|item| item.form == form).count();
        let has_several = moves.clone().nth(1).is_some();
        let rows = as_rows.has_header || has_several && count_of(Form::Row) > count_of(Form::Frog);

        let items = Items::new(text, self, rows);
        let count = (items.clone()).try_fold(0, |count, item| item.map(|_| count + 1))?;
        match ambiguity(items.clone(), count) {
            Some((token, cause)) => Err(items.error(token, cause)),
            None => Ok(items.flatten().map(|item| item.written)),
        }
    }
}

/// The place and the cause, if a list of `count` moves has a second reading.
#[inline]
fn ambiguity(items: Items<'_>, count: usize) -> Option<(Token<'_>, Cause)> {
    let moves = items.clone().flatten();
    let mut frogs = moves.clone().filter(|item| item.form == Form::Frog);

    // The frogs that begin a line and do not end it. In `1 2-3` and `2 4-2` they number the lines.
    let mut leading = (frogs.clone())
        .filter(|frog| frog.starts_line && frog.first.next().kind != Kind::LineEnd)
        .map(|frog| frog.first);
    if let (Some(one), Some(two)) = (leading.next(), leading.next()) {
        let is =
            |token: Token<'_>, number| token.number() == number && !token.text.starts_with('0');
        if is(one, 1) && is(two, 2) {
            return Some((one, Cause::BareLabel));
        }
    }

    let frog = frogs.next();
    if items.has_header {
        return frog.map(|frog| (frog.first, Cause::NotARow));
    }
    let mut pairs = moves.filter(|item| !matches!(item.form, Form::Joined | Form::Frog));
    let pair = pairs.next()?;
    match frog {
        Some(frog) if frogs.count() < pairs.count() => Some((frog.first, Cause::FrogAmongPairs)),
        Some(_) => Some((pair.first, Cause::PairAmongFrogs)),
        None if count > 1 => None,
        None => (pair.form == Form::Pair).then_some((pair.first, Cause::LonePair)),
    }
}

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
enum Cause {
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
