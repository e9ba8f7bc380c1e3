//! `frogtable info --boards`: a line for each board, with its distance and the chance of winning.

use std::io::Write;
use std::path::Path;

use frogtable::__private::{DifficultySource, TableSource};
use serde::Serialize;

use super::percent::percent;
use crate::batch::answer_each;
use crate::failure::Failure;
use crate::json::{self, Format};
use crate::notation::count;
use crate::puzzle_args::PuzzleArgs;

#[derive(Serialize)]
struct Level {
    board: String,
    goal: String,
    distance: Option<u16>,
    win_chance: Option<f64>,
}

pub fn run(
    path: &Path,
    source: TableSource,
    args: &PuzzleArgs,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (mut source, legend) = (DifficultySource::new(source), args.parser().legend());
    answer_each(path, args, false, out, |board, out| {
        let (puzzle, difficulty) = source.get(board).map_err(Failure::input)?;
        let level = Level {
            board: board.to_string(),
            goal: puzzle.goal.to_string(),
            distance: difficulty.distance,
            win_chance: difficulty.win_chance,
        };
        let board = legend.display(board);
        let printed = match (format, level.distance) {
            (Format::Json, _) => json::write_line(out, &level),
            (Format::Text, None) => writeln!(out, "{board}  dead end"),
            (Format::Text, Some(distance)) => {
                let chance = level.win_chance.map_or("unknown".into(), percent);
                let moves = count(distance, "move");
                writeln!(out, "{board}  {moves:>9}  random play wins: {chance}")
            }
        };
        Ok(printed.map_err(Failure::from))
    })
}
