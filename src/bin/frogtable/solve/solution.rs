//! A solution as the formats see it, from a table or from the greedy method. It may be far longer
//! than memory, so its moves come one at a time.

use frogtable::{Board, Frog, Greedy, Move, Table};

use crate::json::Hop;
use crate::puzzle_args::Teams;

pub struct Solution<'a> {
    /// The start and the goal. A long row is built only for the formats that print it.
    pub start: Box<dyn Fn() -> Row>,
    pub goal: Box<dyn Fn() -> Row>,
    pub stones: u64,
    pub length: u64,
    pub hops: Box<dyn Iterator<Item = Hop> + 'a>,
}

impl<'a> Solution<'a> {
    /// A `line` from the table's start to its goal.
    pub fn new(table: Table<'_>, line: impl ExactSizeIterator<Item = (Move, Board)> + 'a) -> Self {
        let row = |board: Board| Box::new(move || Row(board.to_string().into()));
        Self {
            start: row(table.start()),
            goal: row(table.goal()),
            stones: table.goal().stone_count() as u64,
            length: line.len() as u64,
            hops: Box::new(line.map(|(mv, _)| mv.into())),
        }
    }

    pub fn greedy(Teams { right, left }: Teams) -> Self {
        let greedy = Greedy::new(right, left);
        Self {
            start: Box::new(move || Row::around_gap((b'>', right), (b'<', left))),
            goal: Box::new(move || Row::around_gap((b'<', left), (b'>', right))),
            stones: u64::from(right) + 1 + u64::from(left),
            length: greedy.remaining(),
            hops: Box::new(greedy.map(|mv| Hop {
                from: mv.from(),
                to: Some(mv.to()),
                hop: mv.hop(),
            })),
        }
    }
}

/// A board of any length, as its text.
pub struct Row(Vec<u8>);

impl Row {
    fn around_gap((first, before): (u8, u32), (second, after): (u8, u32)) -> Self {
        let gap = before as usize;
        let mut stones = vec![second; gap + 1 + after as usize];
        stones[..gap].fill(first);
        stones[gap] = b'_';
        Self(stones)
    }

    pub fn play(&mut self, hop: Hop) {
        let frog = std::mem::replace(&mut self.0[hop.from as usize], b'_');
        if let Some(to) = hop.to {
            self.0[to as usize] = frog;
        }
    }

    pub fn stones(&self) -> impl ExactSizeIterator<Item = Option<Frog>> {
        self.0.iter().map(|stone| match stone {
            b'>' => Some(Frog::Right),
            b'<' => Some(Frog::Left),
            _ => None,
        })
    }

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}
