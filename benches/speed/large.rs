//! Puzzles that are here for their size.

use std::iter;

use frogtable::tablebase::Puzzle;

/// The Towers of Hanoi with four pegs. A state has two bits a disc, the largest highest.
pub struct FourPegs {
    pub discs: u32,
}

impl Puzzle for FourPegs {
    type State = u32;
    type Move = (u32, u32);

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        [0]
    }

    fn is_goal(&self, pegs: u32) -> bool {
        pegs == (1 << (2 * self.discs)) - 1
    }

    // Between two pegs there is one move at most: that of the smallest disc on either.
    fn moves(&self, pegs: u32) -> impl IntoIterator<Item = ((u32, u32), u32)> {
        let all = 0x5555_5555 >> (32 - 2 * self.discs);
        let on = move |peg: u32| all & !(pegs ^ (all * peg)) & (!(pegs ^ (all * peg)) >> 1);
        let pairs = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];
        pairs.into_iter().filter_map(move |(a, b)| {
            let discs = on(a) | on(b);
            let smallest = discs & discs.wrapping_neg();
            (discs != 0).then_some(((a, b), pegs ^ (smallest * (a ^ b))))
        })
    }

    fn key(&self, pegs: u32) -> u64 {
        pegs.into()
    }
}

/// English peg solitaire, from an empty centre to one peg there. Row r and column c are the bit 8r + c.
pub struct EnglishPegs;

const HOLES: u64 = 0x1c_1c_7f_7f_7f_1c_1c;
const CENTRE: u64 = 1 << 27;

/// Swaps rows and columns, by exchanging blocks of 4, 2 and 1.
fn transpose(mut board: u64) -> u64 {
    for (mask, shift) in [
        (0x0000_0000_f0f0_f0f0, 28),
        (0x0000_cccc_0000_cccc, 14),
        (0x00aa_00aa_00aa_00aa, 7),
    ] {
        let differences = (board ^ board >> shift) & mask;
        board ^= differences | differences << shift;
    }
    board
}

impl Puzzle for EnglishPegs {
    type State = u64;
    /// The three holes of a jump.
    type Move = u64;

    fn starts(&self) -> impl IntoIterator<Item = u64> {
        [HOLES ^ CENTRE]
    }

    fn is_goal(&self, pegs: u64) -> bool {
        pegs == CENTRE
    }

    fn moves(&self, pegs: u64) -> impl IntoIterator<Item = (u64, u64)> {
        let gaps = HOLES ^ pegs;
        [1, 8].into_iter().flat_map(move |step| {
            // A jump has a peg in its middle hole, and in just one of its ends.
            let ends = pegs << step & gaps >> step | gaps << step & pegs >> step;
            let mut middles = pegs & ends;
            iter::from_fn(move || {
                let middle = middles & middles.wrapping_neg();
                middles ^= middle;
                let jump = middle << step | middle | middle >> step;
                (jump != 0).then_some((jump, pegs ^ jump))
            })
        })
    }

    // A bit for each of the 33 holes.
    fn key(&self, pegs: u64) -> u64 {
        (0..7).rev().fold(0, |key, row| match row {
            2..=4 => key << 7 | pegs >> (8 * row) & 0x7f,
            _ => key << 3 | pegs >> (8 * row + 2) & 0x7,
        })
    }

    fn canonical(&self, pegs: u64) -> u64 {
        let flipped = |board: u64| board.swap_bytes() >> 8;
        let half_turned = |board: u64| board.reverse_bits() >> 9;
        let least = |it: u64| {
            it.min(flipped(it))
                .min(half_turned(it))
                .min(flipped(half_turned(it)))
        };
        least(pegs).min(least(transpose(pegs)))
    }
}
