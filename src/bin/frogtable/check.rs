//! `frogtable check`.

use std::io::{self, Write};
use std::path::PathBuf;

use frogtable::explore::Changes;
use frogtable::generate::Fingerprint;
use frogtable::{Board, Table, tables};
use serde::Serialize;

use crate::failure::{Failure, after_report};
use crate::memory_limit::{COUNT, cannot};
use crate::notation::{Format, write_json};
use crate::puzzle::{Puzzle, Summary};
use crate::puzzle_args::{CompactOption, PuzzleArgs};
use crate::tables::{Tables, Wanted};
use crate::{input, table_file, terminal};

/// `--expect` lists this many boards even if they would not fit the memory limit. It takes a minute.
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
    /// Prove the table, but leave out its fingerprint, which needs every board
    #[arg(long, conflicts_with = "expect")]
    quick: bool,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    compact: CompactOption,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    if let Some(path) = &args.against {
        // It is loaded only after the solve, which may need all of the memory.
        table_file::size(path)?;
    }
    if args.puzzle.is_named() || args.expect.is_some() || args.against.is_some() {
        return print(args, out, |report| check_puzzle(args, report));
    }
    for (family, by_size) in [
        ("CROSSING", tables::crossing as fn(_) -> _),
        ("SWAP", tables::swap),
    ] {
        for (frogs, table) in (1..).map_while(|frogs| Some((frogs, by_size(frogs)?))) {
            print(args, out, |report| {
                report.name = Some(format!("{family}_{frogs}"));
                let tables = Tables::new(table.rules(), None, args.puzzle.max_memory);
                check(args, tables, table.start(), report)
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
    let result = check(&mut report).map_err(|failure| match failure {
        Failure::Damaged(message) => Failure::Negative(message),
        failure => failure,
    });
    match &result {
        Ok(()) => report.ok = true,
        Err(Failure::Negative(message)) => report.error = Some(message.clone()),
        Err(_) => return result,
    }
    let printed = match args.format {
        Format::Text => report.write_text(out),
        Format::Json => write_json(out, &report),
    };
    after_report(printed, result)
}

/// Checks the named puzzle or the file. Given both, the file must be the table of that puzzle.
fn check_puzzle(args: &Args, report: &mut Report) -> Result<(), Failure> {
    let (puzzle, limit) = (&args.puzzle, args.puzzle.max_memory);
    let (Some(path), Some(_)) = (&puzzle.table, puzzle.name()) else {
        let tables = Tables::open(puzzle)?;
        let start = tables.start(puzzle)?;
        return check(args, tables, start, report);
    };
    let expected = Tables::new(puzzle.rules()?, puzzle.goal()?, limit).puzzle(puzzle.start()?)?;
    let file = table_file::load(path, limit)?;
    let found = Puzzle::of(file.table());
    if found != expected {
        report.table = Some(Summary::of(file.table()));
        return Err(Failure::Negative(format!(
            "{} is the table of another puzzle\n  expected {expected}\n     found {found}",
            input::name(path)
        )));
    }
    check(args, Tables::only(file, limit), found.start, report)
}

fn check(
    args: &Args,
    mut tables: Tables,
    start: Board,
    report: &mut Report,
) -> Result<(), Failure> {
    let table = tables.table(start, Wanted::Any.unless(args.compact))?;
    let summary = report.table.insert(Summary::of(table));
    let name = report.name.get_or_insert(Puzzle::of(table).to_string());
    let (limit, spinner) = (args.puzzle.max_memory, terminal::progress("checking", None));
    let (explorer, can_list) = (limit.explorer(table), can_list(table, args)?);
    let proof = explorer.verify().map_err(cannot("prove the table"))?;
    proof.map_err(|error| Failure::Negative(format!("{name} is wrong: {error}")))?;

    if let Some(path) = &args.against {
        let earlier = table_file::load(path, limit)?;
        let changes = explorer.changes_since(earlier.table());
        report.against = Some(Comparison {
            before: Summary::of(earlier.table()),
            changes: changes.map_err(cannot("compare the tables"))?,
        });
    }
    drop(spinner);
    let label = match args.expect {
        Some(_) => "listing every board for the fingerprint",
        None => "listing every board for the fingerprint; --quick leaves it out",
    };
    let _spinner = terminal::progress(label, None);
    let fingerprint = (can_list && !args.quick).then(|| table.fingerprint());
    report.fingerprint = fingerprint.map(|found| found.to_string());

    if let (Some(path), Some(Comparison { before, changes })) = (&args.against, &report.against) {
        if before != summary || *changes != Changes::default() {
            let path = input::name(path);
            return Err(Failure::Negative(format!(
                "{name} is right, but it differs from {path}"
            )));
        }
    }
    match args.expect.zip(fingerprint) {
        Some((expected, found)) if expected != found => Err(Failure::Negative(format!(
            "{name} is right, but it is not the expected table\n  expected {expected}\n     found {found}"
        ))),
        _ => Ok(()),
    }
}

/// Whether the table's boards may be listed. It fails if they may not, and must be.
fn can_list(table: Table<'_>, args: &Args) -> Result<bool, Failure> {
    let limit = args.puzzle.max_memory;
    let explorer = limit.explorer(table);
    if limit.can_list(table)? {
        return Ok(true);
    }
    if args.expect.is_some() {
        return match explorer.solvable_count().map_err(cannot(COUNT))? {
            ..=MAX_EXPECT_BOARDS => Ok(true),
            boards => Err(Failure::with_help(
                format!(
                    "--expect would list {boards} boards, and the limit is {MAX_EXPECT_BOARDS}"
                ),
                "pin the table with --against FILE, which lists none",
            )),
        };
    }
    if table.rules().backward() {
        let size = explorer.default_size().map_err(cannot(COUNT))?;
        limit.check("with backward hops, the proof", size.answers)?;
    }
    Ok(false)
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

#[derive(Serialize)]
struct Comparison {
    before: Summary,
    #[serde(flatten, with = "PlainChanges")]
    changes: Changes,
}

#[derive(Serialize)]
#[serde(remote = "Changes")]
struct PlainChanges {
    gained: u64,
    lost: u64,
    shorter: u64,
    longer: u64,
    other_move: u64,
}

impl Report {
    fn write_text(&self, out: &mut dyn Write) -> io::Result<()> {
        if let (Some(after), Some(Comparison { before, changes })) = (&self.table, &self.against) {
            let rows = before.rows().into_iter().zip(after.rows());
            for (name, (before, after)) in ["rules", "start", "goal", "par"].into_iter().zip(rows) {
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
        let fingerprint = self.fingerprint.as_deref().unwrap_or("-");
        match &self.name {
            Some(name) if self.ok => writeln!(out, "ok  {fingerprint}  {name}"),
            _ => Ok(()),
        }
    }
}
