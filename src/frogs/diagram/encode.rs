//! From a table's entries to a diagram, and from a diagram to a compact table.

use std::vec::Vec;

use super::{Arena, Diagram, Edge};
use crate::common::Compact;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::rules::{Board, FrogPuzzle};
use crate::frogs::storage::compact::shape::{Shape, StoredEdge, labels};
use crate::frogs::storage::{Answer, Storage};
use crate::frogs::table::{OwnedTable, Table};

impl<'m> Diagram<'m> {
    /// The answers of `table`, which are listed one by one.
    pub fn from_entries(table: &Table<'_>, meter: &'m Meter) -> Result<Self, MemoryError> {
        let mut arena = Arena::new(meter);
        // The unfinished nodes along the previous board, by the number of stones after theirs.
        let mut open = [[Edge::DEAD; 3]; Board::MAX_STONES];
        // A branch is the stone's digit less 1.
        let branch = |board: Board, level: usize| ((board.0 >> (2 * level)) & 0b11) as usize - 1;
        // Entries come in order, so a node is finished once a board leaves its prefix.
        let mut finish = |open: &mut [[Edge; 3]], board: Board, levels: usize| {
            for level in 0..levels {
                let node = std::mem::replace(&mut open[level], [Edge::DEAD; 3]);
                open[level + 1][branch(board, level + 1)] = arena.join(node)?;
            }
            Ok(())
        };
        let mut previous = table.goal();
        (table.reader).try_for_each_entry(table.goal(), |board, answer| {
            let changed = (board.0 ^ previous.0).checked_ilog2().unwrap_or(0) as usize / 2;
            finish(&mut open, previous, changed)?;
            open[0][branch(board, 0)] = Edge::END.plus(answer.0 as i32);
            previous = board;
            Ok(())
        })?;
        let top = table.goal().stone_count() - 1;
        finish(&mut open, previous, top)?;
        let root = arena.join(open[top])?;
        arena.extract(root)
    }

    /// The compact table with these answers. Its nodes are numbered in breadth-first order.
    pub fn encode(&self, puzzle: FrogPuzzle, form: Compact) -> Result<OwnedTable, MemoryError> {
        let stride = match form {
            Compact::Smallest => 1,
            Compact::Fastest => Shape::LONG_STRIDE,
        };
        let max_answer = self.root.weight as u32;
        let shape = Shape::new(max_answer, puzzle.goal.stone_count() as u8, stride, 0);
        // The stored edges of one node, each with the stones that it reads.
        let edges_of = |node: u32| {
            let stones = if node == self.root.node {
                shape.root_stones()
            } else {
                stride.into()
            };
            let runs = labels(stones).map(|label| Board(label.into()));
            runs.map(move |run| (run, self.follow_run(Edge { node, weight: 0 }, run)))
        };

        let mut numbers = self.meter().filled(None, self.nodes.len() as u64)?;
        let (mut order, mut next) = (self.meter().track(Vec::from([self.root.node])), 0);
        while let Some(&node) = order.get(next) {
            for (_, Edge { node: child, .. }) in edges_of(node) {
                if child > Edge::END.node && numbers[child as usize].is_none() {
                    numbers[child as usize] = Some(order.len() as u32 - 1);
                    order.make_room(1)?;
                    order.push(child);
                }
            }
            next += 1;
        }

        let (shape, size) = shape.sized_for(order.len() as u32 - 1);
        let mut bytes = self.meter().filled(0, size)?;
        let (domain, is_only_root) = (puzzle.domain(), order.len() == 1);
        let stored = |(run, edge): (Board, Edge)| StoredEdge {
            child: numbers[edge.node as usize].unwrap_or(0),
            weight: match edge.is_dead() {
                // A diagram adds weights of 0 or less, where the stored form subtracts.
                false => edge.weight.unsigned_abs(),
                true if is_only_root && domain.contains_bits(run.0) => max_answer - Answer::DEAD.0,
                true => max_answer + 1,
            },
        };
        let edges = order.iter().flat_map(|&node| edges_of(node));
        shape.encode(edges.map(stored), &mut bytes);
        Ok(OwnedTable {
            puzzle,
            max_distance: Answer(max_answer).distance(),
            storage: Storage::Compact,
            bytes: bytes.into_inner(),
        })
    }
}
