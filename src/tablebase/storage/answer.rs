//! An answer, and the number that a table stores for it.

/// The most moves that a state may have. With a `u32` distance, an index among them fills a field.
#[cfg(feature = "generate")]
pub const MAX_MOVES: usize = 1 << 24;

/// What a table holds for a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    /// `None` for a dead state.
    pub distance: Option<u32>,
    /// The index of the best move among the state's, or 0 if none is best.
    pub best: u32,
}

// The code is (distance + 2) × 2^move_bits + best. A dead state has 1 in place of distance + 2, which
// leaves 0 for a key that is absent.
impl Answer {
    #[cfg(feature = "generate")]
    #[inline]
    pub fn to_code(self, move_bits: u32) -> u64 {
        let high = self.distance.map_or(1, |distance| u64::from(distance) + 2);
        high << move_bits | u64::from(self.best)
    }

    #[inline(always)]
    pub fn from_code(code: u64, move_bits: u32) -> Option<Self> {
        let high = code.wrapping_shr(move_bits);
        (high > 0).then_some(Self {
            distance: (high > 1).then_some(high.wrapping_sub(2) as u32),
            best: super::records::low_bits(code, move_bits) as u32,
        })
    }
}
