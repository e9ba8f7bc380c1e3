//! A table's answers in the compact storage.

use super::error::SolveError;
use crate::shared::diagram::{Diagram, encode::Compact};
use crate::shared::memory::{MemoryError, Meter};
use crate::shared::table::{Table, owned::OwnedTable};

impl Table<'_> {
    /// The same answers and start, with [`Storage::Compact`](crate::Storage::Compact).
    ///
    /// The bytes depend only on the answers, so builds are reproducible.
    ///
    /// # Errors
    /// If the system refuses the memory.
    pub fn to_compact(&self, form: Compact) -> Result<OwnedTable, SolveError> {
        Ok(self.to_compact_within(form, u64::MAX)?)
    }

    /// The same within a memory limit that also covers this table.
    pub(crate) fn to_compact_within(
        self,
        form: Compact,
        limit: u64,
    ) -> Result<OwnedTable, MemoryError> {
        Diagram::of(&self, &Meter::beside(self.size_in_bytes(), limit))?.encode(self.puzzle, form)
    }
}
