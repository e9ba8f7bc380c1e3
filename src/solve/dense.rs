//! The search's notes as an array: the table's own cells, and a bit a board for each of two levels.
//!
//! A level is read in the array's order and a move changes an index by a constant, so the search
//! runs through memory in a few streams, and stays fast when the array outgrows the cache.

use std::mem;
use std::vec::Vec;

use super::budget::{Budget, filled, with_room};
use super::error::SolveError;
use super::notes::{Notes, better, ones};
use super::owned::Bytes;
use crate::board::{Board, Frog};
use crate::moves::{Moves, When};
use crate::rules::Rules;
use crate::store::{self, Answer, CELL_BYTES, DEAD, ENTRY_BYTES, OUTSIDE};

/// Up to this length an array is so small (4,374 bytes) that it is the choice for any puzzle.
pub(super) const SMALL_BOARD: usize = 7;

/// The number of ways to fill eight stones.
const TAILS: usize = store::cell_count(8) as usize;

pub(super) struct Dense {
    goal: Board,
    budget: Budget,
    cells: Vec<[u8; CELL_BYTES]>,
    level: Vec<u64>,
    next_level: Vec<u64>,
    /// For each bit of each of the generator's masks.
    undos: [[Undo; 64]; 8],
}

/// A move, and what it adds to a board's index.
#[derive(Clone, Copy)]
struct Undo {
    offset: usize,
    code: u8,
    frog: Frog,
}

impl Undo {
    fn new(stones: u8, kind: usize, bit: usize) -> Self {
        // Bits past the end of the board are never set, so any move will do for them.
        let (frog, mv) = Moves::at(stones, kind, bit as u32 % (2 * u32::from(stones)));
        Self {
            offset: store::cell_offset(mv, frog),
            code: mv.code,
            frog,
        }
    }
}

impl Dense {
    pub fn bytes_needed(goal: Board) -> u64 {
        let count = store::cell_count(goal.stone_count());
        count * CELL_BYTES as u64 + 2 * count.div_ceil(64) * 8
    }

    pub fn new(rules: Rules, goal: Board, budget: Budget) -> Result<Self, SolveError> {
        let count = store::cell_count(goal.stone_count());
        let (mut cells, mut level, next_level) = budget.spend(Self::bytes_needed(goal), || {
            let bits = || filled(0, count.div_ceil(64));
            Some((filled(DEAD.to_le_bytes(), count)?, bits()?, bits()?))
        })?;
        if !rules.banks() {
            for (index, cell) in cells.iter_mut().enumerate() {
                if !rules.same_domain(store::cell_board(index, goal), goal) {
                    *cell = OUTSIDE.to_le_bytes();
                }
            }
        }
        let index = store::cell_index(goal, cells.len());
        cells[index] = (Answer::GOAL.0 as u16).to_le_bytes();
        level[index / 64] = 1 << (index % 64);

        let stones = goal.stone_count() as u8;
        let undos = std::array::from_fn(|kind| std::array::from_fn(|i| Undo::new(stones, kind, i)));
        Ok(Self {
            goal,
            budget,
            cells,
            level,
            next_level,
            undos,
        })
    }
}

impl Notes for Dense {
    /// A cell has one byte for it, and with 255 there it could be [`OUTSIDE`].
    const MAX_DISTANCE: u16 = 254;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, SolveError> {
        let (cells, next_level) = (&mut self.cells[..], &mut self.next_level[..]);
        // Most boards differ from the one before only in their last eight stones. `head` is the
        // first board that begins as they do, and `first` is its index.
        let (mut first, mut head) = (0, self.goal.river());
        for (i, word) in self.level.iter_mut().enumerate() {
            for bit in ones(mem::take(word)) {
                let index = 64 * i + bit;
                if index - first >= TAILS {
                    first = index - index % TAILS;
                    head = store::cell_board(first, self.goal).0;
                }
                let board = Board(head + store::spread(index - first, 8));
                let moves = Moves::generate(rules, board, When::Last);
                for (&mask, undos) in moves.kinds.iter().zip(&self.undos) {
                    for bit in ones(mask) {
                        let undo = undos[bit];
                        let before = index.wrapping_sub(undo.offset);
                        let old = u16::from_le_bytes(cells[before]);
                        let new = Answer::new(distance, undo.code);
                        let rival = if old == DEAD { u16::MAX } else { old };
                        let best = better(rules, Answer(rival.into()), new, undo.frog);
                        cells[before] = (best.0 as u16).to_le_bytes();
                        next_level[before / 64] |= u64::from(old == DEAD) << (before % 64);
                    }
                }
            }
        }
        mem::swap(&mut self.level, &mut self.next_level);
        Ok(self.level.iter().map(|w| u64::from(w.count_ones())).sum())
    }

    fn finish(self, solvable: u64) -> Result<Bytes, SolveError> {
        drop((self.level, self.next_level));
        let as_array = (self.cells.len() * CELL_BYTES) as u64;
        let as_entries = solvable * ENTRY_BYTES as u64;
        if self.goal.stone_count() <= SMALL_BOARD || as_array <= as_entries {
            return Ok(Bytes::Array(self.cells.into_flattened()));
        }
        let mut entries = (self.budget).spend(as_array + as_entries, || with_room(solvable))?;
        for (index, cell) in self.cells.into_iter().map(u16::from_le_bytes).enumerate() {
            if cell != DEAD {
                entries.push(Answer(cell.into()).to_entry(store::cell_board(index, self.goal)));
            }
        }
        Ok(Bytes::Sorted(entries.into_flattened()))
    }
}
