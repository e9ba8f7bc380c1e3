//! Arrays of bit fields, of which the perfect hash and every storage of a tablebase are made.

use super::{Compact, unlikely};

/// The format of an array whose records have two fields, low bit first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
pub struct Records {
    /// The bits of a record. Past 57, the most that 8 bytes hold at any offset, they are whole bytes.
    pub stride: u32,
    /// The bits of the first field, which may be none. The second has the rest.
    pub split: u32,
}

impl Records {
    /// The first field, if the second is the top bits of `tag`.
    #[inline(always)]
    pub(crate) fn get_tagged(self, bytes: &[u8], index: u64, tag: u64) -> Option<u64> {
        if self.stride > 64 {
            let [first, second] = self.get(bytes, index)?;
            return (second == self.top_bits(tag)).then_some(first);
        }
        // Taking away the right tag leaves the first field, with no shift by `split`.
        let [_, record] = Self { split: 0, ..self }.get(bytes, index)?;
        let mask = low_bits(u64::MAX, self.split);
        let first = record ^ tag.wrapping_shr(self.stride.wrapping_neg()) & !mask;
        if first > mask {
            unlikely();
            return None;
        }
        Some(first)
    }

    /// As many of the top bits of a word as the second field holds.
    #[inline(always)]
    pub(crate) fn top_bits(self, word: u64) -> u64 {
        word.wrapping_shr(self.split.wrapping_sub(self.stride))
    }

    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], index: u64) -> Option<[u64; 2]> {
        let word = |offset: u32| {
            let at = |stride: u32, offset: u32| {
                (index.wrapping_mul(stride.into())).wrapping_add(offset.into())
            };
            let bit = at(self.stride, offset);
            // These are equal, but the compiler does not find the first from the second.
            let byte = match self.stride % 8 {
                0 => at(self.stride / 8, offset / 8),
                _ => bit / 8,
            };
            let byte = usize::try_from(byte).ok()?;
            let word = bytes.get(byte..byte.wrapping_add(8))?.try_into().ok()?;
            Some(u64::from_le_bytes(word) >> (bit % 8))
        };
        let first = word(0)?;
        let second = match self.stride {
            ..=64 => low_bits(first, self.stride).wrapping_shr(self.split),
            _ => low_bits(word(self.split)?, self.stride.wrapping_sub(self.split)),
        };
        Some([low_bits(first, self.split), second])
    }

    /// Records whose fields can hold these values. The fastest are as wide as an integer type, which
    /// saves each read a multiplication and a shift.
    #[inline]
    pub(crate) fn new(largest: [u64; 2], form: Compact) -> Self {
        let split = bit_length(largest[0]);
        let stride = match (form, split + bit_length(largest[1] | 1)) {
            (Compact::Smallest, bits @ ..=57) => bits,
            (Compact::Fastest, bits @ ..=64) => bits.next_power_of_two().max(8),
            (_, bits) => bits.next_multiple_of(8),
        };
        Self { stride, split }
    }

    /// Whether the second field has a bit, and each field lies within the 8 bytes that are read for it.
    pub(crate) fn is_valid(self) -> bool {
        let Self { stride, split } = self;
        let fits = match stride {
            ..=57 | 64 => true,
            _ => (stride | split) % 8 == 0 && split <= 64 && stride <= split + 64,
        };
        split < stride && fits
    }

    /// The bytes of this many records, with the padding that lets 8 be read at the last.
    #[inline]
    pub(crate) fn size(self, count: u64) -> u64 {
        count.saturating_mul(self.stride.into()) / 8 + 8
    }

    /// Writes a record that is still zero.
    #[inline]
    pub(crate) fn set(self, bytes: &mut [u8], index: u64, [first, second]: [u64; 2]) {
        let mut write = |offset: u32, bits: u64| {
            let bit = index * u64::from(self.stride) + u64::from(offset);
            if let Some(word) = bytes[(bit / 8) as usize..].first_chunk_mut() {
                *word = (u64::from_le_bytes(*word) | bits << (bit % 8)).to_le_bytes();
            }
        };
        if self.stride <= 64 {
            write(0, first | second << self.split);
        } else {
            write(0, first);
            write(self.split, second);
        }
    }
}

/// `value mod 2^count`.
#[inline(always)]
pub fn low_bits(value: u64, count: u32) -> u64 {
    value & !u64::MAX.checked_shl(count).unwrap_or(0)
}

/// The bits that `value` needs.
#[inline]
pub const fn bit_length(value: u64) -> u32 {
    u64::BITS - value.leading_zeros()
}
