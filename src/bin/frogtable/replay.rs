//! `frogtable replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use frogtable::{Board, Frog, Rating};
use serde::Serialize;

use crate::failure::{Failure, after_report};
use crate::game_text;
use crate::grid::Grid;
use crate::notation::{CountFrom, Format, Notation, write_json};
use crate::puzzle_args::PuzzleArgs;
use crate::review::{Review, Reviewer};
use crate::step::Step;
use crate::tables::Tables;
use crate::terminal::escaped;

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
    let mut review = match &args.boards {
        Some(path) => review_boards(path, &args.puzzle, notation, out)?,
        None => review_text(args, notation)?,
    };
    // Only a move that was found in other text shows its line.
    if args.answer.is_none() {
        review.game.moves.iter_mut().for_each(|mv| mv.line = None);
    }
    let printed = match args.format {
        Format::Text => write_text(&review, notation, out),
        Format::Json => write_json(out, &Record::new(&review, notation)),
    };
    after_report(printed, review.verdict.status(args.optimal))
}

/// The game of `--boards`. Its first board is the start, unless `puzzle` gives one.
fn review_boards(
    path: &Path,
    puzzle: &PuzzleArgs,
    notation: Notation,
    out: &mut dyn Write,
) -> Result<Review, Failure> {
    let tables = Tables::open(puzzle)?;
    let boards = game_text::boards(path, puzzle.parser(), out)?;
    let given = tables.given().map(|table| table.start());
    let from = |start| Reviewer::new(tables, start, puzzle, notation);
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
    let (start, goal) = (reviewer.puzzle.start, reviewer.puzzle.goal);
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
fn review_text(args: &Args, notation: Notation) -> Result<Review, Failure> {
    let mut reviewer = Reviewer::open(&args.puzzle, notation)?;
    if let Some(path) = &args.answer {
        let name = escaped(&path.to_string_lossy());
        return (reviewer.review_answer(path)).map_err(|failure| failure.at(name));
    }
    let option = args.moves.as_deref().unwrap_or_default();
    let game = reviewer.reader.moves(&game_text::moves(option)?);
    let help = "to read a file, write --moves - < FILE, or --answer FILE";
    reviewer.review(game.map_err(|error| match Path::new(option).is_file() {
        true => Failure::with_help(error, help),
        false => Failure::Input(error),
    })?)
}

/// Prints each move with its line and rating, and then the verdict.
fn write_text(review: &Review, notation: Notation, out: &mut dyn Write) -> io::Result<()> {
    let start = review.puzzle.start.to_string();
    let grid = Grid::begin(out, notation, &start, review.steps.len() as u64)?;
    let lines = review.game.moves.iter().map(|mv| mv.line);
    let width = lines.clone().flatten().max().unwrap_or(0).to_string().len();
    for (number, (step, line)) in (1..).zip(review.steps.iter().zip(lines)) {
        grid.row(out, number, step)?;
        if let Some(line) = line {
            write!(out, "  line {line:<width$}")?;
        }
        let style = notation.palette.of(step.rating);
        writeln!(out, "  {style}{}{style:#}", step.rating)?;
    }
    writeln!(out, "\n{}", review.summary)
}

#[derive(Serialize)]
struct Record<'a> {
    board: String,
    goal: String,
    distance: Option<u16>,
    solved: bool,
    moves: Vec<RatedStep<'a>>,
    illegal: Option<Illegal>,
    first_mistake: Option<u64>,
    note: Option<String>,
}

#[derive(Serialize)]
struct RatedStep<'a> {
    #[serde(flatten)]
    step: &'a Step,
    rating: &'static str,
    line: Option<u64>,
}

#[derive(Serialize)]
struct Illegal {
    r#move: usize,
    why: String,
}

impl<'a> Record<'a> {
    fn new(review: &'a Review, notation: Notation) -> Self {
        let Review { game, steps, .. } = review;
        let moves = steps.iter().zip(&game.moves).map(|(step, mv)| RatedStep {
            step,
            // The names that serde gives. How much slower follows from the distances.
            rating: match step.rating {
                Rating::Best => "best",
                Rating::Slower(_) => "slower",
                Rating::DeadEnd => "dead_end",
                Rating::AlreadyLost => "already_lost",
            },
            line: mv.line,
        });
        Self {
            board: review.puzzle.start.to_string(),
            goal: review.puzzle.goal.to_string(),
            distance: review.par,
            solved: game.is_solved,
            moves: moves.collect(),
            illegal: game.illegal.map(|(_, error)| Illegal {
                r#move: steps.len() + 1,
                why: error.display(notation.numbering).to_string(),
            }),
            first_mistake: review.first_mistake,
            note: (!game.notes.is_empty()).then(|| game.notes.join(" ")),
        }
    }
}
