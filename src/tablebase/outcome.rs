//! The result of a probe.

use core::fmt;

/// What a table knows about a state, whose moves are of type `M`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome<M> {
    /// The state is a goal.
    Solved,
    /// A goal can be reached.
    Solvable {
        /// The least total cost of the moves to a goal: at least 1.
        distance: u32,
        /// The first optimal move among the puzzle's [`moves`](super::Puzzle::moves).
        best: M,
    },
    /// No moves lead to a goal.
    Dead,
}

impl<M: Copy> Outcome<M> {
    /// The cost that is left with best play, or `None` at a dead end.
    pub const fn distance(self) -> Option<u32> {
        match self {
            Self::Solved => Some(0),
            Self::Solvable { distance, .. } => Some(distance),
            Self::Dead => None,
        }
    }

    /// The first optimal move, or `None` at a goal and at a dead end.
    ///
    /// Other moves may be as good, so do not judge a player's move by comparing it with this one.
    pub const fn best(self) -> Option<M> {
        match self {
            Self::Solvable { best, .. } => Some(best),
            Self::Solved | Self::Dead => None,
        }
    }
}

/// A table has no answer for a state: no start leads there, it is a dead end in a table without those,
/// or the table was made from other rules, which [`check`](super::Tablebase::check) tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownState;

impl fmt::Display for UnknownState {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the state is not in the table, or the table was made from other rules")
    }
}

impl core::error::Error for UnknownState {}
