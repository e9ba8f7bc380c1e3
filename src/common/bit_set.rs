//! A bit set, and row displacement: sliding a row of positions along an array until all of them are free.

use core::ops::Range;
use std::vec::Vec;

use crate::common::memory::{MemoryError, Meter, MeteredVec};

/// A set of positions, with a bit for each as far as the greatest.
pub struct BitSet<'m>(MeteredVec<'m, u64>);

impl<'m> BitSet<'m> {
    #[inline]
    pub fn new(meter: &'m Meter) -> Self {
        Self(meter.track(Vec::new()))
    }

    #[inline]
    pub fn insert(&mut self, position: u64) -> Result<(), MemoryError> {
        let word = (position / 64) as usize;
        while self.0.len() <= word {
            self.0.try_push(0)?;
        }
        self.0[word] |= 1 << (position % 64);
        Ok(())
    }

    #[inline(always)]
    pub fn contains(&self, position: u64) -> bool {
        self.window(position) & 1 == 1
    }

    /// The position after the greatest.
    #[inline]
    pub fn end(&self) -> u64 {
        let spare = self.0.last().map_or(0, |word| word.leading_zeros());
        64 * self.0.len() as u64 - u64::from(spare)
    }

    /// The bits of the 64 positions that begin with this one.
    #[inline(always)]
    pub fn window(&self, position: u64) -> u64 {
        let word = |index| u128::from(self.0.get(index as usize).copied().unwrap_or(0));
        ((word(position / 64 + 1) << 64 | word(position / 64)) >> (position % 64)) as u64
    }
}

/// The first displacement in a range that is not blocked. `blocked` gives a bit for each of the 64
/// that begin with its argument.
#[inline(always)]
pub fn first_fit(range: Range<u64>, blocked: impl Fn(u64) -> u64) -> Option<u64> {
    let mut first = range.start;
    while first < range.end {
        let run = blocked(first).trailing_ones();
        first += u64::from(run);
        if run < 64 {
            break;
        }
    }
    range.contains(&first).then_some(first)
}
