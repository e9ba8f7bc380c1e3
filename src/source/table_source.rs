//! Finding the table for a board: the one that was given, a built-in, or one that is solved for it.

use std::boxed::Box;

use super::refusal::Refusal;
use crate::common::Compact;
use crate::common::memory::Meter;
use crate::frogs::explore::domain_size;
use crate::frogs::rules::{Board, FrogPuzzle, Rules};
use crate::frogs::search::OnProgress;
use crate::frogs::solve::forward;
use crate::frogs::solve::solver::SolveError;
use crate::frogs::solve::solver::checked_puzzle;
use crate::frogs::solve::strategy::{self, Coverage, LazySolver, Request};
use crate::frogs::table::{Table, owned::OwnedTable};
use crate::tables;

/// Called as some long work begins, with its name and the most boards that it can count to, if it
/// counts. What it returns gets each count, and is dropped as the work ends.
type Watch = fn(&'static str, Option<u64>) -> Box<dyn Fn(u64)>;

type Held = (OwnedTable, Coverage);

/// The tables for one set of rules. It holds one at a time.
#[derive(Debug)]
pub struct TableSource {
    rules: Rules,
    /// `None` for the default goal of each start.
    goal: Option<Board>,
    pub(super) max_memory: u64,
    pub(super) watch: Watch,
    pub(super) held: Option<Held>,
    is_given: bool,
    /// Whether the held table is compact only because that was quicker to solve.
    pub(super) is_stand_in: bool,
    /// The solver for single boards, and the goal that it has worked on.
    lazy: Option<(Board, LazySolver)>,
}

impl TableSource {
    /// A source that solves whatever is not built in.
    pub fn new(rules: Rules, goal: Option<Board>, max_memory: u64, watch: Watch) -> Self {
        Self {
            rules,
            goal,
            max_memory,
            watch,
            held: None,
            is_given: false,
            is_stand_in: false,
            lazy: None,
        }
    }

    /// A source of only this table.
    pub fn from_table(table: OwnedTable, max_memory: u64, watch: Watch) -> Self {
        let FrogPuzzle { rules, goal, .. } = table.puzzle;
        Self {
            held: Some((table, Coverage::Whole)),
            is_given: true,
            ..Self::new(rules, Some(goal), max_memory, watch)
        }
    }

    /// Refuses some `work` of the caller's own, in the same words, if it needs more than the `limit`.
    pub fn allow(work: &'static str, needed: u64, limit: u64) -> Result<(), Refusal> {
        (Meter::new(limit).reserve(needed).map(drop)).map_err(Refusal::of(work))
    }

    /// The table that was given, if one was.
    pub fn given(&self) -> Option<Table<'_>> {
        Some(self.held.as_ref().filter(|_| self.is_given)?.0.table())
    }

    /// The puzzle that begins at `start`.
    pub fn puzzle(&self, start: Board) -> Result<FrogPuzzle, Refusal> {
        match self.given() {
            Some(table) => Ok(table
                .with_start(start)
                .map_err(Refusal::OutsideTable)?
                .puzzle),
            None => Ok(checked_puzzle(self.rules, start, self.goal)?),
        }
    }

    /// A table with this start. It is exact for the start, its successors and their optimal lines,
    /// but may leave out any other board.
    pub fn table(&mut self, start: Board) -> Result<Table<'_>, Refusal> {
        self.find_or_solve(start, |this, puzzle, report| {
            this.lazy.take_if(|(goal, _)| *goal != puzzle.goal);
            let (_, solver) = this.lazy.get_or_insert((puzzle.goal, LazySolver::NEW));
            solver.solve(puzzle, this.max_memory, report)
        })
    }

    /// Extends the last [`table`](Self::table), if that is not whole, to every board that its start
    /// leads to. It is also `None` with backward hops, and if those boards do not fit in memory.
    pub fn extended_table(&self) -> Option<OwnedTable> {
        match &self.held {
            Some((table, Coverage::Start)) if !self.rules.backward() => {
                forward::solve_reachable(table.puzzle, &self.meter())
            }
            _ => None,
        }
    }

    /// A meter for work beside the held table.
    pub(super) fn meter(&self) -> Meter {
        let bytes = |(table, _): &Held| table.table().size_in_bytes();
        Meter::beside(self.held.as_ref().map_or(0, bytes), self.max_memory)
    }

    /// The whole table with this start: in this compact form, or else in any storage.
    pub fn whole_table(
        &mut self,
        start: Board,
        form: Option<Compact>,
    ) -> Result<Table<'_>, Refusal> {
        self.whole(start, form.map_or(Request::Any, Request::Compact))
    }

    /// The same in the default storage, unless it is given or built in.
    pub fn default_table(&mut self, start: Board) -> Result<Table<'_>, Refusal> {
        let is_forward = !self.rules.backward();
        (self.whole(start, Request::Default)).map_err(|refusal| match refusal {
            Refusal::Memory(_, error) if is_forward => Refusal::NeedsCompact(error),
            refusal => refusal,
        })
    }

    pub(super) fn whole(&mut self, start: Board, request: Request) -> Result<Table<'_>, Refusal> {
        let (limit, mut is_new) = (self.max_memory, false);
        let table = self.find_or_solve(start, |this, puzzle, report| {
            let solved = strategy::solve(puzzle, request, limit, report)?;
            (is_new, this.is_stand_in) =
                (true, request == Request::Any && solved.table().is_compact());
            Ok((solved, Coverage::Whole))
        })?;
        if let (Request::Compact(form), false) = (request, is_new) {
            let compact = table.to_compact_within(form, limit);
            self.held = Some((compact.map_err(Refusal::of("compacting"))?, Coverage::Whole));
        }
        self.table(start)
    }

    fn find_or_solve(
        &mut self,
        start: Board,
        solve: impl FnOnce(&mut Self, FrogPuzzle, OnProgress<'_>) -> Result<Held, SolveError>,
    ) -> Result<Table<'_>, Refusal> {
        let puzzle = self.puzzle(start)?;
        let serves = |held: &Held| (held.0.puzzle.goal, held.1) == (puzzle.goal, Coverage::Whole);
        let is_held = self.held.as_ref().is_some_and(serves);
        if let Some(table) = if is_held { None } else { built_in(puzzle) } {
            return Ok(table);
        }
        // An old table is dropped before a new one is made.
        let held = match self.held.take().filter(serves) {
            Some(held) => held,
            None => {
                let show = (self.watch)("solving", Some(domain_size(puzzle.rules, puzzle.goal)));
                solve(self, puzzle, &mut |progress| show(progress.solvable))?
            }
        };
        let (table, _) = self.held.insert(held);
        table.puzzle = puzzle;
        Ok(table.table())
    }
}

fn built_in(FrogPuzzle { rules, start, goal }: FrogPuzzle) -> Option<Table<'static>> {
    let family = match rules.banks() {
        true => tables::crossing,
        false => tables::swap,
    };
    let is_it = |table: &Table<'_>| (table.rules(), table.goal()) == (rules, goal);
    let table = family(goal.stone_count() / 2).filter(is_it)?;
    table.with_start(start).ok()
}
