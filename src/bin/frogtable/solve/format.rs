//! The formats of a solution.

use std::io::{self, Write};

use super::solution::Solution;
use super::{plain, svg};
use crate::notation::Notation;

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
    solution: Solution<'_>,
    format: Format,
    notation: Notation,
    out: &mut dyn Write,
) -> io::Result<()> {
    match format {
        Format::Text => plain::text(solution, notation, out),
        Format::Json => plain::json(solution, notation.numbering, out),
        Format::Boards => plain::boards(solution, notation.legend, out),
        Format::Hops => plain::hops(solution, notation.numbering, out),
        Format::Rows => plain::rows(solution, out),
        Format::Svg => svg::draw(solution, notation.numbering, out),
    }
}
