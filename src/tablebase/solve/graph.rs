//! The forward pass: it numbers the canonical states as it finds them, and keeps every move as an edge.

use std::format;
use std::vec::Vec;

use super::error::SolveError;
use super::numbering::{MAX_COUNT, Numbering, StateId};
use super::progress::{OnProgress, Progress};
use crate::common::groups::Groups;
use crate::common::memory::{Meter, MeteredVec};
use crate::tablebase::puzzle::{MAX_MOVES, Puzzle};
use crate::tablebase::symmetry;

/// The number of states from one report to the next.
const REPORT_INTERVAL: usize = 1 << 16;

/// The moves between numbered states.
pub struct Graph<'m> {
    /// For each state, where its moves lead, in their order.
    pub successors: Groups<'m, StateId>,
    /// The cost of each edge, as far as the last whose cost is not 1.
    pub costs: MeteredVec<'m, u32>,
    /// The number of starts, with their repeats.
    pub starts: u32,
    /// Whether a start or a move gave a state that is not canonical.
    pub is_folded: bool,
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
    let mut numbering = Numbering::new(puzzle, meter);
    let mut graph = expand_all(puzzle, &mut numbering, report);
    if let Err(SolveError::Memory { found, .. }) = &mut graph {
        let states = &numbering.states;
        *found = (states.last()).map(|last| (states.len() as u64, format!("{last:?}")));
    }
    Ok((numbering.states, graph?))
}

fn expand_all<'m, P: Puzzle>(
    puzzle: &P,
    numbering: &mut Numbering<'_, 'm, P>,
    report: OnProgress<'_>,
) -> Result<Graph<'m>, SolveError> {
    let meter = numbering.states.meter();
    let (mut starts, mut is_folded) = (0, false);
    let mut fold = |state| {
        let canonical = puzzle.canonical(state);
        is_folded |= canonical != state;
        symmetry::compare(puzzle, state, canonical).map(|()| canonical)
    };
    for start in puzzle.starts() {
        if starts as usize == MAX_COUNT {
            return Err(SolveError::too_large(&start));
        }
        starts += 1;
        numbering.id(fold(start)?)?;
    }
    if starts == 0 {
        return Err(SolveError::NoStart);
    }
    let mut bounds = meter.filled(0, 1)?;
    let (mut items, mut costs) = (meter.track(Vec::new()), meter.track(Vec::new()));
    while let Some(&state) = numbering.states.get(bounds.len() - 1) {
        let max_edges = MAX_COUNT.min(items.len() + MAX_MOVES as usize);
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
            items.try_push(numbering.id(fold(next)?)?)?;
        }
        if bounds.len() % REPORT_INTERVAL == 0 {
            report(Progress {
                states: numbering.states.len() as u64,
                solvable: 0,
                distance: 0,
            });
        }
        bounds.try_push(items.len() as u32)?;
    }
    let successors = Groups { bounds, items };
    Ok(Graph {
        successors,
        costs,
        starts,
        is_folded,
    })
}
