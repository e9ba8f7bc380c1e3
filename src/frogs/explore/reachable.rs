//! The boards that the start leads to, and how a random player fares among them.

use std::vec::Vec;
use std::{mem, vec};

use rustc_hash::FxHashMap;

use super::Explorer;
use super::board_map::BoardMap;
use super::counts::differences;
use crate::common::memory::{Collection, MemoryError};
use crate::frogs::diagram::Diagram;
use crate::frogs::rules::{Board, FrogPuzzle, Hops, Moves};
use crate::frogs::solve::symbolic;
use crate::frogs::table::Outcome;

/// The boards that a start leads to. Made by [`Explorer::reachable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reachable {
    /// Their number, the start included.
    pub boards: u64,
    /// How many of them are dead.
    pub dead: u64,
}

impl Explorer<'_> {
    /// Counts the boards that the start leads to. It visits each, unless the table is compact and has
    /// no backward hops, and the count fits in memory on its diagram.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn reachable(&self) -> Result<Reachable, MemoryError> {
        (self.reachable_on_diagram()).map_or_else(|| self.visit_reachable(), Ok)
    }

    fn reachable_on_diagram(&self) -> Option<Reachable> {
        let (table, meter) = (self.table, &self.meter());
        if !table.has_symbolic_proof() {
            return None;
        }
        let reachable = symbolic::reachable(table.puzzle, meter).ok()?;
        let solvable = Diagram::of(&table, meter).ok()?.distances().ok()?;
        let both = differences([&solvable, &reachable], table.stones.get()).ok()?;
        let boards = reachable.count().ok()?;
        let dead = boards - both.map(|(_, boards)| boards).sum::<u64>();
        Some(Reachable { boards, dead })
    }

    fn visit_reachable(&self) -> Result<Reachable, MemoryError> {
        let (FrogPuzzle { rules, start, .. }, meter) = (self.table.puzzle, self.meter());
        // A sparse bit set: boards that differ only in their last three stones share a word.
        let mut seen = meter.track(FxHashMap::<u64, u64>::default());
        let is_new = |seen: &mut FxHashMap<_, u64>, board: Board| {
            let (word, bit) = (seen.entry(board.0 / 64).or_default(), 1 << (board.0 % 64));
            mem::replace(word, *word | bit) & bit == 0
        };
        let mut stack = meter.track(vec![start]);
        is_new(&mut seen, start);

        let mut reachable = Reachable { boards: 0, dead: 0 };
        while let Some(board) = stack.pop() {
            let moves = rules.moves(board);
            // Counting the moves is slower than seeing that any number of them would fit.
            if seen.growth_for(Moves::MAX).is_some() || stack.growth_for(Moves::MAX).is_some() {
                seen.make_room(moves.len())?;
                stack.make_room(moves.len())?;
            }
            reachable.boards += 1;
            reachable.dead += u64::from(self.table.probe(board) == Ok(Outcome::Dead));
            let successors = moves.map(|mv| mv.apply(board));
            stack.extend(successors.filter(|&successor| is_new(&mut seen, successor)));
        }
        Ok(reachable)
    }

    /// The probability of reaching the goal from the start, for a player who picks each move
    /// uniformly from the legal ones. It measures difficulty, where the distance measures length.
    ///
    /// With backward hops a game can circle, and may end either way after any number of moves. The
    /// result is then `None`, unless the start is dead (0) or leads to no dead board (1).
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn win_chance(&self) -> Result<Option<f64>, MemoryError> {
        let (FrogPuzzle { rules, start, .. }, meter) = (self.table.puzzle, self.meter());
        if rules.backward() {
            return Ok(match self.table.probe(start) {
                Ok(Outcome::Solved) => Some(1.0),
                // Without banks every move can be taken back, so none leads to a dead board.
                Ok(Outcome::Solvable { .. }) => {
                    (!rules.banks() || self.reachable()?.dead == 0).then_some(1.0)
                }
                _ => Some(0.0),
            });
        }
        // A board fixes how far the frogs have hopped in all to reach it, and each move adds 1 to 4.
        // So boards in that order come after all their predecessors. `ahead[i]` has the probability
        // so far of passing through each board that is `i + 1` further on than the current ones.
        let empty = |count| BoardMap::<f64>::new(start, count, &meter);
        let mut ahead = Result::<Vec<_>, _>::from_iter((0..Hops::MAX).map(|_| empty(1)))?;
        *ahead[0].entry(start)? = 1.0;
        let (mut won, mut lost) = (0.0, 0.0);
        while ahead.iter().any(|boards| boards.len() > 0) {
            let next = empty(ahead[0].len())?;
            let current = mem::replace(&mut ahead[0], next);
            ahead.rotate_left(1);
            current.try_for_each(|board, chance| {
                match self.table.probe(board) {
                    Ok(Outcome::Solvable { .. }) => {
                        let moves = rules.moves(board);
                        let share = chance / moves.len() as f64;
                        for mv in moves {
                            let i = usize::from(mv.hop().unsigned_abs() - 1);
                            *ahead[i].entry(mv.apply(board))? += share;
                        }
                    }
                    Ok(Outcome::Solved) => won += chance,
                    _ => lost += chance,
                }
                Ok(())
            })?;
        }
        // The sum is 1 but for rounding, and a game that cannot be lost must give exactly 1.
        Ok(Some(if won > 0.0 { won / (won + lost) } else { 0.0 }))
    }
}
