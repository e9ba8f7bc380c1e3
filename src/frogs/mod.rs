//! The frog puzzles. `docs/architecture.md` shows how the parts depend on each other.
//!
//! `build.rs` compiles this folder a second time, without `cfg(library)` and the optional dependencies.
//! It gets only what solves and emits the built-in tables.

#![cfg_attr(
    not(all(library, feature = "explore", feature = "file")),
    allow(dead_code, unused_imports, reason = "other builds use a part")
)]

#[cfg(all(library, feature = "defmt"))]
mod defmt;
#[cfg(any(feature = "generate", not(library)))]
pub mod diagram;
#[cfg(any(feature = "generate", not(library)))]
pub mod emit;
#[cfg(all(library, feature = "explore"))]
pub mod explore;
#[cfg(library)]
pub mod greedy;
pub mod rules;
#[cfg(any(feature = "generate", not(library)))]
pub mod search;
#[cfg(all(library, feature = "serde"))]
mod serde;
#[cfg(all(library, feature = "generate"))]
pub mod solve;
pub mod storage;
pub mod table;
#[cfg(all(library, feature = "tables"))]
pub mod tables;
#[cfg(library)]
pub mod text;
#[cfg(library)]
pub mod verify;
