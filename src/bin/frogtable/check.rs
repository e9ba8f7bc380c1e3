//! `frogtable check`.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use frogtable::generate::Fingerprint;
use frogtable::{__private, Table, tables};
use serde::Serialize;

use crate::failure::{Failure, unreadable};
use crate::json::{self, Format};
use crate::memory::MemoryLimit;
use crate::puzzle::Puzzle;
use crate::source::{CompactOption, Request, WholeTable};
use crate::{table_file, terminal};

/// `--expect` lists this many boards even if they would not fit the memory limit. It takes minutes.
const MAX_EXPECT_BOARDS: u64 = 1_000_000_000;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    /// Also fail unless the table has this fingerprint
    #[arg(long, value_name = "FINGERPRINT")]
    expect: Option<Fingerprint>,
    /// Also say what has changed since this table file, and fail if anything has
    #[arg(long, value_name = "FILE")]
    against: Option<PathBuf>,
    #[command(flatten)]
    puzzle: Puzzle,
    #[command(flatten)]
    compact: CompactOption,
}

/// What is known of one table. The check stops at the first fault, and leaves the rest null.
#[derive(Default, Serialize)]
struct Report {
    ok: bool,
    name: Option<String>,
    table: Option<Summary>,
    fingerprint: Option<String>,
    against: Option<Comparison>,
    error: Option<String>,
}

#[derive(PartialEq, Serialize)]
struct Summary {
    rules: String,
    board: String,
    goal: String,
    distance: Option<u16>,
}

#[derive(Serialize)]
struct Comparison {
    before: Summary,
    gained: u64,
    lost: u64,
    shorter: u64,
    longer: u64,
    other_move: u64,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let (request, budget) = (args.compact.or(Request::Any), args.puzzle.max_memory);
    if let Some(path) = &args.against {
        // It is loaded only after the solve, which may need all of the memory.
        fs::metadata(path).map_err(|error| unreadable(path.display(), error))?;
    }
    if args.puzzle.is_named() || args.expect.is_some() || args.against.is_some() {
        return print(args, out, |report| check_puzzle(args, request, report));
    }
    for (family, by_size) in [
        ("CROSSING", tables::crossing as fn(_) -> _),
        ("SWAP", tables::swap),
    ] {
        for (frogs, table) in (1..).map_while(|frogs| Some((frogs, by_size(frogs)?))) {
            print(args, out, |report| {
                report.name = Some(format!("{family}_{frogs}"));
                check(
                    args,
                    WholeTable::BuiltIn(table).convert(request, budget)?.table(),
                    report,
                )
            })?;
        }
    }
    Ok(())
}

/// Runs a check that fills in a report, and prints that unless the input was bad.
fn print(
    args: &Args,
    out: &mut dyn Write,
    check: impl FnOnce(&mut Report) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut report = Report::default();
    let result = check(&mut report);
    match &result {
        Ok(()) => report.ok = true,
        Err(Failure::Negative(message)) => report.error = Some(message.clone()),
        Err(_) => return result,
    }
    let printed = match args.format {
        Format::Text => report.write_text(out),
        Format::Json => json::write_line(out, &report),
    };
    result.and(printed.map_err(Failure::from))
}

fn check_puzzle(args: &Args, request: Request, report: &mut Report) -> Result<(), Failure> {
    let puzzle = &args.puzzle;
    let (Some(path), true) = (&puzzle.table, puzzle.has_name()) else {
        return WholeTable::run(puzzle, request, Failure::Negative, |table, _| {
            check(args, table, report)
        });
    };
    let mut named = puzzle.clone();
    named.table = None;
    let (rules, start) = (named.rules()?, named.start()?);
    let goal = named.goal()?.unwrap_or(rules.default_goal(start));
    __private::check_goal(rules, start, goal).map_err(Failure::input)?;

    let file = table_file::load(path, puzzle.max_memory, Failure::Negative)?;
    let table = file.table();
    if (table.rules(), table.start(), table.goal()) != (rules, start, goal) {
        report.table = Some(Summary::of(table));
        return Err(Failure::Negative(format!(
            "{} is the table of another puzzle\n  expected '{start}' to '{goal}' ({rules})\n     found {}",
            path.display(),
            name_of(table),
        )));
    }
    let start = table.start();
    check(
        args,
        WholeTable::Owned(file, start)
            .convert(request, puzzle.max_memory)?
            .table(),
        report,
    )
}

fn check(args: &Args, table: Table<'_>, report: &mut Report) -> Result<(), Failure> {
    let (name, budget) = (
        report.name.get_or_insert(name_of(table)).clone(),
        args.puzzle.max_memory,
    );
    let summary = report.table.insert(Summary::of(table));
    let before = args
        .against
        .as_deref()
        .map(|path| table_file::load(path, budget, Failure::Negative));
    let before = before.transpose()?;
    let found = terminal::with_progress("checking", None, |_| {
        prove(table, &name, args.expect.is_some(), budget)
    })?;
    report.fingerprint = found.map(|found| found.to_string());

    if let Some((before, path)) = before.zip(args.against.as_deref()) {
        let changes = budget.explorer(table).changes_since(before.table());
        let changes = changes.map_err(|error| budget.refusal("comparing", error))?;
        let comparison = report.against.insert(Comparison {
            before: Summary::of(before.table()),
            gained: changes.gained,
            lost: changes.lost,
            shorter: changes.shorter,
            longer: changes.longer,
            other_move: changes.other_move,
        });
        if comparison.before != *summary || changes != Default::default() {
            let path = path.display();
            return Err(Failure::Negative(format!(
                "{name} is right, but it differs from {path}"
            )));
        }
    }
    match args.expect.zip(found) {
        Some((expected, found)) if expected != found => Err(Failure::Negative(format!(
            "{name} is right, but it is not the expected table\n  expected {expected}\n     found {found}"
        ))),
        _ => Ok(()),
    }
}

/// Proves the table, and gives its fingerprint unless it is too large to list.
fn prove(
    table: Table<'_>,
    name: &str,
    must_list: bool,
    budget: MemoryLimit,
) -> Result<Option<Fingerprint>, Failure> {
    let solvable = budget.explorer(table).solvable_count();
    let solvable = solvable.map_err(|error| budget.refusal("counting", error))?;
    let can_list = budget.can_list(table, solvable) || (must_list && solvable <= MAX_EXPECT_BOARDS);
    if must_list && !can_list {
        return Err(Failure::with_help(
            format!("--expect would list {solvable} boards, and the limit is {MAX_EXPECT_BOARDS}"),
            "pin the table with --against FILE, which lists none",
        ));
    }
    let verdict = match __private::verify_symbolically(&table, budget.bytes()) {
        Some(Ok(verdict)) => verdict,
        _ if can_list => __private::verify_each_board(&table),
        Some(Err(error)) => return Err(budget.refusal("the proof", error)),
        None => {
            let needed = __private::default_storage(&table, solvable).1;
            return Err(budget.exceeded("with backward hops, the proof", needed, false));
        }
    };
    verdict.map_err(|error| Failure::Negative(format!("{name} is wrong: {error}")))?;
    Ok(can_list.then(|| table.fingerprint()))
}

fn name_of(table: Table<'_>) -> String {
    format!(
        "'{}' to '{}' ({})",
        table.start(),
        table.goal(),
        table.rules()
    )
}

impl Summary {
    fn of(table: Table<'_>) -> Self {
        Self {
            rules: table.rules().to_string(),
            board: table.start().to_string(),
            goal: table.goal().to_string(),
            distance: table
                .probe(table.start())
                .ok()
                .and_then(|outcome| outcome.distance()),
        }
    }

    fn rows(&self) -> [(&str, String); 4] {
        let par = self.distance.map_or("dead".into(), |par| par.to_string());
        [
            ("rules", self.rules.clone()),
            ("start", self.board.clone()),
            ("goal", self.goal.clone()),
            ("par", par),
        ]
    }
}

impl Report {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        if let Some((after, changes)) = self.table.as_ref().zip(self.against.as_ref()) {
            for ((name, before), (_, after)) in changes.before.rows().into_iter().zip(after.rows())
            {
                match before == after {
                    true => writeln!(out, "{name:18} still {after}"),
                    false => writeln!(out, "{name:18} was {before}; now {after}"),
                }?;
            }
            for (name, boards) in [
                ("boards gained", changes.gained),
                ("boards lost", changes.lost),
                ("shorter", changes.shorter),
                ("longer", changes.longer),
                ("another best move", changes.other_move),
            ] {
                writeln!(out, "{name:18} {boards}")?;
            }
        }
        match &self.name {
            Some(name) if self.ok => writeln!(
                out,
                "ok  {}  {name}",
                self.fingerprint.as_deref().unwrap_or("-")
            ),
            _ => Ok(()),
        }
    }
}
