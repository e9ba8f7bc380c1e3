//! A table's answers, or only its distances, as a diagram. A compact table's boards are not listed.

use rustc_hash::FxHashMap;

use super::{Arena, Diagram, Edge};
use crate::common::Compact;
use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::frogs::rules::Board;
use crate::frogs::storage::{CompactReader, Reader, compact::shape::NodeId};
use crate::frogs::table::{OwnedTable, Table};

/// Builds the diagram that a compact table stores.
struct Decoder<'m, 'a> {
    reader: CompactReader<'a>,
    arena: Arena<'m>,
    memo: MeteredMap<'m, (NodeId, u32), Edge>,
}

impl Decoder<'_, '_> {
    /// The function of a stored node that has this many `stones` left to read.
    fn node(&mut self, node: NodeId, stones: u32) -> Result<Edge, MemoryError> {
        if stones == 0 {
            return Ok(Edge::END);
        }
        if let Some(&edge) = self.memo.get(&(node, stones)) {
            return Ok(edge);
        }
        let edge = self.stride(node, Board(0), stones)?;
        self.memo.remember((node, stones), edge)
    }

    /// The same partway through the node's stride, whose first stones are `label`.
    fn stride(&mut self, node: NodeId, label: Board, stones: u32) -> Result<Edge, MemoryError> {
        if label.stone_count() < self.reader.shape.stones_of(node) as usize {
            let mut after = |digit| self.stride(node, Board((label.0 << 2) + digit), stones - 1);
            let edges = [after(1)?, after(2)?, after(3)?];
            return self.arena.join(edges);
        }
        let Some(edge) = self.reader.live_edge(node, label.0 as u32) else {
            return Ok(Edge::DEAD);
        };
        let child = self.node(Some(edge.child), stones)?;
        Ok(child.plus(-(edge.weight as i32)))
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
        let mut decoder = Decoder {
            reader,
            arena: Arena::new(meter),
            memo: meter.track(FxHashMap::default()),
        };
        let root = decoder.node(None, reader.shape.stones.into())?;
        (decoder.arena).extract(root.plus(reader.shape.max_answer as i32))
    }

    /// The distances in these answers, without their moves.
    pub fn distances(&self) -> Result<Self, MemoryError> {
        let mut arena = Arena::new(self.meter());
        let mut memo = self.meter().track(FxHashMap::default());
        let root = self.divide(self.root, &mut arena, &mut memo)?;
        arena.extract(root)
    }

    /// `⌊f / 256⌋` for the function `f` of `edge`.
    fn divide(
        &self,
        edge: Edge,
        arena: &mut Arena<'_>,
        memo: &mut MeteredMap<'_, Edge, Edge>,
    ) -> Result<Edge, MemoryError> {
        let (node, distance, weight) = (edge.node, edge.weight >> 8, edge.weight & 0xff);
        if node <= Edge::END.node {
            return Ok(Edge { node, weight: 0 }.plus(distance));
        }
        let remainder = Edge { node, weight };
        if let Some(quotient) = memo.get(&remainder) {
            return Ok(quotient.plus(distance));
        }
        let mut after = |branch| self.divide(self.follow(remainder, branch), arena, memo);
        let edges = [after(0)?, after(1)?, after(2)?];
        Ok(memo.remember(remainder, arena.join(edges)?)?.plus(distance))
    }
}
