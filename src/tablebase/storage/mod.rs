//! How a table's answers lie in its bytes: a key in, an answer out.
//!
//! The readers use wrapping arithmetic and checked reads, so that none has a path to a panic.

#![allow(missing_docs, reason = "these types are public only for emitted code")]

pub mod answer;
pub mod array;
pub mod diagram;
pub mod key_range;

use crate::common::hash::PerfectHash;
use answer::Answer;
use array::Array;
use diagram::Diagram;

/// All that a reader needs beside the bytes. The emitter writes it as `Debug` shows it.
#[derive(Clone, Copy, Debug)]
pub struct Layout {
    pub storage: Storage,
    /// The bits of a best move's index.
    pub move_bits: u32,
    pub max_distance: u32,
}

/// A map from a key to the code of an [`Answer`].
#[derive(Clone, Copy, Debug)]
pub enum Storage {
    Array(Array),
    Hash(PerfectHash),
    Diagram(Diagram),
}

impl Layout {
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8], key: u64) -> Option<Answer> {
        let code = match self.storage {
            Storage::Array(array) => array.get(bytes, key)?,
            Storage::Hash(hash) => hash.get(bytes, key)?,
            Storage::Diagram(diagram) => diagram.get(bytes, key)?,
        };
        Some(Answer::from_code(code, self.move_bits))
    }

    /// Visits every key that has an answer, in no particular order.
    #[cfg(feature = "generate")]
    pub(crate) fn for_each(&self, bytes: &[u8], mut visit: impl FnMut(u64, Answer)) {
        let visit = |key, code| visit(key, Answer::from_code(code, self.move_bits));
        match self.storage {
            Storage::Array(array) => array.for_each(bytes, visit),
            Storage::Hash(hash) => hash.for_each(bytes, visit),
            Storage::Diagram(diagram) => diagram.for_each(bytes, visit),
        }
    }
}
