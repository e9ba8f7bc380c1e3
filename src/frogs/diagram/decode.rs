//! A table's answers, or only its distances, as a diagram. A compact table's boards are not listed.

use rustc_hash::FxHashMap;

use crate::common::Compact;
use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::frogs::diagram::arena::Arena;
use crate::frogs::diagram::{Diagram, Edge};
use crate::frogs::storage::compact::{CompactReader, shape::NodeId};
use crate::frogs::storage::reader::Reader;
use crate::frogs::table::{Table, owned::OwnedTable};

/// An arena, and a memo for a recursion that fills it.
struct Rebuild<'m, K> {
    arena: Arena<'m>,
    memo: MeteredMap<'m, K, Edge>,
}

impl<'m, K: Copy + Eq + std::hash::Hash> Rebuild<'m, K> {
    fn new(meter: &'m Meter) -> Self {
        let (arena, memo) = (Arena::new(meter), meter.track(FxHashMap::default()));
        Self { arena, memo }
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
        self.memo.make_room(1)?;
        self.memo.insert(key, edge);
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

impl Rebuild<'_, (NodeId, u32)> {
    /// The function of a stored node that has this many `stones` left to read.
    fn node(
        &mut self,
        reader: &CompactReader<'_>,
        node: NodeId,
        stones: u32,
    ) -> Result<Edge, MemoryError> {
        if stones == 0 {
            return Ok(Edge::END);
        }
        let unread = reader.shape.stones_of(node);
        self.memoised((node, stones), |this| {
            this.stride(reader, node, stones - unread, 0, unread)
        })
    }

    /// The same partway through the node's stride: its label begins with `prefix`, and has `unread`
    /// stones more. `rest` stones follow the stride.
    fn stride(
        &mut self,
        reader: &CompactReader<'_>,
        node: NodeId,
        rest: u32,
        prefix: u32,
        unread: u32,
    ) -> Result<Edge, MemoryError> {
        if unread > 0 {
            let label = |branch| (prefix << 2) + branch as u32 + 1;
            return self
                .join(|this, branch| this.stride(reader, node, rest, label(branch), unread - 1));
        }
        let Some(edge) = reader.live_edge(node, prefix) else {
            return Ok(Edge::DEAD);
        };
        Ok(self
            .node(reader, Some(edge.child), rest)?
            .plus(-(edge.weight as i32)))
    }
}

impl Rebuild<'_, Edge> {
    /// `⌊f / 256⌋` for the function `f` of `edge`.
    fn distances(&mut self, answers: &Diagram<'_>, edge: Edge) -> Result<Edge, MemoryError> {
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

impl Table<'_> {
    /// The same answers and start, with [`Storage::Compact`](crate::Storage::Compact).
    ///
    /// The bytes depend only on the answers, so builds are reproducible.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn to_compact(&self, form: Compact) -> Result<OwnedTable, MemoryError> {
        Diagram::of(self, &Meter::new(u64::MAX))?.encode(self.puzzle, form)
    }
}

impl<'m> Diagram<'m> {
    /// The answers of `table`.
    pub fn of(table: &Table<'_>, meter: &'m Meter) -> Result<Self, MemoryError> {
        let Reader::Compact(reader) = table.reader else {
            return Self::from_entries(table, meter);
        };
        let (mut rebuild, shape) = (Rebuild::new(meter), reader.shape);
        let root = rebuild.node(&reader, None, shape.stones.into())?;
        rebuild.arena.extract(root.plus(shape.max_answer as i32))
    }

    /// The distances in these answers, without their moves.
    pub fn distances(&self) -> Result<Self, MemoryError> {
        let mut rebuild = Rebuild::new(self.meter());
        let root = rebuild.distances(self, self.root)?;
        rebuild.arena.extract(root)
    }
}
