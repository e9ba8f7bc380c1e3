//! What `replay` prints. With `has_lines`, each move has the line that it was read from.

use std::io::{self, Write};

use frogtable::{Numbering, Rating};
use serde::Serialize;

use crate::grid::Grid;
use crate::json::{self, Step};
use crate::notation::Notation;
use crate::review::{Review, Turn, summary};

/// Prints each move with its rating, and then the verdict on one line.
pub fn text(
    review: &Review,
    has_lines: bool,
    notation: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Review { task, turns, .. } = review;
    let grid = Grid::begin(out, notation, task.start.stones(), turns.len() as u64)?;
    let last_line = turns.iter().filter_map(|turn| turn.line).max();
    let width = last_line.unwrap_or(0).to_string().len();
    for Turn {
        number,
        line,
        played,
        ..
    } in turns
    {
        grid.row(out, *number, played.mv.into(), played.after.stones())?;
        if let Some(line) = line.filter(|_| has_lines) {
            write!(out, "  line {line:<width$}")?;
        }
        let style = notation.palette.of(played.rating);
        writeln!(out, "  {style}{}{style:#}", played.rating)?;
    }
    writeln!(out, "\n{}", summary(review, notation))
}

pub fn json(
    review: &Review,
    has_lines: bool,
    numbering: Numbering,
    out: &mut dyn Write,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Record {
        board: String,
        goal: String,
        distance: Option<u16>,
        solved: bool,
        moves: Vec<RatedStep>,
        illegal: Option<Illegal>,
        first_mistake: Option<u64>,
        note: Option<String>,
    }

    #[derive(Serialize)]
    struct RatedStep {
        #[serde(flatten)]
        step: Step,
        rating: &'static str,
        line: Option<u64>,
    }

    #[derive(Serialize)]
    struct Illegal {
        r#move: u64,
        why: String,
    }

    let step = |turn: &Turn| RatedStep {
        step: turn.played.step(numbering),
        // The names that serde gives. How much slower follows from the distances.
        rating: match turn.played.rating {
            Rating::Best => "best",
            Rating::Slower(_) => "slower",
            Rating::DeadEnd => "dead_end",
            Rating::AlreadyLost => "already_lost",
        },
        line: turn.line.filter(|_| has_lines),
    };
    let record = Record {
        board: review.task.start.to_string(),
        goal: review.task.goal.to_string(),
        distance: review.task.par,
        solved: review.is_solved,
        moves: review.turns.iter().map(step).collect(),
        illegal: review.illegal.map(|(_, error)| Illegal {
            r#move: review.next_number(),
            why: error.display(numbering).to_string(),
        }),
        first_mistake: review.first_mistake(),
        note: (!review.notes.is_empty()).then(|| review.notes.join(" ")),
    };
    json::write_line(out, &record)
}
