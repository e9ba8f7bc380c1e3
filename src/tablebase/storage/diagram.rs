//! An edge-valued decision diagram over the hex digits of a key's index, the highest first.
//!
//! A code is the sum of the weights along a path. Nodes are rows of one array, which overlap by row
//! displacement: the edge of `node` for `digit` is the cell `node + digit`, if that cell is marked
//! with the digit. No two nodes begin at one cell, so the mark tells whose it is.

use super::key_range::KeyRange;
use crate::common::records::{Records, low_bits};

pub const DIGIT_BITS: u32 = 4;

/// The node with no edges. A vacant cell is all zeros, so it leads here.
pub const ABSENT: u64 = 0;

/// A map from key to code, in a read for each digit.
#[derive(Clone, Copy, Debug)]
pub struct Diagram {
    pub keys: KeyRange,
    pub digits: u32,
    /// The weight of the edge into the root, and the root.
    pub root: [u64; 2],
    /// An edge's weight, and its link: `child × 16 + digit`.
    pub cells: Records,
}

impl Diagram {
    #[inline(always)]
    pub(crate) fn get(self, bytes: &[u8], key: u64) -> Option<u64> {
        let (index, mut path) = (self.keys.index(key)?, self.root);
        for level in (0..self.digits).rev() {
            let digit = index.wrapping_shr(level.wrapping_mul(DIGIT_BITS));
            path = self.extend(bytes, path, low_bits(digit, DIGIT_BITS))?;
        }
        (path[1] != ABSENT).then_some(path[0])
    }

    /// A path's sum and last node, after one more digit.
    #[inline(always)]
    fn extend(self, bytes: &[u8], [sum, node]: [u64; 2], digit: u64) -> Option<[u64; 2]> {
        let [weight, link] = self.cells.get(bytes, node.wrapping_add(digit))?;
        let path = [sum.wrapping_add(weight), link >> DIGIT_BITS];
        (low_bits(link, DIGIT_BITS) == digit).then_some(path)
    }

    /// Visits each key and its code.
    #[cfg(feature = "generate")]
    pub(crate) fn for_each(self, bytes: &[u8], mut visit: impl FnMut(u64, u64)) {
        let mut stack = std::vec![(self.digits, 0, self.root)];
        while let Some((digits_left, index, path)) = stack.pop() {
            match (digits_left, path) {
                (_, [_, ABSENT]) => {}
                (0, [code, _]) => visit(self.keys.key(index), code),
                _ => stack.extend((0..1 << DIGIT_BITS).filter_map(|digit| {
                    let path = self.extend(bytes, path, digit)?;
                    Some((digits_left - 1, index << DIGIT_BITS | digit, path))
                })),
            }
        }
    }
}
