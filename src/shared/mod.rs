//! All that `build.rs` needs to solve and emit the built-in tables.
//!
//! A build script cannot depend on its own crate, so it compiles this folder a second time. There the
//! code sees the package's features but not its optional dependencies, and `cfg(library)` is not set.

#![cfg_attr(
    not(all(library, feature = "cli")),
    allow(dead_code, unused_imports, reason = "other builds use a part")
)]

#[cfg(any(feature = "generate", not(library)))]
pub mod diagram;
pub mod display;
#[cfg(any(feature = "generate", not(library)))]
pub mod emit;
pub mod frogs;
#[cfg(any(feature = "generate", not(library)))]
pub mod memory;
#[cfg(any(feature = "generate", not(library)))]
pub mod search;
pub mod storage;
pub mod table;
