//! A move as someone wrote it, and the legal move that it names.

use core::fmt;

use crate::common;
use crate::frogs::rules::{Board, Landing, Move, MoveError, Numbering, Rules, Stone};

/// A move as someone wrote it, which may be illegal. Made by
/// [`Numbering::parse_move`](crate::Numbering::parse_move).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WrittenMove {
    /// The stone that the frog leaves.
    pub from: Stone,
    /// Where the frog lands, or `None` if only the frog was named.
    pub to: Option<Landing>,
}

impl WrittenMove {
    /// The legal move that this names on `board`.
    ///
    /// # Errors
    /// If there is none, with the reason, or if only a frog is named and it has several moves.
    #[inline]
    pub fn resolve(self, rules: Rules, board: Board) -> Result<Move, MoveError> {
        let Self { from, to } = self;
        if let Some(to) = to {
            return rules.find_move(board, from, to);
        }
        let mut moves = rules.moves(board).filter(|mv| mv.from() == from);
        match (moves.next(), moves.next()) {
            (Some(only), None) => Ok(only),
            (Some(_), Some(_)) => Err(MoveError::Ambiguous(from)),
            _ if from.index() >= board.stone_count() => Err(MoveError::NoSuchStone(from)),
            _ if board.frog(from).is_none() => Err(MoveError::NoFrog(from)),
            _ => Err(MoveError::Blocked(from)),
        }
    }

    /// The move as `2 to 3`, `6 to bank` or `2`, with its stones in this numbering.
    pub fn display(self, numbering: Numbering) -> impl fmt::Display {
        let from = numbering.number(self.from);
        common::from_fn(move |f| match self.to {
            Some(Landing::Stone(to)) => write!(f, "{from} to {}", numbering.number(to)),
            Some(bank @ Landing::Bank) => write!(f, "{from} to {bank}"),
            None => write!(f, "{from}"),
        })
    }
}

impl Move {
    /// The move as it prints, with its stones in this numbering.
    pub fn display(self, numbering: Numbering) -> impl fmt::Display {
        let (from, to) = (self.from(), Some(self.to()));
        WrittenMove { from, to }.display(numbering)
    }
}
