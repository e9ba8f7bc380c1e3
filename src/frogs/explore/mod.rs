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

use super::table::Table;
use crate::common::memory::{DEFAULT_LIMIT, Meter};

pub use crate::common::memory::MemoryError;
use crate::frogs::rules::{Board, Frog, Rules};
use crate::frogs::storage::array::cell_count;
pub use counts::Changes;
pub use reachable::Reachable;
pub use solutions::{SolutionCount, Solutions};

/// A table to count in, and the memory to do it in.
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

    /// Limits the memory for each count, the table included, to this many bytes.
    pub const fn with_max_memory(mut self, bytes: u64) -> Self {
        self.max_memory = bytes;
        self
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
