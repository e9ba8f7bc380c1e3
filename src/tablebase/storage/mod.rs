//! How a table's distances lie in its bytes: a key in, a code out.
//!
//! A *code* is a distance plus 1, or 0 for a dead state. The readers use wrapping arithmetic and
//! checked reads, so that none has a path to a panic.

#![allow(missing_docs, reason = "these types are public only for emitted code")]

pub mod array;
pub mod diagram;
pub mod tiers;

use crate::common::hash::PerfectHash;
use array::Array;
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
pub enum Storage {
    Array(Array),
    Hash(PerfectHash),
    Diagram(Diagram),
    /// A diagram gives a key's *rank*, the number of lesser keys. The codes follow it, in rank order.
    Ranked(Diagram, Tiers),
}

impl Storage {
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8], key: u64) -> Option<u64> {
        match self {
            Self::Array(array) => array.get(bytes, key),
            Self::Hash(hash) => hash.get(bytes, key),
            Self::Diagram(diagram) => diagram.get(bytes, key),
            Self::Ranked(ranks, tiers) => tiers.get(bytes, ranks.get(bytes, key)?),
        }
    }

    /// The number of keys that have a code, in time that is linear in the bytes.
    #[cfg(feature = "generate")]
    pub(crate) fn count(&self, bytes: &[u8]) -> u64 {
        match self {
            Self::Array(array) => array.count(bytes),
            Self::Hash(hash) => hash.count(bytes),
            Self::Diagram(diagram) | Self::Ranked(diagram, _) => diagram.count(bytes),
        }
    }
}

#[cfg(feature = "generate")]
#[inline]
pub(crate) fn to_code(distance: Option<u32>) -> u64 {
    distance.map_or(0, |distance| u64::from(distance) + 1)
}

#[inline(always)]
pub(crate) fn to_distance(code: u64) -> Option<u32> {
    (code > 0).then_some(code.wrapping_sub(1) as u32)
}
