//! Dijkstra's search from all goals at once, by the reverse of each move.

use super::graph::Distance;
use super::graph::Graph;
use super::one_way::{NEAR_MOVES, OneWayMoves, has_move};
use super::progress::Phase;
use crate::common::bit_set::BitSet;
use crate::common::memory::{MemoryError, Meter};
use crate::common::paged::{Paged, PagedVec};
use crate::common::records::bit_length;
use crate::tablebase::error::SolveError;
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::state_set::StateId;

impl<'a, P: Puzzle> Graph<'a, '_, P> {
    /// Finds every distance, by lowering those that the states have. It begins with the `sources`, so
    /// each move to any other state must be relaxed already.
    ///
    /// The moves that lead to a state are those of `one_way`, and the reverses of its own moves. Without
    /// that list, every move must have a reverse.
    pub fn search_backward(
        &mut self,
        sources: BitSet<'a>,
        one_way: Option<OneWayMoves<'_>>,
    ) -> Result<(), SolveError> {
        let (puzzle, reporter) = (self.states.puzzle, self.reporter);
        reporter.begin(Phase::Distances);
        let mut queue = RadixHeap::new(sources, |id| self.distance(id), self.meter)?;
        while let Some(mut layer) = queue.pop_nearest(|id| self.distance(id))? {
            let nearest = queue.nearest;
            if let Some(moves) = &one_way {
                for ids in layer.pages() {
                    moves.for_each_to(ids, self, |graph, from, cost| {
                        graph.relax_and_queue(from, nearest + u64::from(cost), &mut queue)
                    })?;
                }
            }
            self.for_each_edge(
                layer.drain().inspect(|_| reporter.advance()),
                |_, _| Ok(true),
                #[inline(always)]
                |graph, edge| -> Result<(), SolveError> {
                    let (id, through) = (graph.target(edge)?, nearest + u64::from(edge.cost));
                    if through >= graph.distance(id) {
                        return Ok(());
                    }
                    if one_way.is_some() {
                        let state = graph.states.state(edge.from)?;
                        if !has_move::<NEAR_MOVES, P>(puzzle, edge.next, state, edge.cost) {
                            return Ok(());
                        }
                    }
                    Ok(graph.relax_and_queue(id, through, &mut queue)?)
                },
            )?;
        }
        Ok(())
    }

    #[inline(always)]
    fn relax_and_queue(
        &mut self,
        id: StateId,
        distance: Distance,
        queue: &mut RadixHeap<'_>,
    ) -> Result<(), MemoryError> {
        let old = self.distance(id);
        match self.relax(id, distance)? {
            true => queue.lower(id, old, distance),
            false => Ok(()),
        }
    }
}

/// A queue of states by distance, where none is ever nearer than the last that was taken. A state is
/// in bucket `bit_length(distance xor nearest)`, and takes only the 4 bytes of its number.
struct RadixHeap<'m> {
    nearest: Distance,
    buckets: [PagedVec<'m, StateId>; 65],
    queued: BitSet<'m>,
    /// A state stays in each bucket that its distance has passed through, but is taken once.
    taken: BitSet<'m>,
}

impl<'m> RadixHeap<'m> {
    #[inline]
    fn new(
        queued: BitSet<'m>,
        distance: impl Fn(StateId) -> Distance,
        meter: &'m Meter,
    ) -> Result<Self, MemoryError> {
        let mut heap = Self {
            nearest: 0,
            buckets: [(); 65].map(|()| meter.track(Paged::new())),
            queued,
            taken: BitSet::new(meter),
        };
        for id in 0..heap.queued.end() as StateId {
            if heap.queued.contains(id.into()) {
                heap.push(id, distance(id))?;
            }
        }
        Ok(heap)
    }

    #[inline(always)]
    fn bucket(&self, distance: Distance) -> usize {
        bit_length(distance ^ self.nearest) as usize
    }

    #[inline(always)]
    fn push(&mut self, id: StateId, distance: Distance) -> Result<(), MemoryError> {
        self.buckets[self.bucket(distance)].try_push(id)
    }

    /// Queues a state whose distance has fallen, unless it is in the right bucket already.
    #[inline(always)]
    fn lower(&mut self, id: StateId, old: Distance, new: Distance) -> Result<(), MemoryError> {
        if self.bucket(old) == self.bucket(new) && self.queued.contains(id.into()) {
            return Ok(());
        }
        self.queued.insert(id.into())?;
        self.push(id, new)
    }

    /// Takes all states that have the least distance, which becomes `nearest`.
    #[inline(always)]
    fn pop_nearest(
        &mut self,
        distance: impl Fn(StateId) -> Distance,
    ) -> Result<Option<PagedVec<'m, StateId>>, MemoryError> {
        let Some(bucket) = self.buckets.iter_mut().find(|bucket| bucket.len() > 0) else {
            return Ok(None);
        };
        let waiting = bucket.iter().filter(|&&id| !self.taken.contains(id.into()));
        self.nearest = waiting
            .map(|&id| distance(id))
            .min()
            .unwrap_or(self.nearest);
        let mut layer = bucket.meter().track(Paged::new());
        for id in bucket.drain() {
            if self.taken.contains(id.into()) {
                continue;
            } else if distance(id) == self.nearest {
                self.taken.insert(id.into())?;
                layer.try_push(id)?;
            } else {
                self.push(id, distance(id))?;
            }
        }
        Ok(Some(layer))
    }
}
