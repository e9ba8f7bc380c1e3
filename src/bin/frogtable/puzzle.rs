//! Rules, a start and a goal that suit each other.

use std::fmt;

use frogtable::{Board, Move, Rules, Table};

#[derive(Clone, Copy, PartialEq)]
pub struct Puzzle {
    pub rules: Rules,
    pub start: Board,
    pub goal: Board,
}

impl Puzzle {
    pub fn of(table: Table<'_>) -> Self {
        let (rules, start, goal) = (table.rules(), table.start(), table.goal());
        Self { rules, start, goal }
    }

    /// The legal moves on `board`, in canonical order, each with the board after it.
    pub fn moves(self, board: Board) -> impl Iterator<Item = (Move, Board)> {
        (self.rules.moves(board)).filter_map(move |mv| Some((mv, self.rules.play(board, mv).ok()?)))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' to '{}' ({})", self.start, self.goal, self.rules)
    }
}
