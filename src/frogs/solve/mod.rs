//! The solvers. Each evaluates the same recurrence over the boards `T` one move from `S`:
//!
//! ```text
//! OPT(goal) = 0        OPT(S) = 1 + min OPT(T)
//! ```

#![cfg_attr(
    not(all(feature = "explore", feature = "tables")),
    allow(dead_code, reason = "only a `TableSource` solves for single boards")
)]

pub mod forward;
pub mod solver;
pub mod strategy;
pub(crate) mod symbolic;
