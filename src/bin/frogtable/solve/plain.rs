//! The formats of `solve` that are text.

use std::io::{self, Write};

use frogtable::{Frog, Legend, Numbering};

use super::solution::{Row, Solution};
use crate::grid::Grid;
use crate::json::{self, Step};
use crate::notation::{Notation, count};

pub fn text(solution: Solution<'_>, notation: Notation, out: &mut dyn Write) -> io::Result<()> {
    let mut row = (solution.start)();
    let grid = Grid::begin(out, notation, row.stones(), solution.length)?;
    let mut steps = 0;
    for (number, hop) in (1..).zip(solution.hops) {
        row.play(hop);
        steps += u64::from(hop.hop.abs() == 1);
        grid.row(out, number, hop, row.stones())?;
        writeln!(out)?;
    }
    let (moves, jumps) = (
        count(solution.length, "move"),
        count(solution.length - steps, "jump"),
    );
    writeln!(out, "\n{moves}: {} and {jumps}", count(steps, "step"))
}

pub fn json(solution: Solution<'_>, numbering: Numbering, out: &mut dyn Write) -> io::Result<()> {
    let (start, goal, mut row) = ((solution.start)(), (solution.goal)(), (solution.start)());
    let mut moves = solution.hops.map(|hop| {
        row.play(hop);
        Step {
            hop: hop.numbered(numbering),
            board: row.text().into(),
            distance: None,
        }
    });
    let distance = Some(solution.length);
    json::write_moves(out, start.text(), goal.text(), distance, &mut moves)
}

/// The start and the board after each move, as `replay --boards` reads them.
pub fn boards(solution: Solution<'_>, legend: Legend, out: &mut dyn Write) -> io::Result<()> {
    let mut write = |row: &Row| {
        (row.stones()).try_for_each(|stone| write!(out, "{}", legend.sign(stone)))?;
        writeln!(out)
    };
    let mut row = (solution.start)();
    write(&row)?;
    for hop in solution.hops {
        row.play(hop);
        write(&row)?;
    }
    Ok(())
}

/// The classic crossing program's format, byte for byte.
pub fn hops(solution: Solution<'_>, numbering: Numbering, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "use {} steps!", solution.length)?;
    for (number, hop) in (1u64..).zip(solution.hops) {
        let hop = hop.numbered(numbering);
        writeln!(out, "[{number}] Frog at #{} jumps #{}", hop.from, hop.hop)?;
    }
    Ok(())
}

/// The classic swap program's format, byte for byte.
pub fn rows(solution: Solution<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut row = (solution.start)();
    for hop in solution.hops {
        row.play(hop);
        for stone in row.stones() {
            out.write_all(match stone {
                Some(Frog::Right) => b"  1",
                Some(Frog::Left) => b" -1",
                None => b"  0",
            })?;
        }
        writeln!(out)?;
    }
    Ok(())
}
