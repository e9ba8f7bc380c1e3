//! `solve --all`: the optimal solutions in canonical order, one at a time.

use std::io::{self, Write};
use std::str::FromStr;

use frogtable::Table;

use super::format::{Format, print};
use super::solution::Solution;
use crate::failure::Failure;
use crate::memory_limit::MemoryLimit;
use crate::notation::{Notation, grouped};
use crate::terminal;

/// The most solutions to print.
#[derive(Clone, Copy)]
pub struct Limit(u64);

impl FromStr for Limit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "all" => Ok(Self(u64::MAX)),
            _ => (text.parse().map(Self)).or(Err("write a number of solutions, as 500, or all")),
        }
    }
}

/// Prints the solutions from the table's start, which is not dead, and then how many there are.
/// With `quick` it does not count those that it leaves out.
pub fn run(
    table: Table<'_>,
    max_memory: MemoryLimit,
    limit: Limit,
    quick: bool,
    format: Format,
    notation: Notation,
    out: &mut dyn Write,
) -> Result<(), Failure> {
    let explorer = max_memory.explorer(table);
    let (mut solutions, mut printed) = (explorer.solutions(), 0);
    for (number, line) in (1..=limit.0).zip(&mut solutions) {
        if format == Format::Text {
            write!(out, "{number}.")?;
            for (i, (mv, _)) in line.iter().enumerate() {
                let comma = if i == 0 { "" } else { "," };
                write!(out, "{comma} {}", mv.display(notation.numbering))?;
            }
            writeln!(out)?;
        } else {
            if number > 1 && format != Format::Json {
                writeln!(out)?;
            }
            let solution = Solution::new(table, line.into_iter());
            print(solution, format, notation, out)?;
        }
        printed = number;
    }

    // The count can take far longer than the solutions.
    out.flush()?;
    let (printed, is_cut) = (grouped(printed), solutions.next().is_some());
    let summary = if is_cut && quick {
        format!("{printed} optimal solutions; there are more, and --quick does not count them")
    } else if is_cut {
        let _spinner = terminal::progress("counting the solutions; --quick leaves that out", None);
        match explorer.solution_count() {
            Ok(total) => {
                let total = grouped(total);
                format!("{printed} of {total} optimal solutions; --limit all prints them all")
            }
            Err(_) => format!(
                "{printed} optimal solutions; there are more, and counting them needs more memory"
            ),
        }
    } else {
        format!("{printed} of {printed} optimal solutions")
    };
    if format == Format::Text {
        writeln!(out, "\n{summary}")?;
    } else if is_cut {
        // Standard output holds only the format.
        let _ = writeln!(io::stderr(), "note: {summary}");
    }
    Ok(())
}
