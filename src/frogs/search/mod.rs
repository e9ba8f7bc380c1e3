//! Breadth-first search backward from the goal, which lists every solvable board.
//!
//! Boards are met in order of distance, so the first level that meets a board gives its distance,
//! cycles or not. A board that is never met is dead.

pub mod dense;
pub mod sparse;

use super::rules::{Board, Frog, FrogPuzzle, Move, Rules};
use super::storage::{Answer, SortedReader, Storage};
use super::table::OwnedTable;
use crate::common::memory::{MemoryError, Meter};

/// How far a [`Solver`](crate::generate::Solver) has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(crate) distance: u16,
    pub(crate) solvable: u64,
}

impl Progress {
    /// Every board this near to the goal is known.
    pub const fn distance(self) -> u16 {
        self.distance
    }

    /// The number of boards that are known to be solvable.
    pub const fn solvable(self) -> u64 {
        self.solvable
    }
}

/// Where a solver reports its progress.
pub type OnProgress<'a> = &'a mut dyn FnMut(Progress);

/// The state of a search: the answers so far, and the frontier of boards that were found last.
trait Search {
    /// The search gives up on reaching this distance.
    const DISTANCE_LIMIT: u16;

    /// Answers the predecessors of the frontier, which are at this distance unless they are nearer.
    /// The new ones become the frontier, and their number is returned.
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, MemoryError>;
}

/// Advances until the frontier is empty, or gives `None` at the search's distance limit.
fn run<S: Search>(
    search: &mut S,
    rules: Rules,
    report: OnProgress<'_>,
) -> Result<Option<Progress>, MemoryError> {
    let mut solvable = 1;
    for distance in 0..S::DISTANCE_LIMIT {
        let progress = Progress { distance, solvable };
        report(progress);
        // An optimised build inlines each of these. With constant rules the generator has no loop.
        match match rules {
            Rules::CROSSING => search.advance(Rules::CROSSING, distance + 1),
            Rules::SWAP => search.advance(Rules::SWAP, distance + 1),
            _ => search.advance(rules, distance + 1),
        }? {
            0 => return Ok(Some(progress)),
            found => solvable += found,
        }
    }
    Ok(None)
}

/// The sorted table of these `answers`, one for each board that a search had found at its `end`.
fn sorted_table(
    puzzle: FrogPuzzle,
    answers: impl Iterator<Item = (Board, Answer)>,
    end: Progress,
    meter: &Meter,
) -> Result<OwnedTable, MemoryError> {
    let mut entries = meter.filled(Default::default(), end.solvable)?;
    SortedReader::encode(answers, &mut entries);
    Ok(OwnedTable {
        puzzle,
        max_distance: end.distance,
        storage: Storage::Sorted,
        bytes: entries.into_inner().into_flattened(),
    })
}

/// The better of two answers for one board: the nearer, and then the first in canonical order.
/// `frog` is the one that `new` moves.
#[inline(always)]
fn better(rules: Rules, old: Answer, new: Answer, frog: Frog) -> Answer {
    // Codes put right before left, and canonical order forward before backward. They differ only
    // between two moves of the same `<`.
    let flip = u32::from(Move::LEFTWARD) * u32::from(rules.backward() && frog == Frog::Left);
    Answer((old.0 ^ flip).min(new.0 ^ flip) ^ flip)
}

/// The positions of the bits that are set in `mask`, lowest first.
#[inline(always)]
fn set_bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(bit as usize)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No puzzle that fits in a test's memory is so deep.
    struct Endless;

    impl Search for Endless {
        const DISTANCE_LIMIT: u16 = u16::MAX;

        fn advance(&mut self, _: Rules, _: u16) -> Result<u64, MemoryError> {
            Ok(1)
        }
    }

    #[test]
    fn a_distance_that_the_search_cannot_hold_is_refused() {
        assert_eq!(run(&mut Endless, Rules::SWAP, &mut |_| {}), Ok(None));
    }
}
