//! Where diagrams are built. Nodes are hash-consed, so equal functions are equal edges.

use std::hash::BuildHasher;
use std::vec::Vec;

use rustc_hash::FxBuildHasher;

use super::graph::{Edge, Graph, Node};
use crate::solve::budget::{Budget, Budgeted, MemoryError};

pub struct Arena {
    nodes: Vec<Node>,
    /// The unique table: node numbers by the hash of their edges, with linear probing. It is at most
    /// half full, and 0 is an empty slot.
    slots: Vec<u32>,
    /// What the arena may take, after all that its owner holds.
    pub budget: Budget,
}

impl Arena {
    pub fn new(budget: Budget) -> Self {
        let (nodes, slots) = (Graph::LEAVES.into(), Vec::new());
        Self {
            nodes,
            slots,
            budget,
        }
    }

    #[inline]
    pub fn node(&self, edge: Edge) -> Node {
        self.nodes[edge.node as usize]
    }

    /// The number of nodes that fit before the arena grows: a power of two, or 0.
    #[inline]
    pub fn capacity(&self) -> usize {
        self.slots.len() / 2
    }

    pub fn bytes(&self) -> u64 {
        self.nodes.bytes() + self.slots.bytes()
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
        let capacity = (2 * self.capacity()).max(64);
        // The unique table is rebuilt from the nodes, so the old one can go first.
        self.slots = Vec::new();
        let more = capacity - self.nodes.len();
        let bytes = capacity as u64 * size_of::<Node>() as u64;
        self.budget.holding(self.bytes()).spend(bytes, || {
            // Node numbers stay within 31 bits.
            i32::try_from(capacity).ok()?;
            self.nodes.try_reserve_exact(more).ok()
        })?;
        self.slots = self
            .budget
            .holding(self.bytes())
            .filled(0, 2 * capacity as u64)?;
        for id in Graph::LEAVES.len()..self.nodes.len() {
            let slot = self.slot_for(&self.nodes[id]);
            self.slots[slot] = id as u32;
        }
        Ok(())
    }

    /// Drops every node but those of `graph`, which keep their numbers.
    pub fn reset(&mut self, graph: &Graph) -> Result<(), MemoryError> {
        self.nodes.truncate(Graph::LEAVES.len());
        self.slots.fill(0);
        let mut inner = graph.nodes.iter().skip(Graph::LEAVES.len());
        inner.try_for_each(|&node| self.join(node).map(drop))
    }

    /// A copy of the nodes that `root` leads to.
    pub fn extract(&self, root: Edge) -> Result<Graph, MemoryError> {
        let budget = self.budget.holding(self.bytes());
        let mut new_ids = budget.filled(0, self.nodes.len() as u64)?;
        let mut nodes = Graph::LEAVES.into();
        let root = self.copy(
            root,
            &mut nodes,
            budget.holding(new_ids.bytes()),
            &mut new_ids,
        )?;
        Ok(Graph { nodes, root })
    }

    fn copy(
        &self,
        edge: Edge,
        nodes: &mut Vec<Node>,
        budget: Budget,
        new_ids: &mut [u32],
    ) -> Result<Edge, MemoryError> {
        let id = edge.node as usize;
        if id < Graph::LEAVES.len() {
            return Ok(edge);
        }
        if new_ids[id] == 0 {
            let mut node = self.nodes[id];
            for edge in &mut node {
                *edge = self.copy(*edge, nodes, budget, new_ids)?;
            }
            nodes.grow(1, budget.holding(nodes.bytes()))?;
            new_ids[id] = nodes.len() as u32;
            nodes.push(node);
        }
        Ok(Edge {
            node: new_ids[id],
            ..edge
        })
    }
}
