//! The built-in tables, named by their number of frogs a side.
//!
//! A program pays only for the constants that it names. [`crossing`] and [`swap`] name all of
//! theirs. `CROSSING_4`, `SWAP_7` and `SWAP_8` are absent on 16-bit targets, where they do not fit.

use crate::include_table;
use crate::table::Table;

include_table!(CROSSING_1, CROSSING_2, CROSSING_3, CROSSING_4);
include_table!(SWAP_1, SWAP_2, SWAP_3, SWAP_4);
include_table!(SWAP_5, SWAP_6, SWAP_7, SWAP_8);

/// The crossing table for this many frogs a side, if one is built in: 1 to 4.
#[inline]
pub const fn crossing(frogs: usize) -> Option<Table<'static>> {
    Some(match frogs {
        1 => CROSSING_1,
        2 => CROSSING_2,
        3 => CROSSING_3,
        #[cfg(not(target_pointer_width = "16"))]
        4 => CROSSING_4,
        _ => return None,
    })
}

/// The swap table for this many frogs a side, if one is built in: 1 to 8.
///
/// ```
/// let table = frogtable::tables::swap(5).unwrap();
/// assert_eq!(table.start().to_string(), ">>>>>_<<<<<");
/// ```
#[inline]
pub const fn swap(frogs: usize) -> Option<Table<'static>> {
    Some(match frogs {
        1 => SWAP_1,
        2 => SWAP_2,
        3 => SWAP_3,
        4 => SWAP_4,
        5 => SWAP_5,
        6 => SWAP_6,
        #[cfg(not(target_pointer_width = "16"))]
        7 => SWAP_7,
        #[cfg(not(target_pointer_width = "16"))]
        8 => SWAP_8,
        _ => return None,
    })
}
