//! Moves as people write them. `docs/rules.md` lists the forms.
//!
//! [`items`] groups tokens into moves. This file refuses a list that has two readings as a whole.

mod error;
mod items;
mod written_move;

use crate::frogs::rules::Numbering;
use crate::frogs::text::token::{Kind, Token};
use error::Cause;
pub use error::ParseMoveError;
use items::{Form, Items};
pub use written_move::WrittenMove;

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
        let number = |token: Token<'_>| token.number().filter(|_| !token.text.starts_with('0'));
        if [one, two].map(number) == [Some(1), Some(2)] {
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
