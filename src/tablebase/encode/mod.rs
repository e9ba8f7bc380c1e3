//! From keys and codes to a table's bytes, and the choice of storage.

mod diagram;

use std::vec::Vec;

use super::storage::Storage;
use super::storage::array::Array;
use super::storage::key_range::KeyRange;
use crate::common::Compact;
use crate::common::hash::encode::{self as hash, Entry};
use crate::common::memory::{MemoryError, Meter};
use crate::common::records::Records;

/// Encodes one or more entries, whose keys differ, in the storage that takes the fewest bytes. The
/// fastest form is never a diagram, which takes a read for each digit.
#[inline]
pub fn encode(
    entries: &mut [Entry],
    form: Compact,
    meter: &Meter,
) -> Result<(Storage, Vec<u8>), MemoryError> {
    let max_code = entries.iter().map(|entry| entry.code).max().unwrap_or(0);
    let keys = entries.iter().map(|entry| entry.key);
    let keys = KeyRange::new(keys.clone().min().unwrap_or(0), keys);
    let cells = Records::new([0, max_code + 1], form);
    let array_size = cells.size(keys.last.saturating_add(1));
    let slots = Records::new([keys.key(keys.last), max_code], form);
    let hash_size = hash::size::<false>(entries.len() as u64, slots);

    if form == Compact::Smallest {
        if let Some((diagram, bytes)) = diagram::encode(entries, array_size.min(hash_size), meter)?
        {
            return Ok((Storage::Diagram(diagram), bytes.into_inner()));
        }
    }
    if hash_size < array_size {
        let (hash, bytes) = hash::encode(entries, slots, meter)?;
        return Ok((Storage::Hash(hash), bytes.into_inner()));
    }
    let mut bytes = meter.filled(0, array_size)?;
    for entry in entries {
        cells.set(&mut bytes, keys.offset(entry.key), [0, entry.code + 1]);
    }
    Ok((Storage::Array(Array { keys, cells }), bytes.into_inner()))
}
