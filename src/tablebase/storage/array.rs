//! Plain arrays: a cell for each key of a range, and the palettes of the other storages.

use crate::common::records::Records;

/// A map from key to code, in one read.
#[derive(Clone, Copy, Debug)]
pub struct Array {
    pub keys: KeyRange,
    /// Nothing, and a code.
    pub cells: Records,
}

impl Array {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], key: u64) -> Option<u64> {
        Some(self.cells.get(bytes, self.keys.index(key)?)?[1])
    }
}

/// The keys `base + index × 2^shift`, for each index up to `last`.
#[derive(Clone, Copy, Debug)]
pub struct KeyRange {
    pub base: u64,
    pub shift: u32,
    pub last: u64,
}

impl KeyRange {
    /// The shortest range that holds these keys.
    #[cfg(feature = "generate")]
    pub(crate) fn new(keys: impl Iterator<Item = u64> + Clone) -> Self {
        let base = keys.clone().min().unwrap_or(0);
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
}

/// The few numbers that an array repeats. The array holds their places here, which take fewer bits.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    /// Nothing, and a number.
    pub records: Records,
    pub length: u32,
}

impl Palette {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], place: u64) -> Option<u64> {
        Some(self.records.get(bytes, place)?[1])
    }

    #[inline(always)]
    pub(crate) fn size(self) -> u64 {
        self.records.size(self.length.into())
    }
}

/// The bytes past the first `count`.
#[inline(always)]
pub(crate) fn skip(bytes: &[u8], count: u64) -> Option<&[u8]> {
    bytes.get(count.try_into().ok()?..)
}
