//! An array in which the commonest codes take the fewest bits: a directly addressable prefix code.
//!
//! The *palette* lists the codes, commonest first, and each tier has the next `2^width` of them. A
//! tier has a flag for each item that no earlier tier holds, which is set if a later one does. With
//! `rank1(i)` the number of flags that are set before flag `i`:
//!
//! ```text
//! flag[i] = 1:  the item is number rank1(i) of the next tier's flags
//! flag[i] = 0:  its code is palette[first code of the tier + field[i − rank1(i)]]
//! ```
//!
//! The bytes are the palette, and then each tier's flags and fields. The last tier needs no flags.

use super::array::{Palette, skip};
use crate::common::records::Records;

/// The most tiers, which bounds a lookup.
pub const MAX_TIERS: usize = 6;

/// The flags in a block.
pub const BLOCK_FLAGS: u32 = 512;

/// A block is `rank1` of its first flag, as a `u32`, and then its flags.
pub const BLOCK_BYTES: usize = 4 + BLOCK_FLAGS as usize / 8;

/// A map from rank to code.
#[derive(Clone, Copy, Debug)]
pub struct Tiers {
    /// The place of its first byte in the table.
    pub start: u64,
    pub palette: Palette,
    /// Those after the last are empty.
    pub tiers: [Tier; MAX_TIERS],
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Tier {
    /// The number of items that it holds.
    pub fields: u32,
    /// The number of blocks of flags.
    pub blocks: u32,
    /// The bits of a field.
    pub width: u8,
}

impl Tiers {
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8], rank: u64) -> Option<u64> {
        let palette = skip(bytes, self.start)?;
        let mut flags = skip(palette, self.palette.size())?;
        let (mut index, mut first_code) = (rank as u32, 0u64);
        for tier in &self.tiers {
            let fields = skip(flags, tier.flag_bytes())?;
            if tier.blocks > 0 {
                let block = Block::at(flags, index)?;
                if block.is_set() {
                    (index, flags) = (block.rank1(), skip(fields, tier.field_bytes())?);
                    first_code = first_code.wrapping_add(1u64.wrapping_shl(tier.width.into()));
                    continue;
                } else if tier.width > 0 {
                    index = index.wrapping_sub(block.rank1());
                }
            }
            let [_, field] = tier.records().get(fields, index.into())?;
            return self.palette.get(palette, first_code.wrapping_add(field));
        }
        None
    }
}

impl Tier {
    #[inline(always)]
    pub(crate) fn records(self) -> Records {
        let stride = self.width.into();
        Records { stride, split: 0 }
    }

    #[inline(always)]
    pub(crate) fn flag_bytes(self) -> u64 {
        u64::from(self.blocks).wrapping_mul(BLOCK_BYTES as u64)
    }

    #[inline(always)]
    pub(crate) fn field_bytes(self) -> u64 {
        self.records().size(self.fields.into())
    }
}

/// A flag, and its block.
#[derive(Clone, Copy)]
struct Block<'a> {
    bytes: &'a [u8; BLOCK_BYTES],
    bit: usize,
}

impl<'a> Block<'a> {
    #[inline(always)]
    fn at(blocks: &'a [u8], index: u32) -> Option<Self> {
        let bytes = skip(blocks, (index / BLOCK_FLAGS * BLOCK_BYTES as u32).into())?.first_chunk()?;
        Some(Self { bytes, bit: (index % BLOCK_FLAGS) as usize })
    }

    #[inline(always)]
    fn is_set(self) -> bool {
        self.bytes[4 + self.bit / 8] >> (self.bit % 8) & 1 == 1
    }

    #[inline]
    fn rank1(self) -> u32 {
        let (count, flags) = self.bytes.split_first_chunk::<4>().unwrap();
        let word = |nth: usize| u32::from_le_bytes(flags[4*nth..][..4].try_into().unwrap());
        let whole = (self.bit / 32 % 16) as u32;
        let ones: u32 = (0..16u32).map(|nth| (word(nth as usize) & if nth < whole { !0 } else { 0 }).count_ones()).sum();
        u32::from_le_bytes(*count).wrapping_add(ones + (word(whole as usize) & !(!0 << (self.bit % 32))).count_ones())
    }
}
