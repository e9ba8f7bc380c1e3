//! The rules that a user writes.

use core::fmt::Debug;

/// The most moves that a state may have.
pub(super) const MAX_MOVES: u32 = 1 << 24;

/// A puzzle for one player, with no chance and nothing hidden.
///
/// Each method must give the same result whenever it is called, in the build script and on the
/// target alike. [The manual](crate::manual::tablebase) has a whole example.
pub trait Puzzle {
    /// A position. An error shows it as `Debug` does.
    type State: Copy + Eq + Debug;

    /// What a player does.
    type Move: Copy + Eq + Debug;

    /// The table holds every state that these lead to, through goals and dead ends too.
    fn starts(&self) -> impl IntoIterator<Item = Self::State>;

    /// Whether the puzzle is solved in this state.
    fn is_goal(&self, state: Self::State) -> bool;

    /// Each legal move and where it leads, always in the same order. Of equally good moves, the
    /// first is best.
    fn moves(&self, state: Self::State) -> impl IntoIterator<Item = (Self::Move, Self::State)>;

    /// A different number for each state that is ever solved or probed, so it must cover the whole
    /// state. A table cannot tell a state that no start leads to from another with the same key.
    fn key(&self, state: Self::State) -> u64;

    /// The inverse of [`key`](Self::key). Given this, the solver keeps only keys, however large a state
    /// is. It is asked only about keys that `key` gave, and the solver checks it on every
    /// canonical state.
    #[allow(unused_variables, reason = "an implementation copies these names")]
    fn state(&self, key: u64) -> Option<Self::State> {
        None
    }

    /// What this move adds to the distance: at least 1.
    #[allow(unused_variables, reason = "an implementation copies these names")]
    fn cost(&self, state: Self::State, mv: Self::Move) -> u32 {
        1
    }

    /// The same state for all that differ only by a symmetry of the goals, the moves and their costs.
    /// The table then holds only these, and still answers for every state.
    ///
    /// A state and its canonical one must agree on `is_goal`, and their moves must lead to the same
    /// canonical states at the same costs, in any order. A canonical state is its own.
    fn canonical(&self, state: Self::State) -> Self::State {
        state
    }
}

/// The key under which a table holds a state.
#[inline(always)]
pub(super) fn canonical_key<P: Puzzle>(puzzle: &P, state: P::State) -> u64 {
    puzzle.key(puzzle.canonical(state))
}

/// A state's moves, each with its index, as far as [`MAX_MOVES`]: on other rules they may have no end.
#[inline(always)]
pub(super) fn bounded_moves<P: Puzzle>(
    puzzle: &P,
    state: P::State,
) -> impl Iterator<Item = (u32, (P::Move, P::State))> {
    (0..MAX_MOVES).zip(puzzle.moves(state))
}
