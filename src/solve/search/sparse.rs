//! A search over a hash map, which grows with the solvable boards and not with the domain.

use std::collections::hash_map::Entry;
use std::vec::Vec;
use std::{mem, vec};

use rustc_hash::FxHashMap;

use super::{Search, better, for_each_predecessor};
use crate::puzzle::{Board, Moves, Rules};
use crate::solve::budget::{Budget, Budgeted, MemoryError, map_bytes};
use crate::storage::Answer;

pub(super) struct Sparse {
    budget: Budget,
    answers: FxHashMap<Board, Answer>,
    frontier: Vec<Board>,
    next_frontier: Vec<Board>,
}

impl Sparse {
    pub fn new(goal: Board, budget: Budget) -> Self {
        Self {
            budget,
            answers: FxHashMap::from_iter([(goal, Answer::GOAL)]),
            frontier: vec![goal],
            next_frontier: Vec::new(),
        }
    }

    /// The size of its map of this many boards.
    pub fn size_for(solvable: u64) -> u64 {
        map_bytes::<Board, Answer>(solvable)
    }

    /// The answer for every solvable board.
    pub fn into_answers(self) -> FxHashMap<Board, Answer> {
        self.answers
    }

    /// Makes room for the predecessors of one more board.
    #[inline]
    fn reserve(&mut self) -> Result<(), MemoryError> {
        let budget = self.budget.holding(self.frontier.bytes());
        budget.grow_both(Moves::MAX, &mut self.answers, &mut self.next_frontier)
    }
}

impl Search for Sparse {
    const DISTANCE_LIMIT: u16 = u16::MAX;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn advance(&mut self, rules: Rules, distance: u16) -> Result<u64, MemoryError> {
        while let Some(board) = self.frontier.pop() {
            self.reserve()?;
            for_each_predecessor(rules, board, |predecessor, mv, frog| {
                let new = Answer::new(distance, mv.code);
                match self.answers.entry(predecessor) {
                    Entry::Occupied(mut old) => {
                        *old.get_mut() = better(rules, *old.get(), new, frog)
                    }
                    Entry::Vacant(slot) => {
                        self.next_frontier.push(predecessor);
                        slot.insert(new);
                    }
                }
            });
        }
        mem::swap(&mut self.frontier, &mut self.next_frontier);
        Ok(self.frontier.len() as u64)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// In a real search it is nearly always the map that meets the limit first.
    #[test]
    fn a_full_frontier_grows_only_within_the_limit() {
        let goal = Board::from_teams(1, 1, 1).unwrap();
        let mut search = Sparse::new(goal, Budget::new(u64::MAX));
        search.reserve().unwrap();
        search.next_frontier = vec![goal; 1000];
        let held = search.answers.bytes() + search.frontier.bytes() + search.next_frontier.bytes();
        let needed = held + 8 * (2 * 1000 + 256);
        search.budget = Budget::new(needed - 1);
        assert!(search.reserve().is_err());
        search.budget = Budget::new(needed);
        assert_eq!(search.reserve(), Ok(()));
        assert_eq!(search.next_frontier.capacity(), 2 * 1000 + 256);
    }
}
