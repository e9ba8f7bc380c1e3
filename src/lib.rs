//! Puzzles solved at compile time: the jumping frogs, or [your own](tablebase).
//!
//! Two teams of frogs face each other on a row of stones. In *crossing* they must all reach the far
//! banks; in *swap* they must change places. A [`Table`] tells for any [`Board`] how many moves are
//! left and which [`Move`] to play, in O(1), without `std` or an allocator.
//!
//! ```
//! # #[cfg(feature = "tables")] {
//! use frogtable::{Board, Outcome, tables::CROSSING_3};
//!
//! let board: Board = ">>>_<<<".parse()?;
//! match CROSSING_3.probe(board)? {
//!     Outcome::Solved => println!("done"),
//!     Outcome::Solvable { distance, best } => println!("{distance} to go, play {best}"),
//!     Outcome::Dead => println!("no way across from here"),
//! }
//! assert_eq!(CROSSING_3.probe(board)?.distance(), Some(21));
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | get a table | `tables` for the classics, `generate` for any other, `Table::load` for a file |
//! | give hints | [`Table::probe`], [`Table::line`], [`Table::rated_moves`] |
//! | referee a game | [`Rules::moves`], [`Rules::find_move`], [`Rules::play`], [`Table::rate`] |
//! | read a board | [`str::parse`], a [`Legend`] for letters and emoji, [`Board::from_ascii`] in a `const` |
//! | read moves | [`Numbering`] |
//! | count solutions, or measure difficulty | `explore` |
//! | prove a table | [`Table::verify`], `Table::fingerprint` |
//! | swap teams of any size | [`Greedy`] |
//! | get a constant, a file or a C header for a puzzle of your own | [`tablebase`] |
//!
//! The [`manual`] has a page for each job. [Tables and features](manual::tables) says which storage to
//! pick, and which Cargo feature adds what.

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg), doc(auto_cfg(hide(library))))]

#[cfg(feature = "generate")]
extern crate std;

mod common;
mod frogs;
#[cfg(all(doc, not(doctest)))]
pub mod manual;
pub mod tablebase;

#[cfg(feature = "explore")]
pub use frogs::explore;
pub use frogs::greedy::{Greedy, GreedyMove};
pub use frogs::rules::*;
pub use frogs::storage::Storage;
#[cfg(feature = "file")]
pub use frogs::table::file::LoadError;
pub use frogs::table::query::{Line, Rating};
pub use frogs::table::{Outcome, Table};
#[cfg(feature = "tables")]
pub use frogs::tables;
pub use frogs::text::board::{Legend, LegendError, ParseError, ParseErrorKind};
pub use frogs::text::moves::{ParseMoveError, WrittenMove};
pub use frogs::verify::VerifyError;

/// Tables for any size and rules, solved at run time by a [`Solver`](generate::Solver), or at build
/// time inside [`build`](generate::build).
#[cfg(feature = "generate")]
pub mod generate {
    pub use crate::common::Compact;
    pub use crate::common::emit::{EmitError, Emitter, build};
    pub use crate::common::fingerprint::{Fingerprint, FingerprintError};
    pub use crate::common::memory::MemoryError;
    pub use crate::frogs::search::Progress;
    pub use crate::frogs::solve::{SolveError, Solver};
    pub use crate::frogs::table::OwnedTable;
}

/// Defines a `pub const` [`Table`] for each name that the crate's build script emitted.
///
/// ```text
/// frogtable::include_table!(TWO_GAPS);
/// ```
///
/// `generate::build` shows the build script. The crate that includes the table needs no feature. If
/// it renames this dependency, it must bring the name back with `use other_name as frogtable`.
#[macro_export]
macro_rules! include_table {
    ($($name:ident),+ $(,)?) => {
        $(include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));)+
    };
    ($($other:tt)*) => {
        compile_error!("this takes the names of frog tables; a tablebase needs `include_tablebase!`");
    };
}

/// Defines a `const` [`Tablebase`](tablebase::Tablebase) from the table that the crate's
/// build script emitted under this name.
///
/// ```text
/// frogtable::include_tablebase!(pub HANOI: Hanoi = Hanoi { discs: 8 });
/// ```
///
/// Attributes and a visibility may come first. After the name come the puzzle's type and a constant
/// value of it, which must be the one that was solved. The table runs its
/// [`check`](tablebase::Tablebase::check) before its first answer, and keeps the verdict in one static
/// byte. The crate needs no feature. [The manual](manual::tablebase) shows the build script.
#[macro_export]
macro_rules! include_tablebase {
    ($(#[$attribute:meta])* $visibility:vis $name:ident: $puzzle:ty = $value:expr $(;)?) => {
        $(#[$attribute])*
        $visibility const $name: $crate::tablebase::Tablebase<'static, $puzzle> = {
            const __PUZZLE: &$puzzle = &$value;
            // The names below are out of the scope of `$value`.
            #[allow(clippy::unreadable_literal, clippy::wildcard_imports)]
            let table = {
                use $crate::__private::tablebase::*;
                const PARTS: Parts<'_> = include!(concat!(env!("OUT_DIR"), "/", stringify!($name), ".rs"));
                static VERDICT: Verdict = Verdict::unchecked();

                #[inline]
                fn get(key: u64) -> Code {
                    read(&PARTS, key)
                }
                #[inline]
                fn passes() -> bool {
                    VERDICT.is_pass() || judge()
                }
                #[cold]
                #[inline(never)]
                fn judge() -> bool {
                    VERDICT.settle(&const { assemble(__PUZZLE, PARTS, Reader::Constant { get, passes }) })
                }
                assemble(__PUZZLE, PARTS, Reader::Constant { get, passes })
            };
            table
        };
    };
}

/// What emitted code needs. This is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::common::{hash::PerfectHash, records::Records};
    pub use crate::frogs::table::assemble;
    pub use phf;

    pub mod tablebase {
        pub use super::{PerfectHash, Records};
        pub use crate::tablebase::check::Verdict;
        pub use crate::tablebase::handle::{Parts, Reader, assemble, read};
        pub use crate::tablebase::storage::array::{Array, KeyRange, Palette};
        pub use crate::tablebase::storage::tiers::{Tier, Tiers};
        pub use crate::tablebase::storage::{Code, Layout, Storage::*, diagram::Diagram};
    }
}

// The manual's examples use every feature. Its pages need none, and are labelled by their `cfg`.
#[cfg(all(doctest, feature = "cli"))]
mod manual;

#[cfg(all(doctest, feature = "tables"))]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;
