//! A legal move with all that `hint` and `replay` print about it.

use frogtable::{Board, Move, MoveError, Numbering, Outcome, Rating, Table};

use crate::json::{Hop, Step};

pub struct RatedMove {
    pub mv: Move,
    pub rating: Rating,
    pub after: Board,
    /// The distance of `after`.
    pub distance: Option<u16>,
}

impl RatedMove {
    /// Rates `mv` on the table's start.
    pub fn new(table: Table<'_>, mv: Move) -> Result<Self, MoveError> {
        let after = table.rules().play(table.start(), mv)?;
        Ok(Self {
            mv,
            rating: table.rate(table.start(), mv)?,
            after,
            distance: table.probe(after).ok().and_then(Outcome::distance),
        })
    }

    pub fn step(&self, numbering: Numbering) -> Step {
        Step {
            hop: Hop::from(self.mv).numbered(numbering),
            board: self.after.to_string(),
            distance: Some(self.distance),
        }
    }
}
