//! A puzzle: rules, a start and a goal that suit each other.

use std::fmt;

use frogtable::{Board, Landing, Move, Rules, Stone, Table};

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
        // `Rules::play` would generate the moves again for each. In `Board::to_bits`, a stone's two bits
        // are `11` for a gap, so a move exchanges a frog's missing bit between its ends.
        let (bits, last) = (board.to_bits(), board.stone_count() - 1);
        let shift = move |stone: Stone| 2 * (last - stone.index());
        self.rules.moves(board).filter_map(move |mv| {
            let missing = (!bits >> shift(mv.from())) & 0b11;
            let landing = match mv.to() {
                Landing::Stone(to) => missing << shift(to),
                Landing::Bank => 0,
            };
            let after = Board::from_bits(bits ^ (missing << shift(mv.from())) ^ landing);
            Some((mv, after.ok()?))
        })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "'{}' to '{}' ({})", self.start, self.goal, self.rules)
    }
}

/// The distance of the table's start, or `None` if that is dead.
pub fn par(table: Table<'_>) -> Option<u16> {
    table.probe(table.start()).ok()?.distance()
}

/// What `info` and `check` say first of a table.
#[derive(PartialEq, serde::Serialize)]
pub struct Summary {
    rules: String,
    board: String,
    goal: String,
    distance: Option<u16>,
}

impl Summary {
    pub fn of(table: Table<'_>) -> Self {
        Self {
            rules: table.rules().to_string(),
            board: table.start().to_string(),
            goal: table.goal().to_string(),
            distance: par(table),
        }
    }

    /// The rules, the start, the goal and the distance, for people.
    pub fn rows(&self) -> [String; 4] {
        let distance = self.distance.map_or("dead".into(), |par| par.to_string());
        [&self.rules, &self.board, &self.goal, &distance].map(String::clone)
    }
}
