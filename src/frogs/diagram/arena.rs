//! Where diagrams are built. Nodes are hash-consed, so equal functions are equal edges.

use std::hash::BuildHasher;
use std::vec::Vec;

use rustc_hash::FxBuildHasher;

use super::{Diagram, Edge, Node};
use crate::common::memory::{MemoryError, Meter, MeteredVec};

pub struct Arena<'m> {
    nodes: MeteredVec<'m, Node>,
    /// The unique table: node numbers by the hash of their edges, with linear probing. It is at most
    /// half full, and 0 is an empty slot.
    slots: MeteredVec<'m, u32>,
}

impl<'m> Arena<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self {
            nodes: meter.track(Diagram::LEAVES.into()),
            slots: meter.track(Vec::new()),
        }
    }

    #[inline]
    pub fn node(&self, edge: Edge) -> Node {
        self.nodes[edge.node as usize]
    }

    /// The number of nodes that fit before the arena grows: a power of two, or 0.
    #[inline]
    fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    /// The function that has these three after a `<`, a `>` and a `_`.
    #[inline]
    pub fn join(&mut self, mut node: Node) -> Result<Edge, MemoryError> {
        let live_weight = |edge: Edge| {
            if edge.is_dead() {
                i32::MIN
            } else {
                edge.weight
            }
        };
        let weight = live_weight(node[0])
            .max(live_weight(node[1]))
            .max(live_weight(node[2]));
        if weight == i32::MIN {
            return Ok(Edge::DEAD);
        }
        for edge in &mut node {
            *edge = edge.plus(-weight);
        }
        if self.nodes.len() >= self.capacity() {
            self.grow()?;
        }
        let slot = self.slot_for(&node);
        if self.slots[slot] == 0 {
            self.slots[slot] = self.nodes.len() as u32;
            self.nodes.push(node);
        }
        Ok(Edge {
            node: self.slots[slot],
            weight,
        })
    }

    /// The slot that holds `node`, or else the empty one where it belongs.
    #[inline]
    fn slot_for(&self, node: &Node) -> usize {
        let word = |edge: Edge| (u64::from(edge.node) << 32) | u64::from(edge.weight as u32);
        let mut slot =
            FxBuildHasher.hash_one((word(node[0]), word(node[1]), word(node[2]))) as usize;
        loop {
            slot &= self.slots.len() - 1;
            match self.slots[slot] as usize {
                id if id == 0 || self.nodes[id] == *node => return slot,
                _ => slot += 1,
            }
        }
    }

    #[cold]
    fn grow(&mut self) -> Result<(), MemoryError> {
        let (meter, capacity) = (self.nodes.meter(), (2 * self.capacity() as u64).max(64));
        // Node numbers stay within 31 bits.
        if capacity >= 1 << 31 {
            let (needed, limit) = (capacity * size_of::<Node>() as u64, None);
            return Err(MemoryError { needed, limit });
        }
        // The unique table is rebuilt from the nodes, so the old one can go first.
        self.slots = meter.track(Vec::new());
        self.nodes.grow(capacity - self.nodes.len() as u64)?;
        self.slots = meter.filled(0, 2 * capacity)?;
        for id in Diagram::LEAVES.len()..self.nodes.len() {
            let slot = self.slot_for(&self.nodes[id]);
            self.slots[slot] = id as u32;
        }
        Ok(())
    }

    /// Drops every node but those of `diagram`, which keep their numbers.
    pub fn reset(&mut self, diagram: &Diagram<'_>) -> Result<(), MemoryError> {
        self.nodes.truncate(Diagram::LEAVES.len());
        self.slots.fill(0);
        let mut inner = diagram.nodes.iter().skip(Diagram::LEAVES.len());
        inner.try_for_each(|&node| self.join(node).map(drop))
    }

    /// A copy of the nodes that `root` leads to.
    pub fn extract(&self, root: Edge) -> Result<Diagram<'m>, MemoryError> {
        let meter = self.nodes.meter();
        let mut new_ids = meter.filled(0, self.nodes.len() as u64)?;
        let mut nodes = meter.track(Diagram::LEAVES.into());
        let root = self.copy(root, &mut nodes, &mut new_ids)?;
        Ok(Diagram { nodes, root })
    }

    fn copy(
        &self,
        edge: Edge,
        nodes: &mut MeteredVec<'_, Node>,
        new_ids: &mut [u32],
    ) -> Result<Edge, MemoryError> {
        let id = edge.node as usize;
        if id < Diagram::LEAVES.len() {
            return Ok(edge);
        }
        if new_ids[id] == 0 {
            let mut node = self.nodes[id];
            for edge in &mut node {
                *edge = self.copy(*edge, nodes, new_ids)?;
            }
            nodes.make_room(1)?;
            new_ids[id] = nodes.len() as u32;
            nodes.push(node);
        }
        Ok(Edge {
            node: new_ids[id],
            ..edge
        })
    }
}
