//! A table as one C99 header: `header.h.in` and its storage's lookup, with their `$` names filled in.
//!
//! Every global name is the prefix, or its capitals, and then a suffix that begins with `_`. No
//! suffix ends with another, so two prefixes never give the same name.

use std::boxed::Box;
use std::string::{String, ToString};
use std::{fmt, format};

use crate::common::{self, emit::EmitError};
use crate::frogs::rules::{Frog, FrogPuzzle, Over};
use crate::frogs::storage::compact::shape::{Shape, fan_out};
use crate::frogs::storage::{CompactReader, Reader, sorted::ENTRY_BYTES};
use crate::frogs::table::Table;

impl Table<'_> {
    /// The table as a [C header](crate::manual::firmware#a-c-header), whose names begin with `prefix`.
    /// It is written a byte of the table at a time as it is displayed.
    ///
    /// # Errors
    /// If `prefix` is not a C identifier.
    pub fn c_header(&self, prefix: &str) -> Result<impl fmt::Display, EmitError> {
        let is_legal = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if !prefix.chars().all(is_legal) || !prefix.starts_with(|c: char| !c.is_ascii_digit()) {
            return Err(EmitError::BadPrefix(prefix.into()));
        }
        Ok(common::from_fn(move |f| write_header(*self, prefix, f)))
    }
}

fn write_header(table: Table<'_>, prefix: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    let FrogPuzzle { rules, start, goal } = table.puzzle;
    let (lookup, size, bytes) = lookup(table);
    let is_wide = matches!(table.reader, Reader::Compact(it) if it.shape.edge_bytes > 4);
    let hops: u8 = rules.hops().lengths().map(|length| 1 << length).sum();
    let values: [(_, &dyn fmt::Display); 16] = [
        ("$LOOKUP", &lookup),
        ("$WORD", &if is_wide { "uint64_t" } else { "uint32_t" }),
        ("$BYTES", &size),
        ("$RULES", &rules),
        ("$STONES", &goal.stone_count()),
        ("$START", &start),
        ("$GOAL", &goal),
        ("$RIGHT", &goal.frog_count(Frog::Right)),
        ("$LEFT", &goal.frog_count(Frog::Left)),
        ("$HOPS", &format!("{hops:#04x}")),
        ("$OVER_GAP", &u8::from(rules.over() == Over::Anything)),
        ("$OVER_TEAM", &u8::from(rules.over() != Over::Opponent)),
        ("$BACKWARD", &u8::from(rules.backward())),
        ("$BANKS", &u8::from(rules.banks())),
        ("$P", &prefix.to_uppercase()),
        ("$p", &prefix),
    ];
    let text = fill(include_str!("header.h.in"), &values);
    let (before, after) = text.split_once("$DATA").unwrap_or((&text, ""));
    f.write_str(before)?;
    for (i, byte) in bytes.enumerate() {
        let indent = if i % 24 == 0 { "\n    " } else { "" };
        write!(f, "{indent}{byte},")?;
    }
    f.write_str(after)
}

/// The C function that reads the table's storage, the number of bytes that it reads, and those.
/// `docs/file-format.md` gives each layout.
fn lookup(table: Table<'_>) -> (String, usize, Box<dyn Iterator<Item = &u8> + '_>) {
    let bytes = table.reader.bytes();
    match table.reader {
        Reader::Array(_) => {
            let lookup = include_str!("array.h.in").into();
            (lookup, bytes.len(), Box::new(bytes.iter()))
        }
        // An entry is 8 bytes of board and 3 of answer. The bytes of board that are always 0 are dropped.
        Reader::Sorted(sorted) => {
            let key_bytes = table.goal().stone_count().div_ceil(4);
            let entries = bytes.chunks_exact(ENTRY_BYTES);
            let bytes = entries.flat_map(move |entry| entry[..key_bytes].iter().chain(&entry[8..]));
            let lookup = fill(include_str!("sorted.h.in"), &[("$KEY_BYTES", key_bytes)]);
            (lookup, sorted.len() * (key_bytes + 3), Box::new(bytes))
        }
        // The edges stay as they are, and the shape after them becomes constants.
        Reader::Compact(CompactReader { shape, .. }) => {
            let values = [
                ("$MAX_ANSWER", shape.max_answer),
                ("$WEIGHT_BITS", 8 * u32::from(shape.weight_bytes)),
                ("$EDGE_BYTES", shape.edge_bytes.into()),
                ("$ROOT_STONES", shape.root_stones()),
                ("$ROOT_EDGES", fan_out(shape.root_stones())),
                ("$STRIDE", shape.stride.into()),
                ("$NODE_EDGES", fan_out(shape.stride.into())),
            ];
            let lookup = fill(include_str!("compact.h.in"), &values);
            let size = bytes.len().saturating_sub(Shape::BYTES);
            (lookup, size, Box::new(bytes[..size].iter()))
        }
    }
}

/// Replaces each name in turn, so a value may hold names that come later.
fn fill(template: &str, values: &[(&str, impl ToString)]) -> String {
    values.iter().fold(template.into(), |text, (name, value)| {
        text.replace(name, &value.to_string())
    })
}
