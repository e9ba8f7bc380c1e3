//! The JSON that the commands share: one object a line.

use std::cell::RefCell;
use std::io::{self, Write};

use clap::ValueEnum;
use frogtable::{Landing, Move, Numbering};
use serde::{Serialize, Serializer};

/// The formats of the commands that report on a board.
#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    /// For people
    Text,
    /// One object a line
    Json,
}

/// A move on a row of any length.
#[derive(Clone, Copy, Serialize)]
pub struct Hop {
    pub from: u64,
    /// `None` for the bank.
    pub to: Option<u64>,
    pub hop: i8,
}

impl Hop {
    /// The same hop for printing, with its stones in this numbering.
    pub fn numbered(self, numbering: Numbering) -> Self {
        let first = u64::from(numbering.first());
        Self {
            from: self.from + first,
            to: self.to.map(|to| to + first),
            hop: self.hop,
        }
    }
}

impl From<Move> for Hop {
    fn from(mv: Move) -> Self {
        Self {
            from: mv.from().index() as u64,
            to: match mv.to() {
                Landing::Stone(stone) => Some(stone.index() as u64),
                Landing::Bank => None,
            },
            hop: mv.hop(),
        }
    }
}

#[derive(Serialize)]
pub struct Step {
    #[serde(flatten)]
    pub hop: Hop,
    /// The board after the move.
    pub board: String,
    /// The distance of that board, or null at a dead end. `solve` leaves it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub distance: Option<Option<u16>>,
}

/// Writes a board and some moves, and streams the moves.
pub fn write_moves(
    out: &mut dyn Write,
    board: &str,
    goal: &str,
    distance: Option<u64>,
    moves: &mut dyn Iterator<Item = Step>,
) -> io::Result<()> {
    type Moves<'a> = RefCell<&'a mut dyn Iterator<Item = Step>>;

    #[derive(Serialize)]
    struct Record<'a> {
        board: &'a str,
        goal: &'a str,
        distance: Option<u64>,
        #[serde(serialize_with = "stream")]
        moves: Moves<'a>,
    }

    fn stream<S: Serializer>(moves: &Moves<'_>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&mut *moves.borrow_mut())
    }

    let moves = RefCell::new(moves);
    let record = Record {
        board,
        goal,
        distance,
        moves,
    };
    write_line(out, &record)
}

pub fn write_line(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
