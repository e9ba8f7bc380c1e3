//! Finding a perfect hash.

use prefetch_index::prefetch_index;

use super::PerfectHash;
use crate::common::bit_set::{BitSet, first_fit};
use crate::common::memory::{MemoryError, Meter, MeteredVec};
use crate::common::records::{Records, bit_length, low_bits};
use crate::common::{Compact, mix};

/// The number of scattered reads that are prefetched before the first is made, so that they wait together.
pub const BATCH: usize = 256;

/// A key, and the code of its answer.
#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub code: u64,
}

#[inline]
fn bucket_bits(count: u64) -> u32 {
    (count / 3).max(1).ilog2()
}

/// The fewest bits of a tag. It covers the bucket, and so few keys share it that most multipliers
/// give those different homes.
#[inline]
fn tag_bits<const ROUNDED: bool>(count: u64, max_key: u64) -> u32 {
    let implied = if ROUNDED {
        0
    } else {
        bit_length(count).saturating_sub(5)
    };
    (bit_length(max_key) - implied).max(bucket_bits(count) + 1)
}

/// The slots for this many entries, none of which has a greater key or code than `max`.
#[inline]
pub fn slots<const ROUNDED: bool>(count: u64, max: Entry, form: Compact) -> Records {
    let (code_bits, tag_bits) = (bit_length(max.code), tag_bits::<ROUNDED>(count, max.key));
    // In a slot that takes two reads, the tag begins a byte.
    let code_bits = code_bits.next_multiple_of(if code_bits + tag_bits > 64 { 8 } else { 1 });
    Records::new(
        [code_bits, tag_bits].map(|bits| low_bits(u64::MAX, bits)),
        form,
    )
}

impl<const ROUNDED: bool> PerfectHash<ROUNDED> {
    /// Whether a slot and a tag of so many bits tell the key, be it an entry or not: the first product
    /// is one-to-one, and keys with one tag have one bucket and different homes.
    #[inline]
    pub(crate) fn is_exact(self, tag_bits: u32) -> bool {
        let spare_bits = (self.max_key | 1).leading_zeros();
        let implied = (64 - spare_bits).saturating_sub(tag_bits);
        // The first products of such keys differ by `multiple × 2^spare_bits`.
        let has_another_home = |multiple: u64| {
            let difference = (multiple << spare_bits).wrapping_mul(self.multipliers[1]);
            difference.min(difference.wrapping_neg()) > u64::MAX / u64::from(self.homes.max(1))
        };
        self.multipliers[0].trailing_zeros() == spare_bits
            && self.buckets.is_power_of_two()
            && self.buckets.ilog2() <= tag_bits
            // No more are implied for 2^31 entries, and this bounds the loop for a forged hash.
            && implied <= 27
            && (1..1 << implied).all(has_another_home)
    }
}

/// The hash to try for this many keys at this attempt. The sequence is fixed, so that builds repeat.
#[inline]
fn candidate<const ROUNDED: bool>(
    count: u64,
    max: Entry,
    form: Compact,
    attempt: u64,
) -> PerfectHash<ROUNDED> {
    // One home in nine is spare, and a bucket has 3 to 6 keys on average. Regular keys fill all
    // buckets alike, and space their homes alike, which packs badly. So as attempts fail, the buckets
    // split in two and the spare homes grow, unless rounding has left enough of those.
    let homes = |attempts_a_step: u64| count + count * (1 + attempt / attempts_a_step) / 8;
    let (homes, splits) = match ROUNDED {
        true => (homes(64).next_power_of_two(), 0),
        false => (homes(10), u32::from(attempt >= 4)),
    };
    let odd = |nth| mix(2 * attempt + nth) | 1;
    PerfectHash {
        max_key: max.key,
        multipliers: [odd(1) << (max.key | 1).leading_zeros(), odd(2)],
        // With a power of two, a constant finds a bucket by a shift.
        buckets: 1 << (bucket_bits(count) + splits),
        homes: homes.min(u32::MAX.into()) as u32,
        slots: slots::<ROUNDED>(count, max, form),
    }
}

/// About the bytes that [`encode`] gives for this many entries.
#[inline]
pub fn size<const ROUNDED: bool>(count: u64, max: Entry, form: Compact) -> u64 {
    let hash = candidate::<ROUNDED>(count, max, form, 0);
    2 * u64::from(hash.buckets) + hash.slots.size(hash.homes.into())
}

/// The first candidate that is perfect for these entries, and its bytes. The form sets only the
/// width of a slot, so [`Compact::Smallest`] is never larger than [`Compact::Fastest`].
#[inline]
pub fn encode<'m, const ROUNDED: bool>(
    entries: impl ExactSizeIterator<Item = Entry> + Clone,
    max: Entry,
    form: Compact,
    meter: &'m Meter,
) -> Result<(PerfectHash<ROUNDED>, MeteredVec<'m, u8>), MemoryError> {
    let (count, mut attempt) = (entries.len() as u64, 0);
    let (hash, (displacements, taken)) = loop {
        let hash = candidate(count, max, form, attempt);
        if hash.is_exact(tag_bits::<ROUNDED>(count, max.key)) {
            if let Some(placement) = displace(entries.clone(), hash, meter)? {
                break (hash, placement);
            }
        }
        attempt += 1;
    };
    let (start, slots) = (2 * displacements.len(), hash.slots);
    let mut bytes = meter.filled(0, start as u64 + slots.size(taken.end()))?;
    let (head, tail) = bytes.split_at_mut(start);
    for (pair, displacement) in head.chunks_exact_mut(2).zip(displacements.iter()) {
        pair.copy_from_slice(&displacement.to_le_bytes());
    }
    let records = entries.map(|Entry { key, code }| {
        let (product, bucket, home) = hash.split(key);
        (bucket, u64::from(home), [code, slots.top_bits(product)])
    });
    for_each_batch(records, |batch| {
        for (bucket, slot, _) in batch.iter_mut() {
            *slot += u64::from(displacements[*bucket as usize]);
        }
        // This is the middle of the 8 bytes that are written for a slot.
        prefetch_each(batch, tail, |(_, slot, _)| slots.size(slot) - 4);
        (batch.iter()).for_each(|&(_, slot, record)| slots.set(tail, slot, record));
    });
    Ok((hash, bytes))
}

/// A displacement for each bucket that gives every key a slot of its own, and those slots.
#[inline]
fn displace<'m, const ROUNDED: bool>(
    entries: impl Iterator<Item = Entry> + Clone,
    hash: PerfectHash<ROUNDED>,
    meter: &'m Meter,
) -> Result<Option<(MeteredVec<'m, u16>, BitSet<'m>)>, MemoryError> {
    let homes = entries.map(|entry| hash.split(entry.key));
    let homes = homes.map(|(_, bucket, home)| (bucket, home));
    let buckets = Groups::collect(hash.buckets as usize, homes, meter)?;
    let sizes = (0..hash.buckets).map(|bucket| (buckets.get(bucket).len() as u32, bucket));
    let largest = sizes.clone().map(|(size, _)| size).max().unwrap_or(0);
    let by_size = Groups::collect(largest as usize + 1, sizes, meter)?;

    // A slot may lie past the last home, but not by much.
    let limit = (u64::from(hash.homes) / 16 + 16).min(1 << u16::BITS);
    let mut taken = BitSet::new(meter);
    let mut displacements = meter.filled(0, hash.buckets.into())?;
    // The largest bucket goes first, while most slots are free.
    for &bucket in by_size.items.iter().rev() {
        let homes = buckets.get(bucket).iter().map(|&home| u64::from(home));
        let blocked = |first| (homes.clone()).fold(0, |all, home| all | taken.window(home + first));
        let Some(displacement) = first_fit(0..limit, blocked) else {
            return Ok(None);
        };
        for slot in homes.map(|home| home + displacement) {
            if taken.contains(slot) {
                // Two keys of this bucket have one home.
                return Ok(None);
            }
            taken.insert(slot)?;
        }
        displacements[bucket as usize] = displacement as u16;
    }
    Ok(Some((displacements, taken)))
}

/// Numbered lists in one array, as compressed sparse rows, with fewer than 2^32 items in all.
struct Groups<'m, T> {
    /// Where each group begins among the items, and then where the last one ends.
    bounds: MeteredVec<'m, u32>,
    items: MeteredVec<'m, T>,
}

impl<'m, T: Copy + Default> Groups<'m, T> {
    /// Sorts items into `count` groups, by counting. `pairs` gives each item with its group.
    fn collect(
        count: usize,
        pairs: impl Iterator<Item = (u32, T)> + Clone,
        meter: &'m Meter,
    ) -> Result<Self, MemoryError> {
        let mut bounds = meter.filled(0u32, count as u64 + 1)?;
        let ends = &mut bounds[..];
        for_each_batch(pairs.clone().map(|(group, _)| group), |batch| {
            prefetch_each(batch, ends, u64::from);
            batch.iter().for_each(|&group| ends[group as usize] += 1);
        });
        for group in 0..count {
            ends[group + 1] += ends[group];
        }
        // Each group fills from its end, which so becomes its beginning.
        let mut items = meter.filled(T::default(), ends[count].into())?;
        let places = &mut items[..];
        for_each_batch(pairs, |batch| {
            prefetch_each(batch, ends, |(group, _)| group.into());
            for pair in batch.iter_mut() {
                let (group, item) = *pair;
                ends[group as usize] -= 1;
                *pair = (ends[group as usize], item);
            }
            prefetch_each(batch, places, |(place, _)| place.into());
            (batch.iter()).for_each(|&(place, item)| places[place as usize] = item);
        });
        Ok(Self { bounds, items })
    }

    #[inline(always)]
    fn get(&self, group: u32) -> &[T] {
        let [start, end] = [group, group + 1].map(|it| self.bounds[it as usize] as usize);
        &self.items[start..end]
    }
}

/// Visits the items in order, a batch at a time.
#[inline(always)]
fn for_each_batch<T: Copy + Default>(
    items: impl Iterator<Item = T>,
    mut visit: impl FnMut(&mut [T]),
) {
    let mut batch = [T::default(); BATCH];
    let rest = items.fold(0, |len, item| {
        batch[len] = item;
        if len + 1 == BATCH {
            visit(&mut batch);
        }
        (len + 1) % BATCH
    });
    visit(&mut batch[..rest]);
}

/// Begins to bring into the cache the element of `array` that each item needs.
#[inline(always)]
fn prefetch_each<T: Copy, E>(batch: &[T], array: &[E], index: impl Fn(T) -> u64) {
    (batch.iter()).for_each(|&item| prefetch_index(array, index(item) as usize));
}
