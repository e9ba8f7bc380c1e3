//! The public face of the solvers.

use super::budget::Budget;
use super::error::SolveError;
use super::method::{Attempts, Method};
use super::search::Progress;
use crate::diagram::compact::Compact;
use crate::puzzle::{Board, Domain, Rules};
use crate::table::owned::OwnedTable;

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
    compact: Option<Compact>,
    budget: Budget,
}

impl Solver {
    /// A solver for every board in the domain of `start`, with the
    /// [default goal](Rules::default_goal) and 512 MiB of memory.
    pub const fn new(rules: Rules, start: Board) -> Self {
        Self {
            rules,
            start,
            goal: None,
            compact: None,
            budget: Budget::DEFAULT,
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
        self.compact = Some(form);
        self
    }

    /// Limits the memory for solving, the finished table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.budget = Budget::new(bytes);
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
        if self.compact.is_some() {
            return self.solve_by_either(&mut report);
        }
        let attempts = Attempts::new(self.rules, self.goal()?);
        let solved = attempts.solve(Method::Search, None, self.budget, &mut report)?;
        Ok(OwnedTable {
            start: self.start,
            ..solved
        })
    }

    /// The table by whichever method is quicker. Unless it is to be compact, it may have any storage.
    pub(crate) fn solve_by_either(
        &self,
        report: &mut dyn FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let mut attempts = Attempts::new(self.rules, self.goal()?);
        let solved = attempts.solve_by_either(self.compact, self.budget, report)?;
        Ok(OwnedTable {
            start: self.start,
            ..solved
        })
    }

    /// The goal, if it suits the rules and the start.
    pub(crate) fn goal(&self) -> Result<Board, SolveError> {
        let default = self.rules.default_goal(self.start);
        let goal = self.goal.unwrap_or(default);
        let domain = Domain::new(self.rules, goal);
        if self.rules.banks() && goal != default {
            Err(SolveError::GoalWithBanks)
        } else if !domain.contains(self.start) {
            Err(SolveError::Goal(domain.error(self.start)))
        } else {
            Ok(goal)
        }
    }
}
