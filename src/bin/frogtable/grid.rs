//! A game as text for people: the stones' numbers, the start, and then a row for each move.

use std::io::{self, Write};

use frogtable::Frog;
use unicode_width::UnicodeWidthChar;

use crate::notation::Notation;
use crate::step::{Step, stones};

/// The widths are in terminal columns.
pub struct Grid {
    notation: Notation,
    number_width: usize,
    from_width: usize,
    move_width: usize,
    stone_width: usize,
}

impl Grid {
    /// Prints the heading and the start of a game of this many `moves`.
    pub fn begin(
        out: &mut dyn Write,
        notation: Notation,
        start: &str,
        moves: u64,
    ) -> io::Result<Self> {
        let digits = |number: u64| number.to_string().len();
        let first = u64::from(notation.numbering.first());
        let numbers = first..first + start.len() as u64;
        let from_width = digits(numbers.end - 1);
        let number_width = digits(moves).max("move".len());
        let move_width = from_width + " to ".len() + from_width.max("bank".len());
        let stone_width = [Some(Frog::Right), Some(Frog::Left), None]
            .map(|stone| columns(notation.legend.sign(stone)))
            .into_iter()
            .fold(from_width, usize::max);

        let quiet = notation.palette.quiet;
        write!(
            out,
            "{quiet}{:>number_width$}  {:move_width$} ",
            "move", "frog"
        )?;
        for number in numbers {
            write!(out, " {number:stone_width$}")?;
        }
        writeln!(out, "{quiet:#}")?;

        let grid = Self {
            notation,
            number_width,
            from_width,
            move_width,
            stone_width,
        };
        write!(out, "{:number_width$}  {:move_width$} ", "", "start")?;
        grid.stones(out, start)?;
        writeln!(out)?;
        Ok(grid)
    }

    /// Prints a move and the board after it. The caller ends the line.
    pub fn row(&self, out: &mut dyn Write, number: u64, step: &Step) -> io::Result<()> {
        // The moves line up on their `to`.
        let indent = self.from_width - step.from.to_string().len();
        let (numbers, moves) = (self.number_width, self.move_width - indent);
        write!(out, "{number:numbers$}  {:indent$}{step:moves$} ", "")?;
        self.stones(out, &step.board)
    }

    fn stones(&self, out: &mut dyn Write, board: &str) -> io::Result<()> {
        let (legend, palette) = (self.notation.legend, self.notation.palette);
        stones(board).try_for_each(|stone| {
            let style = match stone {
                Some(Frog::Right) => palette.right,
                Some(Frog::Left) => palette.left,
                None => palette.quiet,
            };
            let sign = legend.sign(stone);
            // `write!` pads by characters.
            let width = self.stone_width + 1 - columns(sign);
            write!(out, " {style}{sign:>width$}{style:#}")
        })
    }
}

/// The columns that a terminal gives a sign: two for emoji and East Asian characters.
fn columns(sign: char) -> usize {
    sign.width().unwrap_or(1)
}
