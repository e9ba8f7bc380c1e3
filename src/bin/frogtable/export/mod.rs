//! `frogtable export`.

mod c;
mod replace;

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::failure::Failure;
use crate::puzzle::Puzzle;
use crate::shelf::Shelf;
use crate::terminal;

#[derive(clap::Args)]
pub struct Args {
    /// What to write [default: csv for a FILE named *.csv, c for *.h, and otherwise bin]
    #[arg(long)]
    format: Option<Format>,
    /// Write to FILE, which is replaced only when the new one is whole
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Begin the C header's identifiers with this [default: frog]
    #[arg(long, value_name = "NAME")]
    prefix: Option<c::Prefix>,
    #[command(flatten)]
    puzzle: Puzzle,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A table file, for --table and Table::load
    Bin,
    /// The listing: a row for each solvable board
    Csv,
    /// A C99 header with the table, a probe and a referee
    C,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let path = args
        .output
        .as_deref()
        .filter(|&path| path != Path::new("-"));
    let format = args
        .format
        .unwrap_or(match path.and_then(|path| path.extension()?.to_str()) {
            Some("csv") => Format::Csv,
            Some("h") => Format::C,
            _ => Format::Bin,
        });
    if args.prefix.is_some() && format != Format::C {
        return Err(Failure::bad("--prefix needs --format c"));
    }
    if format == Format::Bin && path.is_none() && io::stdout().is_terminal() {
        return Err(Failure::with_help(
            "a table file is binary, and would garble the terminal",
            "add -o FILE, redirect the output, or choose --format csv",
        ));
    }

    let mut shelf = Shelf::open(&args.puzzle)?;
    let table = shelf.start_table(&args.puzzle)?;
    let write = |out: &mut dyn Write| match format {
        Format::Bin => table.save(|bytes| out.write_all(bytes)),
        Format::Csv => write!(out, "{}", table.listing()),
        Format::C => c::write_header(table, &args.prefix.clone().unwrap_or_default(), out),
    };
    match path {
        None => Ok(write(out)?),
        Some(path) => terminal::with_progress("writing", None, |_| replace::replace(path, write))
            .map_err(|error| Failure::Bad(format!("cannot write {}: {error}", path.display()))),
    }
}
