//! Boards as people write them. `docs/cli.md` lists the forms.
//!
//! Text is read a character at a time. [`symbol`] says what each one is; [`layout`] watches the
//! marks between the stones; this file gathers the stones. Whatever has two readings is refused.

mod error;
mod layout;
mod symbol;

use core::str::FromStr;

use crate::board::{Board, Frog};
use error::Mark;
pub use error::{ParseError, ParseErrorKind};
use layout::Layout;
pub use symbol::{Legend, LegendError};
use symbol::{Script, Symbol, plain};

impl FromStr for Board {
    type Err = ParseError;

    /// Reads arrows (`>>>_<<<`, `→→.←←`) or numbers (`1110222`, `[1, 0, -1]`). Letters and emoji
    /// need a [`Legend`].
    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse(text, None)
    }
}

impl Legend {
    /// Reads a board written in this legend's characters, or in arrows or numbers that it leaves
    /// as they are.
    ///
    /// # Errors
    /// If the text is no board, or could be two different boards.
    pub fn parse_board(&self, text: &str) -> Result<Board, ParseError> {
        parse(text, Some(self))
    }
}

fn parse(text: &str, legend: Option<&Legend>) -> Result<Board, ParseError> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text).trim_end();
    let mut symbols = (1..=text.len())
        .zip(text.chars())
        .filter(|&(_, found)| !symbol::is_variation_selector(found))
        .map(|(column, found)| (Mark { column, found }, Symbol::of(found, legend)))
        .peekable();
    let mut row = Row::default();
    let mut layout = Layout::default();

    while let Some((mark, symbol)) = symbols.next() {
        let next = symbols.peek().map(|&(_, next)| next);
        let among_numbers = row.script == Script::Numbers
            || matches!(next, Some(Symbol::Stone(_, Script::Numbers)));
        match symbol {
            // Among numbers a minus is a sign, and only on a 1 that stands alone.
            Symbol::Stone(_, Script::Any) if among_numbers && plain(mark.found) == '-' => {
                let one = symbols.next_if(|(next, _)| plain(next.found) == '1');
                let joined =
                    layout.in_group() || matches!(symbols.peek(), Some((_, Symbol::Stone(..))));
                let (Some((one, Symbol::Stone(_, Script::Numbers))), false) = (one, joined) else {
                    return Err(mark.refuse(ParseErrorKind::Minus));
                };
                row.push(mark, Some(Frog::Left), Script::Numbers)?;
                layout.stone(mark, one.column);
            }
            Symbol::Stone(stone, script) => {
                // A long arrow also looks like a second spelling of the gap, and is the real cause.
                row.push(mark, stone, script)
                    .map_err(|mixed| layout.long_arrow().unwrap_or(mixed))?;
                layout.stone(mark, mark.column);
            }
            Symbol::Letter | Symbol::Unknown => {
                return Err(mark.refuse(match (symbol, legend) {
                    (_, Some(_)) => ParseErrorKind::NotInLegend,
                    (Symbol::Letter, None) => ParseErrorKind::NoHeading,
                    _ => ParseErrorKind::NotAStone,
                }));
            }
            _ => layout.mark(mark, symbol)?,
        }
    }
    layout.finish(row.script == Script::Numbers, row.gap.is_some())?;
    row.finish()
}

/// The stones so far, and how they were written.
#[derive(Default)]
struct Row {
    bits: u64,
    stones: usize,
    script: Script,
    /// The first gap, and among numbers the first frog heading left. A row spells each one way: a
    /// second spelling is more likely a full stop, a bullet or a third team.
    gap: Option<Mark>,
    left: Option<Mark>,
    /// The first stone too many.
    excess: Option<Mark>,
}

impl Row {
    fn push(&mut self, mark: Mark, stone: Option<Frog>, script: Script) -> Result<(), ParseError> {
        let first = match (stone, script) {
            (None, _) => *self.gap.get_or_insert(mark),
            (Some(Frog::Left), Script::Numbers) => *self.left.get_or_insert(mark),
            _ => mark,
        };
        let same_script = match (self.script, script) {
            (Script::Any, Script::Numbers) => self.stones == 0,
            (Script::Numbers, Script::Any) => false,
            (old, new) => old == new || old == Script::Any || new == Script::Any,
        };
        if !same_script || !symbol::same_but_for_case(plain(first.found), plain(mark.found)) {
            return Err(mark.refuse(ParseErrorKind::Mixed));
        }
        if script != Script::Any {
            self.script = script;
        }
        if self.stones == Board::MAX_STONES {
            self.excess = Some(mark);
        }
        self.bits = Board(self.bits).extended(stone, 1).0;
        self.stones += 1;
        Ok(())
    }

    fn finish(self) -> Result<Board, ParseError> {
        let nothing = Mark {
            column: 1,
            found: ' ',
        };
        match self.excess {
            Some(mark) => Err(mark.refuse(ParseErrorKind::TooLong(self.stones))),
            None if self.stones == 0 => Err(nothing.refuse(ParseErrorKind::Empty)),
            None => Ok(Board(self.bits)),
        }
    }
}
