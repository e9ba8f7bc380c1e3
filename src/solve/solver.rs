//! The public face of the solvers.

use super::error::SolveError;
use super::strategy::{self, Request};
use crate::shared::diagram::encode::Compact;
use crate::shared::frogs::{Board, Domain, FrogPuzzle, Rules};
use crate::shared::memory::DEFAULT_LIMIT;
use crate::shared::search::Progress;
use crate::shared::table::owned::OwnedTable;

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
        let puzzle = checked_puzzle(self.rules, self.start, self.goal)?;
        strategy::solve(puzzle, self.request, self.max_memory, &mut report)
    }
}

/// The puzzle with this goal, or else the default one.
pub fn checked_puzzle(
    rules: Rules,
    start: Board,
    goal: Option<Board>,
) -> Result<FrogPuzzle, SolveError> {
    let goal = goal.unwrap_or_else(|| rules.default_goal(start));
    FrogPuzzle::new(rules, start, goal).ok_or_else(|| match rules.banks() {
        true => SolveError::GoalWithBanks,
        false => SolveError::Goal(Domain::new(rules, goal).error(start)),
    })
}
