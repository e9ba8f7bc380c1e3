//! English peg solitaire, from an empty centre to one peg there. Row r and column c are the bit 8r + c.

use core::iter;

use frogtable::tablebase::Puzzle;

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

    fn state(&self, key: u64) -> Option<u64> {
        let narrow = |row: u64, from: u64| (key >> from & 0x7) << (8 * row + 2);
        let wide = |row: u64, from: u64| (key >> from & 0x7f) << (8 * row);
        let middle = wide(2, 6) | wide(3, 13) | wide(4, 20);
        Some(narrow(0, 0) | narrow(1, 3) | middle | narrow(5, 27) | narrow(6, 30))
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
