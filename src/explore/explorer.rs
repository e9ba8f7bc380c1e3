//! The handle that each count is a method of.

use crate::shared::memory::{DEFAULT_LIMIT, Meter};
use crate::shared::table::Table;

/// A table to count in, and the memory to do it in.
///
/// What depends on a start uses the table's. For another, see [`Table::with_start`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Explorer<'a> {
    pub(super) table: Table<'a>,
    max_memory: u64,
}

impl<'a> Explorer<'a> {
    /// An explorer of `table`, with a [memory limit](Self::with_max_memory) of 512 MiB.
    pub const fn new(table: Table<'a>) -> Self {
        let max_memory = DEFAULT_LIMIT;
        Self { table, max_memory }
    }

    /// Limits the memory for each count, the table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    pub(super) const fn meter(&self) -> Meter {
        Meter::beside(self.table.size_in_bytes(), self.max_memory)
    }
}
