//! Counts over every board of a table. Those of a compact table are made on its diagram.

use std::vec;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::Explorer;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::diagram::{Diagram, Edge};
use crate::frogs::emit::perfect_hash::index_size;
use crate::frogs::storage::Storage;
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

/// The space that a table takes. Made by [`Explorer::size`] and [`Explorer::default_size`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Size {
    /// The storage that the figures are for.
    pub storage: Storage,
    /// The bytes of its answers, which is what a table file holds.
    pub answers: u64,
    /// About the bytes of the hash that [`Emitter::emit`](crate::generate::Emitter::emit) adds, or 0.
    pub hash: u64,
}

impl Explorer<'_> {
    /// The number of solvable boards, the goal included.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn solvable_count(&self) -> Result<u64, MemoryError> {
        self.count(|answers| answers.count(), 0, |count, _| *count += 1)
    }

    /// The number of boards at each distance, from 0 to the largest.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn histogram(&self) -> Result<Vec<u64>, MemoryError> {
        let zeros = || vec![0; usize::from(self.table.max_distance) + 1];
        let on_diagram = |answers: &Diagram<'_>| {
            let (mut histogram, zero) = (zeros(), zero(answers.meter()));
            let stones = self.table.stones.get();
            for (distance, boards) in differences([&answers.distances()?, &zero], stones)? {
                // Only a forged table has a negative distance.
                histogram[distance.max(0) as usize] += boards;
            }
            Ok(histogram)
        };
        self.count(on_diagram, zeros(), |histogram, distance| {
            histogram[usize::from(distance)] += 1;
        })
    }

    /// A count that is made on a compact table's diagram if that fits. Otherwise the distance of each
    /// board is added to `total`.
    fn count<T>(
        &self,
        on_diagram: impl FnOnce(&Diagram<'_>) -> Result<T, MemoryError>,
        mut total: T,
        add: impl Fn(&mut T, u16),
    ) -> Result<T, MemoryError> {
        let (table, mut listed, mut refusal) = (self.table, 0, None);
        if table.is_compact() {
            match Diagram::of(&table, &self.meter()).and_then(|answers| on_diagram(&answers)) {
                Ok(total) => return Ok(total),
                Err(error) => refusal = Some(error),
            }
        }
        (table.reader).try_for_each_entry(table.goal(), |_, answer| {
            add(&mut total, answer.distance());
            listed += 1;
            // A diagram can hold trillions. This is the most that another storage could within the limit.
            match refusal {
                Some(error) if listed > self.max_memory / 2 => Err(error),
                _ => Ok(()),
            }
        })?;
        Ok(total)
    }

    /// The table's size in its own storage.
    ///
    /// # Errors
    /// If its boards cannot be counted in the memory.
    pub fn size(&self) -> Result<Size, MemoryError> {
        let (table, storage) = (self.table, self.table.storage());
        Ok(Size {
            storage,
            answers: table.reader.bytes().len() as u64,
            hash: index_size(table, storage, self.solvable_count()?),
        })
    }

    /// Its size as a [`Solver`](crate::generate::Solver) would store it by default.
    ///
    /// # Errors
    /// If its boards cannot be counted in the memory.
    pub fn default_size(&self) -> Result<Size, MemoryError> {
        let (table, solvable) = (self.table, self.solvable_count()?);
        let (storage, answers) = Storage::default_for(table.goal(), solvable, table.max_distance);
        Ok(Size {
            storage,
            answers,
            hash: index_size(table, storage, solvable),
        })
    }

    /// How the answers differ from those of `before`. Rules, goal and start are not compared.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn changes_since(&self, before: Table<'_>) -> Result<Changes, MemoryError> {
        let meter = &self.meter();
        let _before = meter.hold(before.size_in_bytes() as u64);
        let new_answers = &Diagram::of(&self.table, meter)?;
        let new_distances = new_answers.distances()?;
        let old_answers = Diagram::of(&before, meter)?;
        let old_distances = old_answers.distances()?;
        let mut changes = Changes {
            gained: new_distances.count()?,
            lost: old_distances.count()?,
            ..Changes::default()
        };
        let stones = self.table.stones.get();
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
