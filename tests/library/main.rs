//! The library, through its public API. Property tests use fixed seeds.

#[path = "../common/mod.rs"]
mod common;

mod board;
#[cfg(feature = "tables")]
mod built_ins;
#[cfg(all(feature = "tables", feature = "generate"))]
mod c_header;
#[cfg(all(feature = "tables", feature = "file", feature = "generate"))]
mod compact;
#[cfg(all(feature = "tables", feature = "explore"))]
mod explore;
#[cfg(all(feature = "tables", feature = "file"))]
mod file;
#[cfg(all(feature = "tables", feature = "generate"))]
mod fingerprint;
#[cfg(all(feature = "tables", feature = "file", feature = "explore"))]
mod forgery;
mod greedy;
mod layers;
mod moves;
mod notation;
#[cfg(feature = "tables")]
mod play;
#[cfg(all(feature = "tables", feature = "generate"))]
mod rating;
mod released;
mod rules;
#[cfg(all(feature = "tables", feature = "serde"))]
mod serde;
#[cfg(feature = "generate")]
mod solve;
#[cfg(feature = "generate")]
mod symbolic;
#[cfg(all(feature = "tables", feature = "generate"))]
mod tablebase;
#[cfg(feature = "tables")]
mod verify;
