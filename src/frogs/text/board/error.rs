//! Why some text is not a board: the place, the cause and the remedy.

use core::fmt;

use crate::frogs::text::token::is_digit;

/// A character of the text, and its column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Place {
    pub column: usize,
    pub found: char,
}

impl Place {
    /// A column, for a message that does not quote the character there.
    pub fn at(column: usize) -> Self {
        Self { column, found: ' ' }
    }

    pub fn error(self, kind: ParseErrorKind) -> ParseError {
        ParseError {
            place: self,
            kind,
            frogs: None,
        }
    }
}

/// Some text is no board, or has a second likely reading.
///
/// ```
/// use frogtable::Board;
///
/// let error = ">>> <<<".parse::<Board>().unwrap_err();
/// assert_eq!(error.column(), 4);
/// assert_eq!(
///     error.to_string(),
///     "the white space at column 4 may mean a gap; write a gap as _ (0 among numbers), \
///      or close up the stones",
/// );
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseError {
    place: Place,
    kind: ParseErrorKind,
    /// The signs of a legend that names no gap, and so could name a space.
    frogs: Option<[char; 2]>,
}

impl ParseError {
    /// Where the trouble is, in characters from 1.
    pub const fn column(&self) -> usize {
        self.place.column
    }

    /// What the trouble is.
    pub const fn kind(&self) -> ParseErrorKind {
        self.kind
    }

    pub(super) fn with_legend(mut self, signs: [Option<char>; 3]) -> Self {
        if let [Some(right), Some(left), None] = signs {
            self.frogs = Some([right, left]);
        }
        self
    }
}

/// The cause of a [`ParseError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseErrorKind {
    /// There are no stones.
    Empty,
    /// There are this many stones, which is more than 32.
    TooLong(usize),
    /// A letter or an emoji needs a [`Legend`](crate::Legend).
    NoHeading,
    /// A character is not in the legend.
    NotInLegend,
    /// A character means nothing in a board, like the 3 of `1,3,0`.
    NotAStone,
    /// The stones are written in two ways, as in `>>>0222`, `1_2`, `>_.<` or `2 0 -1`.
    Mixed,
    /// A field is empty, and may be a gap, as in `1,,2` or `1,2,`.
    EmptyField,
    /// White space may be a gap, where there is no other, as in `>>> <<<`. For a board with no gap,
    /// close up its stones or set them all apart: `1 1 2 2`.
    Space,
    /// The text has a second line.
    LineBreak,
    /// A minus may be a sign or a gap, as in `111-111`; or `(1)` may be a spreadsheet's -1.
    Minus,
    /// Two characters may be one arrow, as in `-> - <-`.
    LongArrow,
    /// Several digits or gap signs may be one stone, as in `10,1` or `> > ___ < <`.
    LongNumber,
    /// The text may be two boards (`>_< <_>`), a board and a number (`1) 102`, `1110222 21`), or the
    /// equal rows of a grid (`1 1; 0 0; 2 2`).
    ///
    /// A part that is set apart may be a board by itself if it has every kind of stone that the whole
    /// text has, so `>>>_ <<<` is one board. Among arrows or letters the rest must look like a board
    /// too, with two kinds of stone or the same length, so `__ >>_<< __` is also one.
    TwoParts,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use ParseErrorKind as Kind;
        let Place { column, found } = self.place;
        match self.kind {
            Kind::Empty => f.write_str("the board")?,
            Kind::TooLong(stones) => {
                write!(f, "the board has {stones} stones, and column {column}")?
            }
            Kind::EmptyField => write!(f, "the empty field at column {column}")?,
            Kind::Space => write!(f, "the white space at column {column}")?,
            Kind::LineBreak => write!(f, "the line break at column {column}")?,
            Kind::LongArrow => write!(f, "the arrow at column {column}")?,
            Kind::LongNumber if is_digit(found) => write!(f, "the number at column {column}")?,
            Kind::LongNumber => write!(f, "the run of {found:?} at column {column}")?,
            Kind::Minus if found == '(' => write!(f, "the (1) at column {column}")?,
            Kind::TwoParts => write!(f, "the break before column {column}")?,
            _ => write!(f, "{found:?} at column {column}")?,
        }
        f.write_str(match self.kind {
            Kind::Empty => " is empty; write one such as '>>>_<<<' or 1110222",
            Kind::TooLong(_) => " is past the limit of 32; use fewer",
            Kind::NoHeading => {
                " does not say which way the frog heads; give a legend, or write the board with \
                 > and <"
            }
            Kind::NotInLegend => " is not in the legend; use its frogs, and _ for a gap",
            Kind::NotAStone => " is not a stone; use > _ < or the numbers 1 0 2",
            Kind::Mixed => {
                " mixes two notations; keep to arrows, numbers or a legend, and spell each kind \
                 of stone one way"
            }
            Kind::EmptyField => {
                " may mean a gap; write a gap as _ (0 among numbers), or drop the field"
            }
            Kind::Space => {
                " may mean a gap; write a gap as _ (0 among numbers), or close up the stones"
            }
            Kind::LineBreak => " may start another board; write one board on one line",
            Kind::Minus if found == '(' => " may be 1 or a spreadsheet's -1; write it as 1 or -1",
            Kind::Minus => " may be a minus or a gap; write a gap as 0, and set each -1 apart",
            Kind::LongArrow => {
                " may be one frog, or a frog and a gap; write a frog as > or <, a gap as _"
            }
            Kind::LongNumber if !is_digit(found) => {
                " may be one gap or several; write one sign a gap, with all stones spaced alike"
            }
            Kind::LongNumber => {
                " may be one stone or several; put a comma between all stones, or none"
            }
            Kind::TwoParts => {
                " may lie within one board, or between two boards, two rows of a grid, or a board \
                 and a number; give one board alone, with all its stones spaced alike"
            }
        })?;
        if let (Kind::Space | Kind::EmptyField, Some([right, left])) = (self.kind, self.frogs) {
            write!(f, "; if a space is a gap, use the legend '{right}{left} '")?;
        }
        Ok(())
    }
}

impl core::error::Error for ParseError {}
