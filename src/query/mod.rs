//! What is built on a probe, and on a table's entries.

#[cfg(feature = "generate")]
mod decode;
pub mod iter;
#[cfg(feature = "generate")]
mod listing;
pub mod rating;
