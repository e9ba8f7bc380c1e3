//! Counts over every board of a table. Those of a compact table are made on its diagram.

use std::vec;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::Explorer;
use crate::diagram::graph::{Edge, Graph};
use crate::solve::budget::{Budget, Budgeted, MemoryError};
use crate::table::handle::Table;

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
        if self.table.store.as_diagram().is_none() {
            return Ok(self.table.entries().count() as u64);
        }
        let answers = Graph::of(&self.table, self.budget)?;
        answers.count(self.budget.holding(answers.bytes()))
    }

    /// The number of boards at each distance, from 0 to the largest.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn histogram(&self) -> Result<Vec<u64>, MemoryError> {
        let mut histogram = vec![0; usize::from(self.table.max_distance) + 1];
        if self.table.store.as_diagram().is_none() {
            let distances = self
                .table
                .entries()
                .filter_map(|(_, outcome)| outcome.distance());
            distances.for_each(|distance| histogram[usize::from(distance)] += 1);
            return Ok(histogram);
        }
        let distances = Graph::of(&self.table, self.budget)?.distances(self.budget)?;
        let (stones, budget) = (self.table.stones, self.budget.holding(distances.bytes()));
        for (distance, boards) in differences([&distances, &zero(stones)], stones, budget)? {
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
        let mut budget = self.budget.holding(before.size_in_bytes() as u64);
        let mut graphs = |table: &Table<'_>| {
            let answers = Graph::of(table, budget)?;
            let distances = answers.distances(budget)?;
            budget = budget.holding(answers.bytes() + distances.bytes());
            Ok((distances.count(budget)?, answers, distances))
        };
        let (gained, new_answers, new_distances) = graphs(&self.table)?;
        let (lost, old_answers, old_distances) = graphs(&before)?;
        let mut changes = Changes {
            gained,
            lost,
            ..Changes::default()
        };
        let stones = self.table.stones;
        if stones != before.stones {
            return Ok(changes);
        }
        for (change, boards) in differences([&new_distances, &old_distances], stones, budget)? {
            changes.gained -= boards;
            changes.lost -= boards;
            *match change {
                ..0 => &mut changes.shorter,
                0 => &mut changes.other_move,
                1.. => &mut changes.longer,
            } += boards;
        }
        let mut answers = differences([&new_answers, &old_answers], stones, budget)?;
        changes.other_move -= answers
            .find(|&(change, _)| change == 0)
            .map_or(0, |(_, same)| same);
        Ok(changes)
    }
}

/// The function that is 0 on every board of this length.
fn zero(stones: u8) -> Graph {
    let edge = |level: u8| Edge {
        node: Edge::END.node + u32::from(level),
        weight: 0,
    };
    let nodes = Graph::LEAVES
        .into_iter()
        .chain((0..stones).map(|level| [edge(level); 3]));
    Graph {
        nodes: nodes.collect(),
        root: edge(stones),
    }
}

/// Each value of `a − b`, with the number of boards that have it, among those where both are defined.
fn differences(
    [a, b]: [&Graph; 2],
    stones: u8,
    budget: Budget,
) -> Result<impl Iterator<Item = (i32, u64)> + use<>, MemoryError> {
    // The number of prefixes that lead to each pair of nodes with each difference so far.
    let mut level = FxHashMap::from_iter([((a.root.plus(-b.root.weight), b.root.node), 1)]);
    for _ in 0..stones {
        let (mut next, budget) = (FxHashMap::default(), budget.holding(level.bytes()));
        for ((edge, node), prefixes) in level {
            next.grow(3, budget.holding(next.bytes()))?;
            for (branch, other) in b.nodes[node as usize].into_iter().enumerate() {
                let edge = a.follow(edge, branch).plus(-other.weight);
                if !edge.is_dead() && !other.is_dead() {
                    *next.entry((edge, other.node)).or_default() += prefixes;
                }
            }
        }
        level = next;
    }
    Ok(level
        .into_iter()
        .map(|((edge, _), boards)| (edge.weight, boards)))
}
