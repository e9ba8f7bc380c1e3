//! The puzzle that a command works on.

use frogtable::{Board, Rules};

#[derive(Clone, Copy, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    pub start: Board,
    pub goal: Board,
}
