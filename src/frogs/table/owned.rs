//! A table that owns its bytes.

use std::fmt;
use std::vec::Vec;

use super::Table;
use crate::common::memory::{MemoryError, Meter};
use crate::frogs::rules::{Board, FrogPuzzle};
use crate::frogs::storage::Answer;
use crate::frogs::storage::Storage;
use crate::frogs::storage::reader::Reader;
use crate::frogs::storage::sorted::SortedReader;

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

    /// The sorted table of these `answers`, one for each of its `solvable` boards.
    pub(crate) fn sorted(
        puzzle: FrogPuzzle,
        answers: impl Iterator<Item = (Board, Answer)>,
        solvable: u64,
        meter: &Meter,
    ) -> Result<Self, MemoryError> {
        let (mut entries, mut largest) = (meter.filled(Default::default(), solvable)?, 0);
        let answers = answers.inspect(|(_, answer)| largest = answer.distance().max(largest));
        SortedReader::encode(answers, &mut entries);
        Ok(Self {
            puzzle,
            max_distance: largest,
            storage: Storage::Sorted,
            bytes: entries.into_inner().into_flattened(),
        })
    }
}

impl fmt::Debug for OwnedTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedTable").field(&self.table()).finish()
    }
}
