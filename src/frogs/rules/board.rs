//! A row of stones and the frogs on it.

use core::cmp::Ordering;
use core::fmt;

#[cfg(all(library, feature = "serde"))]
use serde::{Deserialize, Serialize};

/// The low bit of each stone's two.
const LOW_BITS: u64 = 0x5555_5555_5555_5555;

/// The two bits of an empty stone. A frog has one of them; a stone that is not there has neither.
pub(super) const GAP: u64 = 0b11;

/// A frog, known by the way it heads. It never turns round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(all(library, feature = "serde"), derive(Serialize, Deserialize))]
#[cfg_attr(all(library, feature = "serde"), serde(rename_all = "lowercase"))]
// A frog's two bits are `1 << frog`.
pub enum Frog {
    /// `<`, heading for stone 0.
    Left = 0,
    /// `>`, heading for the last stone.
    Right = 1,
}

/// The two bits that stand for what is on a stone.
pub(super) const fn digit(stone: Option<Frog>) -> u64 {
    match stone {
        Some(Frog::Left) => 0b01,
        Some(Frog::Right) => 0b10,
        None => GAP,
    }
}

/// The number of a stone, from 0 at the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stone(pub(crate) u8);

impl Stone {
    /// The stone with this number, or `None` if no board is that long.
    pub const fn new(index: usize) -> Option<Self> {
        if index < Board::MAX_STONES {
            Some(Self(index as u8))
        } else {
            None
        }
    }

    /// The stone's number.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Stone {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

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

/// A row of 1 to 32 stones, each empty or holding a frog.
///
/// Boards print as `>>>_<<<`, and sort as that text does. [`str::parse`] reads that form and the
/// others that people write, such as `1,1,1,0,2,2,2`.
///
/// ```
/// use frogtable::{Board, Frog};
///
/// let board: Board = ">>_<".parse()?;
/// assert_eq!(board, Board::from_teams(2, 1, 1)?);
/// assert_eq!(board.stones().last(), Some(Some(Frog::Left)));
/// assert_eq!(Board::from_bits(board.to_bits())?, board);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// No stone is `00`, so the one word also tells the length, and all 32 stones fit in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(pub(crate) u64);

impl Board {
    /// The length of the longest board.
    pub const MAX_STONES: usize = 32;

    /// How a stone prints, by its two bits. One that is not there is blank.
    pub(crate) const SIGNS: &[u8; 4] = b" <>_";

    /// The board with these stones, from left to right.
    ///
    /// # Errors
    /// If there are no stones, or more than 32.
    pub const fn from_stones(mut stones: &[Option<Frog>]) -> Result<Self, BoardError> {
        if let Err(error) = check_length(stones.len()) {
            return Err(error);
        }
        let mut board = Self(0);
        while let [stone, rest @ ..] = stones {
            board = board.extended(*stone, 1);
            stones = rest;
        }
        Ok(board)
    }

    /// Two teams that face each other: `right` frogs heading right, then `gaps` empty stones, then
    /// `left` frogs heading left. `from_teams(3, 1, 3)` is `>>>_<<<`.
    ///
    /// # Errors
    /// If that makes no stones, or more than 32.
    pub const fn from_teams(right: usize, gaps: usize, left: usize) -> Result<Self, BoardError> {
        match check_length(right.saturating_add(gaps).saturating_add(left)) {
            Ok(()) => Ok(Self(0)
                .extended(Some(Frog::Right), right)
                .extended(None, gaps)
                .extended(Some(Frog::Left), left)),
            Err(error) => Err(error),
        }
    }

    /// The board that [`to_bits`](Self::to_bits) turned into `bits`.
    ///
    /// # Errors
    /// If `bits` is zero, or has a `00` pair below its first stone.
    pub const fn from_bits(bits: u64) -> Result<Self, BoardError> {
        let stones = Self(bits).stone_mask();
        if bits != 0 && (stones >> 2) & !stones == 0 {
            Ok(Self(bits))
        } else {
            Err(BoardError::Bits(bits))
        }
    }

    /// The board as an integer that no release will change, for saved games.
    ///
    /// Each stone is two bits: `<` is `01`, `>` is `10` and `_` is `11`. The last stone is the
    /// least significant, and the bits above stone 0 are zero. So `>_<` is `0b10_11_01`.
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The number of stones.
    pub const fn stone_count(self) -> usize {
        Self::MAX_STONES - self.0.leading_zeros() as usize / 2
    }

    /// The number of frogs on one team.
    pub const fn frog_count(self, frog: Frog) -> usize {
        self.team_mask(frog).count_ones() as usize
    }

    /// The frog on `stone`, or `None` if that stone is empty or past the end of the board.
    pub const fn frog(self, stone: Stone) -> Option<Frog> {
        let Some(stones_after) = self.stone_count().checked_sub(stone.index() + 1) else {
            return None;
        };
        match (self.0 >> (2 * stones_after)) & GAP {
            0b01 => Some(Frog::Left),
            0b10 => Some(Frog::Right),
            _ => None,
        }
    }

    /// What each stone holds, from left to right.
    pub fn stones(
        self,
    ) -> impl DoubleEndedIterator<Item = Option<Frog>> + ExactSizeIterator + Clone {
        (0..self.stone_count() as u8).map(move |index| self.frog(Stone(index)))
    }

    /// This board with `count` more stones on its right. The caller keeps the total within 32.
    pub(crate) const fn extended(mut self, stone: Option<Frog>, mut count: usize) -> Self {
        while count > 0 {
            self.0 = (self.0 << 2) | digit(stone);
            count -= 1;
        }
        self
    }

    /// The board as it prints, in `buffer`.
    pub(crate) fn to_text(self, buffer: &mut [u8; Self::MAX_STONES]) -> &str {
        let (text, mut bits) = (&mut buffer[..self.stone_count()], self.0);
        for byte in text.iter_mut().rev() {
            *byte = Self::SIGNS[(bits & GAP) as usize];
            bits >>= 2;
        }
        core::str::from_utf8(text).unwrap_or_default()
    }

    /// Every board with as many stones as this one, in order.
    #[inline]
    pub(crate) fn all_of_same_length(self) -> impl Iterator<Item = Self> {
        let first = self.stone_mask();
        core::iter::successors(Some(Self(first)), move |board| {
            // Adding 1 carries through the trailing gaps, whose digits then restart from `<`.
            let next = (board.0 != 3 * first).then(|| board.0 + 1)?;
            Some(Self(next | (first & !Self(next).stone_mask())))
        })
    }

    /// The low bit of every stone. All masks have this form:
    ///
    /// ```text
    /// board              >  >  _  <
    /// bits               10 10 11 01
    /// stone_mask         01 01 01 01
    /// gap_mask           00 00 01 00
    /// team_mask(Right)   01 01 00 00
    /// ```
    pub(crate) const fn stone_mask(self) -> u64 {
        (self.0 | (self.0 >> 1)) & LOW_BITS
    }

    /// The low bit of every empty stone.
    pub(crate) const fn gap_mask(self) -> u64 {
        self.0 & (self.0 >> 1) & LOW_BITS
    }

    /// The low bit of every stone that holds `frog`.
    pub(crate) const fn team_mask(self, frog: Frog) -> u64 {
        match frog {
            Frog::Left => self.0 & !(self.0 >> 1) & LOW_BITS,
            Frog::Right => !self.0 & (self.0 >> 1) & LOW_BITS,
        }
    }
}

const fn check_length(stones: usize) -> Result<(), BoardError> {
    match stones {
        0 => Err(BoardError::Empty),
        1..=Board::MAX_STONES => Ok(()),
        _ => Err(BoardError::TooLong(stones)),
    }
}

impl Ord for Board {
    fn cmp(&self, other: &Self) -> Ordering {
        // The digits rise as `<`, `>` and `_` do in ASCII, so boards compare as left-aligned bits.
        let aligned = |board: &Self| board.0 << (board.0.leading_zeros() & !1);
        aligned(self).cmp(&aligned(other))
    }
}

impl PartialOrd for Board {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.to_text(&mut [0; Self::MAX_STONES]))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Board({self})")
    }
}

/// Why a [`Board`] could not be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// There were no stones.
    Empty,
    /// There were this many stones, which is more than 32.
    TooLong(usize),
    /// This integer did not come from [`Board::to_bits`].
    Bits(u64),
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the board is empty; it needs at least one stone"),
            Self::TooLong(stones) => write!(f, "the board has {stones} stones; the limit is 32"),
            Self::Bits(bits) => write!(f, "{bits:#x} is not the integer form of any board"),
        }
    }
}

impl core::error::Error for BoardError {}
