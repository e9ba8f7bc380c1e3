//! How the commands write stones, frogs and numbers.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogtable::{Legend, Numbering};

use crate::puzzle_args::PuzzleArgs;
use crate::terminal::Palette;

#[derive(clap::Args)]
pub struct CountFrom {
    /// The number of the leftmost stone
    #[arg(long, value_name = "N", default_value = "0", value_parser = numbering())]
    count_from: Numbering,
}

impl CountFrom {
    pub fn numbering(&self) -> Numbering {
        self.count_from
    }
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
    pub palette: Palette,
}

impl Notation {
    pub fn new(option: &CountFrom, puzzle: &PuzzleArgs) -> Self {
        Self {
            numbering: option.count_from,
            legend: puzzle.parser().legend(),
            palette: Palette::for_stdout(),
        }
    }
}

/// `1 move`, `2 moves`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}

/// A whole number of any size with commas: `2,518`.
pub fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    for end in (1..text.len().saturating_sub(2)).rev().step_by(3) {
        text.insert(end, ',');
    }
    text
}
