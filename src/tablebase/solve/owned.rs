//! A table that owns its bytes.

use std::fmt;
use std::vec::Vec;

use crate::common::paged::Paged;
use crate::tablebase::handle::{Reader, Tablebase, assemble};
use crate::tablebase::numbering::Node;
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::storage::Layout;

/// A solved puzzle: its table, and the list of its states. Made by a
/// [`Solver`](crate::tablebase::Solver).
pub struct OwnedTablebase<'a, P: Puzzle> {
    pub(super) puzzle: &'a P,
    /// One of these lists is empty: the nodes serve if [`Puzzle::state`] gives their states.
    pub(super) states: Paged<P::State>,
    pub(super) nodes: Paged<Node>,
    /// It stands in if `state` stops answering for a key, against the trait's contract.
    pub(super) any_state: P::State,
    pub(super) layout: Layout,
    pub(super) bytes: Vec<u8>,
}

impl<P: Puzzle> OwnedTablebase<'_, P> {
    /// The table, to ask or to emit.
    pub fn tablebase(&self) -> Tablebase<'_, P> {
        assemble(self.puzzle, (self.layout, &self.bytes), Reader::RUN_TIME)
    }

    /// Each state that the table holds, so only canonical ones, with its distance or `None` at a dead
    /// end. The starts come first, and then the others, breadth first from those; but with
    /// [`Puzzle::state`], they may come in the order of their keys instead.
    pub fn states(
        &self,
    ) -> impl ExactSizeIterator<Item = (P::State, Option<u32>)> + DoubleEndedIterator + Clone {
        let table = self.tablebase();
        (0..self.states.len().max(self.nodes.len())).map(move |index| {
            let kept = self.states.get(index).copied();
            let state = kept.or_else(|| self.puzzle.state(self.nodes[index].key));
            let state = state.unwrap_or(self.any_state);
            (state, table.distance(state).ok().flatten())
        })
    }
}

// Deriving these would ask the same of `P`.
impl<P: Puzzle> Clone for OwnedTablebase<'_, P> {
    fn clone(&self) -> Self {
        Self {
            states: self.states.clone(),
            nodes: self.nodes.clone(),
            bytes: self.bytes.clone(),
            ..*self
        }
    }
}

impl<P: Puzzle> fmt::Debug for OwnedTablebase<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedTablebase")
            .field("states", &self.states().len())
            .field("tablebase", &self.tablebase())
            .finish()
    }
}
