//! A search over an array of every board, with each frontier as a bit set.
//!
//! A frontier is read in the array's order, and a move changes an index by a constant. So memory is
//! accessed sequentially, and the search stays fast when the array outgrows the cache.

use std::mem;
use std::vec::Vec;

use super::{Search, better, set_bits};
use crate::puzzle::{Board, Frog, Moves, Rules};
use crate::solve::budget::{Budget, MemoryError};
use crate::storage::Answer;
use crate::storage::array::{self, Array, Cell};

/// The number of consecutive boards that differ only in their last eight stones.
const BLOCK: usize = array::cell_count(8) as usize;

pub(super) struct Dense {
    goal: Board,
    cells: Vec<Cell>,
    frontier: Vec<u64>,
    next_frontier: Vec<u64>,
    /// The move for each bit of each of the generator's masks.
    moves: [[IndexedMove; 64]; 8],
}

/// A move, and what it adds to a board's index.
#[derive(Clone, Copy)]
struct IndexedMove {
    index_change: usize,
    code: u8,
    frog: Frog,
}

impl IndexedMove {
    fn new(stones: u8, kind: usize, bit: usize) -> Self {
        // Bits past the end of the board are never set, so any move will do for them.
        let (frog, mv) = Moves::at(stones, kind, bit as u32 % (2 * u32::from(stones)));
        Self {
            index_change: array::index_change(mv, frog),
            code: mv.code,
            frog,
        }
    }
}

impl Dense {
    pub fn new(goal: Board, budget: Budget) -> Result<Self, MemoryError> {
        let (count, stones) = (
            array::cell_count(goal.stone_count()),
            goal.stone_count() as u8,
        );
        let (words, array_bytes) = (count.div_ceil(64), Array::size_for(goal));
        // Each allocation counts the other two, so that the first refusal gives the whole need.
        let bit_set = || budget.holding(array_bytes + 8 * words).filled(0, words);
        let mut cells = budget
            .holding(2 * 8 * words)
            .filled(Cell::default(), count)?;
        let (mut frontier, next_frontier) = (bit_set()?, bit_set()?);

        let index = array::index_of(goal, cells.len());
        cells[index] = (Answer::GOAL.0 as u16).to_le_bytes();
        frontier[index / 64] = 1 << (index % 64);
        let moves = std::array::from_fn(|kind| {
            std::array::from_fn(|bit| IndexedMove::new(stones, kind, bit))
        });
        Ok(Self {
            goal,
            cells,
            frontier,
            next_frontier,
            moves,
        })
    }

    /// The answer for every board, in board order.
    pub fn into_cells(self) -> Vec<Cell> {
        self.cells
    }
}

impl Search for Dense {
    const DISTANCE_LIMIT: u16 = Array::DISTANCE_LIMIT;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, MemoryError> {
        let (cells, next_frontier) = (&mut self.cells[..], &mut self.next_frontier[..]);
        // The first board of the current block. Within a block, only eight digits need converting.
        let (mut block_index, mut block_board) = (0, array::board_at(0, self.goal));
        for (i, word) in self.frontier.iter_mut().enumerate() {
            for bit in set_bits(mem::take(word)) {
                let index = 64 * i + bit;
                if index - block_index >= BLOCK {
                    block_index = index - index % BLOCK;
                    block_board = array::board_at(block_index, self.goal);
                }
                let board = Board(block_board.0 + array::base_3_digits(index - block_index, 8));
                for (&mask, moves) in rules.moves_into(board).kinds.iter().zip(&self.moves) {
                    for bit in set_bits(mask) {
                        let mv = moves[bit];
                        let predecessor = index.wrapping_sub(mv.index_change);
                        let old = u16::from_le_bytes(cells[predecessor]);
                        let is_new = u32::from(old) == Answer::DEAD.0;
                        let old = Answer(if is_new { u16::MAX } else { old }.into());
                        let best = better(rules, old, Answer::new(distance, mv.code), mv.frog);
                        cells[predecessor] = (best.0 as u16).to_le_bytes();
                        next_frontier[predecessor / 64] |= u64::from(is_new) << (predecessor % 64);
                    }
                }
            }
        }
        mem::swap(&mut self.frontier, &mut self.next_frontier);
        Ok(self
            .frontier
            .iter()
            .map(|word| u64::from(word.count_ones()))
            .sum())
    }
}
