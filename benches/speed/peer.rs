//! The classic rules for the `pathfinding` crate, in their best form: a board is two bit masks in
//! one word, the rules are constants, and a board's neighbours are made without the heap.

use frogtable::{Board, Frog};

/// The `>` frogs in the high half and the `<` frogs in the low. Stone `i` is bit `i` of each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Row(u64);

impl From<Board> for Row {
    fn from(board: Board) -> Self {
        let bit = |(i, stone)| match stone {
            Some(Frog::Right) => 1u64 << (32 + i),
            Some(Frog::Left) => 1u64 << i,
            None => 0,
        };
        Self(board.stones().enumerate().map(bit).sum())
    }
}

impl Row {
    /// The `>` frogs, the `<` frogs and the gaps.
    fn masks(self, stones: u32) -> (u32, u32, u32) {
        let (right, left) = ((self.0 >> 32) as u32, self.0 as u32);
        (right, left, !(right | left) & (u32::MAX >> (32 - stones)))
    }

    /// The boards one crossing move after this one.
    pub fn crossing_after(self, stones: u32) -> impl Iterator<Item = Self> {
        let (right, left, gaps) = self.masks(stones);
        self.crossing(stones, right, left, gaps, gaps)
    }

    /// The boards one crossing move before this one.
    pub fn crossing_before(self, stones: u32) -> impl Iterator<Item = Self> {
        let (right, left, gaps) = self.masks(stones);
        self.crossing(stones, gaps, gaps, right, left)
    }

    fn crossing(
        self,
        stones: u32,
        from_r: u32,
        from_l: u32,
        to_r: u32,
        to_l: u32,
    ) -> impl Iterator<Item = Self> {
        // A step or a jump past the end is one move, so only the nearer of them counts it.
        let rightward = [
            from_r & (to_r >> 1 | 1 << (stones - 1)),
            from_r & (to_r >> 2 | 1 << (stones - 2)),
        ];
        let leftward = [from_l & (to_l << 1 | 1), from_l & (to_l << 2 | 2)];
        self.hops(stones, rightward, leftward)
    }

    /// The boards one swap move before this one.
    pub fn swap_before(self, stones: u32) -> impl Iterator<Item = Self> {
        let (right, left, gaps) = self.masks(stones);
        let rightward = [gaps & right >> 1, gaps & left >> 1 & right >> 2];
        let leftward = [gaps & left << 1, gaps & right << 1 & left << 2];
        self.hops(stones, rightward, leftward)
    }

    /// Flips both ends of each step and jump from these sources.
    fn hops(
        self,
        stones: u32,
        rightward: [u32; 2],
        leftward: [u32; 2],
    ) -> impl Iterator<Item = Self> {
        let river = ((1u64 << stones) - 1) * (1 << 32 | 1);
        let [mut steps, mut jumps] =
            [0, 1].map(|i| u64::from(rightward[i]) << 32 | u64::from(leftward[i]));
        std::iter::from_fn(move || {
            let (sources, length) = if steps != 0 {
                (&mut steps, 1)
            } else {
                (&mut jumps, 2)
            };
            let from = *sources & sources.wrapping_neg();
            *sources ^= from;
            let to = if from >> 32 != 0 {
                from << length
            } else {
                from >> length
            };
            (from != 0).then_some(Self(self.0 ^ from ^ (to & river)))
        })
    }
}
