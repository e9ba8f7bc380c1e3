//! Reads [`Hops`] and [`Over`] as they print.

use core::fmt;
use core::str::FromStr;

use crate::frogs::rules::{Hops, HopsError, Over};

/// Some text is not a [`Hops`] or an [`Over`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseRuleError(Cause);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    /// This item of the list, counted from 1, is not a number below 256.
    NotALength(usize),
    Hops(HopsError),
    NotAnOver,
}

impl FromStr for Hops {
    type Err = ParseRuleError;

    /// Reads lengths with commas between them, in any order: `1,2,3` or `3, 1`.
    fn from_str(text: &str) -> Result<Self, ParseRuleError> {
        let invalid = |error| ParseRuleError(Cause::Hops(error));
        let (mut lengths, mut count) = ([0; Self::MAX as usize], 0);
        for (i, item) in text.split_terminator(',').enumerate() {
            let length = item
                .trim()
                .parse()
                .or(Err(ParseRuleError(Cause::NotALength(i + 1))))?;
            Self::new(&[length]).map_err(invalid)?;
            if !lengths.contains(&length) {
                lengths[count] = length;
                count += 1;
            }
        }
        Self::new(&lengths[..count]).map_err(invalid)
    }
}

impl FromStr for Over {
    type Err = ParseRuleError;

    /// Reads `opponent`, `frog` or `anything`, in any case.
    fn from_str(text: &str) -> Result<Self, ParseRuleError> {
        [Self::Opponent, Self::Frog, Self::Anything]
            .into_iter()
            .find(|over| text.trim().eq_ignore_ascii_case(over.as_str()))
            .ok_or(ParseRuleError(Cause::NotAnOver))
    }
}

impl fmt::Display for ParseRuleError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Cause::NotALength(item) => write!(
                f,
                "item {item} is not a hop length; hops are 1 to 4, as in 1,2,3"
            ),
            Cause::Hops(error) => error.fmt(f),
            Cause::NotAnOver => {
                f.write_str("that is not what a jump may pass; write opponent, frog or anything")
            }
        }
    }
}

impl core::error::Error for ParseRuleError {}
