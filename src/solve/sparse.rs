//! The search's notes as a hash map, which grows with the solvable boards and not with the domain.

use std::collections::hash_map::Entry;
use std::vec::Vec;
use std::{mem, vec};

use rustc_hash::FxHashMap;

use super::budget::{Budget, with_room};
use super::error::SolveError;
use super::notes::{Notes, better, ones};
use super::owned::Bytes;
use crate::board::Board;
use crate::moves::{Moves, When};
use crate::rules::Rules;
use crate::store::{self, Answer, ENTRY_BYTES};

/// No board has more moves into it than this: eight kinds from each stone.
const MAX_MOVES: usize = 8 * Board::MAX_STONES;

pub(super) struct Sparse {
    budget: Budget,
    answers: FxHashMap<Board, Answer>,
    level: Vec<Board>,
    next_level: Vec<Board>,
}

/// The size of a map that holds this many boards. It is 7/8 full at most, and a slot has one
/// control byte.
fn map_bytes(capacity: usize) -> u64 {
    (capacity as u64 * 8 / 7).next_power_of_two() * (size_of::<(Board, Answer)>() as u64 + 1)
}

impl Sparse {
    pub fn new(goal: Board, budget: Budget) -> Self {
        Self {
            budget,
            answers: FxHashMap::from_iter([(goal, Answer::GOAL)]),
            level: vec![goal],
            next_level: Vec::new(),
        }
    }

    fn bytes_held(&self) -> u64 {
        let levels = self.level.capacity() + self.next_level.capacity();
        map_bytes(self.answers.capacity()) + (levels * size_of::<Board>()) as u64
    }

    /// Makes room for the boards before one more. While a collection grows, it is held twice.
    #[inline]
    fn reserve(&mut self) -> Result<(), SolveError> {
        if self.answers.capacity() - self.answers.len() < MAX_MOVES {
            let needed = self.bytes_held() + map_bytes(self.answers.len() + MAX_MOVES);
            (self.budget).spend(needed, || self.answers.try_reserve(MAX_MOVES).ok())?;
        }
        let length = self.next_level.len();
        if self.next_level.capacity() - length < MAX_MOVES {
            let more = length + MAX_MOVES;
            let needed = self.bytes_held() + ((length + more) * size_of::<Board>()) as u64;
            (self.budget).spend(needed, || self.next_level.try_reserve_exact(more).ok())?;
        }
        Ok(())
    }
}

impl Notes for Sparse {
    const MAX_DISTANCE: u16 = u16::MAX;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, SolveError> {
        while let Some(board) = self.level.pop() {
            self.reserve()?;
            let moves = Moves::generate(rules, board, When::Last);
            for (kind, &mask) in moves.kinds.iter().enumerate() {
                for bit in ones(mask) {
                    let (frog, mv) = Moves::at(moves.stones, kind, bit as u32);
                    let new = Answer::new(distance, mv.code);
                    match self.answers.entry(mv.toggle(board, frog)) {
                        Entry::Occupied(mut old) => {
                            *old.get_mut() = better(rules, *old.get(), new, frog)
                        }
                        Entry::Vacant(slot) => {
                            self.next_level.push(*slot.key());
                            slot.insert(new);
                        }
                    }
                }
            }
        }
        mem::swap(&mut self.level, &mut self.next_level);
        Ok(self.level.len() as u64)
    }

    fn finish(self, solvable: u64) -> Result<Bytes, SolveError> {
        let needed = self.bytes_held() + solvable * ENTRY_BYTES as u64;
        let mut entries = self.budget.spend(needed, || with_room(solvable))?;
        entries.extend((self.answers.into_iter()).map(|(board, answer)| answer.to_entry(board)));
        entries.sort_unstable_by_key(|entry| store::entry(entry, 0).map(|(board, _)| board.0));
        Ok(Bytes::Sorted(entries.into_flattened()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a real search it is nearly always the map that meets the limit first.
    #[test]
    fn a_full_level_grows_only_within_the_limit() {
        let goal = Board::from_teams(1, 1, 1).unwrap();
        let mut notes = Sparse::new(goal, Budget(u64::MAX));
        notes.reserve().unwrap();
        notes.next_level = vec![goal; 1000];
        let needed = notes.bytes_held() + 8 * (2 * 1000 + 256);
        notes.budget = Budget(needed - 1);
        assert!(notes.reserve().is_err());
        notes.budget = Budget(needed);
        assert_eq!(notes.reserve(), Ok(()));
        assert_eq!(notes.next_level.capacity(), 2 * 1000 + 256);
    }
}
