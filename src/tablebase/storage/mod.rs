//! How a table's distances lie in its bytes: a key in, a code out.
//!
//! The readers use wrapping arithmetic and checked reads, so that none has a path to a panic.
//! A table file holds a [`Storage`] as serde derives it, so the order and the types of all these
//! fields and variants are part of its format.

#![allow(missing_docs, reason = "these types are public only for emitted code")]
#![cfg_attr(
    not(all(feature = "file", feature = "generate")),
    allow(dead_code, reason = "other builds use a part")
)]

pub mod array;
pub mod diagram;
pub mod tiers;

use crate::common::hash::PerfectHash;
use crate::common::records::Records;
use array::{Array, skip};
use diagram::Diagram;
use tiers::Tiers;

/// All that a table has beside its bytes. The emitter writes it as `Debug` shows it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub storage: Storage,
    pub max_distance: u32,
    /// Whether the dead states are stored.
    pub has_dead_ends: bool,
    /// The number of starts that the solver was given. It bounds a walk on other rules.
    pub starts: u32,
    /// The number of canonical states that it met, stored or not. It bounds such a walk too.
    pub states: u32,
    /// The digest of the sample of the rules that it solved.
    pub digest: u32,
}

/// A map from key to code.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
pub enum Storage {
    Array(Array),
    Hash(PerfectHash),
    Diagram(Diagram),
    /// A diagram gives a key's *rank*, the number of lesser keys. The codes follow it, in rank order.
    Ranked(Diagram, Records),
    /// The same, with the codes in tiers.
    Tiered(Diagram, Tiers),
}

impl Storage {
    /// A key's code. Where the layout is known, only its reader remains.
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8], key: u64) -> Code {
        Code(self.read(bytes, key).unwrap_or(0))
    }

    #[inline(always)]
    fn read(&self, bytes: &[u8], key: u64) -> Option<u64> {
        match self {
            Self::Array(array) => array.get(bytes, key),
            Self::Hash(hash) => hash.get(bytes, key),
            Self::Diagram(diagram) => diagram.get(bytes, key).map(u64::from),
            Self::Ranked(ranks, codes) => {
                Some(codes.get(skip(bytes, ranks.size())?, ranks.get(bytes, key)?.into())?[1])
            }
            Self::Tiered(ranks, codes) => Some(
                codes
                    .get(skip(bytes, ranks.size())?, ranks.get(bytes, key)?)?
                    .into(),
            ),
        }
    }

    /// A key's code, for a layout that the compiler cannot see. Each usual layout of the fastest form
    /// has a branch of its own, so that its reader is compiled with those widths as constants.
    pub(crate) fn get_at_run_time(&self, bytes: &[u8], key: u64) -> Code {
        use diagram::{WIDE_CELLS, WIDE_DIGIT_BITS};
        const BYTES: Records = Records {
            stride: 8,
            split: 0,
        };
        let is_wide = |it: &Diagram| {
            (it.weights.0, it.digit_bits, it.cells) == (0, WIDE_DIGIT_BITS, WIDE_CELLS)
        };
        match self {
            // Firmware links only the general reader.
            _ if usize::BITS < 64 => self.get_in_general(bytes, key),
            Self::Array(array) if array.cells == BYTES => self.get(bytes, key),
            Self::Hash(hash) if hash.slots.stride == 64 => self.get(bytes, key),
            Self::Ranked(ranks, BYTES) if is_wide(ranks) => self.get(bytes, key),
            _ => self.get_in_general(bytes, key),
        }
    }

    #[inline(never)]
    fn get_in_general(&self, bytes: &[u8], key: u64) -> Code {
        self.get(bytes, key)
    }

    /// Whether each width and shift is one that the readers take, and suits so many bytes. A file may
    /// have any.
    pub(crate) fn is_valid(&self, bytes: u64) -> bool {
        let holds_codes = |it: &Records| it.is_valid() && it.split == 0;
        match self {
            Self::Array(Array { keys, cells }) => {
                holds_codes(cells)
                    && keys.shift < u64::BITS
                    && bytes == cells.size(keys.last.saturating_add(1))
            }
            Self::Hash(hash) => hash.slots.is_valid() && bytes > 2 * u64::from(hash.buckets),
            Self::Diagram(diagram) => diagram.is_valid() && bytes == diagram.size(),
            Self::Ranked(ranks, codes) => {
                ranks.is_valid() && holds_codes(codes) && bytes > ranks.size()
            }
            Self::Tiered(ranks, codes) => {
                ranks.is_valid()
                    && codes.tiers.iter().all(|tier| tier.width < 32)
                    && bytes == ranks.size() + codes.size()
            }
        }
    }

    /// The number of keys that have a code, in time that is linear in the bytes. There is none for a
    /// hash in which two keys could share a slot.
    #[cfg(feature = "generate")]
    pub(crate) fn count(&self, bytes: &[u8]) -> Option<u64> {
        let (records, bytes, field) = match self {
            Self::Array(array) => (array.cells, bytes, 1),
            Self::Hash(hash) if !hash.is_exact(hash.slots.stride - hash.slots.split) => {
                return None;
            }
            Self::Hash(hash) => (hash.slots, hash.parts(bytes)?.1, 0),
            Self::Diagram(it) | Self::Ranked(it, _) | Self::Tiered(it, _) => {
                return Some(it.count(bytes));
            }
        };
        let codes = (0..).map_while(|index| Some(records.get(bytes, index)?[field]));
        Some(codes.filter(|&code| code > 0).count() as u64)
    }
}

/// What a table holds for a key: one of the constants, or a positive distance plus 2. In this order,
/// `code − 2` is the distance, or 0 for a dead end, or negative for the two rare codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Code(pub(crate) u64);

impl Code {
    pub(crate) const ABSENT: Self = Self(0);
    pub(crate) const GOAL: Self = Self(1);
    pub(crate) const DEAD: Self = Self(2);

    #[inline(always)]
    pub(crate) fn new(distance: Option<u32>) -> Self {
        match distance {
            None => Self::DEAD,
            Some(0) => Self::GOAL,
            Some(distance) => Self(u64::from(distance) + 2),
        }
    }

    /// The distance, unless the state is dead or absent.
    #[inline(always)]
    pub(crate) fn distance(self) -> Option<u32> {
        match self.0.checked_sub(2) {
            None => (self == Self::GOAL).then_some(0),
            Some(distance) => distance.try_into().ok().filter(|&distance| distance > 0),
        }
    }
}
