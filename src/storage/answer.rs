//! What every storage gives back.

use core::fmt;

use crate::puzzle::Board;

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
    /// It is dead or outside the domain, and the storage cannot tell which.
    Missing,
    /// The same, but it is known to have the right length.
    MissingOfRightLength,
    /// It is outside the domain.
    Outside,
}

/// How a storage's bytes are malformed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Defect {
    /// This many bytes are not a whole number of records.
    Size(usize),
    /// These bits have an answer, but are outside the domain or are no board at all.
    OutsideDomain(u64),
    /// This board is in the domain, but is marked as outside it.
    MarkedOutside(Board),
    /// This board's entry does not come after the one before it.
    OutOfOrder(Board),
    /// This board has an entry, but no answer in it.
    EmptyEntry(Board),
    /// The hash has another answer for this board than its entry has.
    HashDiffers(Board),
    /// A diagram's shape has a value that the format does not allow.
    Shape,
    /// This node of a diagram has an edge that the format does not allow, or none of weight 0.
    Node(super::diagram::NodeId),
}

impl Defect {
    pub const fn board(self) -> Option<Board> {
        match self {
            Self::Size(_) | Self::Shape | Self::Node(_) => None,
            Self::OutsideDomain(bits) => match Board::from_bits(bits) {
                Ok(board) => Some(board),
                Err(_) => None,
            },
            Self::MarkedOutside(board)
            | Self::OutOfOrder(board)
            | Self::EmptyEntry(board)
            | Self::HashDiffers(board) => Some(board),
        }
    }
}

impl fmt::Display for Defect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(bytes) => write!(f, "{bytes} bytes are not a whole set of answers"),
            Self::OutsideDomain(bits) => match Board::from_bits(bits) {
                Ok(board) => write!(f, "'{board}' has an answer, but is outside the domain"),
                Err(error) => write!(f, "an entry is damaged: {error}"),
            },
            Self::MarkedOutside(board) => {
                write!(f, "'{board}' is in the domain, but has no answer")
            }
            Self::OutOfOrder(board) => {
                write!(f, "the entry for '{board}' is repeated or out of order")
            }
            Self::EmptyEntry(board) => write!(f, "the entry for '{board}' holds no answer"),
            Self::Shape => f.write_str("the diagram's shape is not one that this release knows"),
            Self::Node(None) => f.write_str("the diagram's root is malformed"),
            Self::Node(Some(node)) => write!(f, "node {node} of the diagram is malformed"),
            Self::HashDiffers(board) => write!(f, "the hash and the entry for '{board}' differ"),
        }
    }
}
