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
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
pub struct Tiers {
    pub palette: Palette,
    /// Those after the last are empty.
    pub tiers: [Tier; MAX_TIERS],
}

#[derive(Clone, Copy, Debug, Default)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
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
    pub(crate) fn get(&self, bytes: &[u8], rank: u32) -> Option<u32> {
        let mut flags = skip(bytes, self.palette.size())?;
        let (mut index, mut first_code) = (rank, 0u32);
        for tier in &self.tiers {
            let fields = skip(flags, tier.flag_bytes())?;
            if tier.blocks > 0 {
                let block = skip(flags, (index / BLOCK_FLAGS * BLOCK_BYTES as u32).into())?;
                let (block, bit) = (block.first_chunk()?, index % BLOCK_FLAGS);
                if block[4 + bit as usize / 8] >> (bit % 8) & 1 == 1 {
                    (index, flags) = (rank1(block, bit)?, skip(fields, tier.field_bytes())?);
                    first_code = first_code.wrapping_add(1u32.wrapping_shl(tier.width.into()));
                    continue;
                } else if tier.width > 0 {
                    index = index.wrapping_sub(rank1(block, bit)?);
                }
            }
            let [_, field] = tier.records().get(fields, index.into())?;
            return self
                .palette
                .get(bytes, first_code.wrapping_add(field as u32));
        }
        None
    }

    /// The number of its bytes. An empty tier has none.
    pub(crate) fn size(&self) -> u64 {
        let tiers = self.tiers.iter().filter(|tier| tier.fields > 0);
        tiers.fold(self.palette.size(), |size, tier| {
            size + tier.flag_bytes() + tier.field_bytes()
        })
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

/// `rank1` of the flag that is this bit of a block.
#[inline]
fn rank1(block: &[u8; BLOCK_BYTES], bit: u32) -> Option<u32> {
    let (first, flags) = block.split_first_chunk()?;
    let (mut ones, mut last) = (u32::from_le_bytes(*first), 0);
    // Masking every word is quicker than a loop that stops at the flag's, since it vectorises.
    for nth in 0..BLOCK_FLAGS / 32 {
        let word = u32::from_le_bytes(*flags.get(4 * nth as usize..)?.first_chunk()?);
        ones = ones.wrapping_add((if nth < bit / 32 { word } else { 0 }).count_ones());
        last |= if nth == bit / 32 { word } else { 0 };
    }
    Some(ones.wrapping_add((last & !(u32::MAX << (bit % 32))).count_ones()))
}
