//! The choice between the two ways to solve a whole table.

use super::budget::Budget;
use super::error::SolveError;
use super::search::{self, Progress};
use super::symbolic;
use crate::diagram::compact::Compact;
use crate::puzzle::{Board, Over, Rules};
use crate::table::owned::OwnedTable;

/// The memory for counting the boards before a search. It keeps that to a fraction of a second.
const COUNTING_BYTES: u64 = 8 << 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Method {
    Search,
    Symbolic,
}

impl Method {
    /// The method that is usually quicker under these rules, and the other if it applies too.
    ///
    /// Saturation needs every move to go forward. It wins where a distance is nearly a sum of terms
    /// for single frogs and pairs, since the diagram is then small. It loses where a frog gains by
    /// jumping its own team, and so depends on where they all are: in crossing with jumps only over
    /// frogs, and in swap with hops of 3 or 4.
    pub fn ranked(rules: Rules) -> (Self, Option<Self>) {
        let compresses_badly = match rules.banks() {
            true => rules.over() == Over::Frog && rules.hops().reaches(2),
            false => rules.over() != Over::Opponent && rules.hops().reaches(3),
        };
        if rules.backward() {
            (Self::Search, None)
        } else if compresses_badly {
            (Self::Search, Some(Self::Symbolic))
        } else {
            (Self::Symbolic, Some(Self::Search))
        }
    }
}

/// One puzzle, and what has been learned from the methods that ran out of memory on it.
#[derive(Debug)]
pub struct Attempts {
    pub rules: Rules,
    pub goal: Board,
    refusal: Option<SolveError>,
}

impl Attempts {
    pub fn new(rules: Rules, goal: Board) -> Self {
        Self {
            rules,
            goal,
            refusal: None,
        }
    }

    /// The table, in the `form` asked for, or else in the storage that the method gives at no cost.
    pub fn solve(
        &self,
        method: Method,
        form: Option<Compact>,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let Self { rules, goal, .. } = *self;
        if method == Method::Symbolic {
            let graph = symbolic::solve(rules, goal, budget, report)?;
            return Ok(graph.encode(rules, goal, form.unwrap_or(Compact::Smallest), budget)?);
        }
        let least = || symbolic::least_solvable(rules, goal, budget.at_most(COUNTING_BYTES));
        let listed =
            search::solve(rules, goal, budget, least, report)?.ok_or(SolveError::TooFar)?;
        let budget = budget.holding(listed.bytes.capacity() as u64);
        match form {
            Some(form) => Ok(listed.table().to_compact_within(form, budget)?),
            None => Ok(listed),
        }
    }

    /// The table by the quicker method, or by the other if only that one fits. Each needs the same
    /// memory whatever the limit, so a larger limit never turns a table into a refusal.
    pub fn solve_by_either(
        &mut self,
        form: Option<Compact>,
        budget: Budget,
        report: &mut dyn FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        let (first, second) = Method::ranked(self.rules);
        for method in [Some(first), second].into_iter().flatten() {
            match self.solve(method, form, budget, report) {
                Ok(table) => return Ok(table),
                Err(error) => self.note(error),
            }
        }
        Err(self.refusal())
    }

    pub fn note(&mut self, error: SolveError) {
        let least = self.refusal.filter(|old| old.needed() <= error.needed());
        self.refusal = least.or(Some(error));
    }

    /// The noted refusal that asked for the least memory.
    pub fn refusal(&self) -> SolveError {
        self.refusal.unwrap_or(SolveError::TooFar)
    }
}
