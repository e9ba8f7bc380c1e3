//! The solver: one breadth-first pass backward from the goal.
//!
//! `OPT(goal) = 0`, and `OPT(S) = 1 + min OPT(T)` over the boards `T` one move from `S`. Boards are
//! met in order of distance, so the first level that meets a board gives its distance, cycles or
//! not. A board that is never met is dead. The pass keeps its notes in an array where most boards
//! are likely to be met, and in a hash map elsewhere.

mod budget;
mod dense;
mod error;
mod sparse;

use std::fmt;
use std::vec::Vec;

use crate::board::{Board, Frog};
use crate::hop::LEFTWARD;
use crate::rules::Rules;
use crate::store::{Answer, Store};
use crate::table::{DomainError, Table};
use budget::Budget;
use dense::Dense;
pub use error::SolveError;
use sparse::Sparse;

/// Up to this length an array is so small (4,374 bytes) that it is the choice for any puzzle.
const SMALL_BOARD: usize = 7;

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

    /// Solves for another goal. The rules must have no banks.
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
    /// If the goal does not suit the rules or the start, or the work does not fit in memory.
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
        let goal = match self.goal {
            Some(_) if rules.banks() => return Err(SolveError::GoalWithBanks),
            Some(goal) if !rules.same_domain(self.start, goal) => {
                let board = self.start;
                return Err(SolveError::Goal(DomainError { board, goal }));
            }
            goal => goal.unwrap_or(rules.default_goal(self.start)),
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
        self.search(Sparse::new(rules, goal, budget), goal, &mut report)
    }

    fn search<N: Notes>(
        &self,
        mut notes: N,
        goal: Board,
        report: &mut dyn FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let mut progress = Progress {
            distance: 0,
            solved: 1,
        };
        loop {
            report(progress);
            if progress.distance == N::MAX_DISTANCE {
                return Err(SolveError::TooFar);
            }
            match notes.advance(progress.distance + 1)? {
                0 => break,
                found => progress.solved += found,
            }
            progress.distance += 1;
        }
        Ok(OwnedTable {
            bytes: notes.finish(progress.solved)?,
            rules: self.rules,
            start: self.start,
            goal,
            max_distance: progress.distance,
        })
    }
}

/// Where the search keeps the answers so far, and the boards that it found last.
trait Notes {
    /// The largest distance that can be noted.
    const MAX_DISTANCE: u16;

    /// Notes the boards one move before those found last, and counts the new ones.
    fn advance(&mut self, distance: u16) -> Result<u64, SolveError>;

    /// The table's bytes, given the number of boards noted.
    fn finish(self, solved: u64) -> Result<Bytes, SolveError>;
}

/// The better of two answers for one board: the nearer, and then the first in canonical order.
/// `frog` is the one that `new` moves.
#[inline(always)]
fn better(old: Answer, new: Answer, frog: Frog) -> Answer {
    // Codes put right before left, and canonical order forward before backward. They differ only
    // between two moves of the same `<`.
    let flip = u32::from(LEFTWARD) * u32::from(frog == Frog::Left);
    Answer((old.0 ^ flip).min(new.0 ^ flip) ^ flip)
}

/// The positions of the bits that are set in `mask`, lowest first.
#[inline(always)]
fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(bit as usize)
    })
}

/// How far a [`Solver`] has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    distance: u16,
    solved: u64,
}

impl Progress {
    /// Every board this near to the goal is known.
    pub const fn distance(self) -> u16 {
        self.distance
    }

    /// The number of those boards.
    pub const fn solved(self) -> u64 {
        self.solved
    }
}

#[derive(Clone)]
enum Bytes {
    Array(Vec<u8>),
    Sorted(Vec<u8>),
}

/// A table that was solved at run time, and owns its bytes.
#[derive(Clone)]
pub struct OwnedTable {
    rules: Rules,
    start: Board,
    goal: Board,
    max_distance: u16,
    bytes: Bytes,
}

impl OwnedTable {
    /// Lends the handle that answers every query.
    #[inline]
    pub fn table(&self) -> Table<'_> {
        Table {
            rules: self.rules,
            start: self.start,
            goal: self.goal,
            stones: self.goal.stone_count() as u8,
            max_distance: self.max_distance,
            store: match &self.bytes {
                Bytes::Array(cells) => Store::Array(cells),
                Bytes::Sorted(entries) => Store::Sorted(entries),
            },
        }
    }
}

impl fmt::Debug for OwnedTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedTable").field(&self.table()).finish()
    }
}
