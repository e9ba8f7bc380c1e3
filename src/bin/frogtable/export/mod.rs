//! `frogtable export`. `docs/export.md` is its reference.

mod c;
mod dot;
mod output;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use frogtable::Outcome;

use crate::failure::{Failure, warn};
use crate::puzzle::Puzzle;
use crate::source::{CompactOption, Request, WholeTable};
use output::Output;

#[derive(clap::Args)]
pub struct Args {
    /// What to write [default: csv for a FILE named *.csv, c for *.h, and otherwise bin]
    #[arg(long)]
    format: Option<Format>,
    /// Write to FILE, which is replaced only when the new one is complete
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Begin the C header's identifiers with this [default: frog]
    #[arg(long, value_name = "NAME")]
    prefix: Option<c::Prefix>,
    #[command(flatten)]
    extent: dot::Extent,
    #[command(flatten)]
    puzzle: Puzzle,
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

pub fn run(args: &Args, stdout: &mut dyn Write) -> Result<(), Failure> {
    let (format, puzzle) = (args.format()?, &args.puzzle);
    let output = args.open_output(format)?;
    let request = args.compact.or(match format {
        // A graph is the same from any storage.
        Format::Dot => Request::Any,
        _ => Request::Default,
    });
    let whole = WholeTable::open(puzzle, request, Failure::Input)?;
    let table = whole.table();

    if let (None, Format::Bin, Some(path)) = (args.format, format, &args.output) {
        warn_of_misleading_name(path);
    }
    let (start, legend) = (table.start(), puzzle.legend());
    if table.probe(start) == Ok(Outcome::Dead) {
        warn(
            format!("the start '{}' cannot be won", legend.display(start)),
            "check the board and the rules; the table's other boards are not affected",
        );
    }
    match format {
        Format::Bin => output.write(stdout, |out| table.save(|bytes| out.write_all(bytes))),
        Format::Csv => output.write(stdout, |out| write!(out, "{}", table.listing())),
        Format::C => {
            let prefix = args.prefix.clone().unwrap_or_default();
            output.write(stdout, |out| {
                c::write_header(table, &prefix, puzzle.max_memory, out)
            })
        }
        Format::Dot => {
            let graph = dot::Graph::new(table, args.extent)?;
            output.write(stdout, |out| graph.write(legend, out))
        }
    }
}

impl Args {
    /// The format, if the other options suit it.
    fn format(&self) -> Result<Format, Failure> {
        let extension = self.output.as_deref().and_then(Path::extension);
        let format = self
            .format
            .unwrap_or(match extension.and_then(|text| text.to_str()) {
                Some("csv") => Format::Csv,
                Some("h") => Format::C,
                _ => Format::Bin,
            });
        let misplaced = [
            (
                self.prefix.is_some(),
                Format::C,
                "--prefix needs --format c",
            ),
            (
                self.extent.depth.is_some(),
                Format::Dot,
                "--depth needs --format dot",
            ),
            (
                self.extent.optimal,
                Format::Dot,
                "--optimal needs --format dot",
            ),
        ]
        .into_iter()
        .find(|&(given, needed, _)| given && format != needed);
        misplaced.map_or(Ok(format), |(.., message)| Err(Failure::input(message)))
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
                format!("the output would overwrite the input, {}", input.display()),
                "name another file with -o",
            )),
            _ => Ok(output),
        }
    }
}

/// Warns if `path`, which gets a table file by default, is named like text.
fn warn_of_misleading_name(path: &Path) {
    let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
    let remedy = match extension.to_str() {
        Some("csv" | "tsv" | "txt") => "add --format csv for the listing",
        Some("h" | "hh" | "hpp" | "c" | "cpp") => "add --format c for a C header",
        Some("dot" | "gv") => "add --format dot for a graph",
        Some("svg") => "use `solve --format svg` for a picture, --format dot for a graph",
        Some("json") => "use `solve`, `hint` or `info` with --format json",
        _ => return,
    };
    warn(
        format!("{} gets a binary table file", path.display()),
        format!("{remedy}, or add --format bin if binary is meant"),
    );
}
