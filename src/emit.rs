//! Emitting a user's frog table, and the choice of its index.

use std::format;
use std::vec::Vec;

use crate::shared::diagram::{Diagram, encode::Compact};
use crate::shared::emit::{EmitError, Emitter, MAX_HASHED, source::Index};
use crate::shared::memory::{DEFAULT_LIMIT, Meter};
use crate::shared::storage::compact::shape::Shape;
use crate::shared::storage::reader::Reader;
use crate::shared::table::Table;
use crate::tablebase::encode::{Entry, hash};
use crate::tablebase::storage::records::Records;

const MAX_INDEXED: u64 = 1 << 21;

impl Emitter {
    /// Writes `table` as a constant with this name, which probes in O(1). Cargo shows a warning if
    /// the table's start cannot be won.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, if a file cannot be written, or if the
    /// table is sparse and has over 100,000 solvable boards, too many to hash in good time.
    pub fn emit(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write(name, name, table, || match table.reader {
            Reader::Sorted(sorted) if sorted.len() > MAX_HASHED => {
                Err(EmitError::TooManyToHash(sorted.len()))
            }
            Reader::Sorted(sorted) => Ok(Some(Index::phf(sorted))),
            Reader::Compact(compact) if is_worth_an_index(compact.shape) => Ok(perfect_hash(table)),
            _ => Ok(None),
        })
    }

    /// Like [`emit`](Self::emit), but adds no hash. A sparse table then stays as sorted entries: it
    /// probes in O(log n), takes under half the space, and may be of any size.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, or if a file cannot be written.
    pub fn emit_unhashed(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write(name, name, table, || Ok(None))
    }
}

/// Whether this is the fastest form, and takes more reads than a hash.
fn is_worth_an_index(shape: Shape) -> bool {
    shape.stride == Shape::LONG_STRIDE && u32::from(shape.stones) > shape.root_stones()
}

/// The hash of a compact table's solvable boards, if they are few.
fn perfect_hash(table: Table<'_>) -> Option<Index> {
    let meter = &Meter::new(DEFAULT_LIMIT);
    let diagram = Diagram::of(&table, meter).ok()?;
    diagram.count().ok().filter(|&count| count <= MAX_INDEXED)?;
    // Most edges of the fastest form are dead, so the smallest is quicker to list.
    let smallest = diagram.encode(table.puzzle, Compact::Smallest).ok()?;
    let mut entries = meter.track(Vec::new());
    let listed = (smallest.table().reader).try_for_each_entry(table.goal(), |board, answer| {
        let (key, code) = (board.0, answer.0.into());
        entries.try_push(Entry { key, code })
    });
    listed.ok()?;
    let largest = [u64::MAX, diagram.root.weight as u64];
    let (hash, bytes) =
        hash::encode(&entries, Records::new(largest, Compact::Fastest), meter).ok()?;
    let (hash, bytes) = (format!("{hash:?}"), bytes.into_inner());
    Some(Index::PerfectHash { hash, bytes })
}
