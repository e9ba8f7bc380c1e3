//! A table that owns its bytes, and the choice of storage for a search's answers.

use std::fmt;
use std::vec::Vec;

use super::handle::Table;
use crate::puzzle::{Board, Domain, Rules};
use crate::solve::budget::{Budget, Budgeted, MemoryError};
use crate::solve::search::Progress;
use crate::storage::array::{Array, Cell};
use crate::storage::sorted::Sorted;
use crate::storage::{Answer, Storage, Store};

/// A table that owns its bytes.
#[derive(Clone)]
pub struct OwnedTable {
    pub(crate) rules: Rules,
    pub(crate) start: Board,
    pub(crate) goal: Board,
    pub(crate) max_distance: u16,
    pub(crate) storage: Storage,
    pub(crate) bytes: Vec<u8>,
}

impl OwnedTable {
    /// Lends the handle that answers every query.
    #[inline]
    pub fn table(&self) -> Table<'_> {
        let store = Store::new(self.storage, &self.bytes, None);
        // The bytes may have come from a file.
        Table::new(self.rules, self.start, self.goal, self.max_distance, store).into_loaded()
    }

    /// A table whose start is its goal.
    pub(crate) fn new(
        rules: Rules,
        goal: Board,
        max_distance: u16,
        storage: Storage,
        bytes: Vec<u8>,
    ) -> Self {
        let start = goal;
        Self {
            rules,
            start,
            goal,
            max_distance,
            storage,
            bytes,
        }
    }

    /// The table with an answer in `cells` for each board. An array takes them over with no copy.
    pub(crate) fn from_cells(
        rules: Rules,
        goal: Board,
        mut cells: Vec<Cell>,
        end: Progress,
        budget: Budget,
    ) -> Result<Self, MemoryError> {
        if Storage::default_for(goal, end.solvable, end.distance).0 != Storage::Array {
            let (array, mut cursor) = (Array::new(cells.as_flattened()), 0);
            let answers = std::iter::from_fn(|| array.next_entry(&mut cursor, goal));
            return Self::from_answers(rules, goal, answers, end, budget.holding(cells.bytes()));
        }
        if !rules.banks() {
            Array::encode(&mut cells, Domain::new(rules, goal));
        }
        Ok(Self::new(
            rules,
            goal,
            end.distance,
            Storage::Array,
            cells.into_flattened(),
        ))
    }

    /// The table with these answers for its solvable boards.
    pub(crate) fn from_answers(
        rules: Rules,
        goal: Board,
        answers: impl Iterator<Item = (Board, Answer)>,
        end: Progress,
        budget: Budget,
    ) -> Result<Self, MemoryError> {
        let mut entries = budget.filled(Default::default(), end.solvable)?;
        Sorted::encode(answers, &mut entries);
        Ok(Self::new(
            rules,
            goal,
            end.distance,
            Storage::Sorted,
            entries.into_flattened(),
        ))
    }
}

impl fmt::Debug for OwnedTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("OwnedTable").field(&self.table()).finish()
    }
}
