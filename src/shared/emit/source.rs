//! A frog table as Rust source.
//!
//! It becomes a `const` handle over `static` bytes. The compiler then knows its storage and size at
//! every probe, with or without LTO, and the linker drops the tables that nothing names. The text holds
//! no time and no path, and names no crate but this one.

use std::format;
use std::string::{String, ToString};
use std::vec::Vec;

use crate::shared::frogs::FrogPuzzle;
use crate::shared::storage::sorted::SortedReader;
use crate::shared::table::Table;

/// A map from each solvable board to its answer, which an emitted table has beside its bytes. It holds
/// the answers themselves, not their places in those bytes, which saves each probe a read.
pub enum Index {
    /// An expression for a `phf::Map`, and the size of its largest array.
    Phf { map: String, size: usize },
    /// For 64-bit targets only: an expression for a `PerfectHash`, and the bytes that it reads.
    PerfectHash { hash: String, bytes: Vec<u8> },
}

impl Index {
    pub(crate) fn phf(sorted: SortedReader<'_>) -> Self {
        let mut map = phf_codegen::Map::new();
        map.phf_path("frogtable::__private::phf");
        for (board, answer) in sorted.iter() {
            map.entry(board.0, answer.0.to_string());
        }
        Self::Phf {
            map: map.build().to_string(),
            size: SortedReader::hash_slots_size(sorted.len()),
        }
    }
}

/// The item that defines the constant.
pub fn source(name: &str, stem: &str, table: Table<'_>, index: Option<&Index>) -> String {
    let (FrogPuzzle { rules, start, goal }, max_distance) = (table.puzzle, table.max_distance);
    let (storage, bytes) = (table.storage(), table.reader.bytes().len());
    let largest_object = match index {
        Some(Index::Phf { size, .. }) => *size,
        _ => bytes,
    };
    // rustc refuses an object that `isize` cannot measure.
    let cfg = match i16::try_from(largest_object) {
        Ok(_) => "",
        Err(_) => "#[cfg(not(target_pointer_width = \"16\"))]\n",
    };
    let hash = index.map_or("None".into(), |index| hash_source(stem, index));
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

/// An expression for the `Option<Hash>` that reads this index.
fn hash_source(stem: &str, index: &Index) -> String {
    match index {
        Index::Phf { map, .. } => format!(
            "{{
        static INDEX: frogtable::__private::phf::Map<u64, u32> = {map};
        Some(|bits| INDEX.get(&bits).copied())
    }}"
        ),
        Index::PerfectHash { hash, bytes } => format!(
            r#"{{
        #[cfg(target_pointer_width = "64")]
        {{
            use frogtable::__private::tablebase::{{PerfectHash, Records}};
            static INDEX: [u8; {}] = *include_bytes!("{stem}.index");
            const HASH: PerfectHash<true> = {hash};
            Some(#[inline(always)] |bits| u32::try_from(HASH.get(&INDEX, bits)?).ok())
        }}
        #[cfg(not(target_pointer_width = "64"))]
        None
    }}"#,
            bytes.len()
        ),
    }
}
