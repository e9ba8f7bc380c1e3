//! From a puzzle to its table: forward to find the states, backward for their distances, then bytes.

pub mod error;
mod graph;
mod numbering;
pub mod owned;
pub mod progress;
mod search;

use std::{fmt, format};

use error::SolveError;
use owned::OwnedTablebase;
use progress::Progress;
use search::DEAD;

use super::encode::encode;
use super::puzzle::Puzzle;
use super::storage::Layout;
use super::storage::answer::Answer;
use crate::common::Compact;
use crate::common::memory::{DEFAULT_LIMIT, Meter};
use crate::common::{hash::encode::Entry, records::bit_length};

/// A [`Puzzle`] to solve, and the memory to do it in. [The manual](crate::manual::tablebase) has an
/// example.
#[must_use]
pub struct Solver<'a, P> {
    puzzle: &'a P,
    form: Compact,
    max_memory: u64,
}

impl<'a, P: Puzzle> Solver<'a, P> {
    /// A solver for every state that the starts lead to, with [`Compact::Fastest`] and 512 MiB of
    /// memory.
    pub const fn new(puzzle: &'a P) -> Self {
        Self {
            puzzle,
            form: Compact::Fastest,
            max_memory: DEFAULT_LIMIT,
        }
    }

    /// Chooses between the quickest lookup and the fewest bytes.
    pub const fn with_compact(mut self, form: Compact) -> Self {
        self.form = form;
        self
    }

    /// Limits the memory for solving, the finished table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Solves every state.
    ///
    /// # Errors
    /// If the puzzle has no start, two states have one key, a move costs 0, a distance does not fit
    /// in a `u32`, or the work does not fit in memory.
    pub fn solve(&self) -> Result<OwnedTablebase<'a, P>, SolveError> {
        self.solve_with_progress(|_| {})
    }

    /// Solves every state, and calls `report` now and then while it finds them, and after that each
    /// time that all states at one distance are known.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        mut report: impl FnMut(Progress),
    ) -> Result<OwnedTablebase<'a, P>, SolveError> {
        let (puzzle, meter) = (self.puzzle, &Meter::new(self.max_memory));
        let (states, graph) = graph::explore(puzzle, meter, &mut report)?;

        let mut distances = meter.filled(DEAD, states.len() as u64)?;
        for (distance, &state) in distances.iter_mut().zip(states.iter()) {
            *distance = if puzzle.is_goal(state) { 0 } else { DEAD };
        }
        graph.search(&mut distances, meter, &mut report)?;
        let solvable = (distances.iter().zip(states.iter())).filter(|(d, _)| **d != DEAD);
        let too_far = solvable.clone().filter(|(d, _)| **d > u32::MAX.into());
        if let Some((&distance, state)) = too_far.min_by_key(|(d, _)| **d) {
            let state = format!("{state:?}");
            return Err(SolveError::TooFar { state, distance });
        }
        let max_distance = solvable.map(|(&d, _)| d as u32).max().unwrap_or(0);

        let mut best = meter.filled(0, states.len() as u64)?;
        for (id, best) in (0..).zip(best.iter_mut()) {
            *best = graph.best_move(id, &distances);
        }
        drop(graph);
        let move_bits = bit_length(best.iter().fold(0, |any, best| any | best).into());
        let mut entries = meter.filled(Entry::default(), states.len() as u64)?;
        for (id, entry) in entries.iter_mut().enumerate() {
            let (distance, best) = (distances[id].try_into().ok(), best[id]);
            entry.key = puzzle.key(states[id]);
            entry.code = Answer { distance, best }.to_code(move_bits);
        }
        drop((distances, best));

        let (storage, bytes) = encode(&mut entries, self.form, meter)?;
        Ok(OwnedTablebase {
            puzzle,
            states: states.into_inner(),
            layout: Layout {
                storage,
                move_bits,
                max_distance,
            },
            bytes,
        })
    }
}

// Deriving these would ask the same of `P`.
impl<P> Clone for Solver<'_, P> {
    fn clone(&self) -> Self {
        Self { ..*self }
    }
}

impl<P> fmt::Debug for Solver<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("form", &self.form)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}
