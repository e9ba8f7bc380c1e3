//! What an encoder is given.

use crate::shared::diagram::encode::Compact;
use crate::tablebase::storage::KeyRange;

/// A key, and the code of its answer.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub code: u64,
}

/// The figures of some entries that decide a table's size.
#[derive(Clone, Copy)]
pub struct Shape {
    /// The number of entries: at least 1.
    pub count: u64,
    pub keys: KeyRange,
    pub code_bits: u32,
    pub form: Compact,
}

impl KeyRange {
    /// The shortest range from `base` that holds these keys, none of which is less.
    pub(crate) fn new(base: u64, keys: impl Iterator<Item = u64>) -> Self {
        let offsets = keys.map(|key| key - base);
        let (any, most) = offsets.fold((0, 0), |(any, most), key| (any | key, key.max(most)));
        let shift = any.trailing_zeros() % u64::BITS;
        let last = most >> shift;
        Self { base, shift, last }
    }
}

/// Scatters a number's bits, in the same way on every host.
pub const fn mix(value: u64) -> u64 {
    // 2^64 / the golden ratio.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let value = (value ^ value >> 32).wrapping_mul(ODD);
    let value = (value ^ value >> 29).wrapping_mul(ODD);
    value ^ value >> 32
}
