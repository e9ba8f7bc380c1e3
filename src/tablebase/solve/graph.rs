//! The graph of the canonical states. It stores no edge: each pass asks the rules for them again.

use std::mem;
use std::vec::Vec;

use super::distances::Overflow;
use super::error::SolveError;
use super::progress::Reporter;
use crate::common::hash::encode::BATCH;
use crate::common::memory::{Meter, MeteredVec};
use crate::tablebase::numbering::{Lookup, Numbering, StateId};
use crate::tablebase::puzzle::{MAX_MOVES, Puzzle};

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
    pub states: Numbering<'a, P>,
    pub overflow: Overflow<'a>,
    /// Kept from one pass to the next for its allocation.
    batch: MeteredVec<'a, Edge<P::State>>,
}

impl<'a, 'r, P: Puzzle> Graph<'a, 'r, P> {
    pub fn new(puzzle: &'a P, meter: &'a Meter, reporter: &'a Reporter<'r>) -> Self {
        Self {
            meter,
            reporter,
            states: Numbering::new(puzzle, meter),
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
