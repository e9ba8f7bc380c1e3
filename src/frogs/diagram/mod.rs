//! Edge-valued decision diagrams in memory, where they are built, counted and proven. A diagram is a
//! function from boards to numbers, with one level of nodes for each stone.

mod arena;
#[cfg(library)]
mod decode;
mod encode;

use super::rules::{Board, Frog};
use crate::common::memory::{MemoryError, Meter, MeteredVec};
pub use arena::Arena;

/// A function of the remaining stones: that of `node`, plus `weight`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edge {
    pub node: u32,
    pub weight: i32,
}

impl Edge {
    /// The function with no value for any stones.
    pub const DEAD: Self = Self { node: 0, weight: 0 };
    /// The value 0, after the last stone.
    pub const END: Self = Self { node: 1, weight: 0 };

    #[inline]
    pub const fn is_dead(self) -> bool {
        self.node == Self::DEAD.node
    }

    /// This function with `weight` added to each value.
    #[inline]
    pub const fn plus(mut self, weight: i32) -> Self {
        self.weight += if self.is_dead() { 0 } else { weight };
        self
    }
}

/// The edges for `<`, `>` and `_`. The heaviest live one weighs 0.
pub type Node = [Edge; 3];

/// The index among a node's edges of what is on a stone.
#[inline]
pub const fn branch(stone: Option<Frog>) -> usize {
    match stone {
        Some(frog) => frog as usize,
        None => 2,
    }
}

/// The nodes that `root` leads to, in depth-first post-order after those of [`Edge::DEAD`] and
/// [`Edge::END`]. Two diagrams of the same function are therefore equal, and the root's weight is the
/// function's largest value.
pub struct Diagram<'m> {
    pub nodes: MeteredVec<'m, Node>,
    pub root: Edge,
}

impl PartialEq for Diagram<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.root == other.root && *self.nodes == *other.nodes
    }
}

impl<'m> Diagram<'m> {
    /// The nodes of [`Edge::DEAD`] and [`Edge::END`].
    pub const LEAVES: [Node; 2] = [[Edge::DEAD; 3]; 2];

    /// The function that is left after `edge` when the next stone takes this branch.
    #[inline]
    pub fn follow(&self, edge: Edge, branch: usize) -> Edge {
        self.nodes[edge.node as usize][branch].plus(edge.weight)
    }

    /// The same for a run of stones. It is dead if their bits are no board.
    #[inline]
    pub fn follow_run(&self, mut edge: Edge, run: Board) -> Edge {
        for shift in (0..2 * run.stone_count()).step_by(2).rev() {
            edge = match (run.0 >> shift) & 0b11 {
                0 => return Edge::DEAD,
                digit => self.follow(edge, digit as usize - 1),
            };
        }
        edge
    }

    /// For each node, the number of live paths from it. They are at most 3^32.
    pub fn path_counts(&self) -> Result<MeteredVec<'m, u64>, MemoryError> {
        let mut counts = self.meter().filled(0, self.nodes.len() as u64)?;
        counts[Edge::END.node as usize] = 1;
        for (id, node) in self.nodes.iter().enumerate().skip(Self::LEAVES.len()) {
            counts[id] = node.iter().map(|edge| counts[edge.node as usize]).sum();
        }
        Ok(counts)
    }

    /// The number of boards that have a value.
    pub fn count(&self) -> Result<u64, MemoryError> {
        Ok(self.path_counts()?[self.root.node as usize])
    }

    pub fn meter(&self) -> &'m Meter {
        self.nodes.meter()
    }
}
