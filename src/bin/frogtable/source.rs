//! Finding the table for a board: in the file, among the built-ins, or by solving.

use frogtable::__private::{self, LazySolver};
use frogtable::explore::domain_size;
use frogtable::generate::{Compact, OwnedTable, Progress, SolveError, Solver};
use frogtable::{Board, Rules, Storage, Table, tables};

use crate::failure::Failure;
use crate::memory::MemoryLimit;
use crate::puzzle::Puzzle;
use crate::{table_file, terminal};

/// Tables for commands that ask about single boards.
pub enum TableSource {
    File(OwnedTable),
    Rules {
        rules: Rules,
        goal: Option<Board>,
        budget: MemoryLimit,
        /// The solver for the last board's domain.
        solver: Option<Box<LazySolver>>,
    },
}

impl TableSource {
    pub fn open(puzzle: &Puzzle) -> Result<Self, Failure> {
        Ok(match table_file::open(puzzle, Failure::Input)? {
            Some(file) => Self::File(file),
            None => Self::Rules {
                rules: puzzle.rules()?,
                goal: puzzle.goal()?,
                budget: puzzle.max_memory,
                solver: None,
            },
        })
    }

    /// [`table`](Self::table) for the start that `puzzle` gives, or else for the file's own.
    pub fn start_table(&mut self, puzzle: &Puzzle) -> Result<Table<'_>, Failure> {
        let start = match &*self {
            Self::File(file) => puzzle.start_or(file.table().start())?,
            Self::Rules { .. } => puzzle.start()?,
        };
        self.table(start)
    }

    /// A table with this start. It is exact for the start, its successors and their optimal lines,
    /// but may leave out any other board.
    pub fn table(&mut self, start: Board) -> Result<Table<'_>, Failure> {
        let (rules, goal, budget, solver) = match self {
            Self::File(file) => return with_start(file.table(), start),
            Self::Rules {
                rules,
                goal,
                budget,
                solver,
            } => (*rules, *goal, *budget, solver),
        };
        let goal = goal.unwrap_or(rules.default_goal(start));
        if let Some(table) = built_in(rules, goal) {
            return with_start(table, start);
        }
        __private::check_goal(rules, start, goal).map_err(Failure::input)?;
        // The old table goes before the new one is made.
        solver.take_if(|solver| solver.goal() != goal);
        let solver =
            solver.get_or_insert_with(|| LazySolver::new(rules, goal, budget.bytes()).into());
        let table = if solver.is_whole() {
            solver.table(start, &mut |_| {})
        } else {
            with_progress(rules, goal, |report| solver.table(start, report))
        };
        with_start(table.map_err(|error| budget.explain(error, false))?, start)
    }
}

/// `--compact`.
#[derive(Clone, Copy, clap::Args)]
pub struct CompactOption {
    /// Store the table as a decision diagram: far smaller, and able to hold far larger puzzles
    #[arg(long, value_name = "FORM", help_heading = "Table")]
    #[arg(num_args = 0..=1, require_equals = true, default_missing_value = "smallest")]
    compact: Option<Form>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Form {
    Smallest,
    Fastest,
}

impl CompactOption {
    /// The storage that the option asks for, or else `otherwise`.
    pub fn or(self, otherwise: Request) -> Request {
        match self.compact {
            Some(Form::Smallest) => Request::Compact(Compact::Smallest),
            Some(Form::Fastest) => Request::Compact(Compact::Fastest),
            None => otherwise,
        }
    }
}

/// The storage that a command wants for a whole table.
#[derive(Clone, Copy, PartialEq)]
pub enum Request {
    /// That of the file or the built-in, or else an array or sorted entries.
    Default,
    /// That of the file or the built-in, or else whichever is quickest to solve.
    Any,
    Compact(Compact),
}

/// A table for commands that ask about every board.
pub enum WholeTable {
    BuiltIn(Table<'static>),
    Owned(OwnedTable, Board),
}

impl WholeTable {
    /// The table that `puzzle` names. A file that is read but does not load is a `damaged` failure.
    pub fn open(
        puzzle: &Puzzle,
        request: Request,
        damaged: fn(String) -> Failure,
    ) -> Result<Self, Failure> {
        let budget = puzzle.max_memory;
        if let Some(file) = table_file::open(puzzle, damaged)? {
            let start = puzzle.start_or(file.table().start())?;
            with_start(file.table(), start)?;
            return Self::Owned(file, start).convert(request, budget);
        }
        let (rules, goal, start) = (puzzle.rules()?, puzzle.goal()?, puzzle.start()?);
        let goal = goal.unwrap_or(rules.default_goal(start));
        if let Some(table) = built_in(rules, goal) {
            return Self::BuiltIn(with_start(table, start)?).convert(request, budget);
        }
        let solver = Solver::new(rules, start)
            .with_goal(goal)
            .with_max_memory(budget.bytes());
        let compact_may_fit = request == Request::Default && !rules.backward();
        let solved = with_progress(rules, goal, |report| match request {
            Request::Default => solver.solve_with_progress(report),
            Request::Any => __private::solve_quickest(&solver, report),
            Request::Compact(form) => solver.with_compact(form).solve_with_progress(report),
        });
        Ok(Self::Owned(
            solved.map_err(|error| budget.explain(error, compact_may_fit))?,
            start,
        ))
    }

    /// Runs `work` on the table that `puzzle` names, and tells it whether that is a compact table
    /// that stands in for the default storage. Work on a diagram takes memory that work on the default
    /// storage does not, so if it is refused on a stand-in, it is tried on that too.
    pub fn run<T>(
        puzzle: &Puzzle,
        request: Request,
        damaged: fn(String) -> Failure,
        mut work: impl FnMut(Table<'_>, bool) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let whole = Self::open(puzzle, request, damaged)?;
        let is_compact = whole.table().storage() == Storage::Compact;
        let is_stand_in = is_compact && request == Request::Any && puzzle.table.is_none();
        let result = work(whole.table(), is_stand_in);
        if let (Err(Failure::Input(_)), true) = (&result, is_stand_in) {
            let solvable = puzzle.max_memory.explorer(whole.table()).solvable_count();
            if puzzle
                .max_memory
                .can_list(whole.table(), solvable.unwrap_or(0))
            {
                drop(whole);
                return work(
                    Self::open(puzzle, Request::Default, damaged)?.table(),
                    false,
                );
            }
        }
        result
    }

    /// The same table, made compact if that is the request.
    pub fn convert(self, request: Request, budget: MemoryLimit) -> Result<Self, Failure> {
        let (table, Request::Compact(form)) = (self.table(), request) else {
            return Ok(self);
        };
        let compact = __private::to_compact(&table, form, budget.bytes());
        let compact = compact.map_err(|error| budget.refusal("compacting", error))?;
        Ok(Self::Owned(compact, table.start()))
    }

    pub fn table(&self) -> Table<'_> {
        match self {
            Self::BuiltIn(table) => *table,
            Self::Owned(owned, start) => owned.table().with_start(*start).unwrap_or(owned.table()),
        }
    }
}

fn built_in(rules: Rules, goal: Board) -> Option<Table<'static>> {
    let family = if rules.banks() {
        tables::crossing
    } else {
        tables::swap
    };
    family(goal.stone_count() / 2).filter(|table| (table.rules(), table.goal()) == (rules, goal))
}

fn with_start(table: Table<'_>, start: Board) -> Result<Table<'_>, Failure> {
    let outside = |error| Failure::input(format!("the board is outside the table: {error}"));
    table.with_start(start).map_err(outside)
}

fn with_progress<T>(
    rules: Rules,
    goal: Board,
    solve: impl FnOnce(&mut dyn FnMut(Progress)) -> Result<T, SolveError>,
) -> Result<T, SolveError> {
    terminal::with_progress("solving", Some(domain_size(rules, goal)), |show| {
        solve(&mut |progress| show(progress.solvable()))
    })
}
