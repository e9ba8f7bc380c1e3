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
mod explorer;
mod reachable;
mod solutions;

use num_integer::binomial;

use crate::shared::frogs::{Board, Frog, Rules};
pub use crate::shared::memory::MemoryError;
use crate::shared::storage::array::cell_count;
pub use counts::Changes;
pub use explorer::Explorer;
pub use reachable::Reachable;
pub use solutions::{SolutionCount, Solutions};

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
