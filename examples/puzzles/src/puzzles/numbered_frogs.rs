//! Dudeney's numbered frogs. `_123456` becomes `_654321`. A frog steps into the gap or leaps one
//! frog, either way.

use core::fmt;

use frogtable::tablebase::Puzzle;

pub struct NumberedFrogs {
    /// From 1 to 9.
    pub frogs: u8,
}

/// The frog on each stone. The first 0 is the gap, and any others lie past the end of the row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row([u8; 10]);

/// The frog that moves into the gap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frog(u8);

impl NumberedFrogs {
    pub fn start(&self) -> Row {
        self.row(|stone| stone)
    }

    /// The gap, and then a frog for each stone from 1.
    fn row(&self, frog: impl Fn(u8) -> u8) -> Row {
        let mut row = [0; 10];
        (1..=self.frogs).for_each(|stone| row[usize::from(stone)] = frog(stone));
        Row(row)
    }
}

impl Puzzle for NumberedFrogs {
    type State = Row;
    type Move = Frog;

    fn starts(&self) -> impl IntoIterator<Item = Row> {
        [self.start()]
    }

    fn is_goal(&self, row: Row) -> bool {
        row == self.row(|stone| self.frogs + 1 - stone)
    }

    fn moves(&self, Row(row): Row) -> impl IntoIterator<Item = (Frog, Row)> {
        let gap = row.iter().take_while(|&&frog| frog != 0).count();
        let stones =
            (0..=self.frogs.into()).filter(move |stone| matches!(gap.abs_diff(*stone), 1 | 2));
        stones.map(move |stone| {
            let mut next = row;
            next.swap(stone, gap);
            (Frog(row[stone]), Row(next))
        })
    }

    fn key(&self, Row(row): Row) -> u64 {
        row.iter().rfold(0, |key, &frog| key << 4 | u64::from(frog))
    }
}

impl fmt::Display for Frog {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "frog {}", self.0)
    }
}

impl fmt::Display for Row {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let frogs = self.0.iter().filter(|&&frog| frog != 0).count();
        self.0[..=frogs].iter().try_for_each(|frog| match frog {
            0 => f.write_str("_"),
            frog => write!(f, "{frog}"),
        })
    }
}
