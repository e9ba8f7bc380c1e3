//! The library, through its public API. Property tests use fixed seeds.

#[path = "../common/mod.rs"]
mod common;

mod board;
#[cfg(feature = "tables")]
mod built_ins;
mod greedy;
mod notation;
mod rules;
#[cfg(feature = "generate")]
mod solve;
