//! Laying out and writing arrays of bit fields.

use crate::shared::diagram::encode::Compact;
use crate::tablebase::storage::records::Records;

/// The bits that `value` needs.
#[inline]
pub const fn bit_length(value: u64) -> u32 {
    u64::BITS - value.leading_zeros()
}

impl Records {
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
