//! Lights Out, on 5 by 5. A press toggles a lamp and its neighbours, and all must end dark.

use frogtable::tablebase::Puzzle;

pub struct LightsOut;

/// Row r and column c are the bit 5r + c.
const LAMPS: u32 = (1 << 25) - 1;
const LEFT_COLUMN: u32 = 0b00001_00001_00001_00001_00001;

impl Puzzle for LightsOut {
    /// The lamps that are lit.
    type State = u32;
    /// The lamp that is pressed.
    type Move = u32;

    // Every move can be undone, so the goal leads to all the positions that can be solved.
    fn starts(&self) -> impl IntoIterator<Item = u32> {
        [0]
    }

    fn is_goal(&self, lit: u32) -> bool {
        lit == 0
    }

    fn moves(&self, lit: u32) -> impl IntoIterator<Item = (u32, u32)> {
        (0..25).map(move |lamp| {
            let bit: u32 = 1 << lamp;
            let row = (bit & !LEFT_COLUMN) >> 1 | bit | (bit << 1 & !LEFT_COLUMN);
            (lamp, lit ^ ((bit >> 5 | row | bit << 5) & LAMPS))
        })
    }

    fn key(&self, lit: u32) -> u64 {
        lit.into()
    }

    fn state(&self, key: u64) -> Option<u32> {
        key.try_into().ok()
    }
}
