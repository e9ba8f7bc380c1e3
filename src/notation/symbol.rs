//! What one character means, by itself or under a legend.

use core::fmt;
use core::str::FromStr;

use crate::board::Frog;

/// A way of writing stones. One board keeps to one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Script {
    /// The gap signs, which go with arrows and legends alike.
    #[default]
    Any,
    Arrows,
    Numbers,
    Legend,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Symbol {
    Stone(Option<Frog>, Script),
    /// A comma or a semicolon.
    Comma,
    Bar,
    Space,
    LineBreak,
    Open,
    Close,
    /// Opens and closes by turns.
    Quote,
    /// Perhaps a frog, but nothing tells its heading.
    Letter,
    Unknown,
}

impl Symbol {
    pub fn of(found: char, legend: Option<&Legend>) -> Self {
        let found = plain(found);
        let names = |sign| legend.and_then(|legend| legend.stone(sign));
        match (found, names(found)) {
            // A gap sign still goes with arrows when a legend names it too.
            ('_' | '.' | '-' | '*', Some(None)) => {}
            (_, Some(stone)) => return Self::Stone(stone, Script::Legend),
            // A legend that gives the numbers other headings leaves 0 its gap.
            ('0', None) if names('1').or(names('2')).is_some() => {
                return Self::Stone(None, Script::Legend);
            }
            _ => {}
        }
        match found {
            '>' | '→' => Self::Stone(Some(Frog::Right), Script::Arrows),
            '<' | '←' => Self::Stone(Some(Frog::Left), Script::Arrows),
            '_' | '.' | '-' | '*' => Self::Stone(None, Script::Any),
            '0' => Self::Stone(None, Script::Numbers),
            '1' => Self::Stone(Some(Frog::Right), Script::Numbers),
            '2' => Self::Stone(Some(Frog::Left), Script::Numbers),
            ',' | ';' => Self::Comma,
            '|' => Self::Bar,
            '(' | '[' | '{' | '【' | '「' | '『' => Self::Open,
            ')' | ']' | '}' | '】' | '」' | '』' => Self::Close,
            '\'' | '"' | '`' | '‘' | '’' | '“' | '”' => Self::Quote,
            '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Self::LineBreak,
            _ if found.is_whitespace() => Self::Space,
            '\u{2500}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => Self::Letter,
            _ if found.is_alphabetic() => Self::Letter,
            _ => Self::Unknown,
        }
    }
}

/// The plain form of what an input method or a word processor types.
pub(super) fn plain(found: char) -> char {
    match found {
        '！'..='～' => char::from((found as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '\u{2212}' => '-',
        _ => found,
    }
}

/// These choose between the text and the emoji look of the character before them.
pub(super) fn is_variation_selector(found: char) -> bool {
    matches!(found, '\u{fe0e}' | '\u{fe0f}')
}

pub(super) fn same_but_for_case(a: char, b: char) -> bool {
    a == b || a.to_lowercase().eq(b.to_lowercase())
}

/// Which letters or emoji stand for which frogs.
///
/// `LLL_RRR` is the start in some programs and the goal in others, so letters need a legend. It is
/// written as the character that heads right, the one that heads left, and optionally one for a
/// gap. Letter case is ignored, unless two of them differ only by case.
///
/// ```
/// use frogtable::Legend;
///
/// let legend: Legend = "🐢🐸".parse()?;
/// assert_eq!(legend.parse_board("🐢🐢-🐸🐸")?.to_string(), ">>_<<");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Legend {
    /// Heading right, heading left, and the gap.
    signs: [Option<char>; 3],
    case_matters: bool,
}

impl Legend {
    /// What `found` stands for, if it is in the legend.
    fn stone(&self, found: char) -> Option<Option<Frog>> {
        let matches =
            |sign| sign == found || (!self.case_matters && same_but_for_case(sign, found));
        let stones = [Some(Frog::Right), Some(Frog::Left), None];
        (self.signs.into_iter().zip(stones))
            .find_map(|(sign, stone)| sign.is_some_and(matches).then_some(stone))
    }
}

impl FromStr for Legend {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let signs = || {
            text.chars()
                .filter(|&c| !is_variation_selector(c))
                .map(plain)
        };
        if let Some(sign) = signs().find(|&sign| !stands_alone(sign)) {
            return Err(LegendError::Unusable(sign));
        }
        let count = signs().count();
        if !(2..=3).contains(&count) {
            return Err(LegendError::Length(count));
        }
        let mut case_matters = false;
        for (i, sign) in signs().enumerate() {
            if signs().take(i).any(|earlier| earlier == sign) {
                return Err(LegendError::Repeated(sign));
            }
            case_matters |= signs()
                .take(i)
                .any(|earlier| same_but_for_case(earlier, sign));
        }
        Ok(Self {
            signs: [0, 1, 2].map(|i| signs().nth(i)),
            case_matters,
        })
    }
}

/// Whether `sign` is seen as a character of its own, and is not a separator.
fn stands_alone(sign: char) -> bool {
    let joins = matches!(
        sign,
        '\u{300}'..='\u{36f}' // accents
            | '\u{200d}' // the joiner of emoji
            | '\u{20e3}' // keycaps
            | '\u{1f1e6}'..='\u{1f1ff}' // halves of flags
            | '\u{1f3fb}'..='\u{1f3ff}' // skin tones
    );
    !(joins || sign.is_whitespace() || sign.is_control() || matches!(sign, ',' | ';'))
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
