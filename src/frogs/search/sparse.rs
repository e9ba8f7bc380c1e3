//! A search over a hash map, which grows with the solvable boards and not with the domain.

use std::collections::hash_map::Entry;
use std::vec::Vec;
use std::{mem, vec};

use rustc_hash::FxHashMap;

use super::{OnProgress, Search, better, run, set_bits, sorted_table};
use crate::common::memory::{MemoryError, Meter, MeteredMap, MeteredVec, map_bytes};
use crate::frogs::rules::{Board, FrogPuzzle, Moves, Rules};
use crate::frogs::storage::{Answer, SortedReader};
use crate::frogs::table::OwnedTable;

/// The table as sorted entries, or `None` if a distance does not fit in 16 bits.
pub fn solve(
    puzzle: FrogPuzzle,
    meter: &Meter,
    report: OnProgress<'_>,
) -> Result<Option<OwnedTable>, MemoryError> {
    let mut sparse = Sparse {
        answers: meter.track(FxHashMap::from_iter([(puzzle.goal, Answer::GOAL)])),
        frontier: meter.track(vec![puzzle.goal]),
        next_frontier: meter.track(Vec::new()),
    };
    let Some(end) = run(&mut sparse, puzzle.rules, report)? else {
        return Ok(None);
    };
    drop((sparse.frontier, sparse.next_frontier));
    sorted_table(puzzle, sparse.answers.drain(), end, meter).map(Some)
}

/// The least memory that [`solve`] needs for this many solvable boards.
pub fn least_bytes(solvable: u64) -> u64 {
    map_bytes::<Board, Answer>(solvable) + SortedReader::size_for(solvable)
}

struct Sparse<'m> {
    answers: MeteredMap<'m, Board, Answer>,
    frontier: MeteredVec<'m, Board>,
    next_frontier: MeteredVec<'m, Board>,
}

impl Search for Sparse<'_> {
    const DISTANCE_LIMIT: u16 = u16::MAX;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, MemoryError> {
        while let Some(board) = self.frontier.pop() {
            self.answers.make_room(Moves::MAX)?;
            self.next_frontier.make_room(Moves::MAX)?;
            let moves = rules.moves_into(board);
            for (kind, &mask) in moves.kinds.iter().enumerate() {
                for bit in set_bits(mask) {
                    let (frog, mv) = Moves::at(moves.stones, kind, bit as u32);
                    let predecessor = mv.toggle(board, frog);
                    let new = Answer::new(distance, mv.code);
                    match self.answers.entry(predecessor) {
                        Entry::Occupied(mut old) => {
                            old.insert(better(rules, *old.get(), new, frog));
                        }
                        Entry::Vacant(slot) => {
                            self.next_frontier.push(predecessor);
                            slot.insert(new);
                        }
                    }
                }
            }
        }
        mem::swap(&mut self.frontier, &mut self.next_frontier);
        Ok(self.frontier.len() as u64)
    }
}
