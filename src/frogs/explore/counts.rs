//! Counts over every board of a table. Those of a compact table are made on its diagram.

use std::vec;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::Explorer;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::diagram::{Diagram, Edge};
use crate::frogs::table::Table;

/// How a table's answers differ from an earlier table's, in numbers of boards.
/// Made by [`Explorer::changes_since`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Changes {
    /// Solvable now, and dead or outside the domain before.
    pub gained: u64,
    /// Solvable before, and dead or outside the domain now.
    pub lost: u64,
    /// Nearer to the goal than before.
    pub shorter: u64,
    /// Further from the goal than before.
    pub longer: u64,
    /// As far as before, but with another best move.
    pub other_move: u64,
}

impl Explorer<'_> {
    /// The number of solvable boards, the goal included.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn solvable_count(&self) -> Result<u64, MemoryError> {
        if !self.table.is_compact() {
            return Ok(self.table.entries().count() as u64);
        }
        Diagram::of(&self.table, &self.meter())?.count()
    }

    /// The number of boards at each distance, from 0 to the largest.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn histogram(&self) -> Result<Vec<u64>, MemoryError> {
        let mut histogram = vec![0; usize::from(self.table.max_distance) + 1];
        if !self.table.is_compact() {
            let distances = self.table.entries().filter_map(|entry| entry.1.distance());
            distances.for_each(|distance| histogram[usize::from(distance)] += 1);
            return Ok(histogram);
        }
        let (meter, stones) = (&self.meter(), self.table.stones.get());
        let distances = Diagram::of(&self.table, meter)?.distances()?;
        for (distance, boards) in differences([&distances, &zero(meter)], stones)? {
            // Only a forged table has a negative distance.
            histogram[distance.max(0) as usize] += boards;
        }
        Ok(histogram)
    }

    /// How the answers differ from those of `before`. Rules, goal and start are not compared.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn changes_since(&self, before: Table<'_>) -> Result<Changes, MemoryError> {
        let meter = &self.meter();
        let _before = meter.hold(before.size_in_bytes() as u64);
        Changes::between(before, self.table, &Diagram::of(&self.table, meter)?)
    }
}

impl Changes {
    /// The changes from `before` to `after`, whose answers are `new_answers`.
    pub(crate) fn between(
        before: Table<'_>,
        after: Table<'_>,
        new_answers: &Diagram<'_>,
    ) -> Result<Self, MemoryError> {
        let new_distances = new_answers.distances()?;
        let old_answers = Diagram::of(&before, new_answers.meter())?;
        let old_distances = old_answers.distances()?;
        let mut changes = Self {
            gained: new_distances.count()?,
            lost: old_distances.count()?,
            ..Self::default()
        };
        let stones = after.stones.get();
        if stones != before.stones.get() {
            return Ok(changes);
        }
        for (change, boards) in differences([&new_distances, &old_distances], stones)? {
            changes.gained -= boards;
            changes.lost -= boards;
            *match change {
                ..0 => &mut changes.shorter,
                0 => &mut changes.other_move,
                1.. => &mut changes.longer,
            } += boards;
        }
        for (change, boards) in differences([new_answers, &old_answers], stones)? {
            changes.other_move -= if change == 0 { boards } else { 0 };
        }
        Ok(changes)
    }
}

/// The function that is 0 on any number of stones: one node, whose edges lead back to it.
fn zero(meter: &Meter) -> Diagram<'_> {
    let root = Edge { node: 2, weight: 0 };
    let nodes = meter.track([&Diagram::LEAVES[..], &[[root; 3]]].concat());
    Diagram { nodes, root }
}

/// Each value of `a − b`, with the number of boards that have it, among those where both are defined.
pub(super) fn differences(
    [a, b]: [&Diagram<'_>; 2],
    stones: u8,
) -> Result<impl Iterator<Item = (i32, u64)> + use<>, MemoryError> {
    // The number of prefixes that lead to each pair of nodes with each difference so far.
    let root = (a.root.plus(-b.root.weight), b.root.node);
    let mut level = a.meter().track(FxHashMap::from_iter([(root, 1)]));
    for _ in 0..stones {
        let mut next = a.meter().track(FxHashMap::default());
        for ((edge, node), prefixes) in level.drain() {
            next.make_room(3)?;
            for (branch, other) in b.nodes[node as usize].into_iter().enumerate() {
                let edge = a.follow(edge, branch).plus(-other.weight);
                if !edge.is_dead() && !other.is_dead() {
                    *next.entry((edge, other.node)).or_default() += prefixes;
                }
            }
        }
        level = next;
    }
    let pairs = level.into_inner().into_iter();
    Ok(pairs.map(|((edge, _), boards)| (edge.weight, boards)))
}
