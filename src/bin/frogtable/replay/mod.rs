//! `frogtable replay`.

mod game;
mod input;
mod report;

use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use frogtable::__private::TableSource;
use frogtable::Numbering;

use crate::failure::Failure;
use crate::json::Format;
use crate::notation::{CountFrom, Notation};
use crate::puzzle_args::PuzzleArgs;
use crate::source;
use game::{Attempt, Game};
use input::ListedBoard;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("game").required(true))]
pub struct Args {
    /// The moves, as '2-3, 4-2', or - to read them from standard input
    #[arg(long, value_name = "TEXT", group = "game")]
    moves: Option<String>,
    /// Take the game's boards, one a line, from FILE, or from standard input for -
    #[arg(long, value_name = "FILE", group = "game")]
    boards: Option<PathBuf>,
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
    let puzzle = &args.puzzle;
    let notation = Notation::new(&args.count_from, puzzle);
    let mut source = source::open(puzzle, Failure::Input)?;
    let (game, suggestion) = if let Some(path) = &args.boards {
        let boards = input::boards(path, puzzle.parser(), out)?;
        let game = play_boards(&boards, puzzle, &mut source, notation.numbering)?;
        (game, None)
    } else {
        let option = args.moves.as_deref().unwrap_or_default();
        play_moves(option, puzzle, &mut source, notation.numbering)?
    };

    let printed = match args.format {
        Format::Text => report::text(&game, suggestion, notation, out),
        Format::Json => report::json(&game, notation.numbering, out),
    };
    let passed = game.is_solved() && (!args.optimal || game.mistakes().next().is_none());
    match printed {
        // A reader that closes the pipe early must not turn a failed game into status 0.
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(error.into()),
        _ if passed => Ok(()),
        _ => Err(Failure::NegativeReported),
    }
}

/// Plays a list of boards, which may leave out a start that `puzzle` gives.
fn play_boards(
    boards: &[ListedBoard],
    puzzle: &PuzzleArgs,
    source: &mut TableSource,
    numbering: Numbering,
) -> Result<Game, Failure> {
    let table = match boards.first() {
        _ if puzzle.has_start()? => source.table(puzzle.start()?).map_err(Failure::input)?,
        Some(first) => (source.table(first.board))
            .map_err(|refusal| Failure::input(refusal).at(format_args!("line {}", first.line)))?,
        None => {
            return Err(Failure::with_help(
                "the list has no boards",
                "write one board a line, and the start first",
            ));
        }
    };
    let boards = match boards {
        [first, rest @ ..] if first.board == table.start() => rest,
        _ => boards,
    };
    let attempts = boards.iter().copied().map(Attempt::Board);
    Game::new(table)?.play(attempts, source, numbering)
}

/// Plays the moves of `--moves`. If one is illegal, but all are legal in the other numbering, it
/// gives that numbering too.
fn play_moves(
    option: &str,
    puzzle: &PuzzleArgs,
    source: &mut TableSource,
    numbering: Numbering,
) -> Result<(Game, Option<Numbering>), Failure> {
    let start = source::start(puzzle, source)?;
    let game = Game::new(source.table(start).map_err(Failure::input)?)?;
    let text = input::text(option)?;
    let moves = numbering.parse_moves(&text).map_err(|error| {
        if Path::new(option).is_file() {
            return Failure::with_help(error, "to read a file, write --moves - < FILE");
        }
        Failure::input(error)
    })?;
    let game = game.play(moves.map(Attempt::Move), source, numbering)?;
    let other = match numbering {
        Numbering::FromZero => Numbering::FromOne,
        Numbering::FromOne => Numbering::FromZero,
    };
    let fits = game.illegal.is_some() && other.parse_moves(&text).is_ok_and(|all| game.allows(all));
    Ok((game, fits.then_some(other)))
}
