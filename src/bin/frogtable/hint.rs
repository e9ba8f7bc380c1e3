//! `frogtable hint`.

use std::io::Write;
use std::path::PathBuf;

use frogtable::Rating;

use crate::distances::Distances;
use crate::failure::Failure;
use crate::list::answer_each;
use crate::notation::{CountFrom, Format, MoveList, Notation, count, write_json};
use crate::puzzle_args::PuzzleArgs;
use crate::tables::Tables;
use crate::terminal::Colour;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the moves
    #[arg(long, default_value = "text")]
    format: Format,
    /// Take one board a line from FILE, or from standard input for -
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    /// Report a bad line as JSON on standard output, in place of its answer
    #[arg(long, requires = "boards")]
    inline_errors: bool,
    #[command(flatten)]
    count_from: CountFrom,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let Args { format, puzzle, .. } = args;
    if args.inline_errors && *format != Format::Json {
        return Err(Failure::input("--inline-errors needs --format json"));
    }
    let mut tables = Tables::open(puzzle)?;
    let notation = Notation::new(&args.count_from, puzzle);
    let Some(path) = &args.boards else {
        let distances = tables.distances(tables.start(puzzle)?)?;
        return print_moves(distances, *format, notation, out);
    };
    answer_each(path, puzzle, args.inline_errors, out, |board, out| {
        print_moves(tables.distances(board)?, *format, notation, out)
    })
}

/// Prints the moves on the start.
fn print_moves(
    distances: Distances<'_>,
    format: Format,
    notation: Notation,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (puzzle, par) = (distances.puzzle, distances.par());
    let steps = (puzzle.moves(puzzle.start)).map(|mv| distances.step(mv, notation.numbering));
    if format == Format::Json {
        return Ok(write_json(out, &MoveList::new(puzzle, par, steps))?);
    }

    let board = notation.legend.display(puzzle.start);
    match par {
        Some(0) => writeln!(out, "{board}  solved")?,
        Some(distance) => writeln!(out, "{board}  {} to go", count(distance, "move"))?,
        None => writeln!(out, "{board}  dead end")?,
    }
    for step in steps {
        // The heading says that the board is lost. Each move leads to another dead end.
        let rating = par.map_or(Rating::DeadEnd, |_| step.rating);
        let (after, style) = (notation.signs(&step.board), Colour::of(rating));
        writeln!(out, "  {step:10}  {after}  {style}{rating}{style:#}")?;
    }
    Ok(())
}
