//! The puzzle itself: boards, moves, rules and domains. It knows nothing of tables.

mod board;
mod domain;
mod hop;
mod moves;
mod rules;

pub use board::{Board, BoardError, Frog, Stone};
pub use domain::DomainError;
pub(crate) use domain::{Domain, TeamSizes};
pub use hop::{Landing, Move};
pub use moves::Moves;
pub use rules::{Hops, HopsError, Over, Rules};
