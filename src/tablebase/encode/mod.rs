//! From keys and codes to a table's bytes, and the choice of storage.

mod diagram;
mod tiers;

use super::solve::{graph::Overflow, progress::Reporter};
use super::state_set::Node;
use super::storage::array::{Array, KeyRange};
use super::storage::diagram::{Diagram, WIDE_DIGIT_BITS};
use super::storage::{Code, Storage};
use crate::common::Compact;
use crate::common::hash::encode::{self as hash, Entry};
use crate::common::memory::{MemoryError, Meter, MeteredVec};
use crate::common::paged::PagedVec;
use crate::common::records::Records;

/// Up to this many bytes, an array or a hash stays in the cache, and is the fastest.
const CACHE_BYTES: u64 = 8 << 20;

type Encoded<'m> = (Storage, MeteredVec<'m, u8>);

/// Each key with its code. The keys differ, and each pass over them reports its progress.
pub struct Entries<'a, 'r> {
    pub nodes: PagedVec<'a, Node>,
    pub overflow: Overflow<'a>,
    pub reporter: &'a Reporter<'r>,
}

impl Entries<'_, '_> {
    pub fn len(&self) -> u64 {
        self.nodes.len() as u64
    }

    #[inline(always)]
    pub fn key(&self, index: usize) -> Option<u64> {
        self.nodes.get(index).map(|node| node.key)
    }

    #[inline(always)]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Entry> + Clone {
        (0..self.nodes.len()).map(
            #[inline(always)]
            |index| {
                self.reporter.reach(index);
                let node = self.nodes[index];
                let code = Code::new(self.overflow.distance(node).try_into().ok()).0;
                Entry {
                    key: node.key,
                    code,
                }
            },
        )
    }

    #[inline]
    pub fn sort(&mut self) -> Result<(), MemoryError> {
        (self.nodes).sort(|node| node.key, |index| self.reporter.reach(index))
    }
}

/// Chooses a storage for these entries, and writes its bytes.
///
/// The fastest form is the smaller of an array and a hash, or ranks if that would leave the cache and
/// they take under a third of it. The smallest form tries each of those, packed to the bit, and more.
#[inline]
pub fn encode<'m>(
    entries: &mut Entries<'_, '_>,
    form: Compact,
    meter: &'m Meter,
) -> Result<Encoded<'m>, MemoryError> {
    let (count, keys) = (entries.len(), entries.iter().map(|entry| entry.key));
    let max = (entries.iter()).fold(Entry::default(), |max, it| Entry {
        key: max.key.max(it.key),
        code: max.code.max(it.code),
    });
    let (keys, cells) = (KeyRange::new(keys), Records::new([0, max.code], form));
    let array_size = cells.size(keys.last.saturating_add(1));
    let plain_size = array_size.min(hash::size::<false>(count, max, form));

    let mut best = match form {
        // A diagram and a palette hold 32 bits.
        _ if count == 0 || max.code > u32::MAX.into() => None,
        Compact::Smallest => least_diagram(entries, cells, form, plain_size, meter)?,
        Compact::Fastest if plain_size <= CACHE_BYTES => None,
        Compact::Fastest => least_diagram(entries, cells, form, plain_size / 3, meter)?,
    };
    // A hash's size is known only once it is found, but it has a slot for each entry.
    let least_size = (best.as_ref()).map_or(array_size, |(_, bytes)| bytes.len() as u64);
    if count > 0 && hash::slots::<false>(count, max, form).size(count) < least_size {
        let (hash, bytes) = hash::encode(entries.iter(), max, form, meter)?;
        if (bytes.len() as u64) < least_size {
            best = Some((Storage::Hash(hash), bytes));
        }
    }
    if let Some(best) = best {
        return Ok(best);
    }
    let mut bytes = meter.filled(0, array_size)?;
    (entries.iter()).for_each(|it| cells.set(&mut bytes, keys.offset(it.key), [0, it.code]));
    Ok((Storage::Array(Array { keys, cells }), bytes))
}

/// The smallest of the diagrams that this form allows, if one takes fewer than `max_bytes`.
#[inline]
fn least_diagram<'m>(
    entries: &mut Entries<'_, '_>,
    codes: Records,
    form: Compact,
    mut max_bytes: u64,
    meter: &'m Meter,
) -> Result<Option<Encoded<'m>>, MemoryError> {
    // The bits of a digit, and whether the values are ranks. A trial ends once it is as large as the
    // best so far, so the likeliest comes first: that bounds the memory of the others.
    let trials: &[(u8, bool)] = match form {
        Compact::Smallest => &[
            (4, true),
            (WIDE_DIGIT_BITS, true),
            (2, true),
            (4, false),
            (2, false),
        ],
        Compact::Fastest => &[(WIDE_DIGIT_BITS, true)],
    };
    let array_size = codes.size(entries.len());
    let tiers = (form == Compact::Smallest).then(|| tiers::Plan::new(entries, meter));
    let tiers = tiers
        .transpose()?
        .filter(|plan| plan.tiers.size() < array_size);
    let codes_size = tiers.as_ref().map_or(array_size, |plan| plan.tiers.size());

    // Its one trial would have no room, as with dense keys, so the sort is not needed.
    if form == Compact::Fastest && codes_size >= max_bytes {
        return Ok(None);
    }
    entries.sort()?;
    let mut best: Option<(Diagram, MeteredVec<'m, u8>, bool)> = None;
    for &(digit_bits, is_ranked) in trials {
        let code_bytes = if is_ranked { codes_size } else { 0 };
        // Narrow digits double the reads, so they must save more than a few bytes.
        let saving = match &best {
            Some((best, ..)) if digit_bits == 2 && best.digit_bits > 2 => 512 + max_bytes / 128,
            _ => 0,
        };
        let Some(room) = max_bytes.checked_sub(code_bytes + saving) else {
            continue;
        };
        let value = |rank, entry: Entry| if is_ranked { rank } else { entry.code as u32 };
        let encoded = diagram::encode(entries, value, (digit_bits, form), room, meter)?;
        if let Some((diagram, bytes)) = encoded {
            max_bytes = bytes.len() as u64 + code_bytes;
            best = Some((diagram, bytes, is_ranked));
        }
    }
    let (ranks, mut bytes) = match best {
        None => return Ok(None),
        Some((diagram, bytes, false)) => return Ok(Some((Storage::Diagram(diagram), bytes))),
        Some((ranks, bytes, true)) => (ranks, bytes),
    };
    bytes.grow(codes_size)?;
    bytes.resize(max_bytes as usize, 0);
    let tail = &mut bytes[ranks.size() as usize..];
    let storage = match tiers {
        Some(tiers) => Storage::Tiered(ranks, tiers.write(entries, tail)),
        None => {
            (0..)
                .zip(entries.iter())
                .for_each(|(rank, it)| codes.set(tail, rank, [0, it.code]));
            Storage::Ranked(ranks, codes)
        }
    };
    Ok(Some((storage, bytes)))
}
