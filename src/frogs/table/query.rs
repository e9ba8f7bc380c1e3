//! What is built on a probe: the optimal line, a board's moves and their ratings, and every entry.

use core::fmt::{self, Debug};
use core::iter::{self, FusedIterator};

use super::{Outcome, Table};
use crate::frogs::rules::{Board, DomainError, Move, MoveError};
#[cfg(feature = "serde")]
use crate::frogs::serde::positive;
use crate::frogs::storage::{ArrayReader, IS_64_BIT, Lookup, Reader, array};

impl<'a> Table<'a> {
    /// The best moves from `board` to the goal, each with the board after it.
    ///
    /// The line is empty at the goal and at a dead end; [`probe`](Self::probe) tells them apart.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::tables::SWAP_1;
    ///
    /// let line = SWAP_1.line(">_<".parse()?)?;
    /// let boards: Vec<_> = line.map(|(_, board)| board.to_string()).collect();
    /// assert_eq!(boards, ["_><", "<>_", "<_>"]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `board` is outside the table's domain.
    #[inline(always)]
    pub fn line(&self, board: Board) -> Result<Line<'a>, DomainError> {
        Ok(Line {
            table: *self,
            board,
            index: self
                .incremental_array()
                .map_or(0, |array| array.index(board)),
            remaining: self.probe(board)?.distance().unwrap_or(0),
        })
    }

    /// Every legal move on `board`, in canonical order, with the outcome of the board after it.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::{Outcome, tables::SWAP_3};
    ///
    /// let traps: Vec<_> = SWAP_3
    ///     .rated_moves(">>_><<<".parse()?)?
    ///     .filter(|&(_, outcome)| outcome == Outcome::Dead)
    ///     .map(|(mv, _)| mv.to_string())
    ///     .collect();
    /// assert_eq!(traps, ["1 to 2"]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `board` is outside the table's domain.
    #[inline]
    pub fn rated_moves(
        &self,
        board: Board,
    ) -> Result<impl ExactSizeIterator<Item = (Move, Outcome)> + Clone + Debug + use<'a>, DomainError>
    {
        let table = self.with_start(board)?;
        // A legal move never leaves the domain.
        let rated = move |mv: Move| (mv, table.probe(mv.apply(board)).unwrap_or(Outcome::Dead));
        Ok(self.rules().moves(board).map(rated))
    }

    /// How good it is to play `mv` on `board`.
    ///
    /// Judge a player's move with this. [`Outcome::best`](crate::Outcome::best) is only the first
    /// of the optimal moves.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::{Rating, tables::SWAP_3};
    ///
    /// let ratings = |board| -> Result<Vec<Rating>, _> {
    ///     SWAP_3.rules().moves(board).map(|mv| SWAP_3.rate(board, mv)).collect()
    /// };
    /// assert_eq!(ratings(">>>_<<<".parse()?)?, [Rating::Best, Rating::Best]);
    /// assert_eq!(ratings(">>_><<<".parse()?)?, [Rating::DeadEnd, Rating::Best]);
    /// # }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If `mv` is not legal on `board`, or `board` is outside the table's domain.
    #[inline]
    pub fn rate(&self, board: Board, mv: Move) -> Result<Rating, MoveError> {
        let distance = |board| match self.probe(board) {
            Ok(outcome) => Ok(outcome.distance()),
            Err(_) => Err(MoveError::OutsideDomain),
        };
        let before = distance(board)?;
        let after = distance(self.rules().play(board, mv)?)?;
        Ok(match (before, after) {
            (None, _) => Rating::AlreadyLost,
            (_, None) => Rating::DeadEnd,
            (Some(before), Some(after)) if after < before => Rating::Best,
            (Some(before), Some(after)) => Rating::Slower((after - before).saturating_add(1)),
        })
    }

    /// Every solvable board with its outcome, the goal included, in the order of [`Board`].
    #[inline]
    pub fn entries(&self) -> impl Iterator<Item = (Board, Outcome)> + Clone + Debug + use<'a> {
        let (table, mut cursor) = (*self, 0);
        iter::from_fn(move || {
            let (board, answer) = table.reader.next_entry(&mut cursor, table.goal())?;
            Some((board, table.unpack(answer)))
        })
    }

    /// The array in which a [`Line`] updates its index, where that is worth a lookup table.
    #[inline(always)]
    fn incremental_array(&self) -> Option<ArrayReader<'a>> {
        match self.reader {
            Reader::Array(array) if IS_64_BIT => Some(array),
            _ => None,
        }
    }
}

/// The optimal moves from a board to the goal. Made by [`Table::line`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Line<'a> {
    table: Table<'a>,
    board: Board,
    /// The board's index, if the table is an array. Each probe depends on the one before it, and
    /// updating the index has less latency than converting the new board to base 3.
    index: usize,
    remaining: u16,
}

impl Iterator for Line<'_> {
    type Item = (Move, Board);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        let best = if let Some(array) = self.table.incremental_array() {
            let Lookup::Found(answer) = array.get(self.index) else {
                return None;
            };
            let best = self.table.unpack(answer).best()?;
            let change = array::index_change(best, best.frog(self.board));
            self.index = self.index.wrapping_add(change);
            best
        } else {
            let best = self.table.probe(self.board).ok()?.best()?;
            if !self.table.trusts_best_moves && self.table.rules().play(self.board, best).is_err() {
                self.remaining = 0;
                return None;
            }
            best
        };
        self.board = best.apply(self.board);
        Some((best, self.board))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.remaining.into(), Some(self.remaining.into()))
    }
}

impl ExactSizeIterator for Line<'_> {}

impl FusedIterator for Line<'_> {}

/// How good a legal move is. Made by [`Table::rate`].
///
/// It prints as `best`, `slower by 2`, `dead end` or `already lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Rating {
    /// The move begins a shortest solution. A board may have several such moves.
    Best,
    /// The goal can still be reached, in this many moves more than with best play:
    /// `1 + distance after - distance before`, which is at least 1.
    Slower(#[cfg_attr(feature = "serde", serde(deserialize_with = "positive"))] u16),
    /// The goal could be reached before the move, and cannot after it.
    DeadEnd,
    /// The goal could not be reached even before the move.
    AlreadyLost,
}

impl fmt::Display for Rating {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Best => f.write_str("best"),
            Self::Slower(moves) => write!(f, "slower by {moves}"),
            Self::DeadEnd => f.write_str("dead end"),
            Self::AlreadyLost => f.write_str("already lost"),
        }
    }
}
