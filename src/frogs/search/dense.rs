//! A search over an array of every board, with each frontier as a bit set.
//!
//! A frontier is read in the array's order, and a move changes an index by a constant. So memory is
//! accessed sequentially, and the search stays fast when the array outgrows the cache.

use std::mem;

use super::{OnProgress, Search, better, run, set_bits, sorted_table};
use crate::common::memory::{MemoryError, Meter, MeteredVec};
use crate::frogs::rules::{Board, Frog, FrogPuzzle, Moves, Rules};
use crate::frogs::storage::{Answer, ArrayReader, Storage, array, array::Cell};
use crate::frogs::table::OwnedTable;

/// The number of consecutive boards that differ only in their last eight stones.
const BLOCK: usize = array::cell_count(8) as usize;

/// The table in its default storage, or `None` if a distance does not fit in a cell.
pub fn solve(
    puzzle: FrogPuzzle,
    meter: &Meter,
    report: OnProgress<'_>,
) -> Result<Option<OwnedTable>, MemoryError> {
    let FrogPuzzle { rules, goal, .. } = puzzle;
    let mut dense = Dense::new(goal, meter)?;
    let Some(end) = run(&mut dense, rules, report)? else {
        return Ok(None);
    };
    let mut cells = dense.cells;
    drop((dense.frontier, dense.next_frontier));
    if Storage::default_for(goal, end.solvable, end.distance).0 != Storage::Array {
        let (bytes, mut cursor) = (cells.as_flattened(), 0);
        let answers = std::iter::from_fn(|| ArrayReader { bytes }.next_entry(&mut cursor, goal));
        return sorted_table(puzzle, answers, end, meter).map(Some);
    }
    if !rules.banks() {
        ArrayReader::encode(&mut cells, puzzle.domain());
    }
    Ok(Some(OwnedTable {
        puzzle,
        max_distance: end.distance,
        storage: Storage::Array,
        bytes: cells.into_inner().into_flattened(),
    }))
}

struct Dense<'m> {
    goal: Board,
    cells: MeteredVec<'m, Cell>,
    frontier: MeteredVec<'m, u64>,
    next_frontier: MeteredVec<'m, u64>,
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

impl<'m> Dense<'m> {
    fn new(goal: Board, meter: &'m Meter) -> Result<Self, MemoryError> {
        let stones = goal.stone_count() as u8;
        let count = array::cell_count(stones.into());
        let words = count.div_ceil(64);
        // A refusal comes before any allocation, and gives the whole need.
        drop(meter.reserve(ArrayReader::size_for(goal) + 2 * 8 * words)?);
        let mut cells = meter.filled(Cell::default(), count)?;
        let (mut frontier, next_frontier) = (meter.filled(0, words)?, meter.filled(0, words)?);

        let index = array::index_of(goal, cells.len());
        cells[index] = (Answer::GOAL.0 as u16).to_le_bytes();
        frontier[index / 64] = 1 << (index % 64);
        let indexed = |kind, bit: usize| {
            // Bits past the end of the board are never set, so any move will do for them.
            let (frog, mv) = Moves::at(stones, kind, bit as u32 % (2 * u32::from(stones)));
            IndexedMove {
                index_change: array::index_change(mv, frog),
                code: mv.code,
                frog,
            }
        };
        let moves = std::array::from_fn(|kind| std::array::from_fn(|bit| indexed(kind, bit)));
        Ok(Self {
            goal,
            cells,
            frontier,
            next_frontier,
            moves,
        })
    }
}

impl Search for Dense<'_> {
    const DISTANCE_LIMIT: u16 = ArrayReader::DISTANCE_LIMIT;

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
                        let old = u32::from(u16::from_le_bytes(cells[predecessor]));
                        // All ones if the cell is still 0, which then loses to any answer. A branch on
                        // that would often be mispredicted.
                        let if_new = old.wrapping_sub(1) >> 16;
                        let old = Answer(old | if_new);
                        let best = better(rules, old, Answer::new(distance, mv.code), mv.frog);
                        cells[predecessor] = (best.0 as u16).to_le_bytes();
                        next_frontier[predecessor / 64] |=
                            u64::from(if_new & 1) << (predecessor % 64);
                    }
                }
            }
        }
        mem::swap(&mut self.frontier, &mut self.next_frontier);
        let counts = self.frontier.iter().map(|word| word.count_ones());
        Ok(counts.map(u64::from).sum())
    }
}
