//! The result of a probe.

use core::fmt;

use crate::shared::frogs::Move;

/// What a table knows about a board. It prints as `solved`, `21 to go, play 2 to 3` or `dead`.
// In this order, the discriminants of `Dead` and `Solved` are their answers plus a constant, so
// unpacking needs no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No moves lead to the goal.
    Dead,
    /// The board is the goal.
    Solved,
    /// The goal can be reached.
    Solvable {
        /// The first optimal move in [canonical order](crate::Rules::moves).
        best: Move,
        /// Moves left with best play: at least 1.
        distance: u16,
    },
}

impl Outcome {
    /// Moves left with best play, or `None` at a dead end.
    #[inline]
    pub const fn distance(self) -> Option<u16> {
        match self {
            Self::Solved => Some(0),
            Self::Solvable { distance, .. } => Some(distance),
            Self::Dead => None,
        }
    }

    /// The first optimal move, or `None` at the goal and at a dead end.
    ///
    /// Other moves may be as good, so do not judge a player's move by comparing it with this one.
    #[inline]
    pub const fn best(self) -> Option<Move> {
        match self {
            Self::Solvable { best, .. } => Some(best),
            Self::Solved | Self::Dead => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("solved"),
            Self::Solvable { distance, best } => write!(f, "{distance} to go, play {best}"),
            Self::Dead => f.write_str("dead"),
        }
    }
}
