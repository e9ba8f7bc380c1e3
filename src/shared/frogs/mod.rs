//! The frog puzzle itself: boards, moves, rules and domains. It knows nothing of tables.

mod board;
mod domain;
mod frog_puzzle;
mod legality;
mod r#move;
mod moves;
mod numbering;
mod rules;
mod stone_count;

pub use board::{Board, BoardError, Frog, Stone};
pub use domain::DomainError;
pub(crate) use domain::{Domain, TeamSizes};
pub(crate) use frog_puzzle::FrogPuzzle;
pub use legality::MoveError;
pub use r#move::{Landing, Move};
pub use moves::Moves;
pub use numbering::Numbering;
pub use rules::{Hops, HopsError, Over, Rules};
pub(crate) use stone_count::StoneCount;
