//! `frogtable replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use frogtable::{Board, Frog, Legend};

use crate::answer::OnLine;
use crate::failure::{Failure, after_report};
use crate::grid;
use crate::input::read_game;
use crate::list::{BoardList, Entry};
use crate::notation::{CountFrom, Format, Notation, write_json};
use crate::puzzle_args::PuzzleArgs;
use crate::review::{RatedStep, Review, Reviewer};
use crate::tables::Tables;
use crate::terminal::{Colour, escaped};

const MAX_BOARDS: usize = 100_000;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("game").required(true))]
pub struct Args {
    /// The moves, as '2-3, 4-2', or - to read them from standard input
    #[arg(long, value_name = "TEXT", group = "game")]
    moves: Option<String>,
    /// Take the game's boards, one a line, from FILE, or from standard input for -
    #[arg(long, value_name = "FILE", group = "game")]
    boards: Option<PathBuf>,
    /// Find the game in FILE, a program's whole output, as `grade` does; - is standard input
    #[arg(long, value_name = "FILE", group = "game")]
    answer: Option<PathBuf>,
    /// Fail a solution that is not a shortest one
    #[arg(long)]
    optimal: bool,
    /// How to print the result
    #[arg(long, default_value = "text")]
    format: Format,
    #[command(flatten)]
    count_from: CountFrom,
    #[command(flatten)]
    puzzle: PuzzleArgs,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let mut review = match &args.boards {
        Some(path) => review_boards(path, args, out)?,
        None => review_text(args)?,
    };
    // Only a move that was found in other text shows its line.
    if args.answer.is_none() {
        review.moves.iter_mut().for_each(|mv| mv.line = None);
    }
    let status = review.verdict.status(args.optimal);
    let printed = match args.format {
        Format::Text => write_text(review, Notation::new(&args.count_from, &args.puzzle), out),
        Format::Json => write_json(out, &review),
    };
    after_report(printed, status)
}

/// The game of `--boards`. Its first board is the start, unless the arguments give one. All are read
/// before any is played, so that a game that cannot be read gets no verdict.
fn review_boards(path: &Path, args: &Args, out: &mut dyn Write) -> Result<Review, Failure> {
    let (puzzle, numbering) = (&args.puzzle, args.count_from.numbering);
    let tables = Tables::open(puzzle)?;
    let (mut list, mut boards) = (BoardList::open(path, puzzle.parser())?, Vec::new());
    while let Some(Entry { line, board }) = list.next(out)? {
        if boards.len() == MAX_BOARDS {
            let cause = format!("the list has more than {MAX_BOARDS} boards");
            return Err(Failure::with_help(cause, "give one game alone").on_line(line));
        }
        boards.push(OnLine::new(board.map_err(|it| it.on_line(line))?, line));
    }
    let mut reviewer = match boards.first() {
        _ if puzzle.has_start()? => Reviewer::new(tables, puzzle.start()?, puzzle, numbering)?,
        Some(first) => refuse_unusual_start(first.item, &tables, puzzle.parser().legend())
            .and_then(|()| Reviewer::new(tables, first.item, puzzle, numbering))
            .map_err(|failure| failure.on_line(first.line.unwrap_or(1)))?,
        None => {
            let help = "write one board a line, and the start first";
            return Err(Failure::with_help("the list has no boards", help));
        }
    };
    reviewer.review(reviewer.reader.boards(&boards))
}

/// Refuses a start that nobody named, unless it is the table file's, or has the teams at their own ends.
/// Otherwise any ending of a game would pass.
fn refuse_unusual_start(start: Board, tables: &Tables, legend: Legend) -> Result<(), Failure> {
    let (goal, given) = (tables.puzzle(start)?.goal, tables.given());
    let [right, left] = [Frog::Right, Frog::Left].map(|frog| start.frog_count(frog));
    let ordinary = Board::from_teams(right, start.stone_count() - right - left, left);
    if ordinary == Ok(start) && start != goal || given.is_some_and(|it| it.start() == start) {
        return Ok(());
    }
    let start = legend.display(start);
    Err(Failure::with_help(
        format!("'{start}' is no ordinary start, which has the teams at their own ends"),
        format!("name the start: give '{start}' as BOARD, or --teams if the list begins after it"),
    ))
}

/// The game of `--answer` or of `--moves`.
fn review_text(args: &Args) -> Result<Review, Failure> {
    let mut reviewer = Reviewer::open(&args.puzzle, args.count_from.numbering)?;
    if let Some(path) = &args.answer {
        let name = escaped(&path.to_string_lossy());
        return (reviewer.review_answer(path)).map_err(|failure| failure.at(name));
    }
    let option = args.moves.as_deref().unwrap_or_default();
    let game = reviewer.reader.moves(&match option {
        "-" => read_game(Path::new("-"), "standard input")?,
        _ => option.into(),
    });
    let help = "to read a file, write --moves - < FILE, or --answer FILE";
    reviewer.review(game.map_err(|error| match Path::new(option).is_file() {
        true => Failure::with_help(error, help),
        false => Failure::Input(error),
    })?)
}

/// Prints each move with its line and rating, and then the verdict.
fn write_text(review: Review, notation: Notation, out: &mut dyn Write) -> io::Result<()> {
    let last_line = review.moves.iter().flat_map(|mv| mv.line).max();
    let (length, width) = (review.moves.len(), last_line.unwrap_or(0).to_string().len());
    let row = |RatedStep { step, line, .. }| {
        let line = line.map_or(String::new(), |line| format!("  line {line:<width$}"));
        let (rating, style) = (step.rating, Colour::of(step.rating));
        (step, format!("{line}  {style}{rating}{style:#}"))
    };
    let rows = review.moves.into_iter().map(row);
    grid::print(&review.board, length as u64, rows, notation, out)?;
    writeln!(out, "\n{}", review.summary)
}
