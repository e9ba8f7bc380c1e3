//! A two-byte cell for each of the 3^stones boards, in board order.
//!
//! A probe of `>_<` among 27 cells:
//!
//! ```text
//! text    >   _   <
//! bits    10  11  01     a digit a stone: 1 for <, 2 for >, 3 for _
//! base 3  2·9 + 3·3 + 1  = 28
//! index   28 − 27/2      = 15     `<<<`, whose digits 1 1 1 make 27/2 = 13, is cell 0
//! cell    00 03                   move code 0, then distance 3
//! ```
//!
//! A shorter board is less than 27/2 in base 3, and a longer one is 27 + 27/2 or more. So the
//! bounds check on the index also checks the board's length.

use super::{Answer, Fault, IS_64_BIT, Lookup, read};
use crate::common::unlikely;
use crate::frogs::rules::{Board, Domain, Frog, Landing, Move, StoneCount};

/// An [`Answer`], or [`OUTSIDE`], in two little-endian bytes.
pub type Cell = [u8; 2];

/// The cell of a board with other teams than the goal has.
const OUTSIDE: u16 = 0xffff;

#[derive(Clone, Copy)]
pub(crate) struct ArrayReader<'a> {
    pub bytes: &'a [u8],
}

impl ArrayReader<'_> {
    /// Up to this many stones an array is so small (4,374 bytes) that it suits any puzzle.
    pub const SMALL_STONES: usize = 7;

    /// Distances stay below this, so that one more fits a byte and cannot look like [`OUTSIDE`].
    pub const DISTANCE_LIMIT: u16 = 254;

    #[inline(always)]
    pub fn lookup(&self, board: Board) -> Lookup {
        self.const_lookup(board)
    }

    #[inline(always)]
    pub const fn const_lookup(&self, board: Board) -> Lookup {
        self.get(self.index(board))
    }

    #[inline(always)]
    pub const fn index(&self, board: Board) -> usize {
        index_of(board, self.len())
    }

    #[inline(always)]
    pub const fn get(&self, index: usize) -> Lookup {
        // An index that is out of bounds is still out of bounds after this product wraps.
        let cell = match read(self.bytes, index.wrapping_mul(size_of::<Cell>())) {
            Some(cell) => u16::from_le_bytes(*cell),
            None => OUTSIDE,
        };
        match cell {
            OUTSIDE => Lookup::Outside,
            _ => Lookup::Found(Answer(cell as u32)),
        }
    }

    /// The cursor is a cell's index.
    #[inline]
    pub fn next_entry(&self, cursor: &mut u64, goal: Board) -> Option<(Board, Answer)> {
        (*cursor as usize..self.len()).find_map(|index| match self.get(index) {
            Lookup::Found(answer) if answer != Answer::DEAD => {
                *cursor = index as u64 + 1;
                Some((board_at(index, goal), answer))
            }
            _ => None,
        })
    }

    #[inline]
    pub fn validate(&self, domain: Domain) -> Result<u16, Fault> {
        if self.bytes.len() as u64 != Self::size_for(domain.goal) {
            return Err(Fault::Size(self.bytes.len()));
        }
        let mut max_distance = 0;
        for (index, board) in domain.goal.all_of_same_length().enumerate() {
            match (self.get(index), domain.has_teams_of(board)) {
                (Lookup::Found(answer), true) => max_distance = max_distance.max(answer.distance()),
                (Lookup::Found(_), false) => return Err(Fault::OutsideDomain(board.0)),
                (_, true) => return Err(Fault::MarkedOutside(board)),
                (_, false) => {}
            }
        }
        Ok(max_distance)
    }

    /// Marks the boards outside the domain, in cells that hold the answers for the others.
    #[inline]
    pub fn encode(cells: &mut [Cell], domain: Domain) {
        for (cell, board) in cells.iter_mut().zip(domain.goal.all_of_same_length()) {
            if !domain.has_teams_of(board) {
                *cell = OUTSIDE.to_le_bytes();
            }
        }
    }

    #[inline(always)]
    const fn len(&self) -> usize {
        self.bytes.len() / size_of::<Cell>()
    }

    pub const fn size_for(goal: Board) -> u64 {
        cell_count(goal.stone_count()) * size_of::<Cell>() as u64
    }
}

/// 3^stones.
pub const fn cell_count(stones: usize) -> u64 {
    3u64.pow(stones as u32)
}

/// The index of `board` among `len` cells: its digits in base 3, less `len / 2`. It is out of bounds
/// for a board of another length. A table of up to eight stones needs only one conversion of the four.
#[inline(always)]
pub const fn index_of(board: Board, len: usize) -> usize {
    const EIGHT_DIGITS: u64 = cell_count(8);
    let bits = board.0;
    if len as u64 > EIGHT_DIGITS {
        let high = base_3(bits >> 32) + EIGHT_DIGITS * base_3(bits >> 48);
        let number = base_3(bits) + EIGHT_DIGITS * (base_3(bits >> 16) + EIGHT_DIGITS * high);
        if number <= isize::MAX as u64 {
            return (number as usize).wrapping_sub(len / 2);
        }
    } else if bits <= 0xffff {
        return (base_3(bits) as usize).wrapping_sub(len / 2);
    }
    unlikely();
    usize::MAX
}

/// The lowest eight two-bit digits of `bits`, read in base 3.
#[inline(always)]
const fn base_3(bits: u64) -> u64 {
    /// Each step joins neighbouring groups of digits, and rescales the upper group from a power of
    /// 4 to the same power of 3.
    #[inline(always)]
    const fn convert(mut x: u32) -> u32 {
        x -= (x >> 2) & 0x3333;
        x -= ((x >> 4) & 0x0f0f) * (16 - 9);
        x - (x >> 8) * (256 - 81)
    }
    /// `convert` of each byte, as the low byte and as the high byte.
    const CONVERTED: [[u16; 256]; 2] = {
        let (mut converted, mut byte) = ([[0; 256]; 2], 0);
        while byte < 256 {
            converted[0][byte] = convert(byte as u32) as u16;
            converted[1][byte] = convert((byte as u32) << 8) as u16;
            byte += 1;
        }
        converted
    };
    // Two reads are quicker than the arithmetic, but their table would take 1 KiB of a small flash.
    if IS_64_BIT {
        CONVERTED[0][bits as u8 as usize] as u64 + CONVERTED[1][(bits >> 8) as u8 as usize] as u64
    } else {
        convert(bits as u16 as u32) as u64
    }
}

/// The board with this index, among those as long as `goal`.
#[inline]
pub const fn board_at(index: usize, goal: Board) -> Board {
    Board(goal.stone_mask() + base_3_digits(index, goal.stone_count()))
}

/// The lowest `count` base-3 digits of `number`, at two bits a digit.
#[inline]
pub const fn base_3_digits(mut number: usize, count: usize) -> u64 {
    /// The four digits of each number below 3⁴.
    const DIGITS: [u8; 81] = {
        let (mut digits, mut i) = ([0; 81], 1);
        while i < digits.len() {
            digits[i] = (digits[i / 3] << 2) | (i % 3) as u8;
            i += 1;
        }
        digits
    };
    let (mut bits, mut shift) = (0, 0);
    while shift < 2 * count {
        bits |= (DIGITS[number % 81] as u64) << shift;
        number /= 81;
        shift += 8;
    }
    bits
}

/// What a move adds to a board's index, modulo `usize`: 3^(stones right of `from`) − 3^(stones
/// right of `to`) for a `>`, and twice that for a `<`. A move to the bank has no second term.
#[inline(always)]
pub const fn index_change(mv: Move, frog: Frog) -> usize {
    /// The change for each move code of a `>`, on 32 stones.
    const CHANGES: [usize; 256] = {
        let (mut changes, mut code) = ([0; 256], 0);
        while code < changes.len() {
            let mv = Move {
                code: code as u8,
                stones: StoneCount::new(Board::MAX_STONES as u8),
            };
            let landing = match mv.to() {
                Landing::Stone(to) => cell_count(mv.stones_after(to)),
                Landing::Bank => 0,
            };
            changes[code] = cell_count(mv.stones_after(mv.from())).wrapping_sub(landing) as usize;
            code += 1;
        }
        changes
    };
    // A shorter board is the right-hand end of 32 stones, except that its left bank is no stone.
    let mut change = CHANGES[mv.code.wrapping_sub(mv.stones.get() << 3) as usize];
    if matches!((mv.to(), frog), (Landing::Bank, Frog::Left)) {
        change = change.wrapping_add(cell_count(mv.stones.get() as usize) as usize);
    }
    change << matches!(frog, Frog::Left) as u32
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    /// The longer of these arrays are too large for a test to solve.
    #[test]
    fn an_index_is_the_board_read_in_base_three() {
        let mut rng = fastrand::Rng::with_seed(9);
        for stones in (1..=Board::MAX_STONES).cycle().take(3200) {
            let (mut board, mut number) = (Board(0), 0);
            for _ in 0..stones {
                let digit = rng.usize(..3);
                board = board.extended([Some(Frog::Left), Some(Frog::Right), None][digit], 1);
                number = 3 * number + digit;
            }
            assert_eq!(index_of(board, 3usize.pow(stones as u32)), number);
            assert_eq!(board_at(number, board), board);
        }
    }
}
