//! Arrays of bit fields, of which every storage is made.

/// The widest field: 8 bytes hold it wherever in the first it begins.
pub const MAX_FIELD_BITS: u32 = 57;

/// Where an array lies in a table's bytes. Each of its records has two fields, low bit first.
#[derive(Clone, Copy, Debug)]
pub struct Records {
    /// The position of the first record, in bytes.
    pub start: u64,
    /// The bits from one record to the next.
    pub stride: u32,
    /// The bits of each field. The second has none if it is not used.
    pub widths: [u32; 2],
}

impl Records {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], index: u64) -> Option<[u64; 2]> {
        let read = |offset: u32| {
            let bit = (index.wrapping_mul(self.stride.into())).wrapping_add(offset.into());
            let byte = usize::try_from(self.start.wrapping_add(bit / 8)).ok()?;
            let word = bytes.get(byte..byte.wrapping_add(8))?.try_into().ok()?;
            Some(u64::from_le_bytes(word) >> (bit % 8))
        };
        let [low, high] = self.widths;
        let first = read(0)?;
        let second = match low.wrapping_add(high) {
            ..=MAX_FIELD_BITS => first.wrapping_shr(low),
            _ => read(low)?,
        };
        Some([low_bits(first, low), low_bits(second, high)])
    }
}

/// `value mod 2^count`, for a count under 64.
#[inline(always)]
pub const fn low_bits(value: u64, count: u32) -> u64 {
    value & !u64::MAX.wrapping_shl(count)
}
