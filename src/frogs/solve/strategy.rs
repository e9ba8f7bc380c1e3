//! The choice of solving method, with the reason for each. `docs/tables.md` describes the methods.
//!
//! A method needs the same memory whatever the limit, and where one does not fit, the others that
//! apply are tried. So a larger limit never turns a table into a refusal.

use std::cmp;

use super::solver::SolveError;
use super::{forward, symbolic};
use crate::common::Compact;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::rules::{FrogPuzzle, Over, Rules};
use crate::frogs::search::{OnProgress, dense, sparse};
use crate::frogs::storage::array::{ArrayReader, cell_count};
use crate::frogs::table::owned::OwnedTable;

/// The storage that a whole table is wanted in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// An array or sorted entries.
    Default,
    /// Whichever is quickest to solve.
    Any,
    Compact(Compact),
}

/// The whole table, within `limit` bytes.
pub fn solve(
    puzzle: FrogPuzzle,
    request: Request,
    limit: u64,
    report: OnProgress<'_>,
) -> Result<OwnedTable, SolveError> {
    let (first, second) = match request {
        // The default storage lists every solvable board, as the search does anyway.
        Request::Default => (Method::Search, None),
        Request::Any | Request::Compact(_) => Method::ranked(puzzle.rules),
    };
    (first.solve(puzzle, request, limit, report)).or_else(|refusal| {
        let table = second.ok_or(refusal)?.solve(puzzle, request, limit, report);
        table.map_err(|other| least(refusal, other))
    })
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    Search,
    Symbolic,
}

impl Method {
    /// The method that is usually quicker under these rules, and the other if it applies too.
    ///
    /// The symbolic method needs every move to go forward. It wins where a distance is nearly a sum of
    /// terms for single frogs and pairs, since the diagram is then small. It loses where a frog gains by
    /// jumping its own team, and so depends on where they all are: in crossing with jumps only over
    /// frogs, and in swap with hops of 3 or 4.
    fn ranked(rules: Rules) -> (Self, Option<Self>) {
        let compresses_badly = match rules.banks() {
            true => rules.over() == Over::Frog && rules.hops().reaches(2),
            false => rules.over() != Over::Opponent && rules.hops().reaches(3),
        };
        if rules.backward() {
            (Self::Search, None)
        } else if compresses_badly {
            (Self::Search, Some(Self::Symbolic))
        } else {
            (Self::Symbolic, Some(Self::Search))
        }
    }

    fn solve(
        self,
        puzzle: FrogPuzzle,
        request: Request,
        limit: u64,
        report: OnProgress<'_>,
    ) -> Result<OwnedTable, SolveError> {
        let form = match request {
            Request::Compact(form) => Some(form),
            Request::Default | Request::Any => None,
        };
        if self == Self::Symbolic {
            let meter = Meter::new(limit);
            let answers = symbolic::solve(puzzle, &meter, report)?;
            return Ok(answers.encode(puzzle, form.unwrap_or(Compact::Smallest))?);
        }
        let listed = search(puzzle, limit, report)?.ok_or(SolveError::TooFar)?;
        match form {
            Some(form) => Ok(listed.table().to_compact_within(form, limit)?),
            None => Ok(listed),
        }
    }
}

/// The memory for counting the boards before a search. It keeps that to a fraction of a second.
const COUNTING_BYTES: u64 = 8 << 20;

/// The table by the dense or the sparse search, or `None` if a distance does not fit in 16 bits.
fn search(
    puzzle: FrogPuzzle,
    limit: u64,
    report: OnProgress<'_>,
) -> Result<Option<OwnedTable>, MemoryError> {
    let (rules, stones, meter) = (puzzle.rules, puzzle.goal.stone_count(), Meter::new(limit));
    // With banks, steps and short jumps, most boards are solvable. If their array does not fit then
    // nothing does, and that can be said at once.
    let is_dense = rules.banks() && rules.hops().contains(1) && rules.hops().contains(2);
    let needs_array = is_dense || stones <= ArrayReader::SMALL_STONES;
    let mut dense_refusal = None;
    // With banks the domain is the whole array, and the dense search is the quicker one if it fits.
    if needs_array || rules.banks() {
        match dense::solve(puzzle, &meter, report) {
            // Entries hold larger distances than cells do, and may take less memory.
            Ok(None) => {}
            Err(error) if !needs_array => dense_refusal = Some(error),
            table => return table,
        }
    }
    // The sparse search meets the limit only after filling it, so a lower bound on its size comes first.
    let fits = |solvable| meter.reserve(sparse::least_bytes(solvable)).map(drop);
    let count = || symbolic::least_solvable(puzzle, &Meter::new(limit.min(COUNTING_BYTES)));
    if let Err(error) = fits(cell_count(stones)).or_else(|_| fits(count())) {
        let dense_refusal = dense_refusal.filter(|dense| dense.needed < error.needed);
        return Err(dense_refusal.unwrap_or(error));
    }
    sparse::solve(puzzle, &meter, report)
}

/// Of two refusals, the one that less memory would get past.
fn least(a: SolveError, b: SolveError) -> SolveError {
    cmp::min_by_key(a, b, |error| match *error {
        SolveError::MemoryLimit { needed, .. } | SolveError::OutOfMemory { needed } => needed,
        SolveError::GoalWithBanks | SolveError::Goal(_) | SolveError::TooFar => u64::MAX,
    })
}

/// The boards that a table is exact for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coverage {
    /// Its start, that board's successors, and their optimal lines.
    Start,
    /// Every board of its domain.
    Whole,
}

/// A solver for single boards of one domain, which are asked about one after another.
///
/// A forward search answers one board, and the whole table answers all. Neither cost is known
/// beforehand, so the two alternate in rounds with growing limits.
#[derive(Debug)]
pub struct LazySolver {
    /// The index in `ROUNDS`, or their number once all have failed.
    round: usize,
    has_tried_second_method: bool,
    /// The boards that forward searches may still visit in this round.
    boards_left: u64,
    refusal: SolveError,
}

/// Each round: search forward over at most so many boards in all, then try the whole table in at
/// most so many bytes. The first round takes a fraction of a second.
const ROUNDS: [(u64, u64); 2] = [(1 << 14, 16 << 20), (1 << 19, u64::MAX)];

/// After the rounds, each forward search may visit `limit / BYTES_PER_BOARD` boards. Twice as many
/// would fit, but would double the time to a refusal.
const BYTES_PER_BOARD: u64 = 80;

/// What even the smallest forward search costs, in boards.
const SETUP_COST: u64 = 64;

impl LazySolver {
    pub const NEW: Self = Self {
        round: 0,
        has_tried_second_method: false,
        boards_left: ROUNDS[0].0,
        refusal: SolveError::TooFar,
    };

    pub fn solve(
        &mut self,
        puzzle: FrogPuzzle,
        limit: u64,
        report: OnProgress<'_>,
    ) -> Result<(OwnedTable, Coverage), SolveError> {
        let (first, second) = Method::ranked(puzzle.rules);
        let forward = |boards: &mut u64| forward::solve(puzzle, boards, &Meter::new(limit)).ok()?;
        while let Some(&(_, bytes)) = ROUNDS.get(self.round) {
            self.boards_left = self.boards_left.saturating_sub(SETUP_COST);
            if let Some(table) = forward(&mut self.boards_left) {
                return Ok((table, Coverage::Start));
            }
            self.round += 1;
            self.boards_left = ROUNDS.get(self.round).map_or(0, |&(boards, _)| boards);
            match first.solve(puzzle, Request::Any, limit.min(bytes), report) {
                Ok(table) => return Ok((table, Coverage::Whole)),
                Err(error) => self.refusal = error,
            }
        }
        if let Some(table) = forward(&mut (limit / BYTES_PER_BOARD)) {
            return Ok((table, Coverage::Start));
        }
        if let Some(second) = second.filter(|_| !self.has_tried_second_method) {
            self.has_tried_second_method = true;
            // Where diagrams compress badly they seldom fit, so that try gets a quarter of the limit.
            let divisor = if second == Method::Symbolic { 4 } else { 1 };
            let error = match second.solve(puzzle, Request::Any, limit / divisor, report) {
                Ok(table) => return Ok((table, Coverage::Whole)),
                // The refusal speaks of the whole limit.
                Err(SolveError::MemoryLimit { needed, .. }) => {
                    let needed = needed.saturating_mul(divisor);
                    SolveError::MemoryLimit { needed, limit }
                }
                Err(error) => error,
            };
            self.refusal = least(self.refusal, error);
        }
        Err(self.refusal)
    }
}
