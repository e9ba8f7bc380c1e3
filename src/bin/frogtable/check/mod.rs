//! `frogtable check`.

mod report;

use std::io::Write;
use std::path::PathBuf;

use frogtable::__private::{Listing, TableSource};
use frogtable::generate::{Fingerprint, OwnedTable};
use frogtable::{Board, tables};

use crate::compact_option::CompactOption;
use crate::failure::Failure;
use crate::file_args;
use crate::json::{self, Format};
use crate::puzzle_args::PuzzleArgs;
use crate::summary::Summary;
use crate::terminal::watch;
use crate::{source, table_file};
use report::{Comparison, Report};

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
                let limit = args.puzzle.max_memory.bytes();
                let source = TableSource::new(table.rules(), None, limit, watch);
                check(args, source, table.start(), report)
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

/// Checks the named puzzle or the file. Given both, the file must be the table of that puzzle.
fn check_puzzle(args: &Args, report: &mut Report) -> Result<(), Failure> {
    let puzzle = &args.puzzle;
    let (Some(path), Some(_)) = (&puzzle.table, puzzle.name()) else {
        let source = source::open(puzzle, Failure::Negative)?;
        let start = source::start(puzzle, &source)?;
        return check(args, source, start, report);
    };
    let (named, start) = (source::named(puzzle)?, puzzle.start()?);
    let expected = named.puzzle(start).map_err(Failure::input)?;
    let file = table_file::load(path, puzzle.max_memory, Failure::Negative)?;
    let (summary, file_start) = (Summary::of(file.table()), file.table().start());
    let source = TableSource::from_table(file, puzzle.max_memory.bytes(), watch);
    let found = source.puzzle(file_start).map_err(Failure::input)?;
    if found != expected {
        report.table = Some(summary);
        return Err(Failure::Negative(format!(
            "{} is the table of another puzzle\n  expected {expected}\n     found {found}",
            file_args::name(path)
        )));
    }
    check(args, source, start, report)
}

fn check(
    args: &Args,
    mut source: TableSource,
    start: Board,
    report: &mut Report,
) -> Result<(), Failure> {
    let puzzle = source.puzzle(start).map_err(Failure::input)?;
    let table = source.whole_table(start, args.compact.form);
    let summary = Summary::of(table.map_err(Failure::input)?);
    let summary = report.table.insert(summary);
    let name = report.name.get_or_insert(puzzle.to_string());
    let load = |path| table_file::load(path, args.puzzle.max_memory, Failure::Negative);
    let earlier = args.against.as_deref().map(load).transpose()?;
    let earlier = earlier.as_ref().map(OwnedTable::table);

    let listing = match args.expect {
        Some(_) => Listing::Required(MAX_EXPECT_BOARDS),
        None if args.quick => Listing::Never,
        None => Listing::UnlessTooLarge,
    };
    let verdict = (source.check(start, listing, earlier)).map_err(Failure::input)?;
    (verdict.proof).map_err(|error| Failure::Negative(format!("{name} is wrong: {error}")))?;
    report.fingerprint = verdict.fingerprint.map(|found| found.to_string());

    if let (Some(path), Some(earlier), Some(changes)) = (&args.against, earlier, verdict.changes) {
        let before = Summary::of(earlier);
        let comparison = report.against.insert(Comparison { before, changes });
        if comparison.before != *summary || changes != Default::default() {
            let path = file_args::name(path);
            return Err(Failure::Negative(format!(
                "{name} is right, but it differs from {path}"
            )));
        }
    }
    match args.expect.zip(verdict.fingerprint) {
        Some((expected, found)) if expected != found => Err(Failure::Negative(format!(
            "{name} is right, but it is not the expected table\n  expected {expected}\n     found {found}"
        ))),
        _ => Ok(()),
    }
}
