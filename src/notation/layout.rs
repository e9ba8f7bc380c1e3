//! The marks between the stones: separators, brackets and white space. They add no stones, but
//! some arrangements of them may have been meant to.

use super::error::{Mark, ParseError, ParseErrorKind};
use super::symbol::{Symbol, plain};

/// Stones with nothing between them.
#[derive(Clone, Copy)]
struct Group {
    first: Mark,
    last: Mark,
    stones: usize,
}

/// What has stood between the last stone and here.
#[derive(Clone, Copy, Default)]
struct Between {
    separator: Option<(Mark, Symbol)>,
    space: Option<Mark>,
    tab: bool,
    /// A bracket or a quote is open, with nothing in it yet.
    opened: bool,
}

/// The white space between two groups.
#[derive(Clone, Copy)]
struct Spacing {
    first: Mark,
    width: usize,
    /// From the end of one group to the end of the next, for numbers that are aligned right.
    pitch: usize,
}

#[derive(Default)]
pub(super) struct Layout {
    group: Option<Group>,
    groups: usize,
    /// The column at which the last stone ended.
    end: Option<usize>,
    between: Between,
    /// The quotes that are open, as a bit for each kind.
    quotes: u8,
    leading_bar: Option<Mark>,
    commas: bool,
    long_group: Option<Mark>,
    long_arrow: Option<Mark>,
    widest_space: Option<Spacing>,
    uneven_width: bool,
    uneven_pitch: bool,
}

impl Layout {
    /// Whether the last character was a stone.
    pub fn in_group(&self) -> bool {
        self.group.is_some()
    }

    /// The refusal of a `->` or a `<-` that has stood by itself.
    pub fn long_arrow(&self) -> Option<ParseError> {
        Some(self.long_arrow?.refuse(ParseErrorKind::LongArrow))
    }

    /// Takes a stone that is written from `mark` to the column `end`.
    pub fn stone(&mut self, mark: Mark, end: usize) {
        if let (Some(last_end), Some(first), None) =
            (self.end, self.between.space, self.between.separator)
        {
            self.space(Spacing {
                first,
                width: mark.column - last_end,
                pitch: end - last_end,
            });
        }
        let group = self.group.get_or_insert(Group {
            first: mark,
            last: mark,
            stones: 0,
        });
        group.last = mark;
        group.stones += 1;
        self.end = Some(end);
        self.between = Between::default();
    }

    /// Takes a character that is not a stone.
    pub fn mark(&mut self, mark: Mark, symbol: Symbol) -> Result<(), ParseError> {
        self.end_group();
        let started = self.end.is_some();
        let between = &mut self.between;
        let empty_field = match symbol {
            Symbol::LineBreak if started => return Err(mark.refuse(ParseErrorKind::LineBreak)),
            Symbol::Comma | Symbol::Bar => {
                self.commas |= symbol == Symbol::Comma;
                if !started {
                    self.leading_bar = Some(mark);
                }
                between.separator.replace((mark, symbol)).is_some()
                    || (!started && symbol == Symbol::Comma)
            }
            Symbol::Open | Symbol::Close | Symbol::Quote => {
                if symbol == Symbol::Quote {
                    self.quotes ^= quote_kind(mark.found);
                }
                let opens = symbol == Symbol::Open || self.quotes & quote_kind(mark.found) != 0;
                core::mem::replace(&mut between.opened, opens) && !opens
            }
            _ => {
                between.space.get_or_insert(mark);
                // Two tabs are what a spreadsheet copies for an empty cell.
                started && mark.found == '\t' && core::mem::replace(&mut between.tab, true)
            }
        };
        if empty_field {
            return Err(mark.refuse(ParseErrorKind::EmptyField));
        }
        Ok(())
    }

    /// Refuses what only the whole row shows to have two readings.
    pub fn finish(mut self, numbers: bool, has_gap: bool) -> Result<(), ParseError> {
        self.end_group();
        // Bars may frame a row, if they stand at both ends.
        let empty_field = match (self.leading_bar, self.between.separator) {
            (Some(_), Some((_, Symbol::Bar))) => None,
            (leading, trailing) => trailing.map(|(mark, _)| mark).or(leading),
        };
        // In a row with no gaps, white space is safe only if it sets every stone apart alike.
        let irregular = self.long_group.is_some() || (self.uneven_width && self.uneven_pitch);
        let space = self.widest_space.map(|space| space.first);
        let doubts = [
            (empty_field, ParseErrorKind::EmptyField),
            (
                self.long_arrow.filter(|_| self.groups > 1),
                ParseErrorKind::LongArrow,
            ),
            (
                self.long_group.filter(|_| numbers && self.commas),
                ParseErrorKind::LongNumber,
            ),
            (
                space.filter(|_| irregular && !has_gap),
                ParseErrorKind::Space,
            ),
        ];
        let refusal = doubts
            .into_iter()
            .find_map(|(mark, kind)| Some(mark?.refuse(kind)));
        refusal.map_or(Ok(()), Err)
    }

    fn end_group(&mut self) {
        let Some(group) = self.group.take() else {
            return;
        };
        self.groups += 1;
        if group.stones > 1 {
            self.long_group.get_or_insert(group.first);
        }
        let spelling = (
            plain(group.first.found),
            group.stones,
            plain(group.last.found),
        );
        if matches!(spelling, ('-', 2, '>') | ('<', 2, '-')) {
            self.long_arrow.get_or_insert(group.first);
        }
    }

    fn space(&mut self, space: Spacing) {
        let widest = self.widest_space.get_or_insert(space);
        self.uneven_width |= space.width != widest.width;
        self.uneven_pitch |= space.pitch != widest.pitch;
        if space.width > widest.width {
            *widest = space;
        }
    }
}

fn quote_kind(found: char) -> u8 {
    match plain(found) {
        '\'' | '‘' | '’' => 0b001,
        '"' | '“' | '”' => 0b010,
        '`' => 0b100,
        _ => 0,
    }
}
