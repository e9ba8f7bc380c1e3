//! What the search asks of its notes, and what the two kinds of them share.

use super::error::SolveError;
use super::owned::Bytes;
use crate::board::Frog;
use crate::hop::LEFTWARD;
use crate::rules::Rules;
use crate::store::Answer;

/// Where the search keeps the answers so far, and the boards that it found last.
pub(super) trait Notes {
    /// The largest distance that can be noted.
    const MAX_DISTANCE: u16;

    /// Notes the boards one move before those found last, and counts the new ones.
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, SolveError>;

    /// The table's bytes, given the number of boards noted.
    fn finish(self, solvable: u64) -> Result<Bytes, SolveError>;
}

/// The better of two answers for one board: the nearer, and then the first in canonical order.
/// `frog` is the one that `new` moves.
#[inline(always)]
pub(super) fn better(rules: Rules, old: Answer, new: Answer, frog: Frog) -> Answer {
    // Codes put right before left, and canonical order forward before backward. They differ only
    // between two moves of the same `<`.
    let flip = u32::from(LEFTWARD) * u32::from(rules.backward() && frog == Frog::Left);
    Answer((old.0 ^ flip).min(new.0 ^ flip) ^ flip)
}

/// The positions of the bits that are set in `mask`, lowest first.
#[inline(always)]
pub(super) fn ones(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(mask)?.trailing_zeros();
        mask &= mask - 1;
        Some(bit as usize)
    })
}
