//! `frogtable info --boards`: a line for each board, with its distance and the chance of winning.

use std::io::Write;
use std::path::Path;

use frogtable::{Board, Outcome, Table};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::percent;
use crate::failure::Failure;
use crate::forward::make_room;
use crate::list::answer_each;
use crate::notation::{Format, count, write_json};
use crate::puzzle::Puzzle;
use crate::puzzle_args::PuzzleArgs;
use crate::tables::{Tables, Wanted};

#[derive(Serialize)]
struct Level {
    board: String,
    goal: String,
    distance: Option<u16>,
    win_chance: Option<f64>,
}

pub fn run(
    path: &Path,
    mut tables: Tables,
    args: &PuzzleArgs,
    format: Format,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let (mut safe, legend) = (Safe::default(), args.parser().legend());
    answer_each(path, args, false, out, |board, out| {
        let puzzle = tables.puzzle(board)?;
        let (distance, win_chance) = match tables.evaluate(puzzle) {
            Some((distance, chance)) => (distance, Some(chance)),
            None => {
                safe.forget_unless_as_long_as(board);
                tables.table(board, Wanted::Any)?;
                let (room, table) = (tables.room(), tables.table(board, Wanted::Any)?);
                let distance = table.probe(board).ok().and_then(Outcome::distance);
                let chance = match distance {
                    Some(1..) if puzzle.rules.backward() && puzzle.rules.banks() => {
                        safe.add(table, room).map(|()| 1.0)
                    }
                    _ => args.max_memory.explorer(table).win_chance().unwrap_or(None),
                };
                (distance, chance)
            }
        };
        let level = Level {
            board: board.to_string(),
            goal: puzzle.goal.to_string(),
            distance,
            win_chance,
        };
        let board = legend.display(board);
        let printed = match (format, level.distance) {
            (Format::Json, _) => write_json(out, &level),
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

/// Boards of one length that lead to no dead board. Where games can circle, those are won for certain.
#[derive(Default)]
struct Safe(FxHashMap<Board, ()>);

impl Safe {
    fn forget_unless_as_long_as(&mut self, board: Board) {
        if (self.0.keys().next()).is_some_and(|it| it.stone_count() != board.stone_count()) {
            *self = Self::default();
        }
    }

    /// Adds all that the table's start leads to, unless one is dead or they would pass `max_boards`.
    fn add(&mut self, table: Table<'_>, max_boards: usize) -> Option<()> {
        let (mut added, mut next) = (vec![table.start()], 0);
        while let Some(&board) = added.get(next) {
            let is_dead = table.probe(board) == Ok(Outcome::Dead);
            if is_dead || make_room(&mut self.0, max_boards).is_none() {
                added.iter().for_each(|board| _ = self.0.remove(board));
                return None;
            }
            let successors = Puzzle::of(table).moves(board).map(|(_, after)| after);
            added.extend(successors.filter(|&after| self.0.insert(after, ()).is_none()));
            next += 1;
        }
        Some(())
    }
}
