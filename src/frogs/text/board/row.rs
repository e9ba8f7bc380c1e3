//! Reads the grammar: text becomes a row of stones, each with the boundary before it.

use super::error::{ParseError, ParseErrorKind as Kind, Place};
use super::token::Token::{self, Close, Open, Other, Stone};
use super::token::{Notation, Signs, tokens};
use crate::frogs::rules::{Board, Frog};
use crate::frogs::text::token::Class::{Letter, LineBreak, Separator, Space};
use crate::frogs::text::token::{BAR, Marks, SEPARATORS, SPACE, TAB, plain};

/// One stone as it was written.
#[derive(Clone, Copy, Default)]
pub(super) struct Cell {
    pub stone: Option<Frog>,
    pub notation: Notation,
    pub place: Place,
    /// Its last column, which for `-1` is not its first.
    pub end: usize,
    /// The boundary before it, which within a run is empty.
    pub before: Marks,
}

/// Room for a board, and for the first stone too many.
pub(super) type Buffer = [Cell; Board::MAX_STONES + 1];

#[inline]
pub(super) fn read<'a>(
    text: &str,
    legend: Option<Signs<'_>>,
    buffer: &'a mut Buffer,
) -> Result<&'a [Cell], ParseError> {
    const GAP: Token = Stone(None, Notation::GapSign);
    const ONE: Token = Stone(Some(Frog::Right), Notation::Numbers);
    let spaces = Spaces::of(text, legend)?;
    let is_padding = |c: char| c.is_whitespace() && (spaces == Spaces::Padding || plain(c) != ' ');
    let mut tokens = tokens(text.trim_end_matches(is_padding), legend).peekable();
    let (mut count, mut before, mut numbers) = (0, 0, false);
    // The last token that was not white space, and the last separator.
    let (mut previous, mut separator) = (None, Place::default());

    while let Some((place, mut token)) = tokens.next() {
        let (sign, mut end) = (plain(place.found), place.column);
        let next = tokens.peek().map(|&(_, next)| next);
        let is_blank_field = matches!(previous, None | Some(Other(Separator(_)) | Open(_)))
            && matches!(next, None | Some(Other(Separator(_)) | Close(_)));
        let is_between = matches!(spaces, Spaces::Gaps(from, to) if (from..to).contains(&end));
        if sign == ' ' && (is_between || spaces == Spaces::Fields && is_blank_field) {
            token = GAP;
        }
        // Among numbers a minus is a sign, and only on a 1 that is a run by itself.
        let among_numbers = numbers || matches!(next, Some(Stone(_, Notation::Numbers)));
        if (sign, token) == ('-', GAP) && among_numbers {
            let one = tokens.next_if(|&(_, next)| next == ONE);
            let joined =
                (count > 0 && before == 0) || matches!(tokens.peek(), Some((_, Stone(..))));
            let (one, _) = one.filter(|_| !joined).ok_or(place.error(Kind::Minus))?;
            (token, end) = (Stone(Some(Frog::Left), Notation::Numbers), one.column);
        }

        let refuse = |kind| Err(place.error(kind));
        match token {
            Stone(stone, notation) => {
                if let Some(cell) = buffer.get_mut(count) {
                    *cell = Cell {
                        stone,
                        notation,
                        place,
                        end,
                        before,
                    };
                }
                (count, before, numbers) = (count + 1, 0, notation == Notation::Numbers);
            }
            Other(Separator(mark)) if before & SEPARATORS != 0 || (count == 0 && mark != BAR) => {
                return refuse(Kind::EmptyField);
            }
            Close(_) if matches!(previous, Some(Open(_))) => {
                return refuse(Kind::EmptyField);
            }
            // Two tabs are what a spreadsheet copies for an empty cell.
            Other(Space(TAB)) if count > 0 && before & TAB != 0 => return refuse(Kind::EmptyField),
            Other(Separator(mark)) => (before, separator) = (before | mark, place),
            Other(Space(mark)) | Open(mark) | Close(mark) => before |= mark,
            Other(LineBreak) if count > 0 => return refuse(Kind::LineBreak),
            Other(LineBreak) => before |= SPACE,
            Other(_) if legend.is_some() => return refuse(Kind::NotInLegend),
            Other(class) if class == Letter || is_picture(sign) => return refuse(Kind::NoHeading),
            Other(_) => return refuse(Kind::NotAStone),
        }
        if !matches!(token, Other(Space(_))) {
            previous = Some(token);
        }
    }

    // A separator at an end leaves an empty field, unless bars frame the row at both ends.
    match (count, buffer[0].before & SEPARATORS, before & SEPARATORS) {
        (0, ..) => Err(Place::at(1).error(Kind::Empty)),
        (..=Board::MAX_STONES, 0, 0) | (..=Board::MAX_STONES, BAR, BAR) => Ok(&buffer[..count]),
        (..=Board::MAX_STONES, _, 0) => Err(Place::at(1).error(Kind::EmptyField)),
        (..=Board::MAX_STONES, ..) => Err(separator.error(Kind::EmptyField)),
        _ => Err(buffer[Board::MAX_STONES].place.error(Kind::TooLong(count))),
    }
}

/// Shapes and emoji, which may be frogs as letters may.
#[inline]
fn is_picture(sign: char) -> bool {
    matches!(sign, '\u{2500}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}')
}

/// What the spaces of a text mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spaces {
    /// Nothing: the legend's gap is not a space, or the text has another sign for a gap.
    Padding,
    /// Each between these columns is a gap, as in `WW BB` or `|WW BB|`.
    Gaps(usize, usize),
    /// A blank field is a gap, as in `W| |B` or `[W][ ][B]`, and other spaces are padding.
    Fields,
}

impl Spaces {
    #[inline]
    fn of(text: &str, legend: Option<Signs<'_>>) -> Result<Self, ParseError> {
        if legend.is_none_or(|legend| legend(' ').is_none()) {
            return Ok(Self::Padding);
        }
        const END: usize = usize::MAX;
        let (mut frogs, mut opens, mut separators, mut is_one_field) = (0, 0, 0, true);
        // The columns of the marks nearest the frogs, and of the first and the last space.
        let (mut from, mut to, mut first, mut last) = (0, END, END, 0);
        for (Place { column, found }, token) in tokens(text, legend) {
            opens += usize::from(matches!(token, Open(_)));
            separators += usize::from(matches!(token, Other(Separator(_))));
            match (token, separators) {
                (Stone(None, _), _) => return Ok(Self::Padding),
                (Stone(..), _) if to == END => frogs += 1,
                (Open(_), _) | (Other(Separator(BAR)), 1) if (frogs, to) == (0, END) => {
                    from = column
                }
                (Close(_), _) | (Other(Separator(BAR)), 2) => to = to.min(column),
                _ if plain(found) == ' ' => (first, last) = (first.min(column), column),
                _ => is_one_field &= matches!(token, Other(Space(_) | LineBreak)),
            }
        }
        // Spaces outside bars may be blank fields, and spaces just inside both may be padding.
        let is_outside = first < from || last > to;
        let is_padded = first < last && (first - 1, last + 1) == (from, to);
        Ok(match separators {
            0 if opens < 2 => Self::Gaps(0, END),
            0 if is_one_field => Self::Gaps(from, to),
            2 if is_one_field && !is_outside && !is_padded => Self::Gaps(from, to),
            2 if is_one_field && (!is_outside || frogs > 1) => {
                return Err(Place::at(first).error(Kind::Space));
            }
            _ => Self::Fields,
        })
    }
}
