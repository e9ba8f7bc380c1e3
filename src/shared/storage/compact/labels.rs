//! Cutting a board into *labels*: the bits of the stones that one node reads.

use core::ops::RangeInclusive;

use crate::shared::frogs::Board;

/// The bits of every run of this many stones, from `<<…<` to `__…_`.
#[inline(always)]
pub const fn labels(stones: u32) -> RangeInclusive<u32> {
    let gaps = 1u32.wrapping_shl(2 * stones) - 1;
    gaps & 0x5555_5555..=gaps
}

/// The number of edges of a node that reads this many stones: 3 for one, and 171 for four.
#[inline(always)]
pub const fn fan_out(stones: u32) -> u32 {
    *labels(stones).end() - *labels(stones).start() + 1
}

/// Some stones, to be taken from the left a stride at a time.
#[derive(Clone, Copy)]
pub enum Labels {
    /// The last so many bits of a board. A desktop is quickest with these, since their loop unrolls.
    Counted(u64, u32),
    /// Left-aligned bits, which take one register of a microcontroller. No stone is `00`, so they
    /// have all been read when they are 0.
    Aligned(u32),
}

impl Labels {
    /// The bits before the last `stones` of `board`, and those stones in two parts.
    #[inline(always)]
    pub const fn counted(board: Board, stones: u32) -> (u64, [Self; 2]) {
        let parts = [Self::Counted(board.0, 2 * stones), Self::Counted(0, 0)];
        (board.0.wrapping_shr(2 * stones), parts)
    }

    /// The same in 32-bit arithmetic, since a 64-bit shift is a function call on a small core.
    #[inline(always)]
    pub const fn aligned(board: Board, stones: u32) -> (u64, [Self; 2]) {
        /// `word >> shift`, and the bits that this shifts out, left-aligned.
        #[inline(always)]
        const fn split(word: u32, shift: u32) -> (u32, u32) {
            (word >> shift, (word << 1) << (31 - shift))
        }
        let (high, low, shift) = ((board.0 >> 32) as u32, board.0 as u32, 2 * stones % 32);
        let ((high_kept, high_out), (low_kept, low_out)) = (split(high, shift), split(low, shift));
        // The second part is the one that is always used: while it is read, no register holds the first.
        let (before, first, second) = match stones {
            ..16 => (
                ((high_kept as u64) << 32) | (high_out | low_kept) as u64,
                0,
                low_out,
            ),
            16.. => (high_kept as u64, high_out, low),
        };
        (before, [Self::Aligned(first), Self::Aligned(second)])
    }

    #[inline(always)]
    pub const fn next(&mut self, stride: u32) -> Option<u32> {
        match *self {
            Self::Counted(bits, unread) => {
                let Some(unread) = unread.checked_sub(2 * stride) else {
                    return None;
                };
                *self = Self::Counted(bits, unread);
                Some(bits.wrapping_shr(unread) as u32 & *labels(stride).end())
            }
            Self::Aligned(0) => None,
            Self::Aligned(bits) => {
                *self = Self::Aligned(bits << (2 * stride));
                Some(bits >> (32 - 2 * stride))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    extern crate std;

    use std::string::String;
    use std::vec::Vec;

    use super::*;

    /// A processor uses only one of the two, so no other test here runs both.
    #[test]
    fn both_ways_cut_a_board_where_its_text_is_cut() {
        let mut rng = fastrand::Rng::with_seed(3);
        let bits = |text: &str| Board::from_ascii(text).unwrap().to_bits();
        for length in 1..=Board::MAX_STONES {
            let text = String::from_iter((0..length).map(|_| ['<', '>', '_'][rng.usize(..3)]));
            let cuts = [1, 4].map(|stride| (0..length).step_by(stride).map(move |n| (stride, n)));
            for (stride, stones) in cuts.into_iter().flatten() {
                let root = length - stones;
                let runs = (root..length).step_by(stride).map(|i| &text[i..i + stride]);
                let expected = Vec::from_iter([&text[..root]].into_iter().chain(runs).map(bits));
                for cut in [Labels::counted, Labels::aligned] {
                    let (before, parts) = cut(Board(bits(&text)), stones as u32);
                    let mut found = Vec::from([before]);
                    for mut part in parts {
                        found.extend(core::iter::from_fn(|| {
                            part.next(stride as u32).map(u64::from)
                        }));
                    }
                    assert_eq!(found, expected, "{text}: {stones} stones by {stride}");
                }
            }
        }
    }
}
