//! The forward pass: it numbers the canonical states breadth first, and checks the rules on each.

use super::graph::{Edge, Graph, Origin};
use super::one_way::{NEAR_MOVES, has_move};
use super::progress::Phase;
use crate::common::bit_set::BitSet;
use crate::common::mix;
use crate::tablebase::error::SolveError;
use crate::tablebase::puzzle::{MAX_MOVES, Puzzle};
use crate::tablebase::state_set::{Lookup, MAX_COUNT, StateId};
use crate::tablebase::symmetry;

/// The moves of a state that is not canonical are compared with its canonical state's this many times,
/// and then one time in 32, since a comparison costs as much as expanding two states.
const COMPARED_FOLDS: u64 = 1 << 22;

/// What the forward pass learns of a puzzle.
#[derive(Default)]
pub struct Survey {
    /// The number of starts, with their repeats.
    pub starts: u32,
    /// The number of times that a start or a move gave a state that is not canonical.
    pub folds: u64,
    /// Whether each start is a goal, and each goal a start.
    pub starts_are_goals: bool,
    /// With `a` and `b` as the hashes of an edge's ends, `Σ (a − b) × mix((a + b) xor cost)`. An edge and
    /// its reverse cancel. It is not kept if the very first move has no reverse.
    balance: Option<i128>,
}

impl Survey {
    /// Whether every edge has a reverse of the same cost. It may be `false` if an edge is repeated more
    /// often than its reverse, and is wrongly `true` only if hashes of 64 bits cancel by chance.
    pub fn is_reversible(&self) -> bool {
        self.balance == Some(0)
    }

    /// Adds an edge to the balance. `hashes` has those of its state's earlier edges.
    #[inline(always)]
    fn weigh<S>(&mut self, origin: Origin<S>, edge: Edge<S>, hashes: &mut [u64]) {
        let Some(balance) = &mut self.balance else {
            return;
        };
        let (from, to) = (origin.hash, edge.lookup.hash);
        let hash =
            mix(from.wrapping_add(to) ^ u64::from(edge.cost)).wrapping_mul(from.wrapping_sub(to));
        // A symmetry merges moves unevenly, so a repeated edge counts once.
        let index = origin.index as usize;
        if let Some(place) = hashes.get_mut(index) {
            *place = hash;
            if self.folds > 0 && hashes[..index].contains(&hash) {
                return;
            }
        }
        *balance += i128::from(hash as i64);
    }

    #[inline(always)]
    fn compare<P: Puzzle>(
        &mut self,
        puzzle: &P,
        state: P::State,
        canonical: P::State,
    ) -> Result<(), SolveError> {
        // These conditions are joined without branches, since the first is unpredictable.
        let is_folded = state != canonical;
        self.folds += u64::from(is_folded);
        let is_due = (self.folds <= COMPARED_FOLDS) | (self.folds % 32 == 0);
        match is_folded & (is_due | (puzzle.is_goal(state) != puzzle.is_goal(canonical))) {
            true => symmetry::compare(puzzle, state, canonical),
            false => Ok(()),
        }
    }
}

fn first_move_has_reverse<P: Puzzle>(puzzle: &P, state: P::State) -> bool {
    let first = puzzle.moves(state).into_iter().next();
    first.is_none_or(|(mv, next)| {
        let (next, cost) = (puzzle.canonical(next), puzzle.cost(state, mv));
        has_move::<{ MAX_MOVES as usize }, P>(puzzle, next, state, cost)
    })
}

impl<'a, P: Puzzle> Graph<'a, '_, P> {
    /// Finds every state that the starts lead to.
    ///
    /// If the starts are the goals, it also gives each state the cost of some path from them, which is
    /// the least unless a cheaper one passes a state that this returns: one whose cost fell after it was
    /// expanded.
    pub fn explore(&mut self, survey: &mut Survey) -> Result<BitSet<'a>, SolveError> {
        let (puzzle, reporter) = (self.states.puzzle, self.reporter);
        reporter.begin(Phase::States);
        let mut starts_are_goals = true;
        for start in puzzle.starts() {
            if survey.starts as usize == MAX_COUNT {
                return Err(SolveError::too_large(&start));
            }
            survey.starts += 1;
            let canonical = puzzle.canonical(start);
            survey.compare(puzzle, start, canonical)?;
            starts_are_goals &= puzzle.is_goal(start);
            let id = self.add(canonical, Lookup::new(puzzle.key(canonical)))?;
            self.relax(id, 0)?;
        }

        if self.states.len() > 0 && first_move_has_reverse(puzzle, self.states.state(0)?) {
            survey.balance = Some(0);
        }
        let mut hashes = self.meter.filled(0, NEAR_MOVES as u64)?;
        let mut lowered = BitSet::new(self.meter);
        let mut expanded = 0;
        while expanded < self.states.len() {
            let layer = expanded..self.states.len();
            expanded = layer.end;
            self.for_each_edge(
                layer.inspect(|_| reporter.advance()),
                #[inline(always)]
                |origin, edge| {
                    survey.compare(puzzle, origin.real_next, edge.next)?;
                    survey.weigh(origin, edge, &mut hashes);
                    Ok(true)
                },
                #[inline(always)]
                |graph, edge| -> Result<(), SolveError> {
                    let to = graph.add(edge.next, edge.lookup)?;
                    if starts_are_goals
                        && graph.relax(to, graph.distance(edge.from) + u64::from(edge.cost))?
                    {
                        // A start has the cost 0 already, so this state is not a start.
                        starts_are_goals = !puzzle.is_goal(edge.next);
                        if to < edge.from {
                            lowered.insert(to.into())?;
                        }
                    }
                    Ok(())
                },
            )?;
        }
        survey.starts_are_goals = starts_are_goals;
        Ok(lowered)
    }

    #[inline(always)]
    fn add(&mut self, state: P::State, lookup: Lookup) -> Result<StateId, SolveError> {
        let (id, is_new) = self.states.insert(state, lookup)?;
        if is_new {
            self.reporter.found_state();
        }
        Ok(id)
    }
}
