//! Answers for single boards, with the whole table solved only once that is the cheaper way.
//!
//! Neither cost is known beforehand. So forward searches run until they have met an allowance of
//! boards between them, and then the table is tried, each with more to spend than the time before.

use std::mem;

use super::budget::Budget;
use super::error::SolveError;
use super::forward;
use super::method::{Attempts, Method};
use super::search::Progress;
use crate::puzzle::{Board, Rules};
use crate::table::handle::Table;
use crate::table::owned::OwnedTable;

/// The boards that forward searches may meet before each try at the table, and that try's bytes. The
/// first keeps to a fraction of a second.
const TRIES: [(u64, u64); 2] = [(1 << 14, 16 << 20), (1 << 19, u64::MAX)];

/// After those, each search may meet a board for this many bytes of the memory limit. It needs about
/// half as many, but its last doubling would take as long as all the rest.
const BYTES_PER_BOARD: u64 = 80;

/// What even the smallest forward search costs, in boards.
const SETUP_COST: u64 = 64;

/// A solver for the boards of one domain.
#[derive(Debug)]
pub struct LazySolver {
    attempts: Attempts,
    max_memory: u64,
    tries: usize,
    allowance: u64,
    has_tried_both: bool,
    /// The last table, and whether it is whole.
    last: Option<(OwnedTable, bool)>,
}

impl LazySolver {
    /// A solver that has done nothing yet.
    pub fn new(rules: Rules, goal: Board, max_memory: u64) -> Self {
        let attempts = Attempts::new(rules, goal);
        Self {
            attempts,
            max_memory,
            tries: 0,
            allowance: TRIES[0].0,
            has_tried_both: false,
            last: None,
        }
    }

    /// The goal that it was made for.
    pub fn goal(&self) -> Board {
        self.attempts.goal
    }

    /// Whether the whole table is solved, so that no further board takes any work.
    pub fn is_whole(&self) -> bool {
        matches!(self.last, Some((_, true)))
    }

    /// A table that is exact for `board`, its successors and their optimal lines. The board is in
    /// the goal's domain.
    pub fn table(
        &mut self,
        board: Board,
        report: &mut dyn FnMut(Progress),
    ) -> Result<Table<'_>, SolveError> {
        let last = match self.last.take().filter(|(_, is_whole)| *is_whole) {
            Some(whole) => whole,
            None => self.solve(board, report)?,
        };
        Ok(self.last.insert(last).0.table())
    }

    fn solve(
        &mut self,
        board: Board,
        report: &mut dyn FnMut(Progress),
    ) -> Result<(OwnedTable, bool), SolveError> {
        let Attempts { rules, goal, .. } = self.attempts;
        let (budget, (first, second)) = (Budget::new(self.max_memory), Method::ranked(rules));
        let forward = |allowance: &mut u64| {
            forward::solve(rules, [board, goal], allowance, budget)
                .ok()
                .flatten()
        };

        while let Some(&(_, bytes)) = TRIES.get(self.tries) {
            self.allowance = self.allowance.saturating_sub(SETUP_COST);
            if let Some(table) = forward(&mut self.allowance) {
                return Ok((table, false));
            }
            self.tries += 1;
            self.allowance = TRIES.get(self.tries).map_or(0, |&(boards, _)| boards);
            match self
                .attempts
                .solve(first, None, budget.at_most(bytes), report)
            {
                Ok(table) => return Ok((table, true)),
                Err(error) if self.tries == TRIES.len() => self.attempts.note(error),
                Err(_) => {}
            }
        }
        if let Some(table) = forward(&mut (self.max_memory / BYTES_PER_BOARD)) {
            return Ok((table, false));
        }
        if let Some(second) = second.filter(|_| !mem::replace(&mut self.has_tried_both, true)) {
            // Where diagrams compress badly they seldom fit, so that try is kept short.
            let share = if second == Method::Symbolic { 4 } else { 1 };
            let budget = budget.at_most(self.max_memory / share);
            let mut error = match self.attempts.solve(second, None, budget, report) {
                Ok(table) => return Ok((table, true)),
                Err(error) => error,
            };
            // The refusal speaks of the whole limit, not of this try's share.
            if let SolveError::MemoryLimit { needed, limit } = &mut error {
                (*needed, *limit) = (needed.saturating_mul(share), self.max_memory);
            }
            self.attempts.note(error);
        }
        Err(self.attempts.refusal())
    }
}
