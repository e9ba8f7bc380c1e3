//! The frog puzzles.
//!
//! | Module | Holds |
//! |---|---|
//! | `rules` | `Rules`, boards, moves, the move generator, why a move is illegal, a puzzle's domain |
//! | `text` | the parsers of boards and moves |
//! | `storage` | an answer; a reader for each storage, and the enum that chooses among them |
//! | `table` | `Table` and its probe; lines and ratings; the listing; the table file |
//! | `diagram` | decision diagrams in memory, and their way to and from a table |
//! | `search` | the breadth-first searches, over an array or a hash map |
//! | `solve` | `Solver`, its choice of method, and the symbolic method |
//! | `verify` | the proof: a board at a time, or on the diagram |
//! | `explore` | counts, solutions and difficulty, within a memory limit |
//! | `emit` | a table as Rust source, or as a C header |
//! | `tables`, `greedy` | the built-in tables; the method that needs no table |
//! | `serde`, `defmt` | the optional traits that are not derived |
//!
//! - A board's digits are 1 to 3. The integer then carries its length, sorts in the listing's order, and
//!   needs only a bounds check.
//! - The move generator decides what is legal. The symbolic solver and the C header state the rules
//!   again, and tests hold both to it. Other code only explains a refusal, or relies on moves being
//!   acyclic or reversible.
//! - Only `text` reads a board or a move, and it refuses text with two readings.
//!
//! A few jobs are done in two ways, because one would cost this much:
//!
//! | Job | With one way |
//! |---|---|
//! | a compact probe, in `descent_32` and `descent_64` | the first takes a third longer on a desktop, for a table that is loaded; the second takes 302 instructions on a Cortex-M0, where the limit is 250 |
//! | a board's length, as an enum or a byte | the enum takes a Cortex-M0's array probe to 53 instructions, where the limit is 50; the byte makes an `Outcome` six bytes |
//! | the chance of winning, by levels in `Explorer` and by memoised recursion for `info --boards` | levels share no work between boards; the memo needs over 1 GiB for crossing with 8 a side |
//!
//! `build.rs` compiles this folder a second time, without `cfg(library)` and the optional dependencies.
//! It gets only what solves and emits the built-in tables.

#![cfg_attr(
    not(all(library, feature = "explore", feature = "file")),
    allow(dead_code, unused_imports, reason = "other builds use a part")
)]

#[cfg(all(library, feature = "defmt"))]
mod defmt;
#[cfg(any(feature = "generate", not(library)))]
pub mod diagram;
#[cfg(any(feature = "generate", not(library)))]
pub mod emit;
#[cfg(all(library, feature = "explore"))]
pub mod explore;
#[cfg(library)]
pub mod greedy;
pub mod rules;
#[cfg(any(feature = "generate", not(library)))]
pub mod search;
#[cfg(all(library, feature = "serde"))]
mod serde;
#[cfg(all(library, feature = "generate"))]
pub mod solve;
pub mod storage;
pub mod table;
#[cfg(all(library, feature = "tables"))]
pub mod tables;
#[cfg(library)]
pub mod text;
#[cfg(library)]
pub mod verify;
