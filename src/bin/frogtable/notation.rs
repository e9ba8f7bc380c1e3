//! How the commands write stones, frogs, numbers and JSON.

use std::fmt;
use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogtable::{Legend, Numbering};
use serde::Serialize;

use crate::puzzle_args::PuzzleArgs;
use crate::step::stones;

/// The formats of the commands that report on a board.
#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
}

pub fn write_json(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

#[derive(clap::Args)]
pub struct CountFrom {
    /// The number of the leftmost stone
    #[arg(long, value_name = "N", default_value = "0", value_parser = numbering())]
    pub count_from: Numbering,
}

fn numbering() -> impl TypedValueParser<Value = Numbering> {
    PossibleValuesParser::new(["0", "1"]).map(|first| match first.as_str() {
        "0" => Numbering::FromZero,
        _ => Numbering::FromOne,
    })
}

#[derive(Clone, Copy)]
pub struct Notation {
    /// For every format.
    pub numbering: Numbering,
    /// Only for text that people read.
    pub legend: Legend,
}

impl Notation {
    pub fn new(option: &CountFrom, puzzle: &PuzzleArgs) -> Self {
        Self {
            numbering: option.count_from,
            legend: puzzle.parser().legend(),
        }
    }

    /// A board in arrows, with the legend's signs in their place.
    pub fn signs(self, board: &str) -> Signs<'_> {
        Signs(self.legend, board)
    }
}

/// It is not a `String`, since a row of `--greedy` may fill much of the memory.
pub struct Signs<'a>(Legend, &'a str);

impl fmt::Display for Signs<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        stones(self.1).try_for_each(|stone| fmt::Write::write_char(f, self.0.sign(stone)))
    }
}

/// `1 move`, `2 moves`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
