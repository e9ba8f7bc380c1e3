//! A solution as the formats see it, from a table or from the greedy method. It may be far longer
//! than memory, so its moves come one at a time.

use frogtable::{Board, Greedy, Table};

use crate::json::Hop;
use crate::puzzle::Teams;

pub struct Solution<'a> {
    ends: Ends,
    pub length: u64,
    pub hops: Box<dyn Iterator<Item = Hop> + 'a>,
}

/// The start and the goal. Long rows are spelled out only for the formats that print them.
enum Ends {
    Boards(Board, Board),
    Teams(Teams),
}

impl<'a> Solution<'a> {
    /// The best line from the table's start, unless that is dead.
    pub fn best(table: Table<'a>) -> Option<Self> {
        let start = table.start();
        Some(Self {
            ends: Ends::Boards(start, table.goal()),
            length: table.probe(start).ok()?.distance()?.into(),
            hops: Box::new(table.line(start).ok()?.map(|(mv, _)| mv.into())),
        })
    }

    pub fn greedy(teams: Teams) -> Self {
        let greedy = Greedy::new(teams.right, teams.left);
        Self {
            ends: Ends::Teams(teams),
            length: greedy.remaining(),
            hops: Box::new(greedy.map(|mv| Hop {
                from: mv.from(),
                to: Some(mv.to()),
                hop: mv.hop(),
            })),
        }
    }

    pub fn stones(&self) -> u64 {
        match self.ends {
            Ends::Boards(start, _) => start.stone_count() as u64,
            Ends::Teams(Teams { right, left }) => u64::from(right) + 1 + u64::from(left),
        }
    }

    pub fn start(&self) -> Row {
        match self.ends {
            Ends::Boards(start, _) => Row(start.to_string().into()),
            Ends::Teams(Teams { right, left }) => Row::around_gap((b'>', right), (b'<', left)),
        }
    }

    pub fn goal(&self) -> Row {
        match self.ends {
            Ends::Boards(_, goal) => Row(goal.to_string().into()),
            Ends::Teams(Teams { right, left }) => Row::around_gap((b'<', left), (b'>', right)),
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

    pub fn text(&self) -> &str {
        std::str::from_utf8(&self.0).unwrap_or_default()
    }
}
