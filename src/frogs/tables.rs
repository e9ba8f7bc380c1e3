//! The built-in tables, named by their number of frogs a side.
//!
//! A program pays only for the constants that it names. [`crossing`] and [`swap`] name all of
//! theirs. `CROSSING_4`, `SWAP_7` and `SWAP_8` are absent on 16-bit targets, where they do not fit.
//! [`compact`] has the same tables in far less space.

/// Includes the twelve tables that `build.rs` wrote to files with this `$prefix`, and defines the
/// functions that choose among them. The three largest are there under the condition `$large`.
macro_rules! built_in_tables {
    ($prefix:literal, $large:meta) => {
        /// The paths that emitted code names, without the layers above this one.
        mod frogtable {
            pub use crate::frogs::{storage::Storage, table::Table};
            pub mod __private {
                #[allow(unused_imports, reason = "no compact table is hashed")]
                pub use {crate::frogs::table::assemble, phf};
            }
        }
        built_in_tables! {
            $prefix,
            /// The crossing table for this many frogs a side, if one is built in: 1 to 4.
            crossing { 1 => CROSSING_1, 2 => CROSSING_2, 3 => CROSSING_3, #[$large] 4 => CROSSING_4 }
        }
        built_in_tables! {
            $prefix,
            /// The swap table for this many frogs a side, if one is built in: 1 to 8.
            swap {
                1 => SWAP_1, 2 => SWAP_2, 3 => SWAP_3, 4 => SWAP_4, 5 => SWAP_5, 6 => SWAP_6,
                #[$large] 7 => SWAP_7, #[$large] 8 => SWAP_8
            }
        }
    };
    ($prefix:literal, #[$doc:meta] $family:ident { $($(#[$cfg:meta])? $frogs:literal => $name:ident),+ }) => {
        $(include!(concat!(env!("OUT_DIR"), "/", $prefix, stringify!($name), ".rs"));)+

        #[$doc]
        #[inline]
        pub const fn $family(frogs: usize) -> Option<frogtable::Table<'static>> {
            match frogs {
                $($(#[$cfg])? $frogs => Some($name),)+
                _ => None,
            }
        }
    };
}

built_in_tables!("", cfg(not(target_pointer_width = "16")));

/// The same twelve tables as decision diagrams, in their smallest form. All fit a 16-bit target.
///
/// ```
/// use frogtable::tables::{SWAP_8, compact};
///
/// let table = compact::swap(8).unwrap();
/// assert_eq!(table.probe(table.start()), SWAP_8.probe(table.start()));
/// assert!(table.size_in_bytes() < SWAP_8.size_in_bytes() / 20);
/// ```
pub mod compact {
    built_in_tables!("COMPACT_", cfg(all()));
}
