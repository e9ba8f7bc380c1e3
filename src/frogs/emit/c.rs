//! A frog table as a C header: the values for `c.h.in`.

use std::vec::Vec;
use std::{fmt, format};

use crate::common::c::{header, value};
use crate::common::emit::EmitError;
use crate::frogs::rules::{Frog, FrogPuzzle, Over};
use crate::frogs::storage::compact::shape::{Shape, fan_out};
use crate::frogs::storage::{CompactReader, Reader, sorted::ENTRY_BYTES};
use crate::frogs::table::Table;

impl<'a> Table<'a> {
    /// The table as a [C header](crate::manual::firmware#a-c-header), whose names begin with `prefix`.
    /// It is written a byte of the table at a time as it is displayed.
    ///
    /// # Errors
    /// If `prefix` is not a C identifier.
    pub fn c_header(&self, prefix: &str) -> Result<impl fmt::Display + use<'a>, EmitError> {
        let FrogPuzzle { rules, start, goal } = self.puzzle;
        let is_wide = matches!(self.reader, Reader::Compact(it) if it.shape.edge_bytes > 4);
        let hops: u8 = rules.hops().lengths().map(|length| 1 << length).sum();
        let mut values = Vec::from([
            value("WORD", if is_wide { "uint64_t" } else { "uint32_t" }),
            value("RULES", rules),
            value("STONES", goal.stone_count()),
            value("START", start),
            value("GOAL", goal),
            value("RIGHT", goal.frog_count(Frog::Right)),
            value("LEFT", goal.frog_count(Frog::Left)),
            value("HOPS", format!("{hops:#04x}")),
            value("OVER_GAP", u8::from(rules.over() == Over::Anything)),
            value("OVER_TEAM", u8::from(rules.over() != Over::Opponent)),
            value("BACKWARD", u8::from(rules.backward())),
            value("BANKS", u8::from(rules.banks())),
        ]);
        // The header drops some bytes of each entry. `docs/file-format.md` gives the layouts.
        let (mut bytes, mut dropped) = (self.reader.bytes(), 0..0);
        match self.reader {
            Reader::Array(_) => values.push(value("LOOKUP", "$ARRAY")),
            // Of an entry's 8 bytes of board, the last are always 0.
            Reader::Sorted(_) => {
                dropped = goal.stone_count().div_ceil(4)..8;
                values.extend([
                    value("LOOKUP", "$SORTED"),
                    value("KEY_BYTES", dropped.start),
                ]);
            }
            // The edges stay as they are, and the shape after them becomes constants.
            Reader::Compact(CompactReader { shape, .. }) => {
                bytes = &bytes[..bytes.len().saturating_sub(Shape::BYTES)];
                values.extend([
                    value("LOOKUP", "$COMPACT"),
                    value("MAX_ANSWER", shape.max_answer),
                    value("WEIGHT_BITS", 8 * shape.weight_bytes),
                    value("EDGE_BYTES", shape.edge_bytes),
                    value("ROOT_STONES", shape.root_stones()),
                    value("ROOT_EDGES", fan_out(shape.root_stones())),
                    value("STRIDE", shape.stride),
                    value("NODE_EDGES", fan_out(shape.stride.into())),
                ]);
            }
        }
        let kept = (bytes.iter().enumerate())
            .filter(move |(index, _)| !dropped.contains(&(index % ENTRY_BYTES)))
            .map(|(_, &byte)| byte);
        header(prefix, include_str!("c.h.in"), values, kept)
    }
}
