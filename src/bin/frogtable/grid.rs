//! A game as text for people: the stones' numbers, the start, and then a row for each move.

use std::fmt::Display;
use std::io::{self, Write};

use frogtable::{Frog, Legend};
use unicode_width::UnicodeWidthChar;

use crate::notation::{Notation, Step, stones};
use crate::terminal::Colour;

/// Prints a game of `length` moves. Each of its `rows` is a move, and a remark to end the line.
pub fn print(
    start: &str,
    length: u64,
    rows: impl Iterator<Item = (Step, impl Display)>,
    Notation { numbering, legend }: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    let digits = |number: u64| number.to_string().len();
    let first = u64::from(numbering.first());
    let numbers = first..first + start.len() as u64;
    let from_width = digits(numbers.end - 1);
    let number_width = digits(length).max("move".len());
    let move_width = from_width + " to ".len() + from_width.max("bank".len());
    let signs = [Some(Frog::Right), Some(Frog::Left), None].map(|stone| legend.sign(stone));
    let stone_width = signs.into_iter().map(columns).fold(from_width, usize::max);

    let labels = |number, mv| format!("{number:>number_width$}  {mv:move_width$} ");
    write!(out, "{}{}", Colour::QUIET, labels("move", "frog"))?;
    for number in numbers {
        write!(out, " {number:stone_width$}")?;
    }
    write!(out, "{:#}\n{}", Colour::QUIET, labels("", "start"))?;
    print_stones(start, legend, stone_width, out)?;
    writeln!(out)?;
    for (number, (step, remark)) in (1u64..).zip(rows) {
        // The moves line up on their `to`.
        let indent = from_width - digits(step.from);
        let rest = move_width - indent;
        write!(out, "{number:number_width$}  {:indent$}{step:rest$} ", "")?;
        print_stones(&step.board, legend, stone_width, out)?;
        writeln!(out, "{remark}")?;
    }
    Ok(())
}

/// Prints each stone after a space, in `width` terminal columns.
fn print_stones(board: &str, legend: Legend, width: usize, out: &mut dyn Write) -> io::Result<()> {
    stones(board).try_for_each(|stone| {
        let style = match stone {
            Some(Frog::Right) => Colour::RIGHT,
            Some(Frog::Left) => Colour::LEFT,
            None => Colour::QUIET,
        };
        let sign = legend.sign(stone);
        // `write!` pads by characters.
        let width = width + 1 - columns(sign);
        write!(out, " {style}{sign:>width$}{style:#}")
    })
}

/// The columns that a terminal gives a sign: two for emoji and East Asian characters.
fn columns(sign: char) -> usize {
    sign.width().unwrap_or(1)
}
