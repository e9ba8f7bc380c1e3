//! Someone's game, read from a list of boards, a list of moves or a program's whole output, and played
//! by the rules. It needs no table. `docs/teaching.md` is the reference.
//!
//! A verdict is true or declined: where a text has a second likely reading, the result is a message
//! that names the line.

mod alphabet;
mod boards;
mod game;
mod moves;
mod scan;

use frogtable::{Board, Legend, Numbering};

use crate::normalise::{is_error_value, join_items, plain_text};
use crate::puzzle::Puzzle;
pub use game::{Attempt, OnLine, Transcript};
use game::{Reading, at};
use moves::first_line;
use scan::Scan;

const NO_GAME: &str = "the text may be no game of this puzzle\n  help: check the puzzle's options, \
                       and that --frogs names each letter or emoji of a board; write a move as 2 to 3";

/// Reads games of one puzzle. An error is the message for a game that cannot be read.
#[derive(Clone, Copy)]
pub struct GameReader {
    pub puzzle: Puzzle,
    pub legend: Option<Legend>,
    pub numbering: Numbering,
}

impl GameReader {
    /// The game of these boards, which may leave out the start.
    pub fn boards(self, boards: &[OnLine<Board>]) -> Transcript {
        let has_start = boards.first().map(|first| first.item) == Some(self.puzzle.start);
        let attempts = (boards.iter().skip(has_start.into())).map(|it| it.map(Attempt::Board));
        Transcript::play(self.puzzle, attempts)
    }

    /// The game of a text that is all moves.
    pub fn moves(self, text: &str) -> Reading {
        let text = &plain_text(text);
        let game = self.in_either_numbering(text, |this| this.list(text));
        let is_legal = game.as_ref().is_ok_and(|game| game.illegal.is_none());
        // On two stones, every pair of numbers may be a board.
        let is_long = self.puzzle.start.stone_count() > 2;
        let scan = || Scan::new(self.puzzle, self.legend, text);
        if !is_legal && is_long && scan().is_some_and(|scan| scan.boards.len() > 1) {
            let help = "give them with --boards, or with --answer if there is other text";
            return Err(format!("these are boards, and not moves\n  help: {help}"));
        }
        game
    }

    /// The game that is somewhere in `text`.
    pub fn answer(self, text: &str) -> Reading {
        let text = &join_items(&plain_text(text));
        let find = |is_found: fn(&str) -> bool| Some(text.lines().position(is_found)? as u64 + 1);
        if let Some(line) = find(|line| line.split('#').skip(1).any(is_error_value)) {
            return Err(at(line, "a cell has an error value, such as #N/A"));
        }
        let not_utf8 = find(|line| line.contains(char::REPLACEMENT_CHARACTER));
        let scan = Scan::new(self.puzzle, self.legend, text);
        let game = self.in_either_numbering(text, |this| this.choose(text, scan.as_ref()));
        game.map_err(|error| match (not_utf8, error.lines().next()) {
            (Some(line), Some(cause)) if !cause.contains("UTF-8") => {
                format!("{cause}\n  help: line {line} is not valid UTF-8; save the file as UTF-8")
            }
            _ => error,
        })
    }

    /// The game of the boards, of the whole text as a list, or of the moves that are picked out of it.
    fn choose(self, text: &str, scan: Option<&Scan>) -> Reading {
        let (puzzle, numbering, list) = (self.puzzle, self.numbering, self.list(text));
        let as_moves = |game: Transcript| game.with_note("The file is read as moves.");
        let list_solves = list.as_ref().is_ok_and(|list| list.is_solved);
        let is_list = list.is_ok() || numbering.parse_moves(text).is_ok();
        let game = match scan {
            Some(scan) => boards::game(puzzle, scan)?,
            None if is_list => as_moves(list?),
            None => Transcript::play(puzzle, []),
        };
        if game.is_solved && (scan.is_some() || !game.moves.is_empty()) {
            return Ok(game);
        }

        let rest = scan.map(|it| &*it.rest).or((!is_list).then_some(text));
        let picked = rest.and_then(|rest| self.pick_moves(rest));
        let played = |game: &Transcript| Vec::from_iter(game.moves.iter().map(|mv| mv.item));
        let doubt = match (picked, game.illegal) {
            // The boards may be only a heading, or each the board before its move.
            (Some(Ok(moves)), None) if played(&moves).starts_with(&played(&game)) => {
                return Ok(as_moves(moves));
            }
            (Some(Err(error)), None) if game.moves.is_empty() => return Err(error),
            (Some(Ok(_)), _) => Some("the moves beside the boards are a solution"),
            _ if game.moves.is_empty() => Some(NO_GAME),
            _ if list_solves => Some("as moves, the file is a solution"),
            _ => scan.and_then(|scan| boards::doubt(puzzle, scan, &game)),
        };
        let Some(doubt) = doubt else { return Ok(game) };
        let (line, how) = game.failure(numbering);
        Err(at(line.unwrap_or(first_line(text)), how + "; " + doubt))
    }

    /// What `read` gives, unless that fails where the other numbering gives a solution.
    fn in_either_numbering(self, text: &str, read: impl Fn(Self) -> Reading) -> Reading {
        let game = read(self);
        if game.as_ref().is_ok_and(|game| game.is_solved) {
            return game;
        }
        let numbering = match self.numbering {
            Numbering::FromZero => Numbering::FromOne,
            Numbering::FromOne => Numbering::FromZero,
        };
        let other = read(Self { numbering, ..self }).ok();
        let option = format!("--count-from {}", numbering.first());
        match (game, other.filter(|other| other.illegal.is_none())) {
            (_, Some(other)) if other.is_solved => {
                let line = other.moves.first().and_then(|mv| mv.line);
                let cause = format!("the moves are a solution only with {option}");
                Err(at(line.unwrap_or_else(|| first_line(text)), cause))
            }
            (Ok(game), Some(_)) if game.illegal.is_some() => {
                Ok(game.with_note(format!("With {option}, every move is legal.")))
            }
            (Err(error), Some(_)) => Err(format!("{error}\n  help: try {option}")),
            (game, _) => game,
        }
    }
}
