//! The settings that tell one frog puzzle from another, and below them its boards and moves. Nothing
//! here knows of tables.

mod board;
mod generator;
mod legality;
mod r#move;
mod puzzle;

use core::fmt;
use core::str::FromStr;

#[cfg(all(library, feature = "serde"))]
use serde::{Deserialize, Serialize};

pub use board::{Board, BoardError, Frog, Numbering, Stone};
pub use generator::Moves;
pub use legality::MoveError;
pub(crate) use r#move::StoneCount;
pub use r#move::{Landing, Move};
pub use puzzle::DomainError;
pub(crate) use puzzle::{Domain, FrogPuzzle, TeamSizes};

/// The hop lengths that a puzzle allows: any of 1 to 4, and at least one. It prints as `1,2`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Hops(u8);

impl Hops {
    /// The longest hop that any rules allow.
    pub(crate) const MAX: u8 = 4;

    /// The set of these lengths, given in any order.
    ///
    /// # Errors
    /// If there are none, or one is not 1, 2, 3 or 4.
    pub const fn new(mut lengths: &[u8]) -> Result<Self, HopsError> {
        let mut set = 0;
        while let [length, rest @ ..] = lengths {
            let 1..=Self::MAX = *length else {
                return Err(HopsError::Length(*length));
            };
            set |= 1 << (*length - 1);
            lengths = rest;
        }
        Self::from_set(set)
    }

    /// Bit `n - 1` of `set` stands for a hop of `n`.
    const fn from_set(set: u8) -> Result<Self, HopsError> {
        match set {
            0 => Err(HopsError::Empty),
            _ => Ok(Self(set)),
        }
    }

    /// The lengths, shortest first.
    pub fn lengths(self) -> impl Iterator<Item = u8> + Clone {
        (1..=Self::MAX).filter(move |&length| self.contains(length))
    }

    pub(crate) const fn as_str(self) -> &'static str {
        #[rustfmt::skip]
        const SETS: [&str; 16] = [
            "", "1", "2", "1,2", "3", "1,3", "2,3", "1,2,3",
            "4", "1,4", "2,4", "1,2,4", "3,4", "1,3,4", "2,3,4", "1,2,3,4",
        ];
        SETS[self.0 as usize % SETS.len()]
    }

    #[inline]
    pub(crate) const fn contains(self, length: u8) -> bool {
        matches!(length, 1..=Self::MAX) && (self.0 >> (length - 1)) & 1 != 0
    }

    /// Whether some hop is at least this long.
    #[inline]
    pub(crate) const fn reaches(self, length: u8) -> bool {
        matches!(length, 1..=Self::MAX) && self.0 >> (length - 1) != 0
    }
}

impl FromStr for Hops {
    type Err = HopsError;

    /// Reads lengths with commas between them, in any order: `1,2,3` or `3, 1`.
    fn from_str(text: &str) -> Result<Self, HopsError> {
        let mut set = 0;
        for (item, number) in text.split_terminator(',').zip(1..) {
            let length = item.trim().parse().or(Err(HopsError::NotALength(number)))?;
            set |= Self::new(&[length])?.0;
        }
        Self::from_set(set)
    }
}

impl fmt::Display for Hops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl fmt::Debug for Hops {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hops({self})")
    }
}

/// Why some lengths, or their text, are not [`Hops`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HopsError {
    /// There were no lengths.
    Empty,
    /// This length is not 1, 2, 3 or 4.
    Length(u8),
    /// This item of the text, counted from 1, is not a number below 256.
    NotALength(usize),
}

impl fmt::Display for HopsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("there are no hops; allow at least one length from 1 to 4"),
            Self::Length(length) => write!(f, "a hop of {length} is not possible; hops are 1 to 4"),
            Self::NotALength(item) => write!(
                f,
                "item {item} is not a hop length; hops are 1 to 4, as in 1,2,3"
            ),
        }
    }
}

impl core::error::Error for HopsError {}

/// What each stone under a jump may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(all(library, feature = "serde"), derive(Serialize, Deserialize))]
#[cfg_attr(all(library, feature = "serde"), serde(rename_all = "lowercase"))]
#[non_exhaustive]
// Table files hold these numbers.
pub enum Over {
    /// A frog of the other team.
    Opponent = 0,
    /// A frog of either team.
    Frog = 1,
    /// Any frog, or none.
    Anything = 2,
}

impl Over {
    /// In the order of their numbers.
    const ALL: [Self; 3] = [Self::Opponent, Self::Frog, Self::Anything];

    pub(crate) const fn as_str(self) -> &'static str {
        match self {
            Self::Opponent => "opponent",
            Self::Frog => "frog",
            Self::Anything => "anything",
        }
    }
}

impl FromStr for Over {
    type Err = ParseOverError;

    /// Reads `opponent`, `frog` or `anything`, in any case.
    fn from_str(text: &str) -> Result<Self, ParseOverError> {
        let is_named = |over: &Self| text.trim().eq_ignore_ascii_case(over.as_str());
        Self::ALL.into_iter().find(is_named).ok_or(ParseOverError)
    }
}

impl fmt::Display for Over {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

/// Some text is not an [`Over`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOverError;

impl fmt::Display for ParseOverError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("that is not what a jump may pass; write opponent, frog or anything")
    }
}

impl core::error::Error for ParseOverError {}

/// How frogs may move. Start from [`CROSSING`](Self::CROSSING) or [`SWAP`](Self::SWAP).
///
/// ```
/// use frogtable::{Hops, Over, Rules};
///
/// let rules = Rules::SWAP.with_hops(Hops::new(&[1, 2, 3])?).with_over(Over::Frog);
/// assert_eq!(rules.to_string(), "swap, hops 1,2,3, over frog");
///
/// let board = ">>>_<".parse()?;
/// let moves: Vec<_> = rules.moves(board).map(|mv| mv.to_string()).collect();
/// assert_eq!(moves, ["0 to 3", "1 to 3", "2 to 3", "4 to 3"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(all(library, feature = "serde"), derive(Serialize, Deserialize))]
#[cfg_attr(all(library, feature = "serde"), serde(deny_unknown_fields))]
pub struct Rules {
    pub(crate) hops: Hops,
    pub(crate) over: Over,
    pub(crate) backward: bool,
    pub(crate) banks: bool,
}

impl Rules {
    /// Every frog must reach the far bank. Frogs hop forward by 1 or 2, over anything.
    pub const CROSSING: Self = Self {
        over: Over::Anything,
        banks: true,
        ..Self::SWAP
    };

    /// The teams must change places. Frogs step forward, or jump one opponent.
    pub const SWAP: Self = Self {
        hops: Hops(0b11),
        over: Over::Opponent,
        backward: false,
        banks: false,
    };

    /// These rules with other hop lengths.
    #[must_use]
    pub const fn with_hops(self, hops: Hops) -> Self {
        Self { hops, ..self }
    }

    /// These rules with another limit on what a jump may pass.
    #[must_use]
    pub const fn with_over(self, over: Over) -> Self {
        Self { over, ..self }
    }

    /// These rules with hops against a frog's heading allowed, or not.
    #[must_use]
    pub const fn with_backward(self, backward: bool) -> Self {
        Self { backward, ..self }
    }

    /// The hop lengths.
    pub const fn hops(self) -> Hops {
        self.hops
    }

    /// What a jump may pass.
    pub const fn over(self) -> Over {
        self.over
    }

    /// Whether frogs may also hop against their heading.
    pub const fn backward(self) -> bool {
        self.backward
    }

    /// Whether a forward hop past the end of the row takes a frog out of the river.
    pub const fn banks(self) -> bool {
        self.banks
    }

    /// The goal of a game that begins at `start`, unless another is chosen: the empty river if
    /// there are banks, and otherwise every `<` packed left and every `>` packed right.
    pub const fn default_goal(self, start: Board) -> Board {
        let (left, right) = if self.banks {
            (0, 0)
        } else {
            (start.frog_count(Frog::Left), start.frog_count(Frog::Right))
        };
        Board(0)
            .extended(Some(Frog::Left), left)
            .extended(None, start.stone_count() - left - right)
            .extended(Some(Frog::Right), right)
    }

    /// The rules as generated code and table files hold them.
    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        let Self { hops, over, .. } = self;
        [hops.0, over as u8, self.backward as u8, self.banks as u8]
    }

    pub(crate) const fn from_bytes(bytes: [u8; 4]) -> Option<Self> {
        let [hops, over, backward, banks] = bytes;
        if !matches!(bytes, [1..=0b1111, 0..=2, 0..=1, 0..=1]) {
            return None;
        }
        Some(Self {
            hops: Hops(hops),
            over: Over::ALL[over as usize],
            backward: backward == 1,
            banks: banks == 1,
        })
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let puzzle = if self.banks { "crossing" } else { "swap" };
        let backward = if self.backward { ", backward" } else { "" };
        let Self { hops, over, .. } = self;
        write!(f, "{puzzle}, hops {hops}, over {over}{backward}")
    }
}
