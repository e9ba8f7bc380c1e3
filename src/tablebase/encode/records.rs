//! Laying out and writing arrays of bit fields.

use crate::shared::diagram::encode::Compact;
use crate::shared::memory::{MemoryError, Meter, MeteredVec};
use crate::tablebase::storage::records::Records;

/// The bits that `value` needs.
pub const fn bit_length(value: u64) -> u32 {
    u64::BITS - value.leading_zeros()
}

impl Records {
    /// Records with fields of these widths. The fastest take whole bytes, which saves each read a shift.
    pub(crate) fn new(start: u64, widths: [u32; 2], form: Compact) -> Self {
        let stride = match form {
            Compact::Smallest => widths[0] + widths[1],
            Compact::Fastest => (widths[0] + widths[1]).next_multiple_of(8),
        };
        Self {
            start,
            stride,
            widths,
        }
    }

    /// The position after this many records, in bytes.
    pub(crate) fn end(self, count: u64) -> u64 {
        self.start + count.saturating_mul(self.stride.into()).div_ceil(8)
    }

    /// A table of zeros that ends with this many records, and the padding that an 8-byte read needs.
    pub(crate) fn allocate(self, count: u64, meter: &Meter) -> Result<MeteredVec<'_, u8>, MemoryError> {
        meter.filled(0, self.end(count) + 8)
    }

    /// Writes a record that is still zero.
    pub(crate) fn set(self, bytes: &mut [u8], index: u64, [low, high]: [u64; 2]) {
        let mut write = |bit: u64, field: u64| {
            let word = &mut bytes[(self.start + bit / 8) as usize..];
            if let Some(word) = word.first_chunk_mut() {
                *word = (u64::from_le_bytes(*word) | field << (bit % 8)).to_le_bytes();
            }
        };
        let bit = index * u64::from(self.stride);
        write(bit, low);
        write(bit + u64::from(self.widths[0]), high);
    }
}
