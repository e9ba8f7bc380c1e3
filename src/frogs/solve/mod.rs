//! The [`Solver`]. Each of its methods evaluates the same recurrence over the boards `T` one move from
//! `S`:
//!
//! ```text
//! OPT(goal) = 0        OPT(S) = 1 + min OPT(T)
//! ```
//!
//! `docs/tables.md` describes the methods. For a compact table the search goes first where it is quicker:
//! see `compresses_badly`. A method needs the same memory whatever the limit, and where the first does
//! not fit, the other is tried. So a larger limit never turns a table into a refusal.

pub mod symbolic;

use std::{cmp, fmt};

use super::diagram::Diagram;
use super::rules::{Board, Domain, DomainError, FrogPuzzle, Over, Rules};
use super::search::{OnProgress, Progress, dense, sparse};
use super::storage::{ArrayReader, array::cell_count};
use super::table::OwnedTable;
use crate::common::Compact;
use crate::common::memory::{DEFAULT_LIMIT, MemoryError, Meter};

/// The memory for counting the boards before a search. It keeps that to a fraction of a second.
const COUNTING_BYTES: u64 = 8 << 20;

/// The storage that a table is wanted in.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Request {
    /// An array or sorted entries.
    Default,
    /// Whichever is quickest to solve.
    Any,
    Compact(Compact),
}

type Solved = Result<OwnedTable, SolveError>;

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
            Some(puzzle) => self.by_best_method(puzzle, &mut report),
            None if rules.banks() => Err(SolveError::GoalWithBanks),
            None => Err(SolveError::Goal(Domain::new(rules, goal).error(start))),
        }
    }

    fn by_best_method(&self, puzzle: FrogPuzzle, report: OnProgress<'_>) -> Solved {
        // The default storage lists every solvable board, as the search does anyway. The symbolic method
        // needs every move to go forward.
        if self.request == Request::Default || self.rules.backward() {
            return self.by_search(puzzle, report);
        }
        let [first, second] = match compresses_badly(self.rules) {
            true => [Self::by_search, Self::symbolically],
            false => [Self::symbolically, Self::by_search],
        };
        first(self, puzzle, report)
            .or_else(|refusal| second(self, puzzle, report).map_err(|other| least(refusal, other)))
    }

    fn symbolically(&self, puzzle: FrogPuzzle, report: OnProgress<'_>) -> Solved {
        let form = match self.request {
            Request::Compact(form) => form,
            _ => Compact::Smallest,
        };
        Ok(symbolic::solve(puzzle, &Meter::new(self.max_memory), report)?.encode(puzzle, form)?)
    }

    fn by_search(&self, puzzle: FrogPuzzle, report: OnProgress<'_>) -> Solved {
        let listed = search(puzzle, self.max_memory, report)?;
        let Request::Compact(form) = self.request else {
            return Ok(listed);
        };
        let meter = Meter::beside(listed.bytes.len(), self.max_memory);
        Ok(Diagram::of(&listed.table(), &meter)?.encode(puzzle, form)?)
    }
}

/// A diagram is small where a distance is nearly a sum of terms for single frogs and pairs. It is
/// large where a frog gains by jumping its own team, and so depends on where they all are: in crossing
/// with jumps only over frogs, and in swap with hops of 3 or 4.
fn compresses_badly(rules: Rules) -> bool {
    match rules.banks() {
        true => rules.over() == Over::Frog && rules.hops().reaches(2),
        false => rules.over() != Over::Opponent && rules.hops().reaches(3),
    }
}

/// The table by the dense or the sparse search.
fn search(puzzle: FrogPuzzle, limit: u64, report: OnProgress<'_>) -> Solved {
    let (rules, stones, meter) = (puzzle.rules, puzzle.goal.stone_count(), Meter::new(limit));
    // With banks, steps and short jumps, most boards are solvable. If their array does not fit then
    // nothing does, and that can be said at once.
    let is_dense = rules.banks() && rules.hops().contains(1) && rules.hops().contains(2);
    let needs_array = is_dense || stones <= ArrayReader::SMALL_STONES;
    let mut dense_refusal = None;
    // With banks the domain is the whole array, and the dense search is the quicker one if it fits.
    if needs_array || rules.banks() {
        match dense::solve(puzzle, &meter, report) {
            Ok(Some(table)) => return Ok(table),
            // Entries hold larger distances than cells do, and may take less memory.
            Ok(None) => {}
            Err(error) if !needs_array => dense_refusal = Some(error),
            Err(error) => return Err(error.into()),
        }
    }
    // The sparse search meets the limit only after filling it, so a lower bound on its size comes first.
    let fits = |solvable| meter.reserve(sparse::least_bytes(solvable)).map(drop);
    let count = || symbolic::least_solvable(puzzle, &Meter::new(limit.min(COUNTING_BYTES)));
    if let Err(error) = fits(cell_count(stones)).or_else(|_| fits(count())) {
        let dense_refusal = dense_refusal.filter(|dense| dense.needed < error.needed);
        return Err(dense_refusal.unwrap_or(error).into());
    }
    sparse::solve(puzzle, &meter, report)?.ok_or(SolveError::TooFar)
}

/// Of two refusals, the one that less memory would get past.
fn least(a: SolveError, b: SolveError) -> SolveError {
    cmp::min_by_key(a, b, |error| match *error {
        SolveError::Memory(error) => error.needed,
        SolveError::GoalWithBanks | SolveError::Goal(_) | SolveError::TooFar => u64::MAX,
    })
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
