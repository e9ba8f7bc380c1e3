//! One move: a frog's hop, to a stone or to the bank.

use core::fmt;

#[cfg(all(library, feature = "serde"))]
use serde::{Deserialize, Serialize};

use super::board::{Board, Frog, GAP, Stone, digit};

/// Where a hop ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(all(library, feature = "serde"), derive(Serialize, Deserialize))]
#[cfg_attr(all(library, feature = "serde"), serde(rename_all = "lowercase"))]
// Not an `Option`, of which serde would read a missing field as the bank.
pub enum Landing {
    /// On this stone.
    Stone(Stone),
    /// On the bank that the frog was heading for. It is out of the game.
    Bank,
}

impl fmt::Display for Landing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone(stone) => stone.fmt(f),
            Self::Bank => f.pad("bank"),
        }
    }
}

/// One frog's hop. It prints as `2 to 3` or `6 to bank`.
///
/// Moves come from a [`Table`](crate::Table), or from [`Rules::moves`](crate::Rules::moves) and
/// [`Rules::find_move`](crate::Rules::find_move). Each belongs to boards of one length: moves from
/// boards of different lengths are never equal.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The board's length, which tells a stone from the bank.
    pub(crate) stones: StoneCount,
    /// The move code, which tables store: `from << 3 | LEFTWARD | length - 1`.
    pub(crate) code: u8,
}

impl Move {
    /// The bit of a code that is set for a hop to the left.
    pub(crate) const LEFTWARD: u8 = 0b100;

    /// The caller keeps `hop` to a length of 1 to 4.
    pub(crate) const fn new(from: Stone, hop: i8, stones: u8) -> Self {
        let direction = if hop < 0 { Self::LEFTWARD } else { 0 };
        let code = (from.0 << 3) | direction | (hop.unsigned_abs() - 1);
        let stones = StoneCount::new(stones);
        Self { code, stones }
    }

    /// The stone that the frog leaves.
    #[inline]
    pub const fn from(self) -> Stone {
        Stone(self.code >> 3)
    }

    /// Where the frog lands.
    #[inline]
    pub const fn to(self) -> Landing {
        let to = self.from().0.wrapping_add_signed(self.hop());
        if to < self.stones.get() {
            Landing::Stone(Stone(to))
        } else {
            Landing::Bank
        }
    }

    /// How far the frog goes, positive to the right. A hop to the bank ends just past the end of
    /// the row. A hop of ±1 is a *step*, and any other a *jump*.
    #[inline]
    pub const fn hop(self) -> i8 {
        let length = (self.code & 0b11) as i8 + 1;
        if self.code & Self::LEFTWARD == 0 {
            length
        } else {
            -length
        }
    }

    /// The board after this move, which the caller knows to be legal on `board`.
    #[inline]
    pub(crate) const fn apply(self, board: Board) -> Board {
        self.toggle(board, self.frog(board))
    }

    /// The frog that makes this move on `board`.
    #[inline]
    pub(crate) const fn frog(self, board: Board) -> Frog {
        match (board.0 >> (2 * self.stones_after(self.from()))) & 1 {
            0 => Frog::Right,
            _ => Frog::Left,
        }
    }

    /// Turns `frog` into a gap, or a gap into `frog`, at both ends of the hop. That plays the move
    /// on the board before it, and takes it back on the board after it.
    #[inline]
    pub(crate) const fn toggle(self, board: Board, frog: Frog) -> Board {
        let change = digit(Some(frog)) ^ GAP;
        let landing = match self.to() {
            Landing::Stone(to) => change << (2 * self.stones_after(to)),
            Landing::Bank => 0,
        };
        Board(board.0 ^ (change << (2 * self.stones_after(self.from()))) ^ landing)
    }

    /// The number of stones to the right of `stone`. It is below 32 even if `stone` is not there.
    #[inline]
    pub(crate) const fn stones_after(self, stone: Stone) -> usize {
        (self.stones.get() as usize).wrapping_sub(stone.index() + 1) % Board::MAX_STONES
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.from(), self.to())
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Move({self}, on {} stones)", self.stones.get())
    }
}

// `StoneCount` is the length of a board: a byte from 1 to 32.
//
// On a 64-bit target it is an enum, whose unused values hold the discriminant of an
// `Outcome`. That then takes four bytes with no padding, and a probe makes one with a
// shift. A small core would be slower to decode it, so there the length is a plain byte.
#[cfg(target_pointer_width = "64")]
macro_rules! stone_count {
    ($($name:ident = $count:literal)+) => {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub(crate) enum StoneCount {
            $($name = $count),+
        }

        impl StoneCount {
            #[inline(always)]
            pub const fn new(count: u8) -> Self {
                match count {
                    $($count => Self::$name,)+
                    // No board has such a length.
                    _ => Self::N1,
                }
            }

            #[inline(always)]
            pub const fn get(self) -> u8 {
                self as u8
            }
        }
    };
}

#[cfg(target_pointer_width = "64")]
stone_count! {
    N1 = 1 N2 = 2 N3 = 3 N4 = 4 N5 = 5 N6 = 6 N7 = 7 N8 = 8
    N9 = 9 N10 = 10 N11 = 11 N12 = 12 N13 = 13 N14 = 14 N15 = 15 N16 = 16
    N17 = 17 N18 = 18 N19 = 19 N20 = 20 N21 = 21 N22 = 22 N23 = 23 N24 = 24
    N25 = 25 N26 = 26 N27 = 27 N28 = 28 N29 = 29 N30 = 30 N31 = 31 N32 = 32
}

#[cfg(not(target_pointer_width = "64"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct StoneCount(u8);

#[cfg(not(target_pointer_width = "64"))]
impl StoneCount {
    #[inline(always)]
    pub const fn new(count: u8) -> Self {
        Self(count)
    }

    #[inline(always)]
    pub const fn get(self) -> u8 {
        self.0
    }
}
