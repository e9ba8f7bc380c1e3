//! What a reader can find wrong with its bytes.

use core::fmt;

use crate::shared::frogs::Board;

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
    /// The root is `None`.
    Node(Option<u32>),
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
