//! The choice of solving method. `docs/tables.md` describes the methods.
//!
//! A method needs the same memory whatever the limit, and where the first does not fit, the other is
//! tried. So a larger limit never turns a table into a refusal.

use std::cmp;

use super::{SolveError, symbolic};
use crate::common::Compact;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::diagram::Diagram;
use crate::frogs::rules::{FrogPuzzle, Over, Rules};
use crate::frogs::search::{OnProgress, dense, sparse};
use crate::frogs::storage::{ArrayReader, array::cell_count};
use crate::frogs::table::OwnedTable;

/// The storage that a table is wanted in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request {
    /// An array or sorted entries.
    Default,
    /// Whichever is quickest to solve.
    Any,
    Compact(Compact),
}

type Solved = Result<OwnedTable, SolveError>;
type Method = fn(FrogPuzzle, Request, u64, OnProgress<'_>) -> Solved;

/// The whole table, within `limit` bytes.
pub fn solve(puzzle: FrogPuzzle, request: Request, limit: u64, report: OnProgress<'_>) -> Solved {
    // The default storage lists every solvable board, as the search does anyway. The symbolic method
    // needs every move to go forward.
    if request == Request::Default || puzzle.rules.backward() {
        return by_search(puzzle, request, limit, report);
    }
    let [first, second]: [Method; 2] = match compresses_badly(puzzle.rules) {
        true => [by_search, symbolically],
        false => [symbolically, by_search],
    };
    first(puzzle, request, limit, report).or_else(|refusal| {
        second(puzzle, request, limit, report).map_err(|other| least(refusal, other))
    })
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

fn symbolically(
    puzzle: FrogPuzzle,
    request: Request,
    limit: u64,
    report: OnProgress<'_>,
) -> Solved {
    let form = match request {
        Request::Compact(form) => form,
        _ => Compact::Smallest,
    };
    Ok(symbolic::solve(puzzle, &Meter::new(limit), report)?.encode(puzzle, form)?)
}

fn by_search(puzzle: FrogPuzzle, request: Request, limit: u64, report: OnProgress<'_>) -> Solved {
    let listed = search(puzzle, limit, report)?.ok_or(SolveError::TooFar)?;
    let Request::Compact(form) = request else {
        return Ok(listed);
    };
    let meter = Meter::beside(listed.bytes.len(), limit);
    Ok(Diagram::of(&listed.table(), &meter)?.encode(puzzle, form)?)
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
        SolveError::Memory(error) => error.needed,
        SolveError::GoalWithBanks | SolveError::Goal(_) | SolveError::TooFar => u64::MAX,
    })
}
