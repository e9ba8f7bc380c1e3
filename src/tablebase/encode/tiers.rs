//! Choosing the tiers that take the fewest bytes, and writing them.

use std::cmp::Reverse;
use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::Entries;
use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::common::records::bit_length;
use crate::tablebase::storage::array::Palette;
use crate::tablebase::storage::tiers::{BLOCK_BYTES, BLOCK_FLAGS, MAX_TIERS, Tier, Tiers};

/// The tiers for the codes of some entries, before they are written.
pub struct Plan<'m> {
    pub tiers: Tiers,
    /// The place of each code in the palette.
    places: MeteredMap<'m, u64, u32>,
}

impl<'m> Plan<'m> {
    #[inline]
    pub fn new(entries: &Entries<'_, '_>, meter: &'m Meter) -> Result<Self, MemoryError> {
        let mut places = meter.track(FxHashMap::<u64, u32>::default());
        for entry in entries.iter() {
            places.make_room(1)?;
            *places.entry(entry.code).or_default() += 1;
        }
        let mut counts = meter.track(Vec::new());
        (places.iter()).try_for_each(|(&code, &count)| counts.try_push((Reverse(count), code)))?;
        counts.sort_unstable();
        let mut rest = meter.filled(0, counts.len() as u64)?;
        let mut sum = 0;
        for (place, &(Reverse(count), code)) in counts.iter().enumerate().rev() {
            sum += count;
            rest[place] = sum;
            places.insert(code, place as u32);
        }

        let (_, tiers) = cheapest(&rest, 0, 0);
        let palette = Palette(counts.len() as u32);
        let tiers = Tiers { palette, tiers };
        Ok(Self { tiers, places })
    }

    /// Writes the codes of the same entries to bytes that are still zero.
    #[inline]
    pub fn write(&self, entries: &Entries<'_, '_>, mut bytes: &mut [u8]) -> Tiers {
        let tiers = self.tiers;
        let mut next_part = |size: u64| {
            let part;
            (part, bytes) = std::mem::take(&mut bytes).split_at_mut(size as usize);
            part
        };
        let palette = next_part(tiers.palette.size());
        for (&code, &place) in self.places.iter() {
            tiers.palette.set(palette, place, code as u32);
        }
        let mut first_code = 0;
        for tier in tiers.tiers.into_iter().filter(|tier| tier.fields > 0) {
            let (flags, fields) = (next_part(tier.flag_bytes()), next_part(tier.field_bytes()));
            let places = entries.iter().map(|it| u64::from(self.places[&it.code]));
            let mut rank1 = 0;
            for (index, field) in (0u32..).zip(places.filter_map(|it| it.checked_sub(first_code))) {
                let block = (index / BLOCK_FLAGS) as usize * BLOCK_BYTES;
                let bit = (index % BLOCK_FLAGS) as usize;
                if bit == 0 && tier.blocks > 0 {
                    flags[block..][..4].copy_from_slice(&u32::to_le_bytes(rank1));
                }
                if field >> tier.width == 0 {
                    (tier.records()).set(fields, (index - rank1).into(), [0, field]);
                } else {
                    flags[block + 4 + bit / 8] |= 1 << (bit % 8);
                    rank1 += 1;
                }
            }
            first_code += 1 << tier.width;
        }
        tiers
    }
}

/// The cheapest tiers from the `nth` on and their size, by exhaustive search. `rest[i]` is the number
/// of items that have the `i`th of the codes that are left, or a rarer one.
///
/// A rarer code never needs fewer bits, so a tier is at most one bit narrower than the one before.
#[inline]
fn cheapest(rest: &[u32], nth: usize, min_width: u8) -> (u64, [Tier; MAX_TIERS]) {
    let mut last = [Tier::default(); MAX_TIERS];
    (last[nth].fields, last[nth].width) = (rest[0], bit_length(rest.len() as u64 - 1) as u8);
    let mut best = (last[nth].field_bytes(), last);
    for width in (min_width..).take_while(|width| 1 << width < rest.len() && nth + 1 < MAX_TIERS) {
        let later = &rest[1 << width..];
        let (size, mut tiers) = cheapest(later, nth + 1, width.saturating_sub(1));
        tiers[nth] = Tier {
            fields: rest[0] - later[0],
            blocks: rest[0].div_ceil(BLOCK_FLAGS),
            width,
        };
        let size = size + tiers[nth].flag_bytes() + tiers[nth].field_bytes();
        if size < best.0 {
            best = (size, tiers);
        }
    }
    best
}
