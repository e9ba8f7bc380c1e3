//! A table that owns its bytes.

use std::fmt;
use std::vec::Vec;

use crate::board::Board;
use crate::rules::Rules;
use crate::store::Store;
use crate::table::Table;

#[derive(Clone)]
pub(super) enum Bytes {
    Array(Vec<u8>),
    Sorted(Vec<u8>),
}

/// A table that was solved at run time, and owns its bytes.
#[derive(Clone)]
pub struct OwnedTable {
    pub(super) rules: Rules,
    pub(super) start: Board,
    pub(super) goal: Board,
    pub(super) max_distance: u16,
    pub(super) bytes: Bytes,
}

impl OwnedTable {
    /// Lends the handle that answers every query.
    #[inline]
    pub fn table(&self) -> Table<'_> {
        let store = match &self.bytes {
            Bytes::Array(cells) => Store::Array(cells),
            Bytes::Sorted(entries) => Store::Sorted(entries),
        };
        Table::new(self.rules, self.start, self.goal, self.max_distance, store)
    }
}

impl fmt::Debug for OwnedTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedTable").field(&self.table()).finish()
    }
}
