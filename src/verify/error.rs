//! The first fault that a proof finds.

use core::fmt;

use crate::shared::frogs::Board;
use crate::shared::storage::defect::Defect;
use crate::shared::table::Outcome;

/// What is wrong with a table. Its message names the board, what is stored and what should be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct VerifyError(pub(super) Fault);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    Answer {
        board: Board,
        stored: Outcome,
        expected: Outcome,
    },
    Layout(Defect),
    MaxDistance {
        stored: u16,
        expected: u16,
    },
}

impl From<Defect> for VerifyError {
    fn from(defect: Defect) -> Self {
        Self(Fault::Layout(defect))
    }
}

impl VerifyError {
    /// The board at fault, unless the fault is in the table as a whole.
    pub const fn board(&self) -> Option<Board> {
        match self.0 {
            Fault::Answer { board, .. } => Some(board),
            Fault::Layout(defect) => defect.board(),
            Fault::MaxDistance { .. } => None,
        }
    }

    /// What the table says of that board, if its answer is the fault.
    pub const fn stored(&self) -> Option<Outcome> {
        match self.0 {
            Fault::Answer { stored, .. } => Some(stored),
            _ => None,
        }
    }

    /// What the table should say of that board, given what it says of the boards one move on.
    pub const fn expected(&self) -> Option<Outcome> {
        match self.0 {
            Fault::Answer { expected, .. } => Some(expected),
            _ => None,
        }
    }
}

impl fmt::Display for VerifyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Fault::Answer {
                board,
                stored,
                expected,
            } => {
                write!(
                    f,
                    "'{board}' is stored as \"{stored}\", but should be \"{expected}\""
                )
            }
            Fault::Layout(defect) => defect.fmt(f),
            Fault::MaxDistance { stored, expected } => {
                write!(
                    f,
                    "the largest distance is stored as {stored}, but should be {expected}"
                )
            }
        }
    }
}

impl core::error::Error for VerifyError {}
