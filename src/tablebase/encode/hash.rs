//! Finding a perfect hash.

use super::entries::{Entry, Shape, mix};
use super::occupancy::{Occupancy, first_fit};
use super::records::bit_length;
use crate::shared::memory::{MemoryError, Meter, MeteredVec};
use crate::tablebase::groups::Groups;
use crate::tablebase::storage::hash::{Hasher, PerfectHash};
use crate::tablebase::storage::records::{MAX_FIELD_BITS, Records};

/// The hash to try at this attempt. The sequence is fixed, so that builds repeat.
pub fn candidate(shape: Shape, attempt: u32) -> PerfectHash {
    let index_bits = bit_length(shape.keys.last).max(1);
    // A bucket has 2 to 4 entries on average. One slot in 17 is spare, and more as attempts fail.
    let bucket_bits = (shape.count / 2).max(2).ilog2();
    let slots = (shape.count + (shape.count * u64::from(1 + attempt / 16)).div_ceil(16)).clamp(
        1 << index_bits.saturating_sub(MAX_FIELD_BITS),
        u32::MAX.into(),
    );
    let check_bits = bucket_bits.max(index_bits.saturating_sub(slots.ilog2()));
    let displacements = Records::new(0, [bit_length(slots - 1), 0], shape.form);
    let start = displacements.end(1 << bucket_bits);
    PerfectHash {
        hasher: Hasher {
            multiplier: (mix(u64::from(attempt) + 1) | 1) << (64 - index_bits),
            bucket_bits,
            slots: slots as u32,
        },
        displacements,
        slots: Records::new(start, [shape.code_bits, check_bits], shape.form),
    }
}

/// The first candidate that is perfect for these entries, and its bytes.
pub fn encode<'m>(
    entries: &[Entry],
    shape: Shape,
    meter: &'m Meter,
) -> Result<(PerfectHash, MeteredVec<'m, u8>), MemoryError> {
    let indices = entries.iter().map(|entry| shape.keys.index(entry.key));
    let mut attempt = 0;
    let (hash, displacements) = loop {
        let hash = candidate(shape, attempt);
        match displace(indices.clone(), hash.hasher, meter)? {
            Some(displacements) => break (hash, displacements),
            None => attempt += 1,
        }
    };
    let mut bytes = hash.slots.allocate(hash.hasher.slots.into(), meter)?;
    for (bucket, &displacement) in (0..).zip(displacements.iter()) {
        (hash.displacements).set(&mut bytes, bucket, [displacement.into(), 0]);
    }
    for (index, entry) in indices.zip(entries) {
        let (bucket, home) = hash.hasher.split(index);
        let slot = hash
            .hasher
            .slot(home, displacements[bucket as usize].into());
        let check = hash.check(index, bucket);
        hash.slots.set(&mut bytes, slot, [entry.code, check]);
    }
    Ok((hash, bytes))
}

/// A displacement for each bucket that gives every entry a slot of its own, if one is found.
fn displace<'m>(
    indices: impl Iterator<Item = u64> + Clone,
    hasher: Hasher,
    meter: &'m Meter,
) -> Result<Option<MeteredVec<'m, u32>>, MemoryError> {
    let (count, slots) = (1u32 << hasher.bucket_bits, u64::from(hasher.slots));
    let homes = indices.map(|index| hasher.split(index));
    let buckets = Groups::collect(count as usize, homes, meter)?;
    let sizes = (0..count).map(|bucket| (buckets.get(bucket).len() as u32, bucket));
    let largest = sizes.clone().map(|(size, _)| size).max().unwrap_or(0);
    let by_size = Groups::collect(largest as usize + 1, sizes, meter)?;

    // A slot is taken at two positions, `slot` and `slot + slots`, so that no window wraps around.
    let mut taken = Occupancy::new(meter);
    let mut displacements = meter.filled(0, count.into())?;
    // The largest bucket goes first, while most slots are free.
    for &bucket in by_size.items.iter().rev() {
        let homes = buckets.get(bucket);
        let blocked = |first| {
            let window = |&home| taken.window(u64::from(home) + first);
            homes.iter().map(window).fold(0, |all, bits| all | bits)
        };
        // Each begins its search elsewhere, since the homes may lie close together.
        let from = (u64::from(bucket) * slots) >> hasher.bucket_bits;
        let found = first_fit(from..slots, blocked).or_else(|| first_fit(0..from, blocked));
        let Some(displacement) = found else {
            return Ok(None);
        };
        for &home in homes {
            let slot = hasher.slot(home, displacement);
            if taken.window(slot) & 1 == 1 {
                // Two of this bucket's entries have one home.
                return Ok(None);
            }
            taken.take(slot)?;
            taken.take(slot + slots)?;
        }
        displacements[bucket as usize] = displacement as u32;
    }
    Ok(Some(displacements))
}
