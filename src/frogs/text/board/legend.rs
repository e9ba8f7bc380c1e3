//! The user's own signs for the frogs and the gap.

use core::fmt;
use core::str::FromStr;

use super::{ParseError, parse};
use crate::common;
use crate::frogs::rules::{Board, Frog};
use crate::frogs::text::{is_variation_selector, plain};

/// Which letters or emoji stand for which frogs.
///
/// `LLL_RRR` is the start in some programs and the goal in others, so letters need a legend. It is
/// written as the character that heads right, the one that heads left, and optionally one for a
/// gap, which may be a space. Letter case is ignored, unless two of them differ only by case.
///
/// If the gap is a space, each space of `WW BB` is one, at the ends too, and so is a blank field, as in
/// `| W |   | B |`. Bars, brackets and quotes that only frame the row change nothing. In text that has
/// another sign for a gap, spaces only separate. `W W   B B` and `| WW BB |` are refused, since some of
/// their spaces may be padding.
///
/// ```
/// use frogtable::Legend;
///
/// let legend: Legend = "🐢🐸".parse()?;
/// assert_eq!(legend.parse_board("🐢🐢-🐸🐸")?.to_string(), ">>_<<");
/// assert_eq!(legend.display("<_>".parse()?).to_string(), "🐸_🐢");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Legend {
    /// Heading right, and heading left.
    frogs: [char; 2],
    gap: Option<char>,
    case_matters: bool,
}

impl Legend {
    /// Reads a board written in this legend's characters, or in arrows or numbers that it leaves
    /// as they are.
    ///
    /// # Errors
    /// If the text is no board, or has a second likely reading.
    #[inline]
    pub fn parse_board(&self, text: &str) -> Result<Board, ParseError> {
        let frogs = self.gap.is_none().then_some(self.frogs);
        parse(text, Some(&|sign| self.stone(sign))).map_err(|error| ParseError { frogs, ..error })
    }

    /// The character that [`display`](Self::display) prints for a frog, or for a gap.
    ///
    /// A gap is `_` if the legend has no visible sign for it, or `.` or `*` if `_` is a frog.
    #[inline]
    pub fn sign(&self, stone: Option<Frog>) -> char {
        let [right, left] = self.frogs;
        let mut gaps = self.gap.into_iter().chain(['_', '.']);
        let is_free = |sign: &char| ![right, left, ' '].contains(sign);
        match stone {
            Some(Frog::Right) => right,
            Some(Frog::Left) => left,
            None => gaps.find(is_free).unwrap_or('*'),
        }
    }

    /// `board` in this legend's characters. [`parse_board`](Self::parse_board) reads it back.
    #[inline]
    pub fn display(&self, board: Board) -> impl fmt::Display + use<> {
        let legend = *self;
        common::from_fn(move |f| {
            let (mut text, mut end) = ([0; 4 * Board::MAX_STONES], 0);
            for stone in board.stones() {
                end += legend.sign(stone).encode_utf8(&mut text[end..]).len();
            }
            f.pad(core::str::from_utf8(&text[..end]).map_err(|_| fmt::Error)?)
        })
    }

    /// What `found` stands for, if it is in the legend.
    #[inline]
    fn stone(&self, found: char) -> Option<Option<Frog>> {
        let is_found = |sign| sign == found || !self.case_matters && same_but_for_case(sign, found);
        match self.frogs {
            [right, _] if is_found(right) => Some(Some(Frog::Right)),
            [_, left] if is_found(left) => Some(Some(Frog::Left)),
            _ => self.gap.is_some_and(is_found).then_some(None),
        }
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    #[inline]
    fn from_str(text: &str) -> Result<Self, LegendError> {
        let shown = text.chars().filter(|&c| !is_variation_selector(c));
        let signs = || shown.clone().map(plain);
        let usable = |&(i, sign): &_| can_be_a_sign(sign) || (i, sign) == (2, ' ');
        if let Some((_, sign)) = signs().enumerate().find(|sign| !usable(sign)) {
            return Err(LegendError::Unusable(sign));
        }
        let [Some(right), Some(left), gap, None] = [0, 1, 2, 3].map(|i| signs().nth(i)) else {
            return Err(LegendError::Length(signs().count()));
        };
        let with_earlier = |(i, a)| signs().take(i).map(move |b| (a, b));
        let mut pairs = signs().enumerate().flat_map(with_earlier);
        if let Some((sign, _)) = pairs.clone().find(|(a, b)| a == b) {
            return Err(LegendError::Repeated(sign));
        }
        Ok(Self {
            frogs: [right, left],
            gap,
            case_matters: pairs.any(|(a, b)| same_but_for_case(a, b)),
        })
    }
}

/// Whether `sign` is seen as a character of its own, and is not a separator.
#[inline]
fn can_be_a_sign(sign: char) -> bool {
    let combines = matches!(
        sign,
        '\u{300}'..='\u{36f}' // accents
            | '\u{200d}' // the joiner of emoji
            | '\u{20e3}' // keycaps
            | '\u{feff}' // the byte-order mark
            | '\u{1f1e6}'..='\u{1f1ff}' // halves of flags
            | '\u{1f3fb}'..='\u{1f3ff}' // skin tones
    );
    !(combines || sign.is_whitespace() || sign.is_control() || matches!(sign, ',' | ';'))
}

/// Why some text is not a [`Legend`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LegendError {
    /// It has this many characters, and not 2 or 3.
    Length(usize),
    /// It gives this character two meanings.
    Repeated(char),
    /// This character is a separator, or only a part of what is seen as one.
    Unusable(char),
}

impl fmt::Display for LegendError {
    #[inline]
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length(count) => write!(f, "a legend has 2 or 3 characters, not {count}")?,
            Self::Repeated(sign) => write!(f, "the legend gives {sign:?} two meanings")?,
            Self::Unusable(sign) => write!(f, "{sign:?} cannot stand for a stone by itself")?,
        }
        f.write_str(
            "; name the frog heading right, the one heading left and perhaps a gap, as in LR",
        )
    }
}

impl core::error::Error for LegendError {}

#[inline]
fn same_but_for_case(a: char, b: char) -> bool {
    a.to_lowercase().eq(b.to_lowercase())
}
