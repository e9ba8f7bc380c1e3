//! Facts about a whole table, and about the games that begin at its start.
//!
//! ```
//! # #[cfg(feature = "tables")] {
//! use frogtable::{explore::Explorer, tables::CROSSING_3};
//!
//! let explorer = Explorer::new(CROSSING_3);
//! assert_eq!(explorer.solvable_count()?, 2072);
//! assert_eq!(explorer.reachable()?.dead, 31);
//! assert_eq!(explorer.solution_count()?.to_string(), "15206548");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod board_map;
mod counts;
mod reachable;
mod solutions;

use num_integer::binomial;

use super::diagram::Diagram;
use super::rules::{Board, Frog, Rules};
use super::storage::array::cell_count;
use super::table::{OwnedTable, Table};
use super::verify::VerifyError;
use crate::common::Compact;
use crate::common::memory::{DEFAULT_LIMIT, MemoryError, Meter};
pub use counts::{Changes, Size};
pub use reachable::Reachable;
pub use solutions::{SolutionCount, Solutions};

/// A table, and the memory in which to count, prove or compare it.
///
/// What depends on a start uses the table's. For another, see [`Table::with_start`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Explorer<'a> {
    table: Table<'a>,
    max_memory: u64,
}

impl<'a> Explorer<'a> {
    /// An explorer of `table`, with a [memory limit](Self::with_max_memory) of 512 MiB.
    pub const fn new(table: Table<'a>) -> Self {
        let max_memory = DEFAULT_LIMIT;
        Self { table, max_memory }
    }

    /// Limits the memory for each call, the table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
    }

    /// [`Table::verify`] within the limit. The inner result is the verdict.
    ///
    /// # Errors
    /// If the proof on a compact table's diagram does not fit, and neither would its
    /// [default storage](Self::default_size), so that it is too large to prove a board at a time.
    pub fn verify(&self) -> Result<Result<(), VerifyError>, MemoryError> {
        let table = self.table;
        if let Err(malformed) = table.check_structure() {
            return Ok(Err(malformed));
        }
        if table.has_symbolic_proof() {
            match table.check_symbolically(&self.meter()) {
                Err(_) if self.default_size()?.answers <= self.max_memory => {}
                result => return result,
            }
        }
        Ok(table.check_each_board())
    }

    /// [`Table::to_compact`] within the limit.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn to_compact(&self, form: Compact) -> Result<OwnedTable, MemoryError> {
        Diagram::of(&self.table, &self.meter())?.encode(self.table.puzzle, form)
    }

    const fn meter(&self) -> Meter {
        Meter::beside(self.table.size_in_bytes(), self.max_memory)
    }
}

/// The number of boards that a table with these rules answers for, if `board` is one of them.
///
/// With banks it is 3^stones. Without, it is the number of ways to place both teams.
pub fn domain_size(rules: Rules, board: Board) -> u64 {
    if rules.banks() {
        return cell_count(board.stone_count());
    }
    let stones = board.stone_count() as u64;
    let [left, right] = [Frog::Left, Frog::Right].map(|frog| board.frog_count(frog) as u64);
    binomial(stones, left) * binomial(stones - left, right)
}
