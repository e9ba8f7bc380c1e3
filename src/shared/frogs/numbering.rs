//! The numbers by which people name stones.

use super::board::Stone;

/// The number of the leftmost stone, in text for and from people.
///
/// A [`Stone`] always counts from 0. A numbering changes only how it is read and printed.
///
/// ```
/// use frogtable::{Numbering, Rules};
///
/// let (board, numbering) = (">>>_<<<".parse()?, Numbering::FromOne);
/// let step = numbering.parse_move("3-4")?.resolve(Rules::SWAP, board)?;
/// assert_eq!(step.from().index(), 2);
/// assert_eq!(step.display(numbering).to_string(), "3 to 4");
///
/// let error = numbering.parse_move("4-5")?.resolve(Rules::SWAP, board).unwrap_err();
/// assert_eq!(error.display(numbering).to_string(), "stone 4 has no frog");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Numbering {
    /// The leftmost stone is 0.
    #[default]
    FromZero = 0,
    /// The leftmost stone is 1.
    FromOne = 1,
}

impl Numbering {
    /// The number of the leftmost stone.
    pub const fn first(self) -> u8 {
        self as u8
    }

    pub(crate) const fn number(self, stone: Stone) -> u8 {
        stone.0 + self.first()
    }
}
