//! An edge-valued decision diagram over the digits of a key, the highest first. Bits that are the
//! same in every key are in no digit, unless they lie in one between bits that differ.
//!
//! A value is the sum of the weights along a path. Nodes are rows of one array, which overlap by row
//! displacement: the edge of `node` for `digit` is the cell `node + digit`, if that cell is marked
//! with the digit. No two nodes begin at one cell, so the mark tells whose it is.
//!
//! The bytes are any palette of weights, and then the cells.

use super::array::{Palette, skip};
use crate::common::records::{Records, low_bits};

/// The node with no edges. A vacant cell is all zeros, so it leads here.
pub const ABSENT: u32 = 0;

/// A digit has two bits or more.
pub const MAX_DIGITS: usize = 32;

/// The bits of a digit in the fastest form, and its cells.
pub const WIDE_DIGIT_BITS: u8 = 8;
pub const WIDE_CELLS: Records = Records {
    stride: 64,
    split: 32,
};

/// A map from key to code or to rank, in a read for each digit.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(feature = "file", derive(serde::Serialize, serde::Deserialize))]
pub struct Diagram {
    /// The bits that are the same in every key, and their values.
    pub fixed: [u64; 2],
    pub digit_bits: u8,
    pub digits: u8,
    /// The place of each digit in a key, the lowest first.
    pub shifts: [u8; MAX_DIGITS],
    /// The weight of the edge into the root, and the root.
    pub root: (u32, u32),
    /// It is empty if the cells hold the weights themselves.
    pub weights: Palette,
    /// An edge's weight or its place in the palette, and its link: `child × 2^digit_bits + digit`.
    pub cells: Records,
    pub cell_count: u32,
}

impl Diagram {
    #[inline(always)]
    pub(crate) fn get(&self, bytes: &[u8], key: u64) -> Option<u32> {
        let [mask, values] = self.fixed;
        let mut path = (key & mask == values).then_some(self.root)?;
        for &shift in self.shifts.get(..self.digits.into())?.iter().rev() {
            let digit = low_bits(key.wrapping_shr(shift.into()), self.digit_bits.into());
            path = self.extend(bytes, path, digit)?;
        }
        (path.1 != ABSENT).then_some(path.0)
    }

    /// The number of its bytes.
    #[inline(always)]
    pub(crate) fn size(&self) -> u64 {
        (self.weights.size()).wrapping_add(self.cells.size(self.cell_count.into()))
    }

    /// Whether the reader takes its widths, and each bit of a key is fixed or in a digit, so that a
    /// path is one key.
    pub(crate) fn is_valid(&self) -> bool {
        let digit = low_bits(u64::MAX, self.digit_bits.into());
        let mut shifts = self.shifts.iter().take(self.digits.into());
        let covered = shifts.try_fold(self.fixed[0], |covered, &shift| {
            Some(covered | digit.checked_shl(shift.into())?)
        });
        self.cells.is_valid()
            && (2..=WIDE_DIGIT_BITS).contains(&self.digit_bits)
            && usize::from(self.digits) <= MAX_DIGITS
            && covered == Some(u64::MAX)
    }

    /// A path's sum and last node, after one more digit.
    #[inline(always)]
    fn extend(&self, bytes: &[u8], (sum, node): (u32, u32), digit: u64) -> Option<(u32, u32)> {
        let cells = skip(bytes, self.weights.size())?;
        let [weight, link] = self.cells.get(cells, digit.wrapping_add(node.into()))?;
        let weight = match self.weights {
            Palette(0) => weight as u32,
            palette => palette.get(bytes, weight as u32)?,
        };
        let bits = u32::from(self.digit_bits);
        let path = (sum.wrapping_add(weight), link.wrapping_shr(bits) as u32);
        (low_bits(link, bits) == digit).then_some(path)
    }

    /// The number of whole paths, from those into each node, a level at a time.
    #[cfg(feature = "generate")]
    pub(crate) fn count(&self, bytes: &[u8]) -> u64 {
        let mut paths = rustc_hash::FxHashMap::from_iter([(self.root.1, 1)]);
        for _ in 0..self.digits {
            for (node, count) in core::mem::take(&mut paths) {
                let edges = (0..1 << self.digit_bits).map(|it| self.extend(bytes, (0, node), it));
                for (_, child) in edges.flatten() {
                    let sum: &mut u64 = paths.entry(child).or_default();
                    *sum = sum.saturating_add(count);
                }
            }
        }
        paths.remove(&ABSENT);
        paths.into_values().fold(0, u64::saturating_add)
    }
}
