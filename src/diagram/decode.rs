//! The graph of any table, with no listing of a compact one, and so its compact form.

use rustc_hash::FxHashMap;

use super::arena::Arena;
use super::compact::Compact;
use super::graph::{Edge, Graph};
use crate::solve::budget::{Budget, Budgeted, MemoryError};
use crate::solve::error::SolveError;
use crate::storage::diagram::{Diagram, NodeId};
use crate::table::handle::Table;
use crate::table::owned::OwnedTable;

/// An arena, and a memo for a recursion that fills it.
struct Rebuild<K> {
    arena: Arena,
    memo: FxHashMap<K, Edge>,
    budget: Budget,
}

impl<K: Copy + Eq + std::hash::Hash> Rebuild<K> {
    fn new(budget: Budget) -> Self {
        let (arena, memo) = (Arena::new(budget), FxHashMap::default());
        Self {
            arena,
            memo,
            budget,
        }
    }

    fn memoised(
        &mut self,
        key: K,
        build: impl FnOnce(&mut Self) -> Result<Edge, MemoryError>,
    ) -> Result<Edge, MemoryError> {
        if let Some(&edge) = self.memo.get(&key) {
            return Ok(edge);
        }
        let edge = build(self)?;
        self.memo
            .grow(1, self.arena.budget.holding(self.arena.bytes()))?;
        self.memo.insert(key, edge);
        self.arena.budget = self.budget.holding(self.memo.bytes());
        Ok(edge)
    }

    fn join(
        &mut self,
        mut child: impl FnMut(&mut Self, usize) -> Result<Edge, MemoryError>,
    ) -> Result<Edge, MemoryError> {
        let node = [child(self, 0)?, child(self, 1)?, child(self, 2)?];
        self.arena.join(node)
    }
}

impl Rebuild<(NodeId, u32)> {
    /// The function of a stored node that has this many `stones` left to read.
    fn node(
        &mut self,
        diagram: &Diagram<'_>,
        node: NodeId,
        stones: u32,
    ) -> Result<Edge, MemoryError> {
        if stones == 0 {
            return Ok(Edge::END);
        }
        let unread = diagram.stones_of(node);
        self.memoised((node, stones), |this| {
            this.stride(diagram, node, stones - unread, 0, unread)
        })
    }

    /// The same partway through the node's stride: its label begins with `prefix`, and has `unread`
    /// stones more. `rest` stones follow the stride.
    fn stride(
        &mut self,
        diagram: &Diagram<'_>,
        node: NodeId,
        rest: u32,
        prefix: u32,
        unread: u32,
    ) -> Result<Edge, MemoryError> {
        if unread > 0 {
            let label = |branch| (prefix << 2) + branch as u32 + 1;
            return self
                .join(|this, branch| this.stride(diagram, node, rest, label(branch), unread - 1));
        }
        let Some(edge) = diagram.live_edge(node, prefix) else {
            return Ok(Edge::DEAD);
        };
        Ok(self
            .node(diagram, Some(edge.child), rest)?
            .plus(-(edge.weight as i32)))
    }
}

impl Rebuild<Edge> {
    /// `⌊f / 256⌋` for the function `f` of `edge`.
    fn distances(&mut self, answers: &Graph, edge: Edge) -> Result<Edge, MemoryError> {
        let (distance, weight) = (edge.weight >> 8, edge.weight & 0xff);
        if edge.node <= Edge::END.node {
            return Ok(Edge {
                weight: distance,
                ..edge
            });
        }
        let edge = Edge { weight, ..edge };
        let child = |this: &mut Self, branch| this.distances(answers, answers.follow(edge, branch));
        Ok(self.memoised(edge, |this| this.join(child))?.plus(distance))
    }
}

impl Graph {
    /// The answers of `table`.
    pub fn of(table: &Table<'_>, budget: Budget) -> Result<Self, MemoryError> {
        let Some(diagram) = table.store.as_diagram() else {
            return Self::from_entries(table, budget);
        };
        let mut rebuild = Rebuild::new(budget);
        let root = rebuild.node(&diagram, None, diagram.shape.stones.into())?;
        rebuild
            .arena
            .extract(root.plus(diagram.shape.max_answer as i32))
    }

    /// The distances in these answers, without their moves.
    pub fn distances(&self, budget: Budget) -> Result<Self, MemoryError> {
        let mut rebuild = Rebuild::new(budget.holding(self.bytes()));
        let root = rebuild.distances(self, self.root)?;
        rebuild.arena.extract(root)
    }
}

impl Table<'_> {
    /// The same answers and start, with [`Storage::Compact`](crate::Storage::Compact).
    ///
    /// The bytes depend only on the answers, so builds are reproducible.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn to_compact(&self, form: Compact) -> Result<OwnedTable, SolveError> {
        Ok(self.to_compact_within(form, Budget::new(u64::MAX))?)
    }

    pub(crate) fn to_compact_within(
        self,
        form: Compact,
        budget: Budget,
    ) -> Result<OwnedTable, MemoryError> {
        let mut compact = Graph::of(&self, budget)?.encode(self.rules, self.goal, form, budget)?;
        compact.start = self.start;
        Ok(compact)
    }
}
