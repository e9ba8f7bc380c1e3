//! The backward search from all goals at once.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::Graph;
use super::numbering::StateId;
use super::progress::{OnProgress, Progress};
use crate::common::groups::Groups;
use crate::common::memory::{Collection, MemoryError, Meter};

/// The distance of a state that leads to no goal. Any other is less than 2^63.
pub const DEAD: u64 = 1 << 63;

impl Graph<'_> {
    /// Lowers each distance that is [`DEAD`] to the true one, given the goals, which are at 0.
    #[inline]
    pub fn search(
        &self,
        distances: &mut [u64],
        meter: &Meter,
        report: OnProgress<'_>,
    ) -> Result<(), MemoryError> {
        let states = distances.len() as u64;
        let report = &mut |distance: u64, solvable: usize| {
            if let Ok(distance) = distance.try_into() {
                let solvable = solvable as u64;
                report(Progress {
                    states,
                    solvable,
                    distance,
                });
            }
        };
        match self.costs.is_empty() {
            true => breadth_first(
                &self.reverse(|from, _| from, meter)?,
                distances,
                meter,
                report,
            ),
            false => {
                let predecessors = self.reverse(|from, edge| (from, self.cost(edge)), meter)?;
                dijkstra(&predecessors, distances, meter, report)
            }
        }
    }

    /// For each state, an item for each edge that leads to it.
    fn reverse<'m, T: Copy + Default>(
        &self,
        item: impl Fn(StateId, usize) -> T + Copy,
        meter: &'m Meter,
    ) -> Result<Groups<'m, T>, MemoryError> {
        let targets = &self.successors.items[..];
        let edges = (0..self.state_count() as StateId).flat_map(|from| {
            (self.successors.range(from)).map(move |edge| (targets[edge], item(from, edge)))
        });
        Groups::collect(self.state_count(), targets.iter().copied(), edges, meter)
    }
}

#[inline]
fn goals(distances: &[u64]) -> impl Iterator<Item = StateId> {
    (0..distances.len() as StateId).filter(|&state| distances[state as usize] == 0)
}

#[inline]
fn breadth_first(
    predecessors: &Groups<'_, StateId>,
    distances: &mut [u64],
    meter: &Meter,
    report: &mut dyn FnMut(u64, usize),
) -> Result<(), MemoryError> {
    let mut queue = meter.filled(0, distances.len() as u64 + 1)?;
    let queue = &mut queue[..];
    let mut end = 0;
    for goal in goals(distances) {
        queue[end] = goal;
        end += 1;
    }
    let (mut start, mut distance) = (0, 0);
    while start < end {
        report(distance, end);
        distance += 1;
        let frontier = start..end;
        start = end;
        for place in frontier {
            for &from in predecessors.get(queue[place]) {
                // Each state is written to the queue, and only a new one stays: that takes no branch.
                let known = distances[from as usize];
                distances[from as usize] = known.min(distance);
                queue[end] = from;
                end += usize::from(known == DEAD);
            }
        }
    }
    Ok(())
}

#[inline]
fn dijkstra(
    predecessors: &Groups<'_, (StateId, u32)>,
    distances: &mut [u64],
    meter: &Meter,
    report: &mut dyn FnMut(u64, usize),
) -> Result<(), MemoryError> {
    let mut heap = meter.track(BinaryHeap::new());
    for goal in goals(distances) {
        heap.make_room(1)?;
        heap.push(Reverse((0, goal)));
    }
    let (mut level, mut solvable) = (0, 0);
    while let Some(Reverse((distance, state))) = heap.pop() {
        if distance > distances[state as usize] {
            continue;
        }
        if distance > level {
            report(level, solvable);
        }
        (level, solvable) = (distance, solvable + 1);
        for &(from, cost) in predecessors.get(state) {
            let through = distance + u64::from(cost);
            if through < distances[from as usize] {
                distances[from as usize] = through;
                heap.make_room(1)?;
                heap.push(Reverse((through, from)));
            }
        }
    }
    if solvable > 0 {
        report(level, solvable);
    }
    Ok(())
}

impl<T: Ord> Collection for BinaryHeap<T> {
    fn bytes(&self) -> u64 {
        (self.capacity() * size_of::<T>()) as u64
    }

    fn bytes_with(&self, more: u64) -> u64 {
        (self.len() as u64 + more) * size_of::<T>() as u64
    }

    fn growth_for(&self, more: usize) -> Option<usize> {
        (self.capacity() - self.len() < more).then_some(self.len() + more)
    }

    fn try_grow(&mut self, more: usize) -> bool {
        self.try_reserve_exact(more).is_ok()
    }
}
