//! The solvers. Each evaluates the same recurrence over the boards `T` one move from `S`:
//!
//! ```text
//! OPT(goal) = 0        OPT(S) = 1 + min OPT(T)
//! ```

// Mounted by `build.rs`.
pub mod budget;
pub mod search;

pub mod error;
#[cfg(feature = "explore")]
mod forward;
#[cfg(feature = "explore")]
pub mod lazy;
mod method;
pub mod solver;
mod symbolic;
