//! The library, through its public API. Property tests use fixed seeds.

#[path = "../common/mod.rs"]
mod common;

mod board;
#[cfg(feature = "tables")]
mod built_ins;
#[cfg(all(feature = "tables", feature = "file"))]
mod file;
#[cfg(all(feature = "tables", feature = "generate"))]
mod fingerprint;
mod greedy;
mod notation;
mod rules;
#[cfg(all(feature = "tables", feature = "serde"))]
mod serde;
#[cfg(feature = "generate")]
mod solve;
#[cfg(feature = "tables")]
mod verify;
