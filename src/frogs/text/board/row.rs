//! Finds the stones and reads the grammar: text becomes a row of stones, each with the boundary
//! before it.

use super::{ParseError, ParseErrorKind as Kind, Place};
use crate::frogs::rules::{Board, Frog};
use crate::frogs::text::Class::{self, Close, Letter, LineBreak, Open, Separator, Space};
use crate::frogs::text::{BAR, Marks, QUOTE, SEPARATORS, SPACE, TAB};
use crate::frogs::text::{class, is_variation_selector, plain};
use Token::{Other, Stone};

/// What a legend makes of a character. Behind a pointer, its tables of Unicode case are linked only
/// into programs that use a legend.
pub(super) type Signs<'a> = &'a dyn Fn(char) -> Option<Option<Frog>>;

/// A way of writing stones. One board keeps to one.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Notation {
    /// The gap signs, which go with arrows and legends alike.
    #[default]
    GapSign,
    Arrows,
    Numbers,
    Legend,
}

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

/// `buffer` has room for a board, and for the first stone too many.
#[inline]
pub(super) fn read<'a>(
    text: &str,
    legend: Option<Signs<'_>>,
    buffer: &'a mut [Cell; Board::MAX_STONES + 1],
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
        let is_blank_field = matches!(previous, None | Some(Other(Separator(_) | Open(_))))
            && matches!(next, None | Some(Other(Separator(_) | Close(_))));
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
        let is_after_open = matches!(previous, Some(Other(Open(_))));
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
            Other(Close(_)) if is_after_open => return refuse(Kind::EmptyField),
            // Two tabs are what a spreadsheet copies for an empty cell.
            Other(Space(TAB)) if count > 0 && before & TAB != 0 => return refuse(Kind::EmptyField),
            Other(Separator(mark)) => (before, separator) = (before | mark, place),
            Other(Space(mark) | Open(mark) | Close(mark)) => before |= mark,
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
            opens += usize::from(matches!(token, Other(Open(_))));
            separators += usize::from(matches!(token, Other(Separator(_))));
            match (token, separators) {
                (Stone(None, _), _) => return Ok(Self::Padding),
                (Stone(..), _) if to == END => frogs += 1,
                (Other(Open(_)), _) | (Other(Separator(BAR)), 1) if (frogs, to) == (0, END) => {
                    from = column
                }
                (Other(Close(_)), _) | (Other(Separator(BAR)), 2) => to = to.min(column),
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

/// What a character means in a board, by itself or under a legend.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Stone(Option<Frog>, Notation),
    /// A quote has become an opening or a closing mark.
    Other(Class),
}

#[inline]
fn tokens(text: &str, legend: Option<Signs<'_>>) -> impl Iterator<Item = (Place, Token)> {
    let mut open_quotes = 0;
    let shown = (text.chars().zip(1..)).filter(|&(found, _)| !is_variation_selector(found));
    shown.map(move |(found, column)| {
        let token = classify(plain(found), legend, &mut open_quotes);
        (Place { column, found }, token)
    })
}

#[inline]
fn classify(found: char, legend: Option<Signs<'_>>, open_quotes: &mut u8) -> Token {
    let named = |sign| legend.and_then(|legend| legend(sign));
    match (found, named(found)) {
        // These keep their own token when a legend names them as its gap.
        ('_' | '.' | '-' | '*' | ' ', Some(None)) => {}
        (_, Some(stone)) => return Stone(stone, Notation::Legend),
        // A legend that gives the numbers other headings leaves 0 its gap.
        ('0', None) if named('1').or(named('2')).is_some() => {
            return Stone(None, Notation::Legend);
        }
        _ => {}
    }
    match found {
        '>' | '→' => Stone(Some(Frog::Right), Notation::Arrows),
        '<' | '←' => Stone(Some(Frog::Left), Notation::Arrows),
        '_' | '.' | '-' | '*' => Stone(None, Notation::GapSign),
        '0' => Stone(None, Notation::Numbers),
        '1' => Stone(Some(Frog::Right), Notation::Numbers),
        '2' => Stone(Some(Frog::Left), Notation::Numbers),
        _ => Other(match class(found) {
            Class::Quote(kind) => {
                *open_quotes ^= 1 << kind;
                match *open_quotes >> kind & 1 {
                    1 => Open(QUOTE),
                    _ => Close(QUOTE),
                }
            }
            other => other,
        }),
    }
}
