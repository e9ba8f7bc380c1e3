//! The puzzles on offer, and which of their tables answers for a board.

use frogtable::{Board, Frog, Outcome, Rules, Table, tables::compact};

use crate::refusal::Refusal;

/// The script passes one as its number.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Puzzle {
    Crossing = 0,
    Swap = 1,
}

/// A board, and what its table says of it.
pub struct Position {
    pub board: Board,
    /// The frogs a side at the table's start.
    pub size: usize,
    pub rules: Rules,
    pub outcome: Outcome,
}

impl Puzzle {
    /// A table for each size, from 1 frog a side.
    pub fn tables(self) -> impl Iterator<Item = Table<'static>> + Clone {
        (1..).map_while(move |frogs| match self {
            Self::Crossing => compact::crossing(frogs),
            Self::Swap => compact::swap(frogs),
        })
    }

    /// Looks `board` up in the table with as many stones.
    pub fn position(self, board: Board) -> Result<Position, Refusal> {
        let table = self
            .tables()
            .find(|table| table.start().stone_count() == board.stone_count())
            .ok_or(Refusal::Stones(board, self))?;
        let size = table.start().frog_count(Frog::Right);
        Ok(Position {
            board,
            size,
            rules: table.rules(),
            outcome: table.probe(board).or(Err(Refusal::Teams(board, size)))?,
        })
    }
}
