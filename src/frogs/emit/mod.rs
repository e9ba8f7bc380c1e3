//! A frog table as Rust source.
//!
//! It becomes a `const` handle over `static` bytes. The compiler then knows its storage and size at
//! every probe, with or without LTO, and the linker drops the tables that nothing names. The text holds
//! no time and no path, and names no crate but this one.

#[cfg(library)]
pub mod c;
#[cfg(library)]
pub mod perfect_hash;

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use super::rules::FrogPuzzle;
use super::storage::{Reader, SortedReader};
use super::table::{Outcome, Table};
use crate::common::emit::{EmitError, Emitter, MAX_HASHED, warn};

impl Emitter {
    /// Writes `table` as a constant with this name, which probes in O(1). Cargo shows a warning if
    /// the table's start cannot be won.
    ///
    /// A sparse table gets a phf map. A [`Fastest`](crate::generate::Compact::Fastest) table with few
    /// solvable boards gets a perfect hash, which only a 64-bit target links.
    /// [Tables](crate::manual::tables) has their sizes.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, if a file cannot be written, or if the
    /// table is sparse and has over 100,000 solvable boards, too many to hash in good time.
    pub fn emit(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        let index = match table.reader {
            Reader::Sorted(sorted) => Some(Index::phf(sorted)?),
            #[cfg(library)]
            Reader::Compact(compact) => perfect_hash::index(name, table, compact.shape),
            _ => None,
        };
        self.write_table(name, name, table, index)
    }

    /// Like [`emit`](Self::emit), but adds no hash. A sparse table then stays as sorted entries: it
    /// probes in O(log n), takes under half the space, and may be of any size.
    ///
    /// # Errors
    /// If the name is taken or is not in `UPPER_SNAKE_CASE`, or if a file cannot be written.
    pub fn emit_unhashed(&mut self, name: &str, table: Table<'_>) -> Result<(), EmitError> {
        self.write_table(name, name, table, None)
    }

    /// Writes the constant `name`, in files that are named `stem`.
    pub(crate) fn write_table(
        &mut self,
        name: &str,
        stem: &str,
        table: Table<'_>,
        index: Option<Index>,
    ) -> Result<(), EmitError> {
        let mut data = Vec::from([("bin", table.reader.bytes())]);
        if let Some(bytes) = index.as_ref().and_then(|index| index.file.as_ref()) {
            data.push(("index", bytes));
        }
        self.write(stem, &data, &source(name, stem, table, index.as_ref()))?;
        if table.probe(table.start()) == Ok(Outcome::Dead) {
            let FrogPuzzle { start, goal, .. } = table.puzzle;
            warn(&format_args!(
                "{name} cannot be won: no moves lead from '{start}' to '{goal}'"
            ));
        }
        Ok(())
    }
}

/// A map from each solvable board to its answer, which an emitted table has beside its bytes. It holds
/// the answers themselves, not their places in those bytes, which saves each probe a read.
pub struct Index {
    /// An expression for the `Option<Hash>` that reads it.
    source: String,
    /// The bytes that this includes from `{name}.index`.
    file: Option<Vec<u8>>,
    /// The size of its largest array on a 16-bit target.
    largest_object: usize,
}

impl Index {
    fn phf(sorted: SortedReader<'_>) -> Result<Self, EmitError> {
        if sorted.len() > MAX_HASHED {
            return Err(EmitError::TooManyToHash(sorted.len()));
        }
        let mut map = phf_codegen::Map::new();
        map.phf_path("frogtable::__private::phf");
        for (board, answer) in sorted.iter() {
            map.entry(board.0, answer.0.to_string());
        }
        let map = map.build();
        let source = format!(
            "{{
        static INDEX: frogtable::__private::phf::Map<u64, u32> = {map};
        Some(|bits| INDEX.get(&bits).copied())
    }}"
        );
        Ok(Self {
            source,
            file: None,
            largest_object: SortedReader::hash_slots_size(sorted.len()),
        })
    }
}

/// The item that defines the constant.
fn source(name: &str, stem: &str, table: Table<'_>, index: Option<&Index>) -> String {
    let (FrogPuzzle { rules, start, goal }, max_distance) = (table.puzzle, table.max_distance);
    let (storage, bytes) = (table.storage(), table.reader.bytes().len());
    let largest_object = index.map_or(0, |index| index.largest_object).max(bytes);
    // rustc refuses an object that `isize` cannot measure.
    let cfg = match i16::try_from(largest_object) {
        Ok(_) => "",
        Err(_) => "#[cfg(not(target_pointer_width = \"16\"))]\n",
    };
    let hash = index.map_or("None", |index| &index.source);
    format!(
        r#"/// The table for `{start}` to `{goal}` ({rules}).
{cfg}#[allow(clippy::unreadable_literal, clippy::incompatible_msrv)]
pub const {name}: frogtable::Table<'static> = {{
    static BYTES: [u8; {bytes}] = *include_bytes!("{stem}.bin");
    let storage = frogtable::Storage::{storage:?};
    frogtable::__private::assemble({:?}, {:?}, {max_distance}, storage, &BYTES, {hash})
        .expect("the emitter writes a valid puzzle")
}};
"#,
        rules.to_bytes(),
        [start.0, goal.0],
    )
}
