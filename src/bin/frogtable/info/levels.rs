//! `frogtable info --boards`: a line for each board, with its distance and the chance of winning.

use std::io::Write;
use std::path::Path;

use frogtable::{Board, Outcome, Table};
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Args, percent};
use crate::failure::Failure;
use crate::forward::{make_room, max_boards};
use crate::list::answer_each;
use crate::memory_limit::MemoryLimit;
use crate::notation::{Format, count, write_json};
use crate::puzzle::{Puzzle, par};
use crate::tables::{Tables, Wanted};

#[derive(Serialize)]
struct Level {
    board: String,
    goal: String,
    distance: Option<u16>,
    win_chance: Option<f64>,
}

pub fn run(path: &Path, args: &Args, out: &mut dyn Write) -> Result<(), Failure> {
    let (mut tables, mut safe) = (Tables::open(&args.puzzle)?, Safe::default());
    let (legend, limit) = (args.puzzle.parser().legend(), args.puzzle.max_memory);
    answer_each(path, &args.puzzle, false, out, |board, out| {
        let puzzle = tables.puzzle(board)?;
        let (distance, win_chance) = match tables.evaluate(puzzle) {
            Some((distance, chance)) => (distance, Some(chance)),
            None => {
                safe.forget_other_lengths(board);
                let table = tables.table(board, Wanted::Any)?;
                (par(table), safe.win_chance(table, limit))
            }
        };
        let level = Level {
            board: board.to_string(),
            goal: puzzle.goal.to_string(),
            distance,
            win_chance,
        };
        let board = legend.display(board);
        match (args.format, distance) {
            (Format::Json, _) => write_json(out, &level),
            (Format::Text, None) => writeln!(out, "{board}  dead end"),
            (Format::Text, Some(distance)) => {
                let chance = win_chance.map_or("unknown".into(), percent);
                let moves = count(distance, "move");
                writeln!(out, "{board}  {moves:>9}  random play wins: {chance}")
            }
        }?;
        Ok(())
    })
}

/// Boards of one length that lead to no dead board. Where games can circle, those are won for certain.
#[derive(Default)]
struct Safe(FxHashMap<Board, ()>);

impl Safe {
    fn forget_other_lengths(&mut self, board: Board) {
        if (self.0.keys().next()).is_some_and(|it| it.stone_count() != board.stone_count()) {
            self.0 = FxHashMap::default();
        }
    }

    /// The chance from the table's start. An `Explorer` finds it in less memory, but shares no work
    /// between boards, and with backward hops and banks that work is a whole search.
    fn win_chance(&mut self, table: Table<'_>, limit: MemoryLimit) -> Option<f64> {
        if table.rules().backward() && table.rules().banks() && par(table).is_some() {
            match self.is_safe(table, max_boards(limit, Some(table))) {
                Some(is_safe) => return is_safe.then_some(1.0),
                None => self.0 = FxHashMap::default(),
            }
        }
        limit.explorer(table).win_chance().ok()?
    }

    /// Whether the table's start leads to no dead board. If so, all that it leads to are added. At
    /// `max_boards` it gives `None`, and the set may then hold boards that are not safe.
    fn is_safe(&mut self, table: Table<'_>, max_boards: usize) -> Option<bool> {
        let (mut added, mut next) = (vec![table.start()], 0);
        while let Some(&board) = added.get(next) {
            if table.probe(board) == Ok(Outcome::Dead) {
                added.iter().for_each(|board| _ = self.0.remove(board));
                return Some(false);
            }
            make_room(&mut self.0, max_boards)?;
            let successors = Puzzle::of(table).moves(board).map(|(_, after)| after);
            added.extend(successors.filter(|&after| self.0.insert(after, ()).is_none()));
            next += 1;
        }
        Some(true)
    }
}
