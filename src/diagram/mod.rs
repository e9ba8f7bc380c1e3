//! Edge-valued decision diagrams in memory, where they are built, counted and proven.
//! `storage/diagram.rs` reads their encoded form.

// Mounted by `build.rs`.
pub mod arena;
pub mod compact;
pub mod graph;

pub mod decode;
pub mod proof;
