//! `frogtable hint`.

mod lines;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use frogtable::{Board, Table};

use crate::failure::{Failure, unreadable};
use crate::json::{self, Format, Step};
use crate::puzzle::Puzzle;
use crate::shelf::Shelf;
use crate::terminal::{Palette, count};
use lines::Lines;

#[derive(clap::Args)]
pub struct Args {
    /// How to print the moves
    #[arg(long, default_value = "text")]
    format: Format,
    /// Take one board a line from FILE, or from standard input for -
    #[arg(long, value_name = "FILE")]
    boards: Option<PathBuf>,
    #[command(flatten)]
    puzzle: Puzzle,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let Args { format, puzzle, .. } = args;
    let mut shelf = Shelf::open(puzzle)?;
    let palette = Palette::for_stdout();
    let Some(path) = &args.boards else {
        return rate(shelf.start_table(puzzle)?, *format, palette, out);
    };

    puzzle.forbid_start()?;
    let unreadable = |error| unreadable(path.display(), error);
    let mut lines = Lines::new(open(path).map_err(unreadable)?);
    let mut result = Ok(());
    for number in 1u64.. {
        // A program at the other end of a pipe may wait for each answer before it asks again.
        if lines.would_wait() {
            out.flush()?;
        }
        let Some(line) = lines.next().map_err(unreadable)? else {
            break;
        };
        let Some(board) = line.and_then(|text| board_in(&text, puzzle)).transpose() else {
            continue;
        };
        match board.and_then(|board| shelf.table(board)) {
            Ok(table) => rate(table, *format, palette, out)?,
            Err(failure) => {
                out.flush()?;
                failure.at(format_args!("line {number}")).report();
                result = Err(Failure::Reported);
            }
        }
    }
    result
}

fn open(path: &Path) -> io::Result<Box<dyn Read>> {
    if path == Path::new("-") {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path)?))
}

/// The board on a line, unless it is blank or only a comment.
fn board_in(line: &str, puzzle: &Puzzle) -> Result<Option<Board>, Failure> {
    let (mut text, comment) = line.split_once('#').unwrap_or((line, ""));
    // A legend may make `#` a stone.
    if text.len() < line.len() && puzzle.read(line).is_ok() {
        text = line;
    }
    if text.trim_start_matches('\u{feff}').trim().is_empty() {
        return Ok(None);
    }
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Failure::with_help(
            "the line is not UTF-8, nor UTF-16 with a byte-order mark",
            "save the file as UTF-8",
        ));
    }
    let board = puzzle.read(text)?;
    if text.len() < line.len() {
        let is_board = |gap| {
            puzzle
                .read(&format!("{text}{gap}{}", comment.replace('#', gap)))
                .is_ok()
        };
        if is_board("_") || is_board("0") {
            let column = text.chars().count() + 1;
            return Err(Failure::with_help(
                format!("'#' at column {column} may be a gap or start a comment"),
                "write a gap as _ (0 among numbers), or put a word in the comment",
            ));
        }
    }
    Ok(Some(board))
}

/// Prints the moves on the table's start.
fn rate(
    table: Table<'_>,
    format: Format,
    palette: Palette,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let board = table.start();
    let distance = table.probe(board).map_err(Failure::bad)?.distance();
    let moves = table
        .rated_moves(board)
        .map_err(Failure::bad)?
        .filter_map(|(mv, outcome)| {
            Some((mv, table.rules().play(board, mv).ok()?, outcome.distance()))
        });

    if let Format::Json = format {
        let mut steps = moves.map(|(mv, after, left)| Step {
            hop: mv.into(),
            board: after.to_string(),
            distance: Some(left),
        });
        let (board, goal) = (board.to_string(), table.goal().to_string());
        return Ok(json::write_moves(
            out,
            &board,
            &goal,
            distance.map(u64::from),
            &mut steps,
        )?);
    }

    match distance {
        Some(0) => writeln!(out, "{board}  solved")?,
        Some(distance) => writeln!(out, "{board}  {} to go", count(distance, "move"))?,
        None => writeln!(out, "{board}  dead end")?,
    }
    for (mv, after, left) in moves {
        let loss = distance
            .zip(left)
            .map(|(now, then)| (u32::from(then) + 1).saturating_sub(now.into()));
        let (style, verdict) = match loss {
            Some(0) => (palette.good, "best".into()),
            Some(loss) => (Default::default(), format!("slower by {loss}")),
            None => (palette.bad, "dead end".into()),
        };
        writeln!(
            out,
            "  {:10}  {after}  {style}{verdict}{style:#}",
            mv.to_string()
        )?;
    }
    Ok(())
}
