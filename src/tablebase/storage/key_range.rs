//! Keys as small indices.

/// The keys `base + index × 2^shift`, for each index up to `last`.
#[derive(Clone, Copy, Debug)]
pub struct KeyRange {
    pub base: u64,
    pub shift: u32,
    pub last: u64,
}

impl KeyRange {
    /// The shortest range from `base` that holds these keys, none of which is less.
    #[cfg(feature = "generate")]
    pub(crate) fn new(base: u64, keys: impl Iterator<Item = u64>) -> Self {
        let offsets = keys.map(|key| key - base);
        let (any, most) = offsets.fold((0, 0), |(any, most), key| (any | key, key.max(most)));
        let shift = any.trailing_zeros() % u64::BITS;
        let last = most >> shift;
        Self { base, shift, last }
    }

    #[inline(always)]
    pub(crate) fn index(self, key: u64) -> Option<u64> {
        Some(self.offset(key)).filter(|&index| index <= self.last)
    }

    /// The index of a key of the range. Any other gets a number past `last`, since a low bit that
    /// should be 0 rotates to the top.
    #[inline(always)]
    pub(crate) fn offset(self, key: u64) -> u64 {
        key.wrapping_sub(self.base).rotate_right(self.shift)
    }

    #[cfg(feature = "generate")]
    #[inline]
    pub(crate) fn key(self, index: u64) -> u64 {
        self.base.wrapping_add(index << self.shift)
    }
}
