//! How good a move is, beside best play.

use core::fmt;

use crate::shared::frogs::{Board, Move, MoveError};
use crate::shared::table::Table;

/// How good a legal move is. Made by [`Table::rate`].
///
/// It prints as `best`, `slower by 2`, `dead end` or `already lost`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rating {
    /// The move begins a shortest solution. A board may have several such moves.
    Best,
    /// The goal can still be reached, in this many moves more than with best play:
    /// `1 + distance after - distance before`, which is at least 1.
    Slower(u16),
    /// The goal could be reached before the move, and cannot after it.
    DeadEnd,
    /// The goal could not be reached even before the move.
    AlreadyLost,
}

impl Table<'_> {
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
