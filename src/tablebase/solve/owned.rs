//! A table that owns its bytes.

use std::fmt;
use std::vec::Vec;

use crate::tablebase::handle::{Reader, Tablebase, assemble};
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::storage::{Layout, Storage};

/// A solved puzzle: its table, and the list of its states. Made by a
/// [`Solver`](crate::tablebase::Solver).
pub struct OwnedTablebase<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    pub(super) states: Vec<P::State>,
    pub(super) layout: Layout,
    pub(super) bytes: Vec<u8>,
}

impl<P: Puzzle> OwnedTablebase<'_, P> {
    /// The table, to ask or to emit.
    pub fn tablebase(&self) -> Tablebase<'_, P> {
        assemble(
            self.puzzle,
            (self.layout, &self.bytes),
            Reader::RunTime(Storage::get_at_run_time),
        )
    }

    /// Each state that the table holds, so only canonical ones, with its distance or `None` at a dead
    /// end. The starts come first, and then the others, breadth first from those.
    pub fn states(
        &self,
    ) -> impl ExactSizeIterator<Item = (P::State, Option<u32>)> + DoubleEndedIterator + Clone {
        let table = self.tablebase();
        let distance = move |state| table.distance(state).ok().flatten();
        (self.states.iter()).map(move |&state| (state, distance(state)))
    }
}

// Deriving these would ask the same of `P`.
impl<P: Puzzle> Clone for OwnedTablebase<'_, P> {
    fn clone(&self) -> Self {
        Self {
            states: self.states.clone(),
            bytes: self.bytes.clone(),
            ..*self
        }
    }
}

impl<P: Puzzle> fmt::Debug for OwnedTablebase<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedTablebase")
            .field("states", &self.states.len())
            .field("tablebase", &self.tablebase())
            .finish()
    }
}
