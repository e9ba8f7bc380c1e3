//! The formats of `solve` that are text.

use std::io::{self, Write};

use super::solution::{Row, Solution};
use crate::json::{self, Step};
use crate::terminal::{Palette, count};

pub fn text(solution: Solution<'_>, out: &mut dyn Write) -> io::Result<()> {
    let palette = Palette::for_stdout();
    let digits = |number: u64| number.to_string().len();
    let stone_width = digits(solution.stones() - 1);
    let number_width = digits(solution.length).max("move".len());
    let hop_width = stone_width + " to ".len() + stone_width.max("bank".len());

    let line = |out: &mut dyn Write, number: &str, hop: &str, row: &Row| {
        write!(out, "{number:>number_width$}  {hop:hop_width$} ")?;
        for stone in row.text().chars() {
            let style = match stone {
                '>' => palette.right,
                '<' => palette.left,
                _ => palette.quiet,
            };
            write!(out, " {style}{stone:>stone_width$}{style:#}")?;
        }
        writeln!(out)
    };

    let quiet = palette.quiet;
    write!(
        out,
        "{quiet}{:>number_width$}  {:hop_width$} ",
        "move", "frog"
    )?;
    (0..solution.stones()).try_for_each(|stone| write!(out, " {stone:stone_width$}"))?;
    writeln!(out, "{quiet:#}")?;

    let mut row = solution.start();
    line(out, "", "start", &row)?;
    let mut steps = 0;
    for (number, hop) in (1u64..).zip(solution.hops) {
        row.play(hop);
        steps += u64::from(hop.hop.abs() == 1);
        let to = hop.to.map_or("bank".into(), |to| to.to_string());
        line(
            out,
            &number.to_string(),
            &format!("{:stone_width$} to {to}", hop.from),
            &row,
        )?;
    }
    let (moves, jumps) = (
        count(solution.length, "move"),
        count(solution.length - steps, "jump"),
    );
    writeln!(out, "\n{moves}: {} and {jumps}", count(steps, "step"))
}

pub fn json(solution: Solution<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (start, goal, mut row) = (solution.start(), solution.goal(), solution.start());
    let mut moves = solution.hops.map(|hop| {
        row.play(hop);
        Step {
            hop,
            board: row.text().into(),
            distance: None,
        }
    });
    json::write_moves(
        out,
        start.text(),
        goal.text(),
        Some(solution.length),
        &mut moves,
    )
}

/// The classic crossing program's format, to the byte.
pub fn hops(solution: Solution<'_>, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "use {} steps!", solution.length)?;
    for (number, hop) in (1u64..).zip(solution.hops) {
        writeln!(out, "[{number}] Frog at #{} jumps #{}", hop.from, hop.hop)?;
    }
    Ok(())
}

/// The classic swap program's format, to the byte.
pub fn rows(solution: Solution<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut row = solution.start();
    for hop in solution.hops {
        row.play(hop);
        for stone in row.text().bytes() {
            out.write_all(match stone {
                b'>' => b"  1",
                b'<' => b" -1",
                _ => b"  0",
            })?;
        }
        writeln!(out)?;
    }
    Ok(())
}
