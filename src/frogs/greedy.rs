//! The table-free method for the classic swap.
//!
//! From the start the method always makes the same pattern of moves, so this computes the pattern
//! and keeps no board. With `n` frogs against `m` there are `n + m` rounds. In round `k`,
//! counted from 0, one team makes `min(k, n, m, n + m - k)` jumps: `>` in even rounds, `<` in odd
//! ones. A step ends the round, by the same team while `k` is below its size, and else by the other.

use core::fmt;
use core::iter::FusedIterator;

/// An optimal solution of the classic swap from its start, for teams of any size, with no table.
///
/// It takes `nm + n + m` moves for `n` frogs against `m`, each in O(1) time and space. The
/// [manual](crate::manual::rules#the-greedy-method) has its rules, and why it takes no board.
///
/// ```
/// use frogtable::Greedy;
///
/// let mut row = *b">>>_<<";
/// for mv in Greedy::new(3, 2) {
///     row.swap(mv.from() as usize, mv.to() as usize);
/// }
/// assert_eq!(&row, b"<<_>>>");
/// assert_eq!(Greedy::new(1000, 1000).remaining(), 1_002_000);
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Greedy {
    right: u64,
    left: u64,
    gap: u64,
    round: u64,
    /// Jumps still to make in this round.
    jumps: u64,
    remaining: u64,
}

impl Greedy {
    /// The solution for `right` frogs heading right and `left` heading left, around one gap.
    pub const fn new(right: u32, left: u32) -> Self {
        let (right, left) = (right as u64, left as u64);
        Self {
            right,
            left,
            gap: right,
            round: 0,
            jumps: 0,
            // (n + 1)(m + 1) - 1, which just fits.
            remaining: right * left + right + left,
        }
    }

    /// The number of moves still to come.
    pub const fn remaining(&self) -> u64 {
        self.remaining
    }
}

impl Iterator for Greedy {
    type Item = GreedyMove;

    fn next(&mut self) -> Option<GreedyMove> {
        self.remaining = self.remaining.checked_sub(1)?;
        let (heading, team) = match self.round % 2 {
            0 => (1, self.right),
            _ => (-1, self.left),
        };
        let hop = if self.jumps > 0 {
            self.jumps -= 1;
            2 * heading
        } else {
            let step = if self.round < team { heading } else { -heading };
            self.round += 1;
            let rounds_left = self.right + self.left - self.round;
            self.jumps = self.round.min(rounds_left).min(self.right).min(self.left);
            step
        };
        self.gap = self.gap.wrapping_add_signed(-i64::from(hop));
        let from = self.gap;
        Some(GreedyMove { from, hop })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let exact = usize::try_from(self.remaining).ok();
        (exact.unwrap_or(usize::MAX), exact)
    }
}

impl FusedIterator for Greedy {}

/// A move of [`Greedy`]. Unlike a [`Move`](crate::Move), it is not limited to 32 stones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GreedyMove {
    from: u64,
    hop: i8,
}

impl GreedyMove {
    /// The number of the stone that the frog leaves.
    pub const fn from(self) -> u64 {
        self.from
    }

    /// The number of the stone that the frog lands on.
    pub const fn to(self) -> u64 {
        self.from.wrapping_add_signed(self.hop as i64)
    }

    /// How far the frog goes, positive to the right.
    pub const fn hop(self) -> i8 {
        self.hop
    }
}

impl fmt::Display for GreedyMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} to {}", self.from(), self.to())
    }
}
