//! How the commands write boards, moves and numbers, as text and as JSON.

use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use frogtable::{Board, Frog, Landing, Legend, Move, Numbering, Rating, Stone};
use serde::{Serialize, Serializer};

use crate::puzzle::Puzzle;
use crate::puzzle_args::PuzzleArgs;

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
    #[arg(long = "count-from", value_name = "N", default_value = "0")]
    #[arg(value_parser = numbering())]
    pub numbering: Numbering,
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
            numbering: option.numbering,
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

/// A move on a row of any length, with its stones as the user numbers them. It prints as `2 to 3`.
#[derive(Serialize)]
pub struct Step {
    pub from: u64,
    /// `None` for the bank.
    pub to: Option<u64>,
    pub hop: i8,
    /// The board after the move, in arrows.
    pub board: String,
    /// The distance of that board, or null at a dead end. `solve` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<Option<u16>>,
    #[serde(skip)]
    pub rating: Rating,
}

impl Step {
    /// A move of an optimal solution.
    pub fn best((mv, after): (Move, Board), numbering: Numbering) -> Self {
        let number = |stone: Stone| stone.index() as u64 + u64::from(numbering.first());
        Self {
            from: number(mv.from()),
            to: match mv.to() {
                Landing::Stone(stone) => Some(number(stone)),
                Landing::Bank => None,
            },
            hop: mv.hop(),
            board: after.to_string(),
            distance: None,
            rating: Rating::Best,
        }
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self.to {
            Some(to) => format!("{} to {to}", self.from),
            None => format!("{} to bank", self.from),
        })
    }
}

/// What each stone of a board in arrows holds.
pub fn stones(board: &str) -> impl Iterator<Item = Option<Frog>> {
    board.bytes().map(|stone| match stone {
        b'>' => Some(Frog::Right),
        b'<' => Some(Frog::Left),
        _ => None,
    })
}

type Steps<'a> = RefCell<Box<dyn Iterator<Item = Step> + 'a>>;

/// A board with its moves, or with those of a solution. That may be far longer than memory, so they
/// come one at a time.
#[derive(Serialize)]
pub struct MoveList<'a> {
    pub board: String,
    pub goal: String,
    pub distance: Option<u64>,
    #[serde(serialize_with = "stream")]
    pub moves: Steps<'a>,
}

impl<'a> MoveList<'a> {
    pub fn new(puzzle: Puzzle, par: Option<u16>, moves: impl Iterator<Item = Step> + 'a) -> Self {
        Self {
            board: puzzle.start.to_string(),
            goal: puzzle.goal.to_string(),
            distance: par.map(u64::from),
            moves: RefCell::new(Box::new(moves)),
        }
    }
}

fn stream<S: Serializer>(steps: &Steps<'_>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(&mut *steps.borrow_mut())
}

/// `1 move`, `2 moves`.
pub fn count(number: impl Into<u64>, noun: &str) -> String {
    match number.into() {
        1 => format!("1 {noun}"),
        number => format!("{number} {noun}s"),
    }
}
