//! What emitted code and the binary need. This is no part of the API, and may change in any release.

// For emitted code.
pub use crate::shared::table::assemble;
pub use phf;

// For the binary.
#[cfg(all(feature = "explore", feature = "tables"))]
pub use crate::source::TableSource;
