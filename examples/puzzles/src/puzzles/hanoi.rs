//! The Towers of Hanoi. A tower moves from peg A to peg C a disc at a time, never onto a smaller one.

use core::fmt;

use frogtable::tablebase::Puzzle;

/// The low bit of each of 16 discs.
const DISCS: u32 = 0x5555_5555;

pub struct Hanoi {
    /// From 1 to 15.
    pub discs: u32,
}

/// Two bits for each disc, the smallest lowest: 1, 2 or 3 for the peg that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pegs(pub u32);

/// The top disc of one peg moves to another. Pegs count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: u8,
    pub to: u8,
}

impl Hanoi {
    /// Every disc on this peg.
    pub const fn tower(&self, peg: u8) -> Pegs {
        Pegs((DISCS >> (32 - 2 * self.discs)) * (peg as u32 + 1))
    }
}

impl Pegs {
    /// The low bit of each disc on this peg.
    fn discs_on(self, peg: u8) -> u32 {
        let differences = self.0 ^ (DISCS * (u32::from(peg) + 1));
        DISCS & !(differences | differences >> 1)
    }
}

impl Puzzle for Hanoi {
    type State = Pegs;
    type Move = Move;

    fn starts(&self) -> impl IntoIterator<Item = Pegs> {
        [self.tower(0)]
    }

    fn is_goal(&self, pegs: Pegs) -> bool {
        pegs == self.tower(2)
    }

    // Between two pegs there is one move at most: that of the smallest disc on either.
    fn moves(&self, pegs: Pegs) -> impl IntoIterator<Item = (Move, Pegs)> {
        [(0, 1), (0, 2), (1, 2)].iter().filter_map(move |&(a, b)| {
            let discs = pegs.discs_on(a) | pegs.discs_on(b);
            let smallest = discs & discs.wrapping_neg();
            let (from, to) = if pegs.discs_on(a) & smallest != 0 {
                (a, b)
            } else {
                (b, a)
            };
            let next = Pegs(pegs.0 ^ (smallest * u32::from((a + 1) ^ (b + 1))));
            (discs != 0).then_some((Move { from, to }, next))
        })
    }

    fn key(&self, pegs: Pegs) -> u64 {
        pegs.0.into()
    }
}

fn letter(peg: u8) -> char {
    char::from(b'A' + peg)
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", letter(self.from), letter(self.to))
    }
}

impl fmt::Display for Pegs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..3).try_for_each(|peg| {
            write!(f, "{}{}:", if peg == 0 { "" } else { "\n" }, letter(peg))?;
            let mut sizes = (1..=16)
                .rev()
                .filter(|size| self.discs_on(peg) >> (2 * size - 2) & 1 == 1);
            sizes.try_for_each(|size| write!(f, " {size}"))
        })
    }
}
