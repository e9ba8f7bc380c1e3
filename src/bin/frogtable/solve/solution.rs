//! A solution as the formats see it, from a table or from the greedy method. It may be far longer
//! than memory, so its moves come one at a time.

use frogtable::{Board, Frog, Greedy, Move, Table};

use crate::json::Hop;
use crate::puzzle::Teams;

pub struct Solution<'a> {
    endpoints: Endpoints,
    pub length: u64,
    pub hops: Box<dyn Iterator<Item = Hop> + 'a>,
}

/// The start and the goal. A long row is built only for the formats that print it.
enum Endpoints {
    Boards(Board, Board),
    Teams(Teams),
}

impl<'a> Solution<'a> {
    /// A `line` from the table's start to its goal.
    pub fn new(table: Table<'_>, line: impl ExactSizeIterator<Item = (Move, Board)> + 'a) -> Self {
        Self {
            endpoints: Endpoints::Boards(table.start(), table.goal()),
            length: line.len() as u64,
            hops: Box::new(line.map(|(mv, _)| mv.into())),
        }
    }

    pub fn greedy(teams: Teams) -> Self {
        let greedy = Greedy::new(teams.right, teams.left);
        Self {
            endpoints: Endpoints::Teams(teams),
            length: greedy.remaining(),
            hops: Box::new(greedy.map(|mv| Hop {
                from: mv.from(),
                to: Some(mv.to()),
                hop: mv.hop(),
            })),
        }
    }

    pub fn stones(&self) -> u64 {
        match self.endpoints {
            Endpoints::Boards(start, _) => start.stone_count() as u64,
            Endpoints::Teams(Teams { right, left }) => u64::from(right) + 1 + u64::from(left),
        }
    }

    pub fn start(&self) -> Row {
        match self.endpoints {
            Endpoints::Boards(start, _) => Row(start.to_string().into()),
            Endpoints::Teams(Teams { right, left }) => Row::around_gap((b'>', right), (b'<', left)),
        }
    }

    pub fn goal(&self) -> Row {
        match self.endpoints {
            Endpoints::Boards(_, goal) => Row(goal.to_string().into()),
            Endpoints::Teams(Teams { right, left }) => Row::around_gap((b'<', left), (b'>', right)),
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
