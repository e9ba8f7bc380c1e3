//! The frog-jumping puzzles, solved at compile time.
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
//! | referee a game | [`Rules::moves`], [`Rules::find_move`], [`Rules::play`] |
//! | read a board | [`str::parse`], or a [`Legend`] for letters and emoji |
//! | prove a table | [`Table::verify`], `Table::fingerprint` |
//! | swap teams of any size | [`Greedy`] |
//!
//! # Features
//!
//! | Feature | Adds | Needs `std` |
//! |---|---|---|
//! | `tables` (default) | the built-in tables | no |
//! | `serde` | `Serialize` and `Deserialize` for the value types | no |
//! | `file` | `Table::load` and `Table::save` | no |
//! | `generate` | the solver, the emitter, `Table::listing` and `Table::fingerprint` | yes |
//! | `ptrhash` | phf's feature of that name, for maps made and read alike | no |
//! | `cli` | the `frogtable` binary | yes |

#![no_std]
#![forbid(unsafe_code)]
#![cfg_attr(docsrs, feature(doc_cfg))]

// Emitted code names this crate, here as in a user's.
extern crate self as frogtable;
#[cfg(feature = "generate")]
extern crate std;

mod board;
#[cfg(feature = "generate")]
mod emit;
#[cfg(feature = "file")]
mod file;
mod greedy;
mod hop;
#[cfg(feature = "generate")]
mod listing;
mod moves;
mod notation;
mod play;
mod rules;
#[cfg(feature = "serde")]
mod serde;
#[cfg(feature = "generate")]
mod solve;
mod store;
mod table;
#[cfg(feature = "tables")]
pub mod tables;
mod verify;
mod walk;

pub use board::{Board, BoardError, Frog, Stone};
#[cfg(feature = "file")]
pub use file::LoadError;
pub use greedy::{Greedy, GreedyMove};
pub use hop::{Landing, Move};
pub use moves::Moves;
pub use notation::{Legend, LegendError, ParseError, ParseErrorKind};
pub use play::MoveError;
pub use rules::{Hops, HopsError, Over, Rules};
pub use store::Storage;
pub use table::{DomainError, Outcome, Table};
pub use verify::VerifyError;
pub use walk::{Entries, Line, RatedMoves};

/// Tables for any size and rules, solved at run time by a [`Solver`](generate::Solver), or at build
/// time inside [`build`](generate::build).
#[cfg(feature = "generate")]
pub mod generate {
    pub use crate::emit::{EmitError, Emitter, build};
    pub use crate::listing::{Fingerprint, FingerprintError};
    pub use crate::solve::{OwnedTable, Progress, SolveError, Solver};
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
}

/// What emitted code needs. This is no part of the API, and may change in any release.
#[doc(hidden)]
pub mod __private {
    pub use crate::store::Store;
    pub use crate::table::assemble;
    pub use phf;
}

#[cfg(all(doctest, feature = "tables"))]
#[doc = include_str!("../README.md")]
struct ReadmeExamples;

#[cfg(all(doctest, feature = "tables", feature = "generate"))]
#[doc = include_str!("../docs/rules.md")]
#[doc = include_str!("../docs/tables.md")]
#[doc = include_str!("../docs/checking.md")]
struct ManualExamples;
