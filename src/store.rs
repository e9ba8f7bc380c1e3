//! How a table's answers lie in bytes. Every read is checked, so no bytes can cause a panic.
//!
//! An *array* has a two-byte cell for every board of one length, in listing order. *Sorted* entries
//! hold only the solvable boards, each followed by its answer. `docs/file-format.md` has the bytes.

use core::fmt;

use crate::board::{Board, Frog};
use crate::hop::{Landing, Move};

/// What is stored for a solvable board: `distance << 8 | move code`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer(pub u32);

impl Answer {
    /// The goal has distance 0, and 1 in place of a move.
    pub const GOAL: Self = Self(1);

    #[inline]
    #[cfg_attr(not(feature = "generate"), allow(dead_code))]
    pub const fn new(distance: u16, move_code: u8) -> Self {
        Self(((distance as u32) << 8) | move_code as u32)
    }

    /// The bytes that [`entry`] reads.
    #[cfg_attr(not(feature = "generate"), allow(dead_code))]
    pub const fn to_entry(self, board: Board) -> [u8; ENTRY_BYTES] {
        let ([a, b, c, d, e, f, g, h], [i, j, k, _]) =
            (board.0.to_le_bytes(), self.0.to_le_bytes());
        [a, b, c, d, e, f, g, h, i, j, k]
    }

    #[inline]
    pub const fn distance(self) -> u16 {
        (self.0 >> 8) as u16
    }

    #[inline]
    pub const fn move_code(self) -> u8 {
        self.0 as u8
    }
}

/// The cell of a board that cannot reach the goal.
pub(crate) const DEAD: u16 = 0;
/// The cell of a board that has the wrong frogs for the table. Any other cell is an [`Answer`].
pub(crate) const OUTSIDE: u16 = 0xffff;

/// Whether to speed up arrays with a few KiB of look-up tables. A 64-bit machine will not
/// miss them; a microcontroller would.
pub(crate) const SPEND_SPACE: bool = cfg!(target_pointer_width = "64");

pub(crate) const CELL_BYTES: usize = 2;
pub(crate) const ENTRY_BYTES: usize = 11;

/// A table's bytes, and the way to find a board in them.
#[derive(Clone, Copy, Debug)]
pub enum Store<'a> {
    /// A cell for every board.
    Array(&'a [u8]),
    /// An entry for every solvable board.
    Sorted(&'a [u8]),
    /// Sorted entries, and a perfect hash from a board's bits to its answer. That stays behind a
    /// pointer so that only programs with such a table link any hashing.
    Hashed(&'a [u8], fn(u64) -> Option<u32>),
}

/// How a [`Table`](crate::Table) finds a board, which decides the cost of a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage {
    /// One array read: O(1). For small or mostly solvable tables.
    Array,
    /// A perfect hash: O(1). For sparse tables made at build time.
    Hashed,
    /// A binary search: O(log n). For sparse tables in files, solved at run time, or emitted
    /// with no hash.
    Sorted,
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Array => "array",
            Self::Hashed => "hashed",
            Self::Sorted => "sorted",
        })
    }
}

/// The number of cells in an array for boards of this length.
pub(crate) const fn cell_count(stones: usize) -> u64 {
    3u64.pow(stones as u32)
}

/// The place of `board` among `count` cells. It is `count` or more for a board of another length.
///
/// A board's digits are 1 to 3. Read in base 3, they number the boards of all lengths in one run,
/// in which those of `count` cells begin at `count / 2`. So a bounds check is also a length check.
#[inline(always)]
pub(crate) const fn cell_index(board: Board, count: usize) -> usize {
    const EIGHT: u64 = cell_count(8);
    let bits = board.0;
    if count as u64 > EIGHT {
        let high = eight_digits(bits >> 32) + EIGHT * eight_digits(bits >> 48);
        let number = eight_digits(bits) + EIGHT * (eight_digits(bits >> 16) + EIGHT * high);
        if number <= isize::MAX as u64 {
            return (number as usize).wrapping_sub(count / 2);
        }
    } else if bits <= 0xffff {
        return (eight_digits(bits) as usize).wrapping_sub(count / 2);
    }
    rarely();
    usize::MAX
}

/// The lowest eight digits of `bits`, read in base 3.
#[inline(always)]
const fn eight_digits(bits: u64) -> u64 {
    /// Each step joins neighbouring groups of digits, and takes the upper from base 4 to base 3.
    #[inline(always)]
    const fn fold(mut x: u32) -> u32 {
        x -= (x >> 2) & 0x3333;
        x -= ((x >> 4) & 0x0f0f) * (16 - 9);
        x - (x >> 8) * (256 - 81)
    }
    /// The fold of each byte, as the low one and as the high one.
    const FOLDED: [[u16; 256]; 2] = {
        let (mut folded, mut byte) = ([[0; 256]; 2], 0);
        while byte < 256 {
            folded[0][byte] = fold(byte as u32) as u16;
            folded[1][byte] = fold((byte as u32) << 8) as u16;
            byte += 1;
        }
        folded
    };
    if SPEND_SPACE {
        FOLDED[0][bits as u8 as usize] as u64 + FOLDED[1][(bits >> 8) as u8 as usize] as u64
    } else {
        fold(bits as u16 as u32) as u64
    }
}

/// What playing `mv` with `frog` adds to a board's place in an array, modulo `usize`.
#[inline(always)]
pub(crate) const fn cell_offset(mv: Move, frog: Frog) -> usize {
    /// For each move on the longest board: the worth of its source, less that of its landing.
    const OFFSETS: [usize; 256] = {
        let (mut offsets, mut code) = ([0; 256], 0);
        while code < offsets.len() {
            let mv = Move {
                code: code as u8,
                stones: Board::MAX_STONES as u8,
            };
            let landing = match mv.to() {
                Landing::Stone(to) => cell_count(mv.stones_after(to)),
                Landing::Bank => 0,
            };
            offsets[code] = cell_count(mv.stones_after(mv.from())).wrapping_sub(landing) as usize;
            code += 1;
        }
        offsets
    };
    // A shorter board is the right-hand end of the longest, but has a bank for a stone on its left.
    let mut offset = OFFSETS[mv.code.wrapping_sub(mv.stones << 3) as usize];
    if matches!((mv.to(), frog), (Landing::Bank, Frog::Left)) {
        offset = offset.wrapping_add(cell_count(mv.stones as usize) as usize);
    }
    // A gap's digit is one more than that of a `>`, and two more than that of a `<`.
    offset << matches!(frog, Frog::Left) as u32
}

/// The board that has this cell, among those as long as `like`.
#[inline]
pub(crate) const fn cell_board(index: usize, like: Board) -> Board {
    Board(like.river() + spread(index, like.stone_count()))
}

/// A `number` of up to this many base-3 digits, with two bits to each.
#[inline]
pub(crate) const fn spread(mut number: usize, digits: usize) -> u64 {
    /// Each number below 3⁴, with two bits to a base-3 digit.
    const SPREAD: [u8; 81] = {
        let mut spread = [0; 81];
        let mut i = 1;
        while i < spread.len() {
            spread[i] = (spread[i / 3] << 2) | (i % 3) as u8;
            i += 1;
        }
        spread
    };
    let (mut bits, mut shift) = (0, 0);
    while shift < 2 * digits {
        bits |= (SPREAD[number % 81] as u64) << shift;
        number /= 81;
        shift += 8;
    }
    bits
}

/// The `index`th run of `N` bytes, if there is one.
#[inline(always)]
const fn record<const N: usize>(bytes: &[u8], index: usize) -> Option<&[u8; N]> {
    // No index from this module wraps round into the bytes.
    let at = index.wrapping_mul(N);
    if at >= bytes.len() {
        rarely();
        return None;
    }
    match bytes.split_at_checked(at) {
        Some((_, rest)) => rest.first_chunk(),
        None => None,
    }
}

/// The cell at `index`, or [`OUTSIDE`] past the end.
#[inline(always)]
pub(crate) const fn cell(cells: &[u8], index: usize) -> u16 {
    match record::<CELL_BYTES>(cells, index) {
        Some(cell) => u16::from_le_bytes(*cell),
        None => OUTSIDE,
    }
}

/// The entry at `index`, if there is one. Its board is as it was stored, unchecked.
#[inline]
pub(crate) const fn entry(entries: &[u8], index: usize) -> Option<(Board, Answer)> {
    let Some(&[board @ .., code, low, high]) = record::<ENTRY_BYTES>(entries, index) else {
        return None;
    };
    let answer = u32::from_le_bytes([code, low, high, 0]);
    Some((Board(u64::from_le_bytes(board)), Answer(answer)))
}

/// The answer for `board` among sorted entries.
pub(crate) const fn search(entries: &[u8], board: Board) -> Option<Answer> {
    let (mut first, mut count) = (0, entries.len() / ENTRY_BYTES);
    while count > 1 {
        let half = count / 2;
        if matches!(entry(entries, first + half), Some((middle, _)) if middle.0 <= board.0) {
            first += half;
        }
        count -= half;
    }
    match entry(entries, first) {
        Some((found, answer)) if found.0 == board.0 => Some(answer),
        _ => None,
    }
}

/// Marks the path that calls it as the unlikely one.
#[cold]
#[inline(always)]
pub(crate) const fn rarely() {}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    /// The longer of these arrays are too large for a test to solve.
    #[test]
    fn a_cell_is_the_board_read_in_base_three() {
        let mut rng = fastrand::Rng::with_seed(9);
        for stones in (1..=Board::MAX_STONES).cycle().take(3200) {
            let (mut board, mut number) = (Board(0), 0);
            for _ in 0..stones {
                let digit = rng.usize(..3);
                board = board.extended([Some(Frog::Left), Some(Frog::Right), None][digit], 1);
                number = 3 * number + digit;
            }
            assert_eq!(cell_index(board, 3usize.pow(stones as u32)), number);
            assert_eq!(cell_board(number, board), board);
        }
    }
}
