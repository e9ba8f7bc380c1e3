//! A table as one C99 header: `header.h.in` and its storage's lookup, with their `$` names filled in.
//!
//! Every global name is the prefix, or its capitals, and then a suffix that begins with `_`. No
//! suffix ends with another, so two prefixes never give the same name.

use std::io::{self, Write};
use std::str::FromStr;

use frogtable::{__private, Frog, Over, Storage, Table};

use crate::memory::MemoryLimit;

/// The start of every identifier in a header.
#[derive(Clone)]
pub struct Prefix(String);

impl Default for Prefix {
    fn default() -> Self {
        Self("frog".into())
    }
}

impl FromStr for Prefix {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let legal = text.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
        if legal && text.starts_with(|c: char| !c.is_ascii_digit()) {
            return Ok(Self(text.into()));
        }
        Err("a prefix is a C identifier: ASCII letters, digits and _, with no digit first")
    }
}

pub fn write_header(
    table: Table<'_>,
    Prefix(prefix): &Prefix,
    budget: MemoryLimit,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Reader {
        lookup,
        bytes,
        size,
        word,
    } = Reader::new(table)?;
    let (rules, goal) = (table.rules(), table.goal());
    let hops: u8 = rules.hops().lengths().map(|length| 1 << length).sum();
    let flag = |flag| u8::from(flag).to_string();
    let values = [
        ("$LOOKUP", lookup),
        ("$WORD", word.into()),
        ("$BYTES", size.to_string()),
        ("$RULES", rules.to_string()),
        ("$FINGERPRINT", fingerprint(table, budget)),
        ("$STONES", goal.stone_count().to_string()),
        ("$START", table.start().to_string()),
        ("$GOAL", goal.to_string()),
        ("$RIGHT", goal.frog_count(Frog::Right).to_string()),
        ("$LEFT", goal.frog_count(Frog::Left).to_string()),
        ("$HOPS", format!("{hops:#04x}")),
        ("$OVER_GAP", flag(rules.over() == Over::Anything)),
        ("$OVER_TEAM", flag(rules.over() != Over::Opponent)),
        ("$BACKWARD", flag(rules.backward())),
        ("$BANKS", flag(rules.banks())),
        ("$P", prefix.to_uppercase()),
        ("$p", prefix.clone()),
    ];
    let text = fill(include_str!("header.h.in"), &values);
    let (before, after) = text.split_once("$DATA").unwrap_or((&text, ""));
    out.write_all(before.as_bytes())?;
    for (i, byte) in bytes.enumerate() {
        let indent = if i % 24 == 0 { "\n    " } else { "" };
        write!(out, "{indent}{byte},")?;
    }
    out.write_all(after.as_bytes())
}

fn fingerprint(table: Table<'_>, budget: MemoryLimit) -> String {
    match budget.explorer(table).solvable_count() {
        Ok(solvable) if budget.can_list(table, solvable) => table.fingerprint().to_string(),
        _ => "none, since the table is too large to list".into(),
    }
}

/// The part of a header that depends on the storage. `docs/file-format.md` gives each layout.
struct Reader<'a> {
    lookup: String,
    bytes: Box<dyn Iterator<Item = &'a u8> + 'a>,
    size: usize,
    /// A C type that holds the widest number in the bytes.
    word: &'static str,
}

impl<'a> Reader<'a> {
    fn new(table: Table<'a>) -> io::Result<Self> {
        let (answers, stones) = (__private::answers(&table), table.goal().stone_count());
        let reader = match table.storage() {
            Storage::Array => Some(Self::verbatim(
                include_str!("array.h.in").into(),
                answers,
                2,
            )),
            Storage::Sorted | Storage::Hashed => Some(Self::sorted(answers, stones)),
            Storage::Compact => Self::diagram(table),
            _ => None,
        };
        reader.ok_or_else(|| io::Error::other("C has no reader for this storage"))
    }

    fn verbatim(lookup: String, bytes: &'a [u8], widest: u8) -> Self {
        Self {
            lookup,
            bytes: Box::new(bytes.iter()),
            size: bytes.len(),
            word: if widest > 4 { "uint64_t" } else { "uint32_t" },
        }
    }

    /// The edges stay as they are, and the shape after them becomes constants in the lookup.
    fn diagram(table: Table<'a>) -> Option<Self> {
        let (edges, shape) = __private::diagram(&table)?;
        let values = [
            ("$MAX_ANSWER", shape.max_answer),
            ("$WEIGHT_BITS", 8 * u32::from(shape.weight_bytes)),
            ("$EDGE_BYTES", shape.edge_bytes.into()),
            ("$ROOT_STONES", shape.root_stones()),
            ("$ROOT_EDGES", __private::fan_out(shape.root_stones())),
            ("$STRIDE", shape.stride.into()),
            ("$NODE_EDGES", __private::fan_out(shape.stride.into())),
        ];
        let lookup = fill(include_str!("diagram.h.in"), &values);
        Some(Self::verbatim(lookup, edges, shape.edge_bytes))
    }

    /// An entry is 8 bytes of board and 3 of answer. This drops the bytes of board that are always 0.
    fn sorted(entries: &'a [u8], stones: usize) -> Self {
        let key_bytes = stones.div_ceil(4);
        let entries = entries.chunks_exact(8 + 3);
        let trim = move |entry: &'a [u8]| entry[..key_bytes].iter().chain(&entry[8..]);
        Self {
            lookup: fill(include_str!("sorted.h.in"), &[("$KEY_BYTES", key_bytes)]),
            size: entries.len() * (key_bytes + 3),
            bytes: Box::new(entries.flat_map(trim)),
            word: "uint32_t",
        }
    }
}

/// Replaces each name in turn, so a value may hold names that come later.
fn fill(template: &str, values: &[(&str, impl ToString)]) -> String {
    values.iter().fold(template.into(), |text, (name, value)| {
        text.replace(name, &value.to_string())
    })
}
