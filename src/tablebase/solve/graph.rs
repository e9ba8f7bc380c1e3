//! The graph of the canonical states. It stores no edge: each pass asks the rules for them again.
//! A node has 32 bits for its distance, and the few that need more overflow to a map.

use std::mem;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::progress::Reporter;
use crate::common::bit_set::BitSet;
use crate::common::hash::encode::BATCH;
use crate::common::memory::{MemoryError, Meter, MeteredMap, MeteredVec};
use crate::common::mix;
use crate::tablebase::error::SolveError;
use crate::tablebase::puzzle::{MAX_MOVES, Puzzle};
use crate::tablebase::state_set::{Lookup, Node, StateId, StateSet};

/// A move from one canonical state to another.
#[derive(Clone, Copy)]
pub struct Edge<S> {
    pub from: StateId,
    pub cost: u32,
    pub next: S,
    pub lookup: Lookup,
}

/// How an edge came about.
#[derive(Clone, Copy)]
pub struct Origin<S> {
    /// The state in which the move is played, and its key's hash.
    pub state: S,
    pub hash: u64,
    /// The move's place among that state's.
    pub index: u32,
    /// The state after the move, which need not be canonical.
    pub real_next: S,
}

pub struct Graph<'a, 'r, P: Puzzle> {
    pub meter: &'a Meter,
    pub reporter: &'a Reporter<'r>,
    /// A node's value is its distance so far, unless that is in `overflow`.
    pub states: StateSet<'a, P>,
    pub overflow: Overflow<'a>,
    /// Kept from one pass to the next for its allocation.
    batch: MeteredVec<'a, Edge<P::State>>,
}

impl<'a, 'r, P: Puzzle> Graph<'a, 'r, P> {
    pub fn new(puzzle: &'a P, meter: &'a Meter, reporter: &'a Reporter<'r>) -> Self {
        Self {
            meter,
            reporter,
            states: StateSet::new(puzzle, meter),
            overflow: Overflow::new(meter),
            batch: meter.track(Vec::new()),
        }
    }

    /// Visits in order each edge from these states that `select` accepts. It selects a batch of them
    /// before it visits the first, so that their lookups wait for memory together.
    #[inline(always)]
    pub fn for_each_edge<E: From<SolveError>>(
        &mut self,
        ids: impl Iterator<Item = StateId>,
        mut select: impl FnMut(Origin<P::State>, Edge<P::State>) -> Result<bool, SolveError>,
        mut visit: impl FnMut(&mut Self, Edge<P::State>) -> Result<(), E>,
    ) -> Result<(), E> {
        let puzzle = self.states.puzzle;
        let mut batch = mem::replace(&mut self.batch, self.meter.track(Vec::new()));
        batch.make_room(BATCH).map_err(SolveError::from)?;
        for from in ids {
            let state = self.states.state(from)?;
            let hash = Lookup::new(self.states.node(from).key).hash;
            let mut index = 0;
            puzzle.moves(state).into_iter().try_for_each(
                #[inline(always)]
                |(mv, real_next)| -> Result<(), E> {
                    let (cost, next) = (puzzle.cost(state, mv), puzzle.canonical(real_next));
                    if index == MAX_MOVES {
                        return Err(SolveError::too_large(&state).into());
                    } else if cost == 0 {
                        return Err(SolveError::zero_cost(&state, &mv).into());
                    }
                    let origin = Origin {
                        state,
                        hash,
                        index,
                        real_next,
                    };
                    let edge = Edge {
                        from,
                        cost,
                        next,
                        lookup: Lookup::new(puzzle.key(next)),
                    };
                    index += 1;
                    if select(origin, edge)? {
                        batch.push(edge);
                        if batch.len() == BATCH {
                            self.flush(&mut batch, &mut visit)?;
                        }
                    }
                    Ok(())
                },
            )?;
        }
        self.flush(&mut batch, &mut visit)?;
        self.batch = batch;
        Ok(())
    }

    #[inline(never)]
    fn flush<E>(
        &mut self,
        batch: &mut Vec<Edge<P::State>>,
        visit: &mut impl FnMut(&mut Self, Edge<P::State>) -> Result<(), E>,
    ) -> Result<(), E> {
        self.states.guess_all(batch, |edge| &mut edge.lookup);
        for &edge in batch.iter() {
            visit(self, edge)?;
        }
        batch.clear();
        Ok(())
    }

    /// The number of the state that an edge leads to, after the forward pass.
    #[inline(always)]
    pub fn target(&self, edge: Edge<P::State>) -> Result<StateId, SolveError> {
        let key = edge.lookup.key;
        (self.states.find(edge.lookup)).ok_or_else(|| SolveError::rules_changed(key))
    }
}

/// A total cost, or [`DEAD`].
pub type Distance = u64;

/// The distance of a state that leads to no goal, so far as is known. Any other is less.
pub const DEAD: Distance = 1 << 63;

/// A node's value is its distance, or this for any that is as great, or unset if it is dead.
const OVERFLOW_VALUE: u32 = Node::UNSET - 1;

/// The distances that do not fit in their nodes, by mixed key.
pub struct Overflow<'m>(MeteredMap<'m, u64, Distance>);

impl<'m> Overflow<'m> {
    pub fn new(meter: &'m Meter) -> Self {
        Self(meter.track(FxHashMap::default()))
    }

    #[inline(always)]
    pub fn distance(&self, node: Node) -> Distance {
        match node.value {
            OVERFLOW_VALUE => self.0[&mix(node.key)],
            Node::UNSET => DEAD,
            distance => distance.into(),
        }
    }
}

impl<'a, P: Puzzle> Graph<'a, '_, P> {
    /// Puts each goal at 0 and makes any other state dead. Gives the goals.
    pub fn reset_distances(&mut self) -> Result<BitSet<'a>, SolveError> {
        let mut goals = BitSet::new(self.meter);
        for id in 0..self.states.len() {
            self.states.nodes[id as usize].value = Node::UNSET;
            if self.states.puzzle.is_goal(self.states.state(id)?) {
                self.relax(id, 0)?;
                goals.insert(id.into())?;
            }
        }
        Ok(goals)
    }

    #[inline(always)]
    pub fn distance(&self, id: StateId) -> Distance {
        self.overflow.distance(self.states.node(id))
    }

    /// Sets a state's distance if this one is less, and gives whether it is.
    #[inline(always)]
    pub fn relax(&mut self, id: StateId, distance: Distance) -> Result<bool, MemoryError> {
        let node = &mut self.states.nodes[id as usize];
        let is_less = distance < self.overflow.distance(*node);
        if is_less {
            node.value = distance.min(OVERFLOW_VALUE.into()) as u32;
            if node.value == OVERFLOW_VALUE {
                self.overflow.0.remember(mix(node.key), distance)?;
            }
        }
        Ok(is_less)
    }

    /// The largest distance, unless one is past `u32`.
    pub fn max_distance(&self) -> Result<u32, SolveError> {
        let distances = (self.states.nodes.iter()).map(|&node| self.overflow.distance(node));
        let max = distances.clone().map(|distance| distance % DEAD).max();
        max.unwrap_or(0).try_into().or_else(|_| {
            let too_far = distances
                .zip(0..)
                .filter(|&(distance, _)| distance > u32::MAX.into());
            let (distance, id) = too_far.min().unwrap_or_default();
            let state = std::format!("{:?}", self.states.state(id)?);
            Err(SolveError::TooFar { state, distance })
        })
    }
}
