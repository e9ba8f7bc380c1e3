//! `frogtable hint`.

use std::io::Write;
use std::path::PathBuf;

use frogtable::{Rating, Table};

use crate::batch::answer_each;
use crate::failure::Failure;
use crate::json::{self, Format};
use crate::notation::{CountFrom, Notation, count};
use crate::puzzle_args::PuzzleArgs;
use crate::rated_move::RatedMove;
use crate::source;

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
    if args.inline_errors && !matches!(format, Format::Json) {
        return Err(Failure::input("--inline-errors needs --format json"));
    }
    let mut source = source::open(puzzle, Failure::Input)?;
    let notation = Notation::new(&args.count_from, puzzle);
    let Some(path) = &args.boards else {
        let start = source::start(puzzle, &source)?;
        let table = source.table(start).map_err(Failure::input)?;
        return print_moves(table, *format, notation, out);
    };

    answer_each(path, puzzle, args.inline_errors, out, |board, out| {
        let table = source.table(board).map_err(Failure::input)?;
        Ok(print_moves(table, *format, notation, out))
    })
}

/// Prints the moves on the table's start.
fn print_moves(
    table: Table<'_>,
    format: Format,
    notation: Notation,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (numbering, legend) = (notation.numbering, notation.legend);
    let board = table.start();
    let distance = table.probe(board).map_err(Failure::input)?.distance();
    let moves = RatedMove::all(table, board);

    if let Format::Json = format {
        let (board, goal) = (board.to_string(), table.goal().to_string());
        let (distance, steps) = (
            distance.map(u64::from),
            &mut moves.map(|mv| mv.step(numbering)),
        );
        return Ok(json::write_moves(out, &board, &goal, distance, steps)?);
    }

    let board = legend.display(board);
    match distance {
        Some(0) => writeln!(out, "{board}  solved")?,
        Some(distance) => writeln!(out, "{board}  {} to go", count(distance, "move"))?,
        None => writeln!(out, "{board}  dead end")?,
    }
    for rated in moves {
        // The heading says that the board is lost. Each move leads to another dead end.
        let rating = match rated.rating {
            Rating::AlreadyLost => Rating::DeadEnd,
            rating => rating,
        };
        let (mv, after) = (rated.mv.display(numbering), legend.display(rated.after));
        let (mv, style) = (mv.to_string(), notation.palette.of(rating));
        writeln!(out, "  {mv:10}  {after}  {style}{rating}{style:#}")?;
    }
    Ok(())
}
