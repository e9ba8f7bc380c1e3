//! Boards, moves and rules as people write them.

pub mod board;
pub mod moves;
pub mod rules;
pub mod token;
