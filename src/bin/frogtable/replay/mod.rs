//! `frogtable replay`.

mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use frogtable::{Board, Frog, Numbering};

use crate::failure::{Failure, after_report};
use crate::json::Format;
use crate::notation::{CountFrom, Notation};
use crate::puzzle_args::PuzzleArgs;
use crate::review::{Review, Reviewer};
use crate::terminal::escaped;
use crate::{game_text, source};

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
    let notation = Notation::new(&args.count_from, &args.puzzle);
    let numbering = notation.numbering;
    let review = match &args.boards {
        Some(path) => review_boards(path, &args.puzzle, numbering, out)?,
        None => review_text(args, numbering)?,
    };
    let has_lines = args.answer.is_some();
    let printed = match args.format {
        Format::Text => report::text(&review, has_lines, notation, out),
        Format::Json => report::json(&review, has_lines, numbering, out),
    };
    let passed = review.is_optimal() || review.is_solved && !args.optimal;
    after_report(
        printed,
        passed.then_some(()).ok_or(Failure::NegativeReported),
    )
}

/// The game of `--boards`. Its first board is the start, unless `puzzle` gives one.
fn review_boards(
    path: &Path,
    puzzle: &PuzzleArgs,
    numbering: Numbering,
    out: &mut dyn Write,
) -> Result<Review, Failure> {
    let source = source::open(puzzle, Failure::Input)?;
    let boards = game_text::boards(path, puzzle.parser(), out)?;
    let given = source.given().map(|table| table.start());
    let from = |start| Reviewer::new(source, start, puzzle.parser(), numbering);
    let mut reviewer = match boards.first() {
        _ if puzzle.has_start()? => from(puzzle.start()?)?,
        Some(first) => from(first.item)
            .and_then(|reviewer| refuse_unusual_start(reviewer, given, puzzle))
            .map_err(|failure| failure.at(format_args!("line {}", first.line.unwrap_or(1))))?,
        None => {
            return Err(Failure::with_help(
                "the list has no boards",
                "write one board a line, and the start first",
            ));
        }
    };
    reviewer.review(reviewer.reader.boards(&boards))
}

/// Refuses a start that nobody named, unless it is the table file's, which is `given`, or has the
/// teams at their own ends. Otherwise any ending of a game would pass.
fn refuse_unusual_start(
    reviewer: Reviewer,
    given: Option<Board>,
    puzzle: &PuzzleArgs,
) -> Result<Reviewer, Failure> {
    let (start, goal) = (reviewer.task.start, reviewer.task.goal);
    let [right, left] = [Frog::Right, Frog::Left].map(|frog| start.frog_count(frog));
    let ordinary = Board::from_teams(right, start.stone_count() - right - left, left);
    if ordinary == Ok(start) && start != goal || given == Some(start) {
        return Ok(reviewer);
    }
    let start = puzzle.parser().legend().display(start);
    Err(Failure::with_help(
        format!("'{start}' is no ordinary start, which has the teams at their own ends"),
        format!("name the start: give '{start}' as BOARD, or --teams if the list begins after it"),
    ))
}

/// The game of `--answer` or of `--moves`.
fn review_text(args: &Args, numbering: Numbering) -> Result<Review, Failure> {
    let mut reviewer = Reviewer::for_puzzle(&args.puzzle, numbering)?;
    if let Some(path) = &args.answer {
        let name = escaped(&path.to_string_lossy());
        return (reviewer.review_answer(path)).map_err(|failure| failure.at(name));
    }
    let option = args.moves.as_deref().unwrap_or_default();
    let game = reviewer.reader.moves(&game_text::moves(option)?);
    reviewer.review(game.map_err(|error| match Path::new(option).is_file() {
        true => Failure::with_help(
            error,
            "to read a file, write --moves - < FILE, or --answer FILE",
        ),
        false => Failure::Input(error),
    })?)
}
