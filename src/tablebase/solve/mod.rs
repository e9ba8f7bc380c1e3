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
use super::handle::{Reader, assemble};
use super::puzzle::Puzzle;
use super::storage::{Code, Layout, Storage};
use super::symmetry;
use crate::common::Compact;
use crate::common::hash::encode::Entry;
use crate::common::memory::{DEFAULT_LIMIT, Meter};

/// A [`Puzzle`] to solve, and the memory to do it in. [The manual](crate::manual::tablebase) has an
/// example.
#[must_use]
pub struct Solver<'a, P> {
    puzzle: &'a P,
    form: Compact,
    max_memory: u64,
    has_dead_ends: bool,
}

impl<'a, P: Puzzle> Solver<'a, P> {
    /// A solver for every state that the starts lead to, with [`Compact::Fastest`] and 512 MiB of
    /// memory.
    pub const fn new(puzzle: &'a P) -> Self {
        Self {
            puzzle,
            form: Compact::Fastest,
            max_memory: DEFAULT_LIMIT,
            has_dead_ends: true,
        }
    }

    /// Chooses between the quickest lookup and the fewest bytes.
    pub const fn with_compact(mut self, form: Compact) -> Self {
        self.form = form;
        self
    }

    /// Stores only the states that can be won. A dead end is then an
    /// [`UnknownState`](super::UnknownState), except to [`rated_moves`](super::Tablebase::rated_moves).
    pub const fn without_dead_ends(mut self) -> Self {
        self.has_dead_ends = false;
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
    /// If the puzzle has no start, two states have one key, a move costs 0, a symmetry is found to be
    /// false, a distance does not fit in a `u32`, or the work does not fit in memory.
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
        let (mut states, graph) = graph::explore(puzzle, meter, &mut report)?;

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

        let (starts, is_folded, met) = (graph.starts, graph.is_folded, states.len() as u32);
        drop(graph);
        if !self.has_dead_ends {
            let mut is_alive = distances.iter().map(|&distance| distance != DEAD);
            states.retain(|_| is_alive.next() == Some(true));
            distances.retain(|&distance| distance != DEAD);
        }
        let mut entries = meter.filled(Entry::default(), states.len() as u64)?;
        for (id, entry) in entries.iter_mut().enumerate() {
            (entry.key, entry.code) = (
                puzzle.key(states[id]),
                Code::new(distances[id].try_into().ok()).0,
            );
        }
        drop(distances);
        let (storage, bytes) = encode(&mut entries, self.form, meter)?;
        drop(entries);

        let mut layout = Layout {
            storage,
            max_distance,
            has_dead_ends: self.has_dead_ends,
            starts,
            states: met,
            digest: 0,
        };
        let table = assemble(
            puzzle,
            (layout, &bytes),
            Reader::RunTime(Storage::get_at_run_time),
        );
        if is_folded {
            symmetry::compare_sample(table, meter)?;
        }
        layout.digest = table.digest();
        Ok(OwnedTablebase {
            puzzle,
            states: states.into_inner(),
            layout,
            bytes: bytes.into_inner(),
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
            .field("has_dead_ends", &self.has_dead_ends)
            .finish_non_exhaustive()
    }
}
