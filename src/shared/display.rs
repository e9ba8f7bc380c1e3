//! A closure as a value that displays.

use core::fmt::{Display, Formatter, Result};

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
