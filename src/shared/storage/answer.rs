//! What every storage gives back.

use super::cold_path;
use crate::shared::frogs::Board;

/// A board's distance and best move in one number: `distance << 8 | move code`.
///
/// At distance 0 there is no move, and the code tells the goal from a dead board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Answer(pub u32);

impl Answer {
    pub const DEAD: Self = Self(0);
    pub const GOAL: Self = Self(1);

    #[inline]
    pub const fn new(distance: u16, move_code: u8) -> Self {
        Self(((distance as u32) << 8) | move_code as u32)
    }

    #[inline]
    pub const fn distance(self) -> u16 {
        (self.0 >> 8) as u16
    }

    #[inline]
    pub const fn move_code(self) -> u8 {
        self.0 as u8
    }
}

/// What a storage knows of one board.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Lookup {
    /// It is in the domain, and has this answer, which may be [`Answer::DEAD`].
    Found(Answer),
    /// The same, and the answer is known to have a move, which spares a probe a selection.
    Solvable(Answer),
    /// It is dead or outside the domain, and the storage cannot tell which.
    Missing,
    /// The same, but it is known to have the right length.
    MissingOfRightLength,
    /// It is outside the domain.
    Outside,
}

/// A perfect hash's `get`, from a solvable board's bits to its answer. Only emitted code makes one, so
/// only programs with such a table link any hashing.
pub type Hash = fn(u64) -> Option<u32>;

impl Lookup {
    #[inline(always)]
    pub fn in_hash(hash: Hash, board: Board) -> Self {
        match hash(board.0).map(Answer) {
            Some(answer) if answer.0 > Answer::GOAL.0 => Self::Solvable(answer),
            Some(_) => {
                cold_path();
                Self::Found(Answer::GOAL)
            }
            None => Self::Missing,
        }
    }
}
