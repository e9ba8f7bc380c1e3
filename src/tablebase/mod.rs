//! A compile-time table for a puzzle of your own.
//!
//! Write its rules as a [`Puzzle`]. In a build script, a `Solver` finds the distance of every
//! state. [`include_tablebase!`](crate::include_tablebase) then gives the crate a
//! [`Tablebase`], which answers in O(1) without `std` or an allocator. Solving and proving need the
//! `generate` feature, a file needs `file`, and reading a constant needs none.
//!
//! [The manual](crate::manual::tablebase) goes from an empty crate to a proven table.

#[cfg(feature = "generate")]
mod c;
pub(crate) mod check;
#[cfg(feature = "generate")]
mod emit;
#[cfg(feature = "generate")]
mod encode;
#[cfg(feature = "file")]
mod file;
#[cfg(feature = "generate")]
mod fingerprint;
pub(crate) mod handle;
#[cfg(feature = "generate")]
mod numbering;
mod outcome;
mod puzzle;
#[cfg(feature = "generate")]
mod solve;
pub(crate) mod storage;
#[cfg(feature = "generate")]
mod symmetry;
#[cfg(feature = "generate")]
mod verify;

pub use check::OtherRules;
#[cfg(feature = "file")]
pub use file::LoadError;
pub use handle::Tablebase;
pub use outcome::{Outcome, UnknownState};
pub use puzzle::Puzzle;
#[cfg(feature = "generate")]
pub use {
    solve::progress::{Phase, Progress},
    solve::{Solver, error::SolveError, owned::OwnedTablebase},
    verify::VerifyError,
};
