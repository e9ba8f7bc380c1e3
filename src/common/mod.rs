//! What both engines need. It knows neither frogs nor a user's puzzle.
//!
//! `build.rs` compiles this folder a second time, without `cfg(library)` and the optional dependencies.

#![cfg_attr(
    not(all(library, feature = "file", feature = "generate")),
    allow(dead_code, unused_imports, reason = "other builds use a part")
)]

#[cfg(all(library, feature = "generate"))]
pub mod bit_set;
#[cfg(all(library, feature = "generate"))]
pub mod c;
#[cfg(any(feature = "generate", not(library)))]
pub mod emit;
#[cfg(all(library, feature = "file"))]
pub mod file;
#[cfg(all(library, feature = "generate"))]
pub mod fingerprint;
#[cfg(library)]
pub mod hash;
#[cfg(any(feature = "generate", not(library)))]
pub mod memory;
#[cfg(all(library, feature = "generate"))]
pub mod paged;
#[cfg(library)]
pub mod records;

use core::fmt::{Display, Formatter, Result};

/// The form of a tablebase, or of a frog table with [`Storage::Compact`](crate::Storage::Compact).
/// Both give the same answers, in O(1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Compact {
    /// The fewest bytes. A probe makes one read for each stone, or for each few bits of a key.
    Smallest,
    /// The quickest probe: one read for the first seven stones or fewer, and one for each four more.
    /// A tablebase takes one read or two or, if that would outgrow a cache, one for each byte of a key.
    Fastest,
}

/// Scatters a number's bits, in the same way on every host.
#[inline]
pub const fn mix(value: u64) -> u64 {
    // 2^64 / the golden ratio.
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let value = (value ^ value >> 32).wrapping_mul(ODD);
    let value = (value ^ value >> 29).wrapping_mul(ODD);
    value ^ value >> 32
}

/// Marks a branch as rare: `core::hint::cold_path`, which Rust 1.85 lacks.
#[cold]
#[inline(always)]
pub const fn unlikely() {}

/// `core::fmt::from_fn`, which Rust 1.85 lacks.
pub fn from_fn(write: impl Fn(&mut Formatter<'_>) -> Result) -> impl Display {
    struct FromFn<F>(F);

    impl<F: Fn(&mut Formatter<'_>) -> Result> Display for FromFn<F> {
        fn fmt(&self, f: &mut Formatter<'_>) -> Result {
            (self.0)(f)
        }
    }
    FromFn(write)
}
