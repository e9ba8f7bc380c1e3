//! What `replay` prints.

use std::io::{self, Write};

use frogtable::{Numbering, Rating, WrittenMove};
use serde::Serialize;

use super::game::{Attempt, Game, Turn};
use crate::grid::Grid;
use crate::json::{self, Step};
use crate::notation::{Notation, count};

/// Prints each move with its rating, and then the verdict on one line. The `suggestion` is a
/// numbering in which every move would be legal.
pub fn text(
    game: &Game,
    suggestion: Option<Numbering>,
    notation: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let grid = Grid::begin(out, notation, game.start.stones(), game.turns.len() as u64)?;
    for Turn { number, played, .. } in &game.turns {
        grid.row(out, *number, played.mv.into(), played.after.stones())?;
        let style = notation.palette.of(played.rating);
        writeln!(out, "  {style}{}{style:#}", played.rating)?;
    }

    write!(out, "\n{}", score(game))?;
    let faults = faults(game, notation);
    for (i, (number, fault)) in faults.iter().enumerate() {
        match i {
            0 => write!(out, " The first mistake is move {number}: {fault}.")?,
            _ => write!(out, " Then move {number}: {fault}.")?,
        }
    }
    if faults.is_empty() && game.par.is_some() && !game.is_solved() {
        write!(out, " There is no mistake, but the game stops early.")?;
    }
    if let Some(first) = suggestion.map(Numbering::first) {
        write!(out, " With --count-from {first}, every move is legal.")?;
    }
    writeln!(out)
}

/// The moves against par.
fn score(game: &Game) -> String {
    let length = game.turns.len() as u64;
    let moves = count(length, "move");
    match (game.is_solved(), game.par) {
        (true, Some(par)) if length == u64::from(par) => {
            format!("Solved in {moves}, which is par.")
        }
        (true, Some(par)) => format!("Solved in {moves}; par is {par}."),
        (false, Some(par)) => format!("Not solved after {moves}; par is {par}."),
        (_, None) => format!("Not solved after {moves}; the start is a dead end."),
    }
}

/// The first slow move, the move to a dead end and the illegal move, each with its number.
fn faults(game: &Game, notation: Notation) -> Vec<(u64, String)> {
    let numbering = notation.numbering;
    let mistakes = (game.mistakes().enumerate())
        .filter(|(i, turn)| *i == 0 || turn.played.rating == Rating::DeadEnd)
        .map(|(_, turn)| (turn.number, mistake(turn, numbering)));
    let illegal = game.illegal.map(|(attempt, error)| {
        let subject = match attempt {
            Attempt::Move(WrittenMove { to: None, .. }) => "the move".into(),
            Attempt::Move(written) => written.display(numbering).to_string(),
            Attempt::Board(listed) => {
                let board = notation.legend.display(listed.board);
                format!("'{board}' on line {}", listed.line)
            }
        };
        let reason = error.display(numbering);
        let fault = format!("{subject} is illegal, because {reason}");
        (game.next_number(), fault)
    });
    mistakes.chain(illegal).collect()
}

fn mistake(turn: &Turn, numbering: Numbering) -> String {
    let mv = turn.played.mv.display(numbering);
    let Some(best) = turn.best.map(|best| best.display(numbering)) else {
        return format!("{mv} comes after the goal was reached");
    };
    match turn.played.rating {
        Rating::Slower(loss) => format!("{mv} takes {} more than {best}", count(loss, "move")),
        _ => format!("{mv} leads to a dead end, where {best} leads to the goal"),
    }
}

pub fn json(game: &Game, numbering: Numbering, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Record {
        board: String,
        goal: String,
        distance: Option<u16>,
        solved: bool,
        moves: Vec<Step>,
        illegal: Option<Illegal>,
    }

    #[derive(Serialize)]
    struct Illegal {
        r#move: u64,
        why: String,
    }

    let record = Record {
        board: game.start.to_string(),
        goal: game.goal.to_string(),
        distance: game.par,
        solved: game.is_solved(),
        moves: Vec::from_iter(game.turns.iter().map(|turn| turn.played.step(numbering))),
        illegal: game.illegal.map(|(_, error)| Illegal {
            r#move: game.next_number(),
            why: error.display(numbering).to_string(),
        }),
    };
    json::write_line(out, &record)
}
