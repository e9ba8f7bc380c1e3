//! Flach's sliding tiles. From `BBB_WWW`, every white tile must end left of every black one.
//!
//! A tile moves into the gap over at most two others. That costs the tiles passed, and at least 1.

use core::fmt;

use frogtable::tablebase::Puzzle;

pub struct SlidingTiles;

/// A letter for each cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row([u8; 7]);

/// A tile moves between these cells, which count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    from: usize,
    to: usize,
}

impl SlidingTiles {
    pub const START: Row = Row(*b"BBB_WWW");
}

impl Puzzle for SlidingTiles {
    type State = Row;
    type Move = Move;

    fn starts(&self) -> impl IntoIterator<Item = Row> {
        [Self::START]
    }

    fn is_goal(&self, Row(row): Row) -> bool {
        row.iter().filter(|&&cell| cell != b'_').eq(b"WWWBBB")
    }

    fn moves(&self, Row(row): Row) -> impl IntoIterator<Item = (Move, Row)> {
        let to = row.iter().take_while(|&&cell| cell != b'_').count();
        let cells = (0..row.len()).filter(move |from| matches!(from.abs_diff(to), 1..=3));
        cells.map(move |from| {
            let mut next = row;
            next.swap(from, to);
            (Move { from, to }, Row(next))
        })
    }

    fn key(&self, Row(row): Row) -> u64 {
        row.iter().fold(0, |key, &cell| key << 8 | u64::from(cell))
    }

    fn cost(&self, _: Row, Move { from, to }: Move) -> u32 {
        (from.abs_diff(to) as u32 - 1).max(1)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cell {} to cell {}", self.from + 1, self.to + 1)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.0.escape_ascii())
    }
}
