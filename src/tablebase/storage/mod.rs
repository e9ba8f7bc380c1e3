//! How a table's answers lie in its bytes: a key in, an answer out.
//!
//! The readers use wrapping arithmetic and checked reads, so that none has a path to a panic.

#![allow(missing_docs, reason = "these types are public only for emitted code")]

pub mod answer;
pub mod diagram;
pub mod hash;
pub mod records;

use answer::Answer;
use diagram::Diagram;
use hash::PerfectHash;
use records::Records;

/// All that a reader needs beside the bytes. The emitter writes it as `Debug` shows it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub keys: KeyRange,
    pub storage: Storage,
    /// The bits of a best move's index.
    pub move_bits: u32,
    pub max_distance: u32,
}

/// A map from an index to the code of an [`Answer`].
#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Array(Records),
    Hash(PerfectHash),
    Diagram(Diagram),
}

/// The keys `base + index × 2^shift`, for each index up to `last`.
#[derive(Clone, Copy, Debug)]
pub struct KeyRange {
    pub base: u64,
    pub shift: u32,
    pub last: u64,
}

impl KeyRange {
    /// The index of a key. Since the bits rotate, it is past `last` for every key outside the range.
    #[inline(always)]
    pub(crate) const fn index(self, key: u64) -> u64 {
        key.wrapping_sub(self.base).rotate_right(self.shift)
    }
}

impl Layout {
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8], key: u64) -> Option<Answer> {
        let index = self.keys.index(key);
        if index > self.keys.last {
            return None;
        }
        let code = match self.storage {
            Storage::Array(cells) => cells.get(bytes, index)?[0],
            Storage::Hash(hash) => hash.get(bytes, index)?,
            Storage::Diagram(diagram) => diagram.get(bytes, index)?,
        };
        Answer::from_code(code, self.move_bits)
    }

    /// Visits every key that has an answer, in no particular order.
    #[cfg(feature = "generate")]
    #[inline]
    pub(crate) fn for_each(&self, bytes: &[u8], mut visit: impl FnMut(u64, Answer)) {
        let mut visit = |index: u64, code| {
            if let Some(answer) = Answer::from_code(code, self.move_bits) {
                visit(
                    self.keys.base.wrapping_add(index << self.keys.shift),
                    answer,
                );
            }
        };
        match self.storage {
            Storage::Array(cells) => (0..=self.keys.last)
                .map_while(|index| Some((index, cells.get(bytes, index)?)))
                .for_each(|(index, [code, _])| visit(index, code)),
            Storage::Hash(hash) => _ = hash.for_each(bytes, &mut visit),
            Storage::Diagram(diagram) => diagram.for_each(bytes, &mut visit),
        }
    }
}
