//! The rules that a user writes.

use core::fmt::Debug;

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

    /// A different number for each state that is ever solved or probed.
    fn key(&self, state: Self::State) -> u64;

    /// What this move adds to the distance: at least 1.
    #[allow(unused_variables, reason = "an implementation copies these names")]
    fn cost(&self, state: Self::State, mv: Self::Move) -> u32 {
        1
    }
}
