//! Finding the table for a board: in the file, among the built-ins, or by solving.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use frogtable::generate::{OwnedTable, SolveError, Solver};
use frogtable::{Board, Frog, LoadError, Rules, Table, tables};

use crate::failure::{Failure, unreadable};
use crate::memory::Budget;
use crate::puzzle::Puzzle;
use crate::terminal;

pub enum Shelf {
    File(Table<'static>),
    Rules(Workshop),
}

/// Makes tables under one set of rules, and keeps the last.
pub struct Workshop {
    rules: Rules,
    goal: Option<Board>,
    budget: Budget,
    /// The last goal, and what came of it. A failure is kept too, since it may have been slow.
    last: Option<(Board, Result<OwnedTable, SolveError>)>,
}

impl Shelf {
    pub fn open(puzzle: &Puzzle) -> Result<Self, Failure> {
        Self::open_with(puzzle, Failure::Bad)
    }

    /// Opens the shelf, and makes a `damaged` failure of a file that is read but does not load.
    pub fn open_with(puzzle: &Puzzle, damaged: fn(String) -> Failure) -> Result<Self, Failure> {
        let Some(path) = &puzzle.table else {
            return Ok(Self::Rules(Workshop {
                rules: puzzle.rules()?,
                goal: puzzle.goal()?,
                budget: puzzle.max_memory,
                last: None,
            }));
        };
        // The table is used until the program ends.
        let table = Table::load(read(path, puzzle.max_memory)?.leak());
        table
            .map(Self::File)
            .map_err(|error| damaged(format!("{}: {error}", path.display())))
    }

    /// The table for the start that `puzzle` gives, or else for the file's own.
    pub fn start_table(&mut self, puzzle: &Puzzle) -> Result<Table<'_>, Failure> {
        let start = match (puzzle.board()?, &*self) {
            (None, Self::File(table)) => table.start(),
            _ => puzzle.start()?,
        };
        self.table(start)
    }

    /// The table that answers for `start`, and offers it first.
    pub fn table(&mut self, start: Board) -> Result<Table<'_>, Failure> {
        let table = match self {
            Self::File(table) => *table,
            Self::Rules(workshop) => workshop.table(start)?,
        };
        let outside = |error| Failure::bad(format!("the board is outside the table: {error}"));
        table.with_start(start).map_err(outside)
    }
}

impl Workshop {
    fn table(&mut self, start: Board) -> Result<Table<'_>, Failure> {
        let Self { rules, budget, .. } = *self;
        let goal = self.goal.unwrap_or(rules.default_goal(start));
        let solver = Solver::new(rules, start)
            .with_goal(goal)
            .with_max_memory(budget.bytes());

        let mut built_ins = [tables::crossing, tables::swap]
            .into_iter()
            .filter_map(|f| f(goal.stone_count() / 2));
        if let Some(table) = built_ins.find(|t| (t.rules(), t.goal()) == (rules, goal)) {
            return Ok(table);
        }
        // The old table goes before the new one is made. A start that did not suit the goal says
        // nothing about the next.
        self.last
            .take_if(|(last, result)| *last != goal || matches!(result, Err(SolveError::Goal(_))));
        let (_, result) = self.last.get_or_insert_with(|| {
            let solved =
                terminal::with_progress("solving", Some(domain_size(rules, goal)), |report| {
                    solver.solve_with_progress(|progress| report(progress.solvable()))
                });
            (goal, solved)
        });
        match result {
            Ok(solved) => Ok(solved.table()),
            Err(SolveError::MemoryLimit { needed, .. }) => Err(budget.exceeded("solving", *needed)),
            Err(error) => Err(Failure::bad(error)),
        }
    }
}

/// The number of boards that a table for this goal answers for.
pub fn domain_size(rules: Rules, goal: Board) -> u64 {
    let stones = goal.stone_count() as u64;
    if rules.banks() {
        return 3u64.pow(stones as u32);
    }
    let choose = |n, k| (0..k).fold(1, |ways, i| ways * (n - i) / (i + 1));
    let [left, right] = [Frog::Left, Frog::Right].map(|frog| goal.frog_count(frog) as u64);
    choose(stones, left) * choose(stones - left, right)
}

/// The bytes of a table file, or just the first few of a file that is none.
fn read(path: &Path, budget: Budget) -> Result<Vec<u8>, Failure> {
    let unreadable = |error| unreadable(path.display(), error);
    let mut file = File::open(path).map_err(unreadable)?;
    let mut bytes = Vec::new();
    (&mut file)
        .take(16)
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if !matches!(Table::load(&bytes), Err(LoadError::Length { .. })) {
        return Ok(bytes);
    }
    // A pipe has no size to ask for, so the reading is limited as well.
    let size = file.metadata().map_err(unreadable)?.len();
    budget.check("loading the table", size)?;
    let room = bytes.try_reserve_exact((size as usize).saturating_sub(bytes.len()));
    room.map_err(|error| unreadable(error.into()))?;
    file.take(budget.bytes())
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    budget.check("loading the table", bytes.len() as u64)?;
    Ok(bytes)
}
