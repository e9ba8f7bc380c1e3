//! A compile-time table for a puzzle of your own.
//!
//! Write its rules as a [`Puzzle`]. In a build script, a `Solver` finds the distance of every
//! state. [`include_tablebase!`](crate::include_tablebase) then gives the crate a
//! [`Tablebase`], which answers in O(1) without `std` or an allocator. Solving and proving need the
//! `generate` feature, a file needs `file`, and reading a constant needs none.
//!
//! [The manual](crate::manual::tablebase) goes from an empty crate to a proven table.

// `puzzle` is the trait, and `handle` asks a table, which `storage` reads and `check` compares with its
// rules. `solve` and `encode` make one; `verify` and `fingerprint` walk it; `emit`, `file` and `c` write it.
// `state_set` and `symmetry` serve both the solver and the walks.
//
// - Every storage is exact about its keys, so an absent key never gets an answer.
// - The verifier shares the solver's set of states, and none of its searches. It looks up every move's
//   result in the table, so a state that the set lost would show.
// - A constant has two function pointers, which its macro defines: to its reader, and to its check. A
//   `const` cannot refer to a mutable static, so the second holds the byte with the verdict.
// - It does not use phf, whose lookups take ten times as long, and whose large maps are slow to compile.
// - Its diagram is not the frogs', which has three branches a node and is built without listing boards.
//   This one has 4 to 256, mostly absent, so its nodes overlap by row displacement.

#[cfg(feature = "generate")]
mod c;
pub(crate) mod check;
#[cfg(feature = "generate")]
mod emit;
#[cfg(feature = "generate")]
mod encode;
#[cfg(feature = "generate")]
mod error;
#[cfg(feature = "file")]
mod file;
#[cfg(feature = "generate")]
mod fingerprint;
pub(crate) mod handle;
mod puzzle;
#[cfg(feature = "generate")]
mod solve;
#[cfg(feature = "generate")]
mod state_set;
pub(crate) mod storage;
#[cfg(feature = "generate")]
mod symmetry;
#[cfg(feature = "generate")]
mod verify;

pub use check::OtherRules;
#[cfg(feature = "file")]
pub use file::LoadError;
pub use handle::{Outcome, Tablebase, UnknownState};
pub use puzzle::Puzzle;
#[cfg(feature = "generate")]
pub use {
    error::SolveError,
    solve::progress::{Phase, Progress},
    solve::{OwnedTablebase, Solver},
    verify::VerifyError,
};
