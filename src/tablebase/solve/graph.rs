//! The forward pass: it numbers the states as it finds them, and keeps every move as an edge.

use std::collections::hash_map::Entry;
use std::format;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::error::SolveError;
use super::progress::{OnProgress, Progress};
use crate::shared::memory::{Meter, MeteredMap, MeteredVec};
use crate::tablebase::groups::Groups;
use crate::tablebase::puzzle::Puzzle;
use crate::tablebase::storage::answer::MAX_MOVES;

/// A state's number: its place in the order of finding.
pub type StateId = u32;

/// The most states, and the most edges. Both are counted in a `u32`.
const MAX_COUNT: usize = 1 << 31;

/// The number of states from one report to the next.
const REPORT_INTERVAL: usize = 1 << 16;

/// The moves between numbered states.
pub struct Graph<'m> {
    /// For each state, where its moves lead, in their order.
    pub successors: Groups<'m, StateId>,
    /// The cost of each edge, as far as the last whose cost is not 1.
    pub costs: MeteredVec<'m, u32>,
}

impl Graph<'_> {
    pub fn state_count(&self) -> usize {
        self.successors.bounds.len() - 1
    }

    #[inline(always)]
    pub fn cost(&self, edge: usize) -> u32 {
        self.costs.get(edge).copied().unwrap_or(1)
    }
}

/// The states that the starts lead to, breadth first, and their graph.
pub fn explore<'m, P: Puzzle>(
    puzzle: &P,
    meter: &'m Meter,
    report: OnProgress<'_>,
) -> Result<(MeteredVec<'m, P::State>, Graph<'m>), SolveError> {
    let mut numbering = Numbering {
        puzzle,
        states: meter.track(Vec::new()),
        ids: meter.track(FxHashMap::default()),
    };
    let mut graph = numbering.expand_all(report);
    if let Err(SolveError::MemoryLimit { found, .. }) = &mut graph {
        let states = &numbering.states;
        *found = (states.last()).map(|last| (states.len() as u64, format!("{last:?}")));
    }
    Ok((numbering.states, graph?))
}

struct Numbering<'p, 'm, P: Puzzle> {
    puzzle: &'p P,
    states: MeteredVec<'m, P::State>,
    ids: MeteredMap<'m, u64, StateId>,
}

impl<'m, P: Puzzle> Numbering<'_, 'm, P> {
    fn expand_all(&mut self, report: OnProgress<'_>) -> Result<Graph<'m>, SolveError> {
        let (puzzle, meter) = (self.puzzle, self.states.meter());
        for start in puzzle.starts() {
            self.id(start)?;
        }
        if self.states.is_empty() {
            return Err(SolveError::NoStart);
        }
        let mut bounds = meter.filled(0, 1)?;
        let (mut items, mut costs) = (meter.track(Vec::new()), meter.track(Vec::new()));
        while let Some(&state) = self.states.get(bounds.len() - 1) {
            let max_edges = MAX_COUNT.min(items.len() + MAX_MOVES);
            for (mv, next) in puzzle.moves(state) {
                if items.len() == max_edges {
                    return Err(SolveError::too_large(&state));
                }
                match puzzle.cost(state, mv) {
                    0 => return Err(SolveError::zero_cost(&state, &mv)),
                    1 => {}
                    cost => {
                        (costs.len()..items.len()).try_for_each(|_| costs.try_push(1))?;
                        costs.try_push(cost)?;
                    }
                }
                items.try_push(self.id(next)?)?;
            }
            if bounds.len() % REPORT_INTERVAL == 0 {
                report(Progress {
                    states: self.states.len() as u64,
                    solvable: 0,
                    distance: 0,
                });
            }
            bounds.try_push(items.len() as u32)?;
        }
        let successors = Groups { bounds, items };
        Ok(Graph { successors, costs })
    }

    /// The number of a state, which is the next one if it is new.
    #[inline(always)]
    fn id(&mut self, state: P::State) -> Result<StateId, SolveError> {
        let key = self.puzzle.key(state);
        self.ids.make_room(1)?;
        match self.ids.entry(key) {
            Entry::Occupied(entry) => match self.states[*entry.get() as usize] {
                known if known == state => Ok(*entry.get()),
                other => Err(SolveError::duplicate_key(key, [&other, &state])),
            },
            Entry::Vacant(_) if self.states.len() == MAX_COUNT => {
                Err(SolveError::too_large(&state))
            }
            Entry::Vacant(entry) => {
                self.states.try_push(state)?;
                Ok(*entry.insert(self.states.len() as StateId - 1))
            }
        }
    }
}
