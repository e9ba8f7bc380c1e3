//! A cell for each key of a range.

use super::key_range::KeyRange;
use crate::common::records::Records;

/// A map from key to code, in one read.
#[derive(Clone, Copy, Debug)]
pub struct Array {
    pub keys: KeyRange,
    /// Nothing, and the code plus 1. An absent key has 0.
    pub cells: Records,
}

impl Array {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], key: u64) -> Option<u64> {
        let [_, cell] = self.cells.get(bytes, self.keys.index(key)?)?;
        cell.checked_sub(1)
    }

    /// Visits each key and its code.
    #[cfg(feature = "generate")]
    pub(crate) fn for_each(self, bytes: &[u8], mut visit: impl FnMut(u64, u64)) {
        for (index, [_, cell]) in self.cells.iter(bytes) {
            if let Some(code) = cell.checked_sub(1) {
                visit(self.keys.key(index), code);
            }
        }
    }
}
