//! The perfect hash that a table in the fastest form gets, where that is quicker than its diagram.

use std::format;
use std::num::NonZero;
use std::vec::Vec;

use super::Index;
use crate::common::Compact;
use crate::common::emit::MAX_HASHED;
use crate::common::hash::encode::{self as hash, Entry};
use crate::common::memory::{DEFAULT_LIMIT, Meter};
use crate::frogs::diagram::Diagram;
use crate::frogs::storage::{Reader, SortedReader, Storage, compact::shape::Shape};
use crate::frogs::table::Table;

/// The most solvable boards for which a diagram of this shape gets a perfect hash.
///
/// The hash takes two reads, but is larger than the diagram and leaves the cache sooner. So the more
/// reads the diagram takes, the larger the hash may be: `7000 × 4^depth` boards, up to
/// 900,000. Each limit just fits a power of two of slots.
fn max_indexed(shape: Shape) -> u64 {
    match (shape.stride, shape.depth()) {
        (Shape::LONG_STRIDE, depth @ 1..) => (7000 << (2 * depth)).min(900_000),
        _ => 0,
    }
}

/// No board and no answer is greater.
fn max_entry(shape: Shape) -> Entry {
    Entry {
        key: u64::MAX,
        code: shape.max_answer.into(),
    }
}

/// The hash of a compact table's solvable boards, if they are few enough.
pub fn index(name: &str, table: Table<'_>, shape: Shape) -> Option<Index> {
    let most = NonZero::new(max_indexed(shape))?;
    let meter = &Meter::new(DEFAULT_LIMIT);
    let diagram = Diagram::of(&table, meter).ok()?;
    diagram.count().ok().filter(|&count| count <= most.get())?;
    // Most edges of the fastest form are dead, so the smallest is quicker to list.
    let smallest = diagram.encode(table.puzzle, Compact::Smallest).ok()?;
    let mut entries = meter.track(Vec::new());
    let listed = (smallest.table().reader).try_for_each_entry(table.goal(), |board, answer| {
        let (key, code) = (board.0, answer.0.into());
        entries.try_push(Entry { key, code })
    });
    let (entries, max) = (entries.iter().copied(), max_entry(shape));
    let encoded = listed.and_then(|()| hash::encode::<true>(entries, max, Compact::Fastest, meter));
    let (hash, bytes) = encoded.ok()?;
    let size = bytes.len();
    let source = format!(
        r#"{{
        #[cfg(target_pointer_width = "64")]
        {{
            use frogtable::__private::{{PerfectHash, Records}};
            static INDEX: [u8; {size}] = *include_bytes!("{name}.index");
            const HASH: PerfectHash<true> = {hash:?};
            Some(#[inline(always)] |bits| u32::try_from(HASH.get(&INDEX, bits)?).ok())
        }}
        #[cfg(not(target_pointer_width = "64"))]
        None
    }}"#
    );
    Some(Index {
        source,
        file: Some(bytes.into_inner()),
        largest_object: 0,
    })
}

/// About the bytes that `Emitter::emit` adds to `table` in this storage, with so many solvable boards.
pub fn index_size(table: Table<'_>, storage: Storage, solvable: u64) -> u64 {
    match (storage, table.reader) {
        (Storage::Sorted | Storage::Hashed, _) if solvable <= MAX_HASHED as u64 => {
            SortedReader::hash_size(solvable as usize) as u64
        }
        (Storage::Compact, Reader::Compact(it)) if solvable <= max_indexed(it.shape) => {
            hash::size::<true>(solvable, max_entry(it.shape), Compact::Fastest)
        }
        _ => 0,
    }
}
