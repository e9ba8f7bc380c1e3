//! Plain arrays: a cell for each key of a range, and the palettes of the other storages.

use crate::common::records::Records;

/// A map from key to code, in one read.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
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
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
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

/// This many numbers, each a `u32`, which an array repeats. The array holds their places here, since
/// those take fewer bits.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
pub struct Palette(pub u32);

impl Palette {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], place: u32) -> Option<u32> {
        let number = bytes.chunks_exact(4).nth(place.try_into().ok()?)?;
        Some(u32::from_le_bytes(number.try_into().ok()?))
    }

    #[inline(always)]
    pub(crate) fn size(self) -> u64 {
        u64::from(self.0) << 2
    }

    #[inline]
    pub(crate) fn set(self, bytes: &mut [u8], place: u32, number: u32) {
        bytes[4 * place as usize..][..4].copy_from_slice(&number.to_le_bytes());
    }
}

/// The bytes past the first `count`.
#[inline(always)]
pub(crate) fn skip(bytes: &[u8], count: u64) -> Option<&[u8]> {
    bytes.get(count.try_into().ok()?..)
}
