//! A table that owns its bytes.

use std::fmt;
use std::vec::Vec;

use super::Table;
use crate::frogs::rules::FrogPuzzle;
use crate::frogs::storage::{Reader, Storage};

/// A table that owns its bytes.
#[derive(Clone)]
pub struct OwnedTable {
    pub(crate) puzzle: FrogPuzzle,
    pub(crate) max_distance: u16,
    pub(crate) storage: Storage,
    pub(crate) bytes: Vec<u8>,
}

impl OwnedTable {
    /// Lends the handle that answers every query.
    #[inline]
    pub fn table(&self) -> Table<'_> {
        let reader = Reader::new(self.storage, &self.bytes, None);
        // The bytes may have come from a file.
        Table::new(self.puzzle, self.max_distance, reader).into_loaded()
    }
}

impl fmt::Debug for OwnedTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedTable").field(&self.table()).finish()
    }
}
