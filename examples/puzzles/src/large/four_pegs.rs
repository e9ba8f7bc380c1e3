//! The Towers of Hanoi with four pegs. A state has two bits a disc, the largest highest.

use frogtable::tablebase::Puzzle;

pub struct FourPegs {
    /// From 1 to 15.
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

    fn state(&self, key: u64) -> Option<u32> {
        key.try_into().ok()
    }
}
