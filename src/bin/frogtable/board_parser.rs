//! Reading a board that the user wrote, with or without `--frogs`.

use frogtable::{Board, Legend, ParseErrorKind};

use crate::failure::Failure;

pub const USE_GREEDY: &str =
    "classic swap has no limit with: frogtable solve swap --teams N+M --greedy";

#[derive(Clone, Copy)]
pub struct BoardParser(pub Option<Legend>);

impl BoardParser {
    /// The signs of `--frogs`, or else the arrows.
    pub fn legend(self) -> Legend {
        (self.0).unwrap_or_else(|| "><_".parse().expect("the arrows are a legend"))
    }

    pub fn read(self, text: &str) -> Result<Board, Failure> {
        let parsed = (self.0).map_or_else(|| text.parse(), |legend| legend.parse_board(text));
        parsed.map_err(|error| match error.kind() {
            ParseErrorKind::TooLong(_) => Failure::with_help(error, USE_GREEDY),
            ParseErrorKind::NoHeading => Failure::with_help(
                error,
                "add --frogs LR if L heads right and R heads left, with your own two signs",
            ),
            _ => Failure::input(error),
        })
    }
}
