//! Puzzles that are here for their storage, and for the ways in which their rules can differ.

use frogtable::tablebase::Puzzle;

/// Steps, each with one move to step 0 at a cost with no pattern. Their keys have one, with gaps.
pub struct Stairs {
    cost: fn(u32) -> u32,
}

impl Stairs {
    pub const STEPS: u32 = 2048;
    /// Most costs are small.
    pub const SKEWED: Self = Self {
        cost: |noise| 1 + noise.leading_zeros() * 7,
    };
    /// All costs are as likely.
    pub const EVEN: Self = Self {
        cost: |noise| 1 + (noise >> 24) % 253,
    };
}

impl Puzzle for Stairs {
    type State = u32;
    type Move = ();

    fn starts(&self) -> impl IntoIterator<Item = u32> {
        0..Self::STEPS
    }

    fn is_goal(&self, step: u32) -> bool {
        step == 0
    }

    fn moves(&self, _: u32) -> impl IntoIterator<Item = ((), u32)> {
        [((), 0)]
    }

    fn key(&self, step: u32) -> u64 {
        u64::from(step >> 5) << 40 | u64::from(step & 31)
    }

    fn cost(&self, step: u32, (): ()) -> u32 {
        let product = step.wrapping_mul(0x9e37_79b9);
        (self.cost)((product ^ product >> 15).wrapping_mul(0x85eb_ca6b))
    }
}

/// A ring of 64 places, with two moves forward.
pub struct Ring {
    pub start: u8,
    pub goal: u8,
    pub steps: [u8; 2],
    pub cost: u32,
    /// A key is made in `usize`, and its place is shifted by this.
    pub shift: u32,
}

/// On a 32-bit target, its keys lose their top bits.
pub const RING: Ring = Ring {
    start: 0,
    goal: 40,
    steps: [1, 3],
    cost: 1,
    shift: 28,
};

impl Puzzle for Ring {
    type State = u8;
    type Move = u8;

    fn starts(&self) -> impl IntoIterator<Item = u8> {
        [self.start]
    }

    fn is_goal(&self, place: u8) -> bool {
        place == self.goal
    }

    fn moves(&self, place: u8) -> impl IntoIterator<Item = (u8, u8)> {
        self.steps
            .iter()
            .map(move |&step| (step, (place + step) % 64))
    }

    fn key(&self, place: u8) -> u64 {
        usize::from(place).wrapping_shl(self.shift) as u64
    }

    fn cost(&self, _: u8, _: u8) -> u32 {
        self.cost
    }
}
