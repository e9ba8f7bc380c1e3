//! The [`Solver`]. Each of its methods evaluates the same recurrence over the boards `T` one move from
//! `S`:
//!
//! ```text
//! OPT(goal) = 0        OPT(S) = 1 + min OPT(T)
//! ```

mod method;
pub mod symbolic;

use std::fmt;

use super::rules::{Board, Domain, DomainError, FrogPuzzle, Rules};
use super::search::Progress;
use super::table::OwnedTable;
use crate::common::Compact;
use crate::common::memory::{DEFAULT_LIMIT, MemoryError};
use method::Request;

/// A puzzle to solve, and the memory to do it in.
///
/// ```
/// use frogtable::{Over, Rules, generate::Solver};
///
/// let start = ">___<".parse()?;
/// let solved = Solver::new(Rules::SWAP.with_over(Over::Frog), start).solve()?;
/// assert_eq!(solved.table().probe(start)?.distance(), Some(7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Solver {
    rules: Rules,
    start: Board,
    goal: Option<Board>,
    request: Request,
    max_memory: u64,
}

impl Solver {
    /// A solver for every board in the domain of `start`, with the
    /// [default goal](Rules::default_goal) and 512 MiB of memory.
    pub const fn new(rules: Rules, start: Board) -> Self {
        Self {
            rules,
            start,
            goal: None,
            request: Request::Default,
            max_memory: DEFAULT_LIMIT,
        }
    }

    /// Solves for another goal. With banks there is no other than the empty river.
    pub const fn with_goal(mut self, goal: Board) -> Self {
        self.goal = Some(goal);
        self
    }

    /// Asks for a table with [`Storage::Compact`](crate::Storage::Compact).
    ///
    /// Without backward hops that need not list the boards, so it reaches far larger puzzles.
    ///
    /// ```
    /// use frogtable::generate::{Compact, Solver};
    /// use frogtable::{Board, Rules};
    ///
    /// let start = Board::from_teams(8, 1, 8)?;
    /// let solver = Solver::new(Rules::CROSSING, start).with_compact(Compact::Smallest);
    /// assert_eq!(solver.solve()?.table().probe(start)?.distance(), Some(116));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_compact(mut self, form: Compact) -> Self {
        self.request = Request::Compact(form);
        self
    }

    /// Takes the table in the storage that is quickest to solve for, in place of a chosen one. That
    /// suits a table that is not saved or emitted.
    pub const fn with_any_storage(mut self) -> Self {
        self.request = Request::Any;
        self
    }

    /// Limits the memory for solving, the finished table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// Solves every board.
    ///
    /// # Errors
    /// If the goal does not suit the rules or the start, if the work does not fit in memory, or if a
    /// distance does not fit in 16 bits.
    pub fn solve(&self) -> Result<OwnedTable, SolveError> {
        self.solve_with_progress(|_| {})
    }

    /// Solves every board, and calls `report` each time that all boards at one distance are known.
    ///
    /// A compact table may be solved in rounds instead, with a report after each. Their distance is
    /// 0 until the last. If one method runs out of memory and another is tried, the reports restart.
    ///
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        mut report: impl FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let Self { rules, start, .. } = *self;
        let goal = self.goal.unwrap_or(rules.default_goal(start));
        match FrogPuzzle::new(rules, start, goal) {
            Some(puzzle) => method::solve(puzzle, self.request, self.max_memory, &mut report),
            None if rules.banks() => Err(SolveError::GoalWithBanks),
            None => Err(SolveError::Goal(Domain::new(rules, goal).error(start))),
        }
    }
}

/// Why a [`Solver`] gave no table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// Another goal was chosen, but with banks the goal is always the empty river.
    GoalWithBanks,
    /// The goal has another length than the start, or other frogs.
    Goal(DomainError),
    /// The work does not fit in memory.
    Memory(MemoryError),
    /// Some board is 65,535 moves or more from the goal, which no table can hold.
    TooFar,
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::GoalWithBanks => {
                f.write_str("a puzzle with banks takes no goal; its goal is the empty river")
            }
            Self::Goal(error) => write!(f, "the goal does not suit the start: {error}"),
            Self::Memory(error) if error.limit.is_none() => error.fmt(f),
            Self::Memory(error) => write!(
                f,
                "{error}; raise it with `Solver::with_max_memory` (without backward hops, a table \
                 from `Solver::with_compact` needs the least)"
            ),
            Self::TooFar => {
                f.write_str("some board is too far from the goal for a 16-bit distance")
            }
        }
    }
}

impl std::error::Error for SolveError {}

impl From<MemoryError> for SolveError {
    fn from(error: MemoryError) -> Self {
        Self::Memory(error)
    }
}
