//! The moves that cannot be undone at their cost. Only these are stored, to be followed backward.

use std::mem;
use std::vec::Vec;

use super::graph::{Edge, Graph, Origin};
use super::progress::Phase;
use crate::common::hash::encode::BATCH;
use crate::common::memory::{MemoryError, MeteredVec};
use crate::common::paged::{Paged, PagedVec};
use crate::tablebase::error::SolveError;
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::state_set::{MAX_COUNT, StateId};

/// A move and its reverse are a pair only if each is among this many first moves of its state. That
/// bounds the search for the reverse.
pub const NEAR_MOVES: usize = 256;

/// Ends a list.
const END: u32 = u32::MAX;

/// For each state, a linked list of the one-way moves that lead to it.
pub struct OneWayMoves<'m> {
    heads: MeteredVec<'m, u32>,
    /// The state in which a move is played, and the next link.
    links: PagedVec<'m, (StateId, u32)>,
    /// The cost of each, as far as the last whose cost is not 1.
    costs: PagedVec<'m, u32>,
}

impl OneWayMoves<'_> {
    /// Visits the state and the cost of each one-way move to these states. It takes a step along each
    /// of their lists in turn, so that the reads wait together.
    #[inline(always)]
    pub fn for_each_to<'a, 'r, P: Puzzle>(
        &self,
        ids: &[StateId],
        graph: &mut Graph<'a, 'r, P>,
        mut visit: impl FnMut(&mut Graph<'a, 'r, P>, StateId, u32) -> Result<(), MemoryError>,
    ) -> Result<(), MemoryError> {
        let mut places = graph.meter.track(Vec::new());
        places.make_room(ids.len().min(BATCH))?;
        for ids in ids.chunks(BATCH) {
            places.extend(ids.iter().map(|&id| self.heads[id as usize]));
            places.retain(|&place| place != END);
            while !places.is_empty() {
                for &place in places.iter() {
                    let (from, next) = self.links[place as usize];
                    graph.states.nodes.prefetch(from as usize);
                    self.links.prefetch(next as usize);
                }
                for place in places.iter_mut() {
                    let (from, next) = self.links[*place as usize];
                    visit(graph, from, *self.costs.get(*place as usize).unwrap_or(&1))?;
                    *place = next;
                }
                places.retain(|&place| place != END);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn add(&mut self, from: StateId, to: StateId, cost: u32) -> Result<(), MemoryError> {
        let link = self.links.len();
        if cost != 1 {
            (self.costs.len()..link).try_for_each(|_| self.costs.try_push(1))?;
            self.costs.try_push(cost)?;
        }
        let next = mem::replace(&mut self.heads[to as usize], link as u32);
        self.links.try_push((from, next))
    }
}

/// Whether one of the first `COUNT` moves in a state leads to this canonical state, at this cost.
#[inline(always)]
pub fn has_move<const COUNT: usize, P: Puzzle>(
    puzzle: &P,
    from: P::State,
    to: P::State,
    cost: u32,
) -> bool {
    let mut moves = puzzle.moves(from).into_iter().take(COUNT);
    moves.any(|(mv, next)| puzzle.canonical(next) == to && puzzle.cost(from, mv) == cost)
}

impl<'a, P: Puzzle> Graph<'a, '_, P> {
    pub fn one_way_moves(&mut self) -> Result<OneWayMoves<'a>, SolveError> {
        let (puzzle, meter, reporter) = (self.states.puzzle, self.meter, self.reporter);
        reporter.begin(Phase::OneWayMoves);
        let mut moves = OneWayMoves {
            heads: meter.filled(END, self.states.len().into())?,
            links: meter.track(Paged::new()),
            costs: meter.track(Paged::new()),
        };
        let ids = (0..self.states.len()).inspect(|_| reporter.advance());
        let is_one_way = |origin: Origin<P::State>, edge: Edge<P::State>| {
            let is_near = origin.index < NEAR_MOVES as u32;
            Ok(!(is_near && has_move::<NEAR_MOVES, P>(puzzle, edge.next, origin.state, edge.cost)))
        };
        self.for_each_edge(ids, is_one_way, |graph, edge| {
            if moves.links.len() == MAX_COUNT {
                return Err(SolveError::too_large(&edge.next));
            }
            Ok(moves.add(edge.from, graph.target(edge)?, edge.cost)?)
        })?;
        Ok(moves)
    }
}
