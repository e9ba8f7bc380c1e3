//! From keys and codes to a table's bytes, and the choice of storage.

mod diagram;
mod tiers;

use super::storage::Storage;
use super::storage::array::{Array, KeyRange};
use crate::common::Compact;
use crate::common::hash::encode::{self as hash, Entry};
use crate::common::memory::{MemoryError, Meter, MeteredVec};
use crate::common::records::Records;

/// Up to this many bytes, an array or a hash stays in the cache, and is the fastest.
const CACHE_BYTES: u64 = 8 << 20;

type Encoded<'m> = (Storage, MeteredVec<'m, u8>);

/// Encodes entries whose keys differ.
///
/// The fastest form is the smaller of an array and a hash, or ranks if that would leave the cache and
/// they take under a third of it. The smallest form tries each of those, packed to the bit, and more.
#[inline]
pub fn encode<'m>(
    entries: &mut [Entry],
    form: Compact,
    meter: &'m Meter,
) -> Result<Encoded<'m>, MemoryError> {
    let max_code = entries.iter().map(|entry| entry.code).max().unwrap_or(0);
    let keys = entries.iter().map(|entry| entry.key);
    let max_key = keys.clone().max().unwrap_or(0);
    let keys = KeyRange::new(keys);
    let cells = Records::new([0, max_code], form);
    let array_size = cells.size(keys.last.saturating_add(1));
    let slots = hash::slots(entries.len() as u64, [max_key, max_code], form);
    let plain_size = array_size.min(hash::size::<false>(entries.len() as u64, slots));

    let mut best = match form {
        _ if entries.is_empty() => None,
        Compact::Smallest => least_diagram(entries, form, plain_size, meter)?,
        Compact::Fastest if plain_size <= CACHE_BYTES => None,
        Compact::Fastest => least_diagram(entries, form, plain_size / 3, meter)?,
    };
    // A hash's size is known only once it is found, but it has a slot for each entry.
    let least_size = (best.as_ref()).map_or(array_size, |(_, bytes)| bytes.len() as u64);
    if !entries.is_empty() && slots.size(entries.len() as u64) < least_size {
        let (hash, bytes) = hash::encode(entries, max_key, slots, meter)?;
        if (bytes.len() as u64) < least_size {
            best = Some((Storage::Hash(hash), bytes));
        }
    }
    if let Some(best) = best {
        return Ok(best);
    }
    let mut bytes = meter.filled(0, array_size)?;
    for entry in entries {
        cells.set(&mut bytes, keys.offset(entry.key), [0, entry.code]);
    }
    Ok((Storage::Array(Array { keys, cells }), bytes))
}

/// The smallest of the diagrams that this form allows, if one takes fewer than `max_bytes`.
#[inline]
fn least_diagram<'m>(
    entries: &mut [Entry],
    form: Compact,
    mut max_bytes: u64,
    meter: &'m Meter,
) -> Result<Option<Encoded<'m>>, MemoryError> {
    // The bits of a digit, and whether the values are ranks. A trial ends once it is as large as the
    // best so far.
    let trials: &[(u8, bool)] = match form {
        Compact::Smallest => &[(8, true), (4, true), (2, true), (4, false), (2, false)],
        Compact::Fastest => &[(std::env::var("D").map_or(8,|d|d.parse().unwrap()), true)],
    };
    let codes = tiers::Plan::new(entries, form, meter)?;
    let mut best = None;
    for &(digit_bits, is_ranked) in trials {
        let code_bytes = if is_ranked { codes.size } else { 0 };
        let Some(room) = max_bytes.checked_sub(code_bytes) else {
            continue;
        };
        entries.sort_unstable_by_key(|entry| entry.key);
        let value = |rank, entry: Entry| if is_ranked { rank } else { entry.code };
        match diagram::encode(entries, value, (digit_bits, form), room, meter)? {
            Some((diagram, bytes)) => {
                max_bytes = bytes.len() as u64 + code_bytes;
                best = Some((diagram, bytes, is_ranked));
            }
            // The keys alone nearly fill the room, so they have no pattern for later trials to find.
            None if best.is_none()
                && (digit_bits, is_ranked) == (4, true)
                && code_bytes < max_bytes / 4 =>
            {
                break;
            }
            None => {}
        }
    }
    Ok(match best {
        None => None,
        Some((diagram, bytes, false)) => Some((Storage::Diagram(diagram), bytes)),
        Some((ranks, mut bytes, true)) => Some((
            Storage::Ranked(ranks, codes.write(entries, &mut bytes)?),
            bytes,
        )),
    })
}
