//! The solver: one breadth-first pass backward from the goal.
//!
//! `OPT(goal) = 0`, and `OPT(S) = 1 + min OPT(T)` over the boards `T` one move from `S`. Boards are
//! met in order of distance, so the first level that meets a board gives its distance, cycles or
//! not. A board that is never met is dead. The pass keeps its notes in an array where most boards
//! are likely to be met, and in a hash map elsewhere.

mod budget;
mod dense;
mod error;
mod notes;
mod owned;
mod sparse;

use crate::board::Board;
use crate::rules::Rules;
use crate::table::DomainError;
use budget::Budget;
use dense::{Dense, SMALL_BOARD};
pub use error::SolveError;
use notes::Notes;
pub use owned::OwnedTable;
use sparse::Sparse;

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
            budget: Budget(512 << 20),
        }
    }

    /// Solves for another goal. With banks there is no other than the empty river.
    pub const fn with_goal(mut self, goal: Board) -> Self {
        self.goal = Some(goal);
        self
    }

    /// Limits the memory for solving, the finished table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.budget = Budget(bytes);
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
    /// # Errors
    /// As for [`solve`](Self::solve).
    pub fn solve_with_progress(
        &self,
        mut report: impl FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let Self { rules, budget, .. } = *self;
        let default_goal = rules.default_goal(self.start);
        let goal = match self.goal {
            Some(goal) if rules.banks() && goal != default_goal => {
                return Err(SolveError::GoalWithBanks);
            }
            Some(goal) if !rules.same_domain(self.start, goal) => {
                let board = self.start;
                return Err(SolveError::Goal(DomainError { board, goal }));
            }
            goal => goal.unwrap_or(default_goal),
        };

        // With banks, steps and short jumps, most boards are solvable. If their array does not fit
        // then nothing does, and that can be said at once.
        let crowded = rules.hops().contains(1) && rules.hops().contains(2);
        let fits = budget.allows(Dense::bytes_needed(goal));
        if goal.stone_count() <= SMALL_BOARD || (rules.banks() && (crowded || fits)) {
            match self.search(Dense::new(rules, goal, budget)?, goal, &mut report) {
                Err(SolveError::TooFar) => {} // Entries hold larger distances than cells do.
                result => return result,
            }
        }
        self.search(Sparse::new(goal, budget), goal, &mut report)
    }

    fn search<N: Notes>(
        &self,
        mut notes: N,
        goal: Board,
        report: &mut dyn FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let mut progress = Progress {
            distance: 0,
            solvable: 1,
        };
        loop {
            report(progress);
            if progress.distance == N::MAX_DISTANCE {
                return Err(SolveError::TooFar);
            }
            let distance = progress.distance + 1;
            // An optimised build inlines each of these. With constant rules the generator has no loop.
            let found = match self.rules {
                Rules::CROSSING => notes.advance(Rules::CROSSING, distance),
                Rules::SWAP => notes.advance(Rules::SWAP, distance),
                rules => notes.advance(rules, distance),
            }?;
            if found == 0 {
                break;
            }
            let solvable = progress.solvable + found;
            progress = Progress { distance, solvable };
        }
        Ok(OwnedTable {
            bytes: notes.finish(progress.solvable)?,
            rules: self.rules,
            start: self.start,
            goal,
            max_distance: progress.distance,
        })
    }
}

/// How far a [`Solver`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    distance: u16,
    solvable: u64,
}

impl Progress {
    /// Every board this near to the goal is known.
    pub const fn distance(self) -> u16 {
        self.distance
    }

    /// The number of those boards.
    pub const fn solvable(self) -> u64 {
        self.solvable
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No puzzle that fits in a test's memory is so deep.
    struct Endless;

    impl Notes for Endless {
        const MAX_DISTANCE: u16 = u16::MAX;

        fn advance(&mut self, _: Rules, _: u16) -> Result<u64, SolveError> {
            Ok(1)
        }

        fn finish(self, _: u64) -> Result<owned::Bytes, SolveError> {
            unreachable!()
        }
    }

    #[test]
    fn a_distance_that_the_notes_cannot_hold_is_refused() {
        let board = Board::from_teams(1, 1, 1).unwrap();
        let error = Solver::new(Rules::SWAP, board).search(Endless, board, &mut |_| {});
        assert_eq!(error.unwrap_err(), SolveError::TooFar);
    }
}
