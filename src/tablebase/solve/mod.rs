//! From a puzzle to its table: forward to find the states, backward for their distances, then bytes.
//!
//! The forward pass numbers the canonical states breadth first, in a hash table that keeps no move. Each
//! later pass asks the rules for the moves again.
//!
//! | The forward pass finds that | Distances come from |
//! |---|---|
//! | each move has a reverse of its cost: a 64-bit hash of each move, signed by its direction, sums to 0 | Dijkstra's search from the goals, by `moves` itself |
//! | … and the starts are the goals | that pass, and the same search from any state that it expanded before its least cost was known |
//! | some move has none | a sweep in reverse topological order; if that meets a cycle, Dijkstra's search, with a list of the one-way moves |
//!
//! A search looks up its moves in batches, with prefetches, since it mostly waits for memory. Its lists
//! are in pages, so that none needs twice its size to grow or to sort.

mod acyclic;
mod dijkstra;
mod forward;
pub mod graph;
mod one_way;
pub mod progress;

use std::string::String;
use std::vec::Vec;
use std::{fmt, format};

use super::error::SolveError;
use forward::Survey;
use graph::{DEAD, Graph};
use progress::{Phase, Progress, Reporter};

use super::encode::{Entries, encode};
use super::handle::{Reader, Tablebase, assemble};
use super::puzzle::Puzzle;
use super::state_set::{Node, StateId};
use super::storage::Layout;
use super::symmetry;
use crate::common::Compact;
use crate::common::bit_set::BitSet;
use crate::common::memory::{DEFAULT_LIMIT, Meter};
use crate::common::paged::Paged;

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
    ///
    /// | What it keeps | Bytes |
    /// |---|---|
    /// | each canonical state | 17 to 21, or up to 44 in a puzzle of under two million |
    /// | … without [`Puzzle::state`] | and the state itself |
    /// | the search's queue or stack | up to 4 a state, or a few times that if costs vary widely or chains are deep |
    /// | moves, if each can be undone at its cost, or if none leads to a cycle | none |
    /// | otherwise, each move that cannot be undone, or is past a state's 256th | 8, or 12 if costs differ, and 4 more a state |
    ///
    /// Encoding needs 12 bytes a state, the table, and room to build it. A sixty-fourth of the limit is
    /// left for the allocator.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Solves every state.
    ///
    /// It compares each state that it meets with its [`canonical`](Puzzle::canonical) one, but after four
    /// million the moves of only one in 32. Then it compares the 65,536 nearest to the starts, and those
    /// of seeded walks and their best lines. A sum of 64-bit hashes shows whether every move can be
    /// undone. The chance that a one-way move escapes that is negligible, and `verify` does not rely on it.
    ///
    /// # Errors
    /// If the puzzle has no start, two states have one key, `state` is not the inverse of `key`, a
    /// move costs 0, a symmetry is found to be false, a distance does not fit in a `u32`, the rules
    /// change meanwhile, or the work does not fit in memory.
    pub fn solve(&self) -> Result<OwnedTablebase<'a, P>, SolveError> {
        self.solve_with_progress(|_| {})
    }

    /// Solves every state, and calls `report` as each [`Phase`] begins, and about every 65,536
    /// states in it.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        mut report: impl FnMut(Progress),
    ) -> Result<OwnedTablebase<'a, P>, SolveError> {
        let reporter = &Reporter::new(&mut report);
        let meter = &Meter::new(self.max_memory);
        // This share is for the allocator's own use, and the rest of a small process.
        let _overhead = meter.hold(self.max_memory / 64);
        let (mut graph, mut survey) = (Graph::new(self.puzzle, meter, reporter), Survey::default());
        let explored = graph.explore(&mut survey);
        let last = reporter.progress().states().checked_sub(1);
        let last = last.and_then(|id| graph.states.state(id as StateId).ok());
        let keeps_states = graph.states.states.len() > 0;
        let solved = explored.and_then(|lowered| {
            let last = last.ok_or(SolveError::NoStart)?;
            graph.search(&survey, lowered)?;
            self.tabulate(graph, &survey, last)
        });
        solved.map_err(|mut error| {
            if let SolveError::Memory { extent, .. } = &mut error {
                *extent =
                    describe_extent(reporter.progress(), last, keeps_states, survey.folds > 0);
            }
            error
        })
    }

    /// The table of a graph whose distances are known.
    fn tabulate(
        &self,
        graph: Graph<'_, '_, P>,
        survey: &Survey,
        any_state: P::State,
    ) -> Result<OwnedTablebase<'a, P>, SolveError> {
        let (puzzle, meter, reporter) = (self.puzzle, graph.meter, graph.reporter);
        let (max_distance, met) = (graph.max_distance()?, graph.states.len());
        reporter.begin(Phase::Encoding);
        let (overflow, (mut nodes, mut states)) = (graph.overflow, graph.states.into_lists());
        if !self.has_dead_ends {
            let is_alive = |node| overflow.distance(node) != DEAD;
            let mut in_order = nodes.iter();
            states.retain(move |_| in_order.next().is_some_and(|&node| is_alive(node)))?;
            nodes.retain(is_alive)?;
        }
        let mut entries = Entries {
            nodes,
            overflow,
            reporter,
        };
        let (storage, bytes) = encode(&mut entries, self.form, meter)?;
        if states.len() > 0 {
            entries.nodes = meter.track(Paged::new());
        }

        let mut layout = Layout {
            storage,
            max_distance,
            has_dead_ends: self.has_dead_ends,
            starts: survey.starts,
            states: met,
            digest: 0,
        };
        let table = assemble(puzzle, (layout, &bytes), Reader::RUN_TIME);
        if survey.folds > 0 {
            symmetry::compare_sample(table, meter)?;
        }
        layout.digest = table.digest();
        Ok(OwnedTablebase {
            puzzle,
            states: states.into_inner(),
            nodes: entries.nodes.into_inner(),
            any_state,
            layout,
            bytes: bytes.into_inner(),
        })
    }
}

/// How far the work had come when memory ran out, and what could lessen it. `last` is the last state
/// that was found.
fn describe_extent(
    progress: Progress,
    last: Option<impl fmt::Debug>,
    keeps_states: bool,
    is_folded: bool,
) -> String {
    let count = progress.states();
    let mut text = match (progress.phase(), last) {
        (Phase::States, None) => return String::new(),
        (Phase::States, Some(last)) => format!(
            "; {count} states were found so far, and the last was {last:?}, so check that they \
             have an end"
        ),
        (phase, _) => format!("; all {count} states were found, and it was {phase}"),
    };
    if keeps_states {
        text += "; with `Puzzle::state` it would keep only their keys";
    }
    if !is_folded {
        text += "; with `Puzzle::canonical` it would merge any that are symmetric";
    }
    text
}

impl<'a, P: Puzzle> Graph<'a, '_, P> {
    /// Finds every distance, in the way that stores the fewest moves.
    fn search(&mut self, survey: &Survey, lowered: BitSet<'a>) -> Result<(), SolveError> {
        if survey.is_reversible() && survey.starts_are_goals {
            return self.search_backward(lowered, None);
        }
        let one_way = match survey.is_reversible() {
            true => None,
            false if self.search_acyclic()? => return Ok(()),
            false => Some(self.one_way_moves()?),
        };
        let goals = self.reset_distances()?;
        self.search_backward(goals, one_way)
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

/// A solved puzzle: its table, and the list of its states. Made by a [`Solver`].
pub struct OwnedTablebase<'a, P: Puzzle> {
    puzzle: &'a P,
    /// One of these lists is empty: the nodes serve if [`Puzzle::state`] gives their states.
    states: Paged<P::State>,
    nodes: Paged<Node>,
    /// It stands in if `state` stops answering for a key, against the trait's contract.
    any_state: P::State,
    layout: Layout,
    bytes: Vec<u8>,
}

impl<P: Puzzle> OwnedTablebase<'_, P> {
    /// The table, to ask or to emit.
    pub fn tablebase(&self) -> Tablebase<'_, P> {
        assemble(self.puzzle, (self.layout, &self.bytes), Reader::RUN_TIME)
    }

    /// Each state that the table holds, so only canonical ones, with its distance or `None` at a dead
    /// end. The starts come first, and then the others, breadth first from those; but with
    /// [`Puzzle::state`], they may come in the order of their keys instead.
    pub fn states(
        &self,
    ) -> impl ExactSizeIterator<Item = (P::State, Option<u32>)> + DoubleEndedIterator + Clone {
        let table = self.tablebase();
        (0..self.states.len().max(self.nodes.len())).map(move |index| {
            let kept = self.states.get(index).copied();
            let state = kept.or_else(|| self.puzzle.state(self.nodes[index].key));
            let state = state.unwrap_or(self.any_state);
            (state, table.distance(state).ok().flatten())
        })
    }
}

// Deriving these would ask the same of `P`.
impl<P: Puzzle> Clone for OwnedTablebase<'_, P> {
    fn clone(&self) -> Self {
        Self {
            states: self.states.clone(),
            nodes: self.nodes.clone(),
            bytes: self.bytes.clone(),
            ..*self
        }
    }
}

impl<P: Puzzle> fmt::Debug for OwnedTablebase<'_, P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("OwnedTablebase")
            .field("states", &self.states().len())
            .field("tablebase", &self.tablebase())
            .finish()
    }
}
