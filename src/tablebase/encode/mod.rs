//! From keys and codes to a table's bytes, and the choice of storage.

mod diagram;
mod entries;
mod hash;
mod occupancy;
mod records;

use std::vec::Vec;

pub use entries::Entry;
use entries::Shape;
pub use records::bit_length;

use super::storage::records::Records;
use super::storage::{KeyRange, Storage};
use crate::shared::diagram::encode::Compact;
use crate::shared::memory::{MemoryError, Meter};

/// The most bytes an entry at which an array is the fastest storage. Past that the hash, though it
/// takes two reads, keeps more of itself in the cache.
const MAX_ARRAY_BYTES: u64 = 8;

/// Encodes one or more entries, whose keys differ.
pub fn encode(
    entries: &mut [Entry],
    form: Compact,
    meter: &Meter,
) -> Result<(KeyRange, Storage, Vec<u8>), MemoryError> {
    let keys = entries.iter().map(|entry| entry.key);
    // An array begins at the least key. The others drop only the bits that are set in every key,
    // since a subtraction that borrows would change the digits.
    let dense = KeyRange::new(keys.clone().min().unwrap_or(0), keys.clone());
    let sparse = KeyRange::new(keys.clone().fold(!0, |all, key| all & key), keys);
    let shape = Shape {
        count: entries.len() as u64,
        keys: sparse,
        code_bits: bit_length(entries.iter().fold(0, |any, entry| any | entry.code)),
        form,
    };
    let array = Records::new(0, [shape.code_bits, 0], form);
    let array_bytes = array.end(dense.last.saturating_add(1));
    let hash = hash::candidate(shape, 0);
    let hash_bytes = hash.slots.end(hash.hasher.slots.into());

    if form == Compact::Smallest {
        let max_bytes = array_bytes.min(hash_bytes);
        if let Some((diagram, bytes)) = diagram::encode(entries, shape, max_bytes, meter)? {
            return Ok((sparse, Storage::Diagram(diagram), bytes.into_inner()));
        }
    }
    let is_dense = form == Compact::Fastest && array_bytes <= MAX_ARRAY_BYTES * shape.count;
    if is_dense || array_bytes <= hash_bytes {
        let mut bytes = array.allocate(dense.last + 1, meter)?;
        for entry in entries {
            array.set(&mut bytes, dense.index(entry.key), [entry.code, 0]);
        }
        return Ok((dense, Storage::Array(array), bytes.into_inner()));
    }
    let (hash, bytes) = hash::encode(entries, shape, meter)?;
    Ok((sparse, Storage::Hash(hash), bytes.into_inner()))
}
