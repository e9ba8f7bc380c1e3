//! A *label* is the bits of the stones that one node reads.

use core::ops::RangeInclusive;

/// The bits of every run of this many stones, from `<<…<` to `__…_`.
#[inline(always)]
pub const fn labels(stones: u32) -> RangeInclusive<u32> {
    let gaps = 1u32.wrapping_shl(2 * stones) - 1;
    gaps & 0x5555_5555..=gaps
}

/// The number of edges of a node that reads this many stones: 3 for one, and 171 for four.
#[inline(always)]
pub const fn fan_out(stones: u32) -> u32 {
    *labels(stones).end() - *labels(stones).start() + 1
}
