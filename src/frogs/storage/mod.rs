//! A board's answer, and how a table's answers lie in bytes. `docs/file-format.md` specifies each layout.
//!
//! Each storage has a reader in a module of its own, and [`Reader`] chooses among them. Every read is
//! bounds-checked, so no bytes can cause a panic.

pub mod array;
pub mod compact;
mod reader;
pub mod sorted;

use core::fmt;

use super::rules::{Board, Move};
use crate::common::unlikely;
pub(crate) use reader::{Fault, Reader};
pub(crate) use {array::ArrayReader, compact::CompactReader, sorted::SortedReader};

/// Whether to tune for a desktop, which can spare 3 KiB for lookup tables, or for a microcontroller.
pub(crate) const IS_64_BIT: bool = cfg!(target_pointer_width = "64");

/// How a [`Table`](crate::Table) finds a board, which decides its size and the cost of a probe.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Storage {
    /// One array read: O(1). For small or mostly solvable tables.
    Array,
    /// A perfect hash: O(1). For sparse tables made at build time.
    Hashed,
    /// A search of sorted entries: O(log n). For sparse tables in files, solved at run time, or emitted
    /// with no hash.
    Sorted,
    /// A decision diagram: O(1), in the least space. For the tables of `tables::compact`, and any
    /// other on request.
    Compact,
}

impl Storage {
    pub(crate) const fn as_str(self) -> &'static str {
        match self {
            Self::Array => "array",
            Self::Hashed => "hashed",
            Self::Sorted => "sorted",
            Self::Compact => "compact",
        }
    }
}

impl fmt::Display for Storage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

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

/// What a table knows about a board. It prints as `solved`, `21 to go, play 2 to 3` or `dead`.
// In this order, the discriminants of `Dead` and `Solved` are their answers plus a constant, so
// unpacking needs no branch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// No moves lead to the goal.
    Dead,
    /// The board is the goal.
    Solved,
    /// The goal can be reached.
    Solvable {
        /// The first optimal move in [canonical order](crate::Rules::moves).
        best: Move,
        /// Moves left with best play: at least 1.
        distance: u16,
    },
}

impl Outcome {
    /// Moves left with best play, or `None` at a dead end.
    #[inline]
    pub const fn distance(self) -> Option<u16> {
        match self {
            Self::Solved => Some(0),
            Self::Solvable { distance, .. } => Some(distance),
            Self::Dead => None,
        }
    }

    /// The first optimal move, or `None` at the goal and at a dead end.
    ///
    /// Other moves may be as good, so do not judge a player's move by comparing it with this one.
    #[inline]
    pub const fn best(self) -> Option<Move> {
        match self {
            Self::Solvable { best, .. } => Some(best),
            Self::Solved | Self::Dead => None,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Solved => f.write_str("solved"),
            Self::Solvable { distance, best } => write!(f, "{distance} to go, play {best}"),
            Self::Dead => f.write_str("dead"),
        }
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
                unlikely();
                Self::Found(Answer::GOAL)
            }
            None => Self::Missing,
        }
    }
}

/// The `N` bytes at `offset`, if they are all there.
#[inline(always)]
const fn read<const N: usize>(bytes: &[u8], offset: usize) -> Option<&[u8; N]> {
    if bytes.len() < N || offset > bytes.len() - N {
        unlikely();
        return None;
    }
    match bytes.split_at_checked(offset) {
        Some((_, rest)) => rest.first_chunk(),
        None => None,
    }
}
