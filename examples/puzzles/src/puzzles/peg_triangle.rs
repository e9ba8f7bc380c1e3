//! Peg solitaire on a triangle of 15 holes, with a corner empty. A peg jumps over another and removes
//! it, until one is left anywhere.

use core::fmt;

use frogtable::tablebase::Puzzle;

/// Each three holes in a line. Holes count from 1 at the top, a row at a time.
#[rustfmt::skip]
const LINES: [[u8; 3]; 18] = [
    [4, 5, 6], [7, 8, 9], [8, 9, 10], [11, 12, 13], [12, 13, 14], [13, 14, 15],
    [1, 2, 4], [2, 4, 7], [4, 7, 11], [3, 5, 8], [5, 8, 12], [6, 9, 13],
    [1, 3, 6], [3, 6, 10], [6, 10, 15], [2, 5, 9], [5, 9, 14], [4, 8, 13],
];

pub struct PegTriangle;

/// A bit for each hole, which is set if it has a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pegs(u16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Jump {
    from: u8,
    to: u8,
}

const fn bit(hole: u8) -> u16 {
    1 << (hole - 1)
}

impl PegTriangle {
    pub const START: Pegs = Pegs(0x7fff ^ bit(1));
}

impl Puzzle for PegTriangle {
    type State = Pegs;
    type Move = Jump;

    fn starts(&self) -> impl IntoIterator<Item = Pegs> {
        [Self::START]
    }

    fn is_goal(&self, pegs: Pegs) -> bool {
        pegs.0.count_ones() == 1
    }

    fn moves(&self, pegs: Pegs) -> impl IntoIterator<Item = (Jump, Pegs)> {
        let jumps = LINES.iter().flat_map(|&[a, b, c]| [[a, b, c], [c, b, a]]);
        jumps.filter_map(move |[from, over, to]| {
            let line = bit(from) | bit(over) | bit(to);
            (!pegs.0 & line == bit(to)).then_some((Jump { from, to }, Pegs(pegs.0 ^ line)))
        })
    }

    fn key(&self, pegs: Pegs) -> u64 {
        pegs.0.into()
    }
}

impl fmt::Display for Jump {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "hole {} to hole {}", self.from, self.to)
    }
}

impl fmt::Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut holes = (1..=15).map(|hole| if self.0 & bit(hole) == 0 { " ." } else { " o" });
        (1..=5).try_for_each(|row| {
            write!(f, "{}{:2$}", if row == 1 { "" } else { "\n" }, "", 5 - row)?;
            holes
                .by_ref()
                .take(row)
                .try_for_each(|hole| f.write_str(hole))
        })
    }
}
