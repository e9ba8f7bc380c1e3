//! What each Cortex-M0 image shares.

mod start;

use core::hint::black_box;

use frogtable::Table;
use frogtable::tables::{self, compact};

/// The table that the features name. The last two are chosen at run time.
#[inline(always)]
pub fn table() -> Table<'static> {
    if cfg!(feature = "swap") {
        tables::SWAP_3
    } else if cfg!(feature = "compact-crossing") {
        compact::CROSSING_3
    } else if cfg!(feature = "compact-swap") {
        compact::SWAP_3
    } else if cfg!(feature = "compact-swap-8") {
        compact::SWAP_8
    } else if cfg!(feature = "compact-swap-2-to-5") {
        match black_box(3) {
            2 => compact::SWAP_2,
            3 => compact::SWAP_3,
            4 => compact::SWAP_4,
            _ => compact::SWAP_5,
        }
    } else if cfg!(feature = "compact-swap-any") {
        compact::swap(black_box(8)).unwrap_or(compact::SWAP_1)
    } else {
        tables::CROSSING_3
    }
}
