//! The distance and the chance of winning for many boards, which share the work.

use std::{mem, vec};

use rustc_hash::FxHashMap;

use super::recurrence::{Value, evaluate};
use super::refusal::Refusal;
use super::table_source::TableSource;
use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::frogs::explore::Explorer;
use crate::frogs::rules::{Board, FrogPuzzle};
use crate::frogs::table::{Outcome, Table};

/// How long a board is, and how hard.
#[derive(Clone, Copy, Debug)]
pub struct Difficulty {
    /// `None` for a dead board.
    pub distance: Option<u16>,
    /// As [`Explorer::win_chance`] gives it, and `None` if that does not fit in memory.
    pub win_chance: Option<f64>,
}

/// Answers for boards one after another, and keeps what it learns about the boards that they lead to.
#[derive(Debug)]
pub struct DifficultySource {
    tables: TableSource,
    /// Without backward hops: each board's distance and chance. A board fixes its goal, so one map
    /// serves for all sizes.
    known: FxHashMap<Board, Value>,
    /// With backward hops and banks: boards of one length that lead to no dead board.
    safe: FxHashMap<Board, ()>,
}

impl DifficultySource {
    /// It takes its rules, goal and memory limit from `tables`.
    pub fn new(tables: TableSource) -> Self {
        let (known, safe) = Default::default();
        Self {
            tables,
            known,
            safe,
        }
    }

    /// The puzzle that begins at `start`, and its difficulty.
    pub fn get(&mut self, start: Board) -> Result<(FrogPuzzle, Difficulty), Refusal> {
        let puzzle = self.tables.puzzle(start)?;
        let difficulty = match self.without_table(puzzle) {
            Some(difficulty) => difficulty,
            None => self.with_table(puzzle)?,
        };
        Ok((puzzle, difficulty))
    }

    /// `None` if games can circle, or if the boards that the start leads to do not fit in memory.
    fn without_table(&mut self, puzzle: FrogPuzzle) -> Option<Difficulty> {
        if puzzle.rules.backward() {
            return None;
        }
        let meter = self.tables.meter();
        let is_first = self.known.is_empty();
        let mut known = meter.track(mem::take(&mut self.known));
        let Ok((distance, chance)) = evaluate(puzzle, puzzle.start, &mut known) else {
            drop(known);
            // It may fit without the boards of earlier starts.
            return (!is_first).then(|| self.without_table(puzzle))?;
        };
        self.known = known.into_inner();
        let win_chance = Some(chance);
        Some(Difficulty {
            distance,
            win_chance,
        })
    }

    fn with_table(&mut self, puzzle: FrogPuzzle) -> Result<Difficulty, Refusal> {
        let FrogPuzzle { rules, start, .. } = puzzle;
        let is_other_length = |board: &Board| board.stone_count() != start.stone_count();
        if self.safe.keys().next().is_some_and(is_other_length) {
            self.safe = FxHashMap::default();
        }
        let limit = self.tables.max_memory;
        let table = self.tables.whole_table(start, None)?;
        let distance = table.probe(start).ok().and_then(Outcome::distance);
        let win_chance = if rules.backward() && rules.banks() && distance.is_some() {
            let meter = Meter::beside(table.size_in_bytes(), limit);
            let mut safe = meter.track(mem::take(&mut self.safe));
            // After an error the set may hold boards that are not safe, so it is dropped.
            let is_safe = is_safe(table, &mut safe).inspect(|_| self.safe = safe.into_inner());
            is_safe.map(|is_safe| is_safe.then_some(1.0))
        } else {
            Explorer::new(table).with_max_memory(limit).win_chance()
        };
        let win_chance = win_chance.unwrap_or(None);
        Ok(Difficulty {
            distance,
            win_chance,
        })
    }
}

/// Whether the table's start leads to no dead board. If so, all that it leads to are added to `safe`.
fn is_safe(table: Table<'_>, safe: &mut MeteredMap<'_, Board, ()>) -> Result<bool, MemoryError> {
    let (mut queue, mut next) = (safe.meter().track(vec![table.start()]), 0);
    while let Some(&board) = queue.get(next) {
        if table.probe(board) == Ok(Outcome::Dead) {
            queue.iter().for_each(|board| _ = safe.remove(board));
            return Ok(false);
        }
        next += 1;
        for after in table.rules().moves(board).map(|mv| mv.apply(board)) {
            safe.make_room(1)?;
            if safe.insert(after, ()).is_none() {
                queue.try_push(after)?;
            }
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use std::boxed::Box;

    use super::*;
    use crate::frogs::rules::Rules;

    #[test]
    fn a_board_is_evaluated_once_for_all_the_starts_that_lead_to_it() {
        let tables = TableSource::new(Rules::CROSSING, None, 1 << 20, |_, _| Box::new(drop));
        let mut source = DifficultySource::new(tables);
        for start in [">>>_<<<", ">>_><<<", "______>"] {
            source.get(start.parse().unwrap()).unwrap();
            // The classic crossing has 1,068 reachable boards, and the goal is not stored.
            assert_eq!(source.known.len(), 1067);
        }
    }
}
