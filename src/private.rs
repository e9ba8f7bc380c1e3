//! What emitted code and the binary need. This is no part of the API, and may change in any release.

pub use phf;

pub use crate::table::handle::assemble;

#[cfg(feature = "explore")]
pub use for_binary::*;

#[cfg(feature = "explore")]
mod for_binary {
    use crate::explore::MemoryError;
    use crate::generate::{Compact, OwnedTable, Progress, SolveError, Solver};
    use crate::solve::budget::Budget;
    use crate::{Board, Rules, Storage, Table, VerifyError};

    pub use crate::solve::error::Shortfall;
    pub use crate::solve::lazy::LazySolver;
    pub use crate::storage::diagram::{Shape, fan_out};

    /// A table's answers, as a table file holds them.
    pub fn answers<'a>(table: &Table<'a>) -> &'a [u8] {
        table.store.bytes()
    }

    /// The edges and the shape of a compact table.
    pub fn diagram<'a>(table: &Table<'a>) -> Option<(&'a [u8], Shape)> {
        let (edges, _) = answers(table).split_last_chunk::<{ Shape::BYTES }>()?;
        Some((edges, table.store.as_diagram()?.shape))
    }

    /// Whether `goal` suits the rules and the start.
    pub fn check_goal(rules: Rules, start: Board, goal: Board) -> Result<(), SolveError> {
        Solver::new(rules, start).with_goal(goal).goal().map(drop)
    }

    /// The whole table, in whichever storage is quickest to solve.
    pub fn solve_quickest(
        solver: &Solver,
        report: &mut dyn FnMut(Progress),
    ) -> Result<OwnedTable, SolveError> {
        solver.solve_by_either(report)
    }

    /// The storage and size that the table has when it is solved with no request for a compact one.
    pub fn default_storage(table: &Table<'_>, solvable: u64) -> (Storage, u64) {
        Storage::default_for(table.goal, solvable, table.max_distance)
    }

    /// [`Table::to_compact`] within a memory limit.
    pub fn to_compact(
        table: &Table<'_>,
        form: Compact,
        limit: u64,
    ) -> Result<OwnedTable, MemoryError> {
        table.to_compact_within(
            form,
            Budget::new(limit).holding(table.size_in_bytes() as u64),
        )
    }

    /// [`Table::verify`] a board at a time, with no memory.
    pub fn verify_each_board(table: &Table<'_>) -> Result<(), VerifyError> {
        table.check_structure()?;
        table.check_each_board()
    }

    /// [`Table::verify`] on the diagram and within a memory limit, or `None` if that does not apply.
    pub fn verify_symbolically(
        table: &Table<'_>,
        limit: u64,
    ) -> Option<Result<Result<(), VerifyError>, MemoryError>> {
        let budget = Budget::new(limit).holding(table.size_in_bytes() as u64);
        table
            .has_symbolic_proof()
            .then(|| match table.check_structure() {
                Ok(()) => table.check_symbolically(budget),
                malformed => Ok(malformed),
            })
    }
}
