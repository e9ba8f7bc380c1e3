//! What emitted code and the binary need. This is no part of the API, and may change in any release.

// For emitted code.
pub use crate::shared::table::assemble;
pub use phf;

pub mod tablebase {
    pub use crate::tablebase::handle::assemble;
    pub use crate::tablebase::storage::{Layout, Storage::*, array::Array, diagram::Diagram};
    pub use crate::tablebase::storage::{hash::PerfectHash, key_range::KeyRange, records::Records};
}

// For the binary.
#[cfg(all(feature = "explore", feature = "tables"))]
pub use crate::source::{DifficultySource, Listing, TableSource};
#[cfg(feature = "cli")]
pub use crate::transcript::{Attempt, GameReader, OnLine, Transcript};
