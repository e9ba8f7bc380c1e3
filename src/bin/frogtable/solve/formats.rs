//! The formats of a solution.

use std::io::{self, Write};

use frogtable::Frog;

use super::svg;
use crate::grid;
use crate::notation::{Notation, count, write_json};
use crate::step::{MoveList, stones};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// One object a solution
    Json,
    /// A line a board, the start included
    Boards,
    /// A line a move, with its stone and signed hop
    Hops,
    /// A line a board, as 1, 0 and -1
    Rows,
    /// A picture
    Svg,
}

pub fn print(
    mut solution: MoveList<'_>,
    format: Format,
    notation: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (start, length) = (&solution.board, solution.distance.unwrap_or(0));
    let steps = solution.moves.get_mut();
    match format {
        Format::Text => {
            let mut jumps = 0;
            let steps = steps.inspect(|step| jumps += u64::from(step.hop.abs() > 1));
            grid::print(start, length, steps.map(|step| (step, "")), notation, out)?;
            let (moves, steps) = (count(length, "move"), count(length - jumps, "step"));
            writeln!(out, "\n{moves}: {steps} and {}", count(jumps, "jump"))
        }
        Format::Json => write_json(out, &solution),
        // As `replay --boards` reads them.
        Format::Boards => {
            writeln!(out, "{}", notation.signs(start))?;
            steps.try_for_each(|step| writeln!(out, "{}", notation.signs(&step.board)))
        }
        // The classic crossing program's format, byte for byte.
        Format::Hops => {
            writeln!(out, "use {length} steps!")?;
            (1u64..).zip(steps).try_for_each(|(number, step)| {
                writeln!(out, "[{number}] Frog at #{} jumps #{}", step.from, step.hop)
            })
        }
        // The classic swap program's format, byte for byte.
        Format::Rows => steps.try_for_each(|step| {
            for stone in stones(&step.board) {
                out.write_all(match stone {
                    Some(Frog::Right) => b"  1",
                    Some(Frog::Left) => b" -1",
                    None => b"  0",
                })?;
            }
            writeln!(out)
        }),
        Format::Svg => svg::draw(start, length, steps, notation.numbering, out),
    }
}
