//! A tablebase as a C header: the values for `c.h.in`.

use std::string::{String, ToString};
use std::vec::Vec;
use std::{fmt, format};

use super::handle::Tablebase;
use super::puzzle::Puzzle;
use super::storage::{Code, Storage, diagram::Diagram};
use crate::common::c::{Value, header, value};
use crate::common::emit::EmitError;

impl<'a, P: Puzzle> Tablebase<'a, P> {
    /// The table as a [C header](crate::manual::firmware#a-c-header), whose one function,
    /// `{prefix}_distance`, takes the key of a canonical state. It is written a byte of the table at a
    /// time as it is displayed.
    ///
    /// # Errors
    /// If `prefix` is not a C identifier, or the table is a constant that fails its
    /// [`check`](Self::check).
    pub fn c_header(&self, prefix: &str) -> Result<impl fmt::Display + use<'a, P>, EmitError> {
        let start = self.starts().next().filter(|_| self.may_answer());
        let start = self.puzzle.canonical(start.ok_or(EmitError::OtherRules)?);
        let distance = match self.code(start) {
            Code::ABSENT => "$P_UNKNOWN".into(),
            code => (code.distance()).map_or("$P_DEAD".into(), |it| it.to_string()),
        };
        let dead_end = match self.layout.has_dead_ends {
            true => "$P_DEAD",
            false => "$P_UNKNOWN",
        };
        // In C++98, a decimal constant past 31 bits is not signed everywhere.
        let max_distance = match self.max_distance() {
            max @ ..0x8000_0000 => max.to_string(),
            max => format!("((int64_t){max}u)"),
        };
        let is_large = self.bytes.len() as u64 >= 1 << 28;
        let (mut values, appendix) = lookup(self.layout.storage, self.bytes.len() as u64);
        values.extend([
            value("START", in_comment(&format!("{start:?}"))),
            value("START_KEY", format!("{:#x}", self.puzzle.key(start))),
            value("START_DISTANCE", distance),
            value("MAX_DISTANCE", max_distance),
            value("DEAD_END", dead_end),
            value("PLACE", if is_large { "uint64_t" } else { "uint32_t" }),
        ]);
        let bytes = self.bytes.iter().copied().chain(appendix);
        header(prefix, include_str!("c.h.in"), values, bytes)
    }
}

/// The values for a storage of `size` bytes, and the bytes that follow those. An array of constants
/// would take RAM on AVR, so a diagram's shifts and any tiers lie there.
fn lookup(storage: Storage, size: u64) -> (Vec<Value>, Vec<u8>) {
    let (mut values, mut appendix) = (Vec::new(), Vec::new());
    if let Storage::Diagram(it) | Storage::Ranked(it, _) | Storage::Tiered(it, _) = &storage {
        values.extend(diagram(it, size));
        appendix.extend(it.shifts.iter().take(it.digits.into()).rev());
    }
    match storage {
        Storage::Array(array) => values.extend([
            value("LOOKUP", "$ARRAY"),
            constant("BASE", array.keys.base),
            constant("LAST", array.keys.last),
            value("SHIFT", array.keys.shift),
            value("CODE_BITS", array.cells.stride),
        ]),
        Storage::Hash(hash) => values.extend([
            value("LOOKUP", "$HASH"),
            constant("MAX_KEY", hash.max_key),
            constant("BUCKET_MULTIPLIER", hash.multipliers[0]),
            constant("HOME_MULTIPLIER", hash.multipliers[1]),
            constant("BUCKETS", hash.buckets),
            constant("HOMES", hash.homes),
            value("CODE_BITS", hash.slots.split),
            value("TAG_BITS", hash.slots.stride - hash.slots.split),
        ]),
        Storage::Diagram(_) => values.extend([value("LOOKUP", "$DIAGRAM"), value("CODE", "sum")]),
        Storage::Ranked(_, codes) => values.extend([
            value("LOOKUP", "$DIAGRAM"),
            value("CODE", "$RANKED_CODE"),
            value("CODE_BITS", codes.stride),
        ]),
        Storage::Tiered(ranks, codes) => {
            values.extend([
                value("LOOKUP", "$TIERED"),
                value("CODE", "$p_tiered_(sum)"),
                constant("FLAGS_AT", 8 * (ranks.size() + codes.palette.size())),
            ]);
            for tier in codes.tiers.iter().filter(|tier| tier.fields > 0) {
                let numbers = [tier.blocks, tier.field_bytes() as u32, tier.width.into()];
                appendix.extend(numbers.map(u32::to_le_bytes).as_flattened());
            }
        }
    }
    (values, appendix)
}

fn diagram(diagram: &Diagram, size: u64) -> [Value; 11] {
    [
        constant("MASK", diagram.fixed[0]),
        constant("FIXED", diagram.fixed[1]),
        constant("ROOT_WEIGHT", diagram.root.0),
        constant("ROOT", diagram.root.1),
        value("DIGIT_BITS", diagram.digit_bits),
        value("WEIGHT_BITS", diagram.cells.split),
        value("LINK_BITS", diagram.cells.stride - diagram.cells.split),
        constant("CELLS_AT", 8 * diagram.weights.size()),
        constant("CODES_AT", 8 * diagram.size()),
        constant("SHIFTS_AT", 8 * size),
        constant("TIERS_AT", 8 * (size + u64::from(diagram.digits))),
    ]
}

/// An unsigned constant. C++98, which is avr-g++'s default, has no literal of 64 bits.
fn constant(name: &'static str, number: impl Into<u64>) -> Value {
    let number: u64 = number.into();
    match (number >> 32, number as u32) {
        (0, low) => value(name, format!("{low}u")),
        (high, low) => value(name, format!("((uint64_t){high:#x}u << 32 | {low:#x}u)")),
    }
}

/// Text that cannot end a comment or its line, begin a trigraph, or name a value.
fn in_comment(text: &str) -> String {
    let escape = |c: char| match c {
        ' '..='~' if !"*?\\$".contains(c) => c.to_string(),
        _ => c.escape_unicode().to_string(),
    };
    text.chars().map(escape).collect()
}
