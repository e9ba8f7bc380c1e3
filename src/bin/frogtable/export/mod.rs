//! `frogtable export`. `docs/cli.md` is its reference.

mod dot;
mod output;
mod replace;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use frogtable::generate::EmitError;
use frogtable::{Board, Numbering, Table, tables};

use crate::failure::{Failure, warn};
use crate::notation::{CountFrom, Notation};
use crate::puzzle::par;
use crate::puzzle_args::{CompactOption, PuzzleArgs};
use crate::tables::{Tables, Wanted};
use crate::{input, terminal};
use output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// What to write [default: csv for a FILE named *.csv, c for *.h, dot for *.dot, or else bin]
    #[arg(long)]
    format: Option<Format>,
    /// Write to FILE, which is replaced only when the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Begin the C header's identifiers with this [default: frog]
    #[arg(long, value_name = "NAME", value_parser = c_identifier)]
    prefix: Option<String>,
    /// Leave the fingerprint, which needs every board, out of a C header
    #[arg(long)]
    quick: bool,
    #[command(flatten)]
    extent: dot::Extent,
    #[command(flatten)]
    count_from: CountFrom,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    compact: CompactOption,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A table file, for --table and Table::load
    Bin,
    /// The listing: a row for each solvable board
    Csv,
    /// A C99 header with the table, a probe and a referee
    C,
    /// A Graphviz graph of the boards that the start leads to
    Dot,
}

/// Any table tells whether a header may have this prefix.
fn c_identifier(text: &str) -> Result<String, EmitError> {
    tables::SWAP_1.c_header(text).map(|_| text.into())
}

pub fn run(args: &Args, stdout: &mut dyn Write) -> Result<(), Failure> {
    let (format, puzzle) = (args.format()?, &args.puzzle);
    let output = args.open_output(format)?;
    let mut tables = Tables::open(puzzle)?;
    let start = tables.start(puzzle)?;
    let notation = Notation::new(&args.count_from, puzzle);
    // A graph is the same from any storage, and has only some of the boards.
    if format == Format::Dot {
        let par = tables.distances(start)?.par();
        warn_if_dead(start, par, notation);
        let graph = dot::graph(&mut tables, start, par, args.extent, notation)?;
        return output.write(stdout, |out| out.write_all(graph.as_bytes()));
    }
    let table = tables.table(start, Wanted::Default.unless(args.compact))?;
    warn_if_dead(start, par(table), notation);
    match format {
        Format::Csv => output.write(stdout, |out| write!(out, "{}", table.listing())),
        Format::C => {
            let header = table.c_header(args.prefix.as_deref().unwrap_or("frog"));
            let (header, fingerprint) = (header.map_err(Failure::input)?, fingerprint(table, args));
            output.write(stdout, |out| {
                write!(out, "/* Fingerprint: {fingerprint} */\n{header}")
            })
        }
        _ => output.write(stdout, |out| table.save(|bytes| out.write_all(bytes))),
    }
}

fn warn_if_dead(start: Board, par: Option<u16>, notation: Notation) {
    if par.is_none() {
        let start = notation.legend.display(start);
        let help = "check the board and the rules; the table's other boards are not affected";
        warn(format!("the start '{start}' cannot be won"), help);
    }
}

/// What a C header says of its table's fingerprint.
fn fingerprint(table: Table<'_>, args: &Args) -> String {
    if args.quick {
        return "none, since --quick left it out".into();
    }
    let label = "listing every board for the fingerprint; --quick leaves it out";
    let _spinner = terminal::progress(label, None);
    match args.puzzle.max_memory.can_list(table) {
        Ok(true) => table.fingerprint().to_string(),
        _ => "none, since the table is too large to list".into(),
    }
}

impl Args {
    /// The format, if the other options suit it.
    fn format(&self) -> Result<Format, Failure> {
        let format = match (self.format, &self.output) {
            (None, Some(path)) => format_of(path)?,
            (format, _) => format.unwrap_or(Format::Bin),
        };
        let dot::Extent { depth, optimal } = self.extent;
        Err(Failure::input(match format {
            _ if self.prefix.is_some() && format != Format::C => "--prefix needs --format c",
            Format::Csv if self.quick => {
                "--quick cannot be used with --format csv, which lists every board"
            }
            Format::Dot => return Ok(format),
            _ if depth.is_some() => "--depth needs --format dot",
            _ if optimal => "--optimal needs --format dot",
            _ if self.count_from.numbering != Numbering::FromZero => {
                "--count-from 1 needs --format dot: the other formats always count from 0"
            }
            _ => return Ok(format),
        }))
    }

    /// The output, if `format` can go there with no harm.
    fn open_output(&self, format: Format) -> Result<Output<'_>, Failure> {
        let output = Output::open(self.output.as_deref())?;
        if format == Format::Bin && output.is_terminal() {
            return Err(Failure::with_help(
                "a table file is binary, and would garble the terminal",
                "add -o FILE, redirect the output, or choose --format csv",
            ));
        }
        // A table file may replace itself, since the new one has all of its answers.
        let keeps_table = format == Format::Bin && output.is_atomic();
        match &self.puzzle.table {
            Some(input) if !keeps_table && output.is_file(input) => Err(Failure::with_help(
                format!(
                    "the output would overwrite the input, {}",
                    input::name(input)
                ),
                "name another file with -o",
            )),
            _ => Ok(output),
        }
    }
}

/// The format that the extension of `path` names, in any case.
fn format_of(path: &Path) -> Result<Format, Failure> {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let extension = extension.to_string_lossy();
    let remedy = match &*extension {
        "csv" => return Ok(Format::Csv),
        "h" | "hh" | "hpp" | "hxx" => return Ok(Format::C),
        "dot" | "gv" => return Ok(Format::Dot),
        "tsv" | "txt" | "md" | "html" | "xls" | "xlsx" | "ods" => "name it *.csv for the listing",
        "c" | "cc" | "cpp" | "cxx" | "ino" => "name it *.h for a C header",
        "svg" | "png" | "jpg" | "jpeg" | "gif" | "pdf" => {
            "name it *.dot for Graphviz to draw, or use `solve --format svg`"
        }
        "json" | "jsonl" => "use `solve`, `hint` or `info` with --format json",
        "rs" | "py" | "js" | "xml" | "yaml" | "yml" | "toml" | "zip" | "gz" | "xz" | "zst" => {
            "name it *.frog for a table file"
        }
        _ => return Ok(Format::Bin),
    };
    Err(Failure::with_help(
        format!("{}: export writes no .{extension} files", path.display()),
        format!("{remedy}; to keep the name, add --format"),
    ))
}
