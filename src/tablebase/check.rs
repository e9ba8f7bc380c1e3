//! Whether a table's rules are those that it was solved by, on a fixed sample of states.
//!
//! A table file holds the sample's digest, so the sample and its hash are part of that format.

use core::fmt;
#[cfg(target_has_atomic = "8")]
use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::Relaxed;

#[cfg(not(target_has_atomic = "8"))]
use portable_atomic::AtomicU8;

use super::handle::{Reader, Tablebase};
use super::puzzle::{Puzzle, canonical_key};

/// The most starts in the sample, the most moves of one state, and the most steps of all its lines.
const MAX_STEPS: usize = 4096;

/// The steps of its walk.
const WALK_STEPS: usize = 256;

impl<P: Puzzle> Tablebase<'_, P> {
    /// Compares the rules with those that were solved, on a sample: the starts, their best lines, and a
    /// seeded walk of 256 moves. In each of those states it compares `key`, `is_goal`, and each move's
    /// place, cost and canonical result. It compares at most 4,096 starts, moves of a state, and steps
    /// of the lines in all.
    ///
    /// `load` calls this. A constant calls it before its first answer, keeps the verdict, and gives only
    /// [`UnknownState`](super::UnknownState) if it fails. A sample is no proof: `verify` is.
    ///
    /// # Errors
    /// If the rules differ.
    #[inline(always)]
    pub fn check(&self) -> Result<(), OtherRules> {
        let passes = match self.reader {
            Reader::Constant { passes, .. } => passes(),
            Reader::RunTime(_) => self.digest() == self.layout.digest,
        };
        passes.then_some(()).ok_or(OtherRules)
    }

    /// The digest of the sample, under the rules that the table has now. It is the same on any target.
    #[inline(always)]
    pub(super) fn digest(&self) -> u32 {
        let (puzzle, mut digest) = (self.puzzle, Digest(0));
        let (mut first, mut steps) = (None, 0);
        for start in puzzle.starts().into_iter().take(MAX_STEPS) {
            first = first.or(Some(start));
            digest.add_state(puzzle, start);
            let (mut state, mut distance) = (start, self.code(start).distance().unwrap_or(0));
            while distance > 0 && steps < MAX_STEPS {
                let Some(step) = self.best_move(state, distance) else {
                    break;
                };
                (state, distance, steps) = (step.next, step.distance, steps + 1);
                digest.add_state(puzzle, state);
            }
        }
        if let Some(first) = first {
            // Where there is no move, the walk begins again.
            (0..WALK_STEPS).fold(first, |state, _| {
                digest.add_state(puzzle, state).unwrap_or(first)
            });
        }
        digest.0
    }
}

/// A running hash. It works in 32 bits, which a microcontroller multiplies in one instruction.
struct Digest(u32);

impl Digest {
    #[inline]
    fn add(&mut self, word: u32) {
        // 2^32 / the golden ratio.
        const ODD: u32 = 0x9e37_79b9;
        let value = (self.0 ^ word).wrapping_add(1).wrapping_mul(ODD);
        self.0 = (value ^ value >> 16).wrapping_mul(ODD).rotate_left(16);
    }

    /// Adds all that the rules say of a state, and gives a pseudorandom successor: that of the move
    /// after which the hash was least.
    #[inline(never)]
    fn add_state<P: Puzzle>(&mut self, puzzle: &P, state: P::State) -> Option<P::State> {
        let mut add = |key: u64, word: u32| {
            self.add(key as u32);
            self.add((key >> 32) as u32);
            self.add(word);
            self.0
        };
        let mut least = None;
        for (mv, next) in puzzle.moves(state).into_iter().take(MAX_STEPS) {
            let hash = add(canonical_key(puzzle, next), puzzle.cost(state, mv));
            if least.is_none_or(|(least, _)| hash < least) {
                least = Some((hash, next));
            }
        }
        add(puzzle.key(state), puzzle.is_goal(state).into());
        least.map(|(_, next)| next)
    }
}

/// The byte in which a constant keeps the result of its check. Any value but the two verdicts means
/// that it is unchecked. Threads that race to check it store the same value.
#[derive(Debug)]
pub struct Verdict(AtomicU8);

#[allow(missing_docs, reason = "this is public only for emitted code")]
impl Verdict {
    const PASS: u8 = 0x6b;
    const FAIL: u8 = 0x94;

    pub const fn unchecked() -> Self {
        Self(AtomicU8::new(0))
    }

    #[inline(always)]
    pub fn is_pass(&self) -> bool {
        self.0.load(Relaxed) == Self::PASS
    }

    /// Checks the table, unless it has failed already, and gives whether it passes.
    #[inline(always)]
    pub fn settle<P: Puzzle>(&self, table: &Tablebase<'_, P>) -> bool {
        let passes = self.0.load(Relaxed) != Self::FAIL && table.digest() == table.layout.digest;
        (self.0).store(if passes { Self::PASS } else { Self::FAIL }, Relaxed);
        passes
    }
}

/// A table's puzzle differs from the one that was solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct OtherRules;

impl fmt::Display for OtherRules {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "the table was made from other rules: solve this puzzle again, or give `load` or \
             `include_tablebase!` the one that was solved, and use no `usize` to make a key",
        )
    }
}

impl core::error::Error for OtherRules {}
