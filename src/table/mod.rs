//! A table: the handle that probes it, and all that is built on a probe.

// Mounted by `build.rs`.
pub mod handle;
#[cfg(feature = "generate")]
pub mod owned;

#[cfg(feature = "file")]
pub mod file;
pub mod iter;
#[cfg(feature = "generate")]
pub mod listing;
pub mod verify;
