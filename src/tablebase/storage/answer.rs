//! An answer, and the number that a table stores for it.

use crate::common::records::low_bits;

/// The most moves that a state may have. A code then has at most 57 bits, which one read gives.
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

impl Answer {
    /// The code is `(distance + 1) × 2^move_bits + best`, or 0 for a dead state.
    #[cfg(feature = "generate")]
    #[inline]
    pub(crate) fn to_code(self, move_bits: u32) -> u64 {
        let high = self.distance.map_or(0, |distance| u64::from(distance) + 1);
        high << move_bits | u64::from(self.best)
    }

    #[inline(always)]
    pub(crate) fn from_code(code: u64, move_bits: u32) -> Self {
        let high = code.wrapping_shr(move_bits);
        Self {
            distance: (high > 0).then_some(high.wrapping_sub(1) as u32),
            best: low_bits(code, move_bits) as u32,
        }
    }
}
