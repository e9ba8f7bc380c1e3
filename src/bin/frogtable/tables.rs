//! Finding the table for a board: the file that was given, a built-in, or one that is solved for it.

use frogtable::explore::domain_size;
use frogtable::generate::{Compact, OwnedTable, SolveError, Solver};
use frogtable::{Board, Rules, Table, tables};

use crate::distances::{Distances, FoundIn};
use crate::failure::Failure;
use crate::forward::{self, Forward, Value};
use crate::memory_limit::{self, MemoryLimit};
use crate::puzzle::Puzzle;
use crate::puzzle_args::{CompactOption, PuzzleArgs};
use crate::{table_file, terminal};

/// The storage that a table is solved in.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    /// Whichever is quickest to solve.
    Any,
    Default,
    /// A table that needs no solving is converted to this too.
    Compact(Compact),
}

impl Wanted {
    /// What `--compact` asks for, if it is given, or else this.
    pub fn unless(self, option: CompactOption) -> Self {
        option.form.map_or(self, Self::Compact)
    }
}

/// The tables for one set of rules. It holds one at a time, and keeps to one memory limit.
pub struct Tables {
    rules: Rules,
    /// `None` for the default goal of each start.
    goal: Option<Board>,
    limit: MemoryLimit,
    held: Option<OwnedTable>,
    is_given: bool,
    /// The goal of the last table that was tried, and why, if it could not be solved.
    refused: Option<(Board, Failure)>,
    forward: Forward,
}

impl Tables {
    /// Tables that are built in, or solved on demand.
    pub fn new(rules: Rules, goal: Option<Board>, limit: MemoryLimit) -> Self {
        Self {
            rules,
            goal,
            limit,
            held: None,
            is_given: false,
            refused: None,
            forward: Forward::default(),
        }
    }

    /// Only this table.
    pub fn only(file: OwnedTable, limit: MemoryLimit) -> Self {
        let tables = Self::new(file.table().rules(), Some(file.table().goal()), limit);
        Self {
            held: Some(file),
            is_given: true,
            ..tables
        }
    }

    /// The file of `--table`, or else the named puzzle.
    pub fn open(args: &PuzzleArgs) -> Result<Self, Failure> {
        let limit = args.max_memory;
        let conflict = match (&args.table, args.first_option(), args.name()) {
            (None, ..) => return Ok(Self::new(args.rules()?, args.goal()?, limit)),
            (Some(path), None, None) => {
                return Ok(Self::only(table_file::load(path, limit)?, limit));
            }
            (_, Some(option), _) => format!("'{option}': the file has its own rules and start"),
            (_, _, Some(name)) => format!("'{name}': the file has its own rules"),
        };
        Err(Failure::input(format!(
            "--table cannot be used with {conflict}"
        )))
    }

    /// The table that was given, if one was.
    pub fn given(&self) -> Option<Table<'_>> {
        Some(self.held.as_ref().filter(|_| self.is_given)?.table())
    }

    /// The start that the arguments give, or else the file's own.
    pub fn start(&self, args: &PuzzleArgs) -> Result<Board, Failure> {
        match (self.given(), args.board()?) {
            (Some(file), None) => Ok(file.start()),
            _ => args.start(),
        }
    }

    /// The puzzle that begins at `start`.
    pub fn puzzle(&self, start: Board) -> Result<Puzzle, Failure> {
        if let Some(file) = self.given() {
            let outside =
                |error| Failure::Input(format!("the board is outside the table: {error}"));
            return file.with_start(start).map(Puzzle::of).map_err(outside);
        }
        let (rules, usual) = (self.rules, self.rules.default_goal(start));
        let goal = self.goal.unwrap_or(usual);
        if rules.default_goal(goal) != usual {
            // The solver says at once how the two differ.
            (Solver::new(rules, start).with_goal(goal).solve()).map_err(Failure::input)?;
        }
        Ok(Puzzle { rules, start, goal })
    }

    /// The whole table, with this start.
    pub fn table(&mut self, start: Board, wanted: Wanted) -> Result<Table<'_>, Failure> {
        let puzzle = self.puzzle(start)?;
        match (self.ready(puzzle), wanted) {
            (None, _) => {
                // The solver gets all of the memory.
                (self.held, self.refused, self.forward) = Default::default();
                self.held = Some(self.solve(puzzle, wanted)?);
            }
            (Some(table), Wanted::Compact(form)) => {
                let compact = self.limit.explorer(table).to_compact(form);
                self.held = Some(compact.map_err(memory_limit::cannot("compact the table"))?);
            }
            _ => {}
        }
        Ok(self.ready(puzzle).expect("its table is held or built in"))
    }

    /// The distances from `start` on.
    pub fn distances(&mut self, start: Board) -> Result<Distances<'_>, Failure> {
        let puzzle = self.puzzle(start)?;
        if self.ready(puzzle).is_none() {
            self.search_or_solve(puzzle)?;
        }
        let found_in = (self.ready(puzzle)).map_or(FoundIn::Search(&self.forward), FoundIn::Table);
        Ok(Distances { puzzle, found_in })
    }

    /// Does the first of these that fits: a forward search, until all such have met [`few_boards`];
    /// solving the table; a search in all of the memory.
    fn search_or_solve(&mut self, puzzle: Puzzle) -> Result<(), Failure> {
        let refusal = match &self.refused {
            Some((goal, refusal)) if *goal == puzzle.goal => refusal.clone(),
            _ => {
                let few = few_boards(puzzle).saturating_sub(self.forward.forgotten);
                if self.forward.search(puzzle, few.min(self.room())).is_some() {
                    return Ok(());
                }
                let Err(refusal) = self.table(puzzle.start, Wanted::Any) else {
                    return Ok(());
                };
                self.refused = Some((puzzle.goal, refusal.clone()));
                refusal
            }
        };
        let room = self.room();
        let found = self.forward.making_room(|it| it.search(puzzle, room));
        found.ok_or(refusal)
    }

    /// The start's distance and chance, unless games can circle or its boards do not fit in memory.
    pub fn evaluate(&mut self, puzzle: Puzzle) -> Option<Value> {
        if puzzle.rules.backward() {
            return None;
        }
        if self.ready(puzzle).is_none() {
            // Another puzzle's table would take the room that this search may need.
            self.held = None;
        }
        let room = self.room();
        (self.forward).making_room(|it| it.evaluate(puzzle, puzzle.start, room))
    }

    /// The boards that a search may hold beside the table.
    fn room(&self) -> usize {
        forward::max_boards(self.limit, self.held.as_ref().map(OwnedTable::table))
    }

    /// The puzzle's table, if it is held or built in.
    fn ready(&self, Puzzle { rules, start, goal }: Puzzle) -> Option<Table<'_>> {
        let family = match rules.banks() {
            true => tables::crossing,
            false => tables::swap,
        };
        let is_it = |table: &Table<'_>| (table.rules(), table.goal()) == (rules, goal);
        let held = self.held.as_ref().map(OwnedTable::table).filter(is_it);
        let table = held.or_else(|| family(goal.stone_count() / 2).filter(is_it))?;
        table.with_start(start).ok()
    }

    fn solve(&self, puzzle: Puzzle, wanted: Wanted) -> Result<OwnedTable, Failure> {
        let Puzzle { rules, start, goal } = puzzle;
        let solver =
            (Solver::new(rules, start).with_goal(goal)).with_max_memory(self.limit.bytes());
        let solver = match wanted {
            Wanted::Any => solver.with_any_storage(),
            Wanted::Default => solver,
            Wanted::Compact(form) => solver.with_compact(form),
        };
        let bar = terminal::progress("solving", Some(domain_size(rules, goal)));
        let solved = solver.solve_with_progress(|progress| bar.set_position(progress.solvable()));
        let advice = match wanted == Wanted::Default && !rules.backward() {
            true => "add --compact, which may need far less; or ",
            false => "",
        };
        solved.map_err(|error| match error {
            SolveError::Memory(error) => memory_limit::refusal("solve the puzzle", error, advice),
            error => Failure::input(error),
        })
    }
}

/// The boards that forward searches may meet before the table is solved, so that they take about as long
/// as that would, and at most a few tenths of a second.
fn few_boards(Puzzle { rules, goal, .. }: Puzzle) -> usize {
    // The boards that the solver answers while a search meets one. It lists them only with backward hops.
    let divisor = match (rules.backward(), rules.banks()) {
        (true, _) => 32,
        (false, true) => 1 << 13,
        (false, false) => 1 << 20,
    };
    (domain_size(rules, goal) / divisor).clamp(1 << 14, 1 << 19) as usize
}
