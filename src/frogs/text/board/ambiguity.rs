//! The second readings that a row may have. Each rule gives the place of one.
//!
//! Nothing here indexes a row: a bounds check would link integer formatting into firmware.

use core::cmp::Reverse;

use super::row::{Cell, Notation};
use super::{ParseError, ParseErrorKind as Kind, Place};
use crate::frogs::text::Class::{Close, Digit, Open};
use crate::frogs::text::{BAR, BRACKET, COMMA, QUOTE, SEMICOLON, SEPARATORS, SPACE, TAB};
use crate::frogs::text::{class, is_digit, plain, trim};

/// Refuses `row`, which was read from `text`, by the first rule that applies.
#[inline]
pub(super) fn check(row: &[Cell], text: &str) -> Result<(), ParseError> {
    let refuse = |place: Option<Place>, kind| place.map_or(Ok(()), |place| Err(place.error(kind)));
    if pairs(row).all(is_joined) {
        refuse(mixed(row), Kind::Mixed)?;
        return refuse(spaced_out(row), Kind::Space);
    }
    let numbers = matches!(row, [first, ..] if first.notation == Notation::Numbers);
    refuse(long_arrow(row), Kind::LongArrow)?;
    refuse(mixed(row), Kind::Mixed)?;
    refuse(empty_first_field(row), Kind::EmptyField)?;
    refuse(space_as_gap(row), Kind::Space)?;
    if numbers {
        refuse(long_number(row), Kind::LongNumber)?;
        refuse(negative_in_brackets(text), Kind::Minus)?;
        refuse(board_and_number(row, text), Kind::TwoParts)?;
    }
    refuse(two_parts(row, numbers).or(step_arrow(row)), Kind::TwoParts)?;
    refuse(long_gap(row), Kind::LongNumber)
}

/// `>>>0222`, `>_<.`, `2 0 -1`: a second spelling is more likely a full stop or a third team.
#[inline]
fn mixed(row: &[Cell]) -> Option<Place> {
    let conflict = |a: &Cell, b: &Cell| match (a.notation, b.notation) {
        (Notation::Arrows, Notation::Arrows) => false,
        // A legend's sign may come in either case. 0 is a gap of its own under some legends.
        (Notation::Legend, Notation::Legend) => {
            a.stone == b.stone && (sign(a) == '0') != (sign(b) == '0')
        }
        _ if a.stone == b.stone => sign(a) != sign(b),
        (Notation::GapSign, other) | (other, Notation::GapSign) => other == Notation::Numbers,
        (a, b) => a != b,
    };
    let mut firsts = [None; 3];
    let cell = row.iter().find(|&cell| {
        firsts[kind(cell)].get_or_insert(cell);
        firsts.iter().flatten().any(|first| conflict(first, cell))
    })?;
    Some(cell.place)
}

/// `-> _ <-`
#[inline]
fn long_arrow(row: &[Cell]) -> Option<Place> {
    runs(row).find_map(|run| match run {
        [a, b] if matches!((sign(a), sign(b)), ('-', '>') | ('<', '-')) => Some(a.place),
        _ => None,
    })
}

/// A tab before stones that tabs separate.
#[inline]
fn empty_first_field(row: &[Cell]) -> Option<Place> {
    let tabbed = |cell: &Cell| cell.before & TAB != 0;
    let (first, rest) = row.split_first()?;
    (tabbed(first) && rest.iter().any(tabbed)).then_some(Place::at(1))
}

/// `>>> <<<`, `> >   < <`: with no gap in the row, white space must set every stone apart alike.
#[inline]
fn space_as_gap(row: &[Cell]) -> Option<Place> {
    let (before_widest, _) = spaces(row).min_by_key(|&pair| Reverse(width(pair)))?;
    let irregular = pairs(row).any(is_joined) || is_uneven(row);
    (irregular && row.iter().all(|cell| cell.stone.is_some()))
        .then(|| Place::at(before_widest.end + 1))
}

/// `W W   B B`, where a space is a gap: every second one may only set the stones apart.
#[inline]
fn spaced_out(row: &[Cell]) -> Option<Place> {
    let is_spaced =
        (row.iter().enumerate()).all(|(index, cell)| index % 2 == 0 || sign(cell) == ' ');
    (is_spaced && row.len() >= 5).then_some(row.get(1)?.place)
}

/// `10,1`
#[inline]
fn long_number(row: &[Cell]) -> Option<Place> {
    let commas = row
        .iter()
        .any(|cell| cell.before & (COMMA | SEMICOLON) != 0);
    Some(pairs(row).find(|&pair| commas && is_joined(pair))?.0.place)
}

/// `> > ___ < <`: where frogs stand one by one, a run of gap signs may be one wide gap.
#[inline]
fn long_gap(row: &[Cell]) -> Option<Place> {
    pairs(row).find_map(|(a, b)| a.stone.and(b.stone))?;
    let mut joined = pairs(row).filter(|&pair| is_joined(pair));
    let (first, _) = (joined.clone()).find(|(a, _)| !matches!(sign(a), '0'..='9' | ' '))?;
    (joined.all(|(a, b)| a.stone.or(b.stone).is_none())).then_some(first.place)
}

/// `1,0,(1)`, but not `(1)(0)(2)`.
#[inline]
fn negative_in_brackets(text: &str) -> Option<Place> {
    let (mut first, mut is_inside, mut has_digit_outside) = (None, false, false);
    let mut last_two = [' '; 2];
    for (index, found) in text.chars().map(plain).enumerate() {
        if (last_two, found) == (['(', '1'], ')') {
            first = first.or(Some(index - 1));
        }
        last_two = [last_two[1], found];
        match found {
            '(' | ')' => is_inside = found == '(',
            _ => has_digit_outside |= !is_inside && is_digit(found),
        }
    }
    let column = first.filter(|_| has_digit_outside)?;
    Some(Place { column, found: '(' })
}

/// A board in digits with a number, such as a line number or a count, before or after it. The first
/// or last run may be that number:
///
/// - if it is the first, and a `)` with no `(` follows it: `1) 2 0`;
/// - if the rest is a whole board with one stone a run, and it has several digits: `1 0 2 11`;
/// - if the rest is a whole board with one digit repeated in each run, and it mixes digits: `11 0 22 21`.
#[inline]
fn board_and_number(row: &[Cell], text: &str) -> Option<Place> {
    let mixes_digits = |part| pairs(part).any(|(a, b)| is_joined((a, b)) && a.stone != b.stone);
    let is_number = |run, board| {
        let longer = pairs(run).len() > 0 && !pairs(board).any(is_joined);
        (longer || mixes_digits(run) && !mixes_digits(board)) && is_whole(board, row)
    };
    let (first, after) = row.split_at_checked(pairs(row).position(|pair| !is_joined(pair))? + 1)?;
    let (before, last) = row.split_at_checked(row.iter().rposition(|cell| cell.before != 0)?)?;
    let line = trim(text, |c| !matches!(class(c), Digit | Open(_) | Close(_)));
    let is_closed = trim(line, is_digit).starts_with(|c| plain(c) == ')');
    if line.starts_with(is_digit) && is_closed || is_number(first, after) {
        return Some(after.first()?.place);
    }
    is_number(last, before).then_some(last.first()?.place)
}

/// Cuts the row at each strength of boundary, and looks for a piece that is a board by itself,
/// or for the rows of a grid.
#[inline]
fn two_parts(row: &[Cell], numbers: bool) -> Option<Place> {
    // `>_< <_>`, `1 0 2, 2 0 1`, `[[1,0,2],[0,0,0]]`
    for &mark in &[SPACE, COMMA, SEMICOLON, BAR, TAB, QUOTE, BRACKET] {
        let Some(cut) = pairs(row).position(|(_, next)| next.before >= mark) else {
            break;
        };
        let (mut varied, mut same_length, mut has_board) = (0, true, false);
        for piece in row.chunk_by(|_, next| next.before < mark) {
            varied += u8::from(is_varied(piece));
            same_length &= piece.len() == cut + 1;
            has_board |= is_whole(piece, row);
        }
        let is_grid = same_length && cut > 0 && !pairs(row).any(is_joined);
        // Among numbers, any other piece may be a number. Among signs it must look like a board too.
        if is_grid || has_board && (numbers || varied > 1 || same_length) {
            return Some(row.get(cut + 1)?.place);
        }
    }
    // `1,0,2 2,0,1`, `1 0 2   2`. Stray spaces are common, so the rest must be boards or a number.
    let narrowest = spaces(row).map(width).min().filter(|_| is_uneven(row));
    let is_cut = |(a, b): Pair<'_>| b.before == SPACE && Some(width((a, b))) > narrowest;
    let (_, after_cut) = pairs(row).find(|&pair| is_cut(pair))?;
    let pieces = || row.chunk_by(|a, b| !is_cut((a, b)));
    let board = pieces().find(|piece| is_whole(piece, row))?;
    let all_boards = pieces().all(|piece| is_whole(piece, row));
    let is_list = pairs(board).all(|(_, next)| next.before < BAR);
    let with_number = numbers && is_list && board.len() + 1 == row.len();
    (with_number || all_boards).then_some(after_cut.place)
}

/// `> _ < → < _ >`
#[inline]
fn step_arrow(row: &[Cell]) -> Option<Place> {
    row.iter().find(|cell| sign(cell) == '>')?;
    runs(row).find_map(|run| match run {
        [only] if sign(only) == '→' => Some(only.place),
        _ => None,
    })
}

/// Whether `part` could be the board by itself: it is varied, and has every kind of stone in `row`.
#[inline]
fn is_whole(part: &[Cell], row: &[Cell]) -> bool {
    let kinds = |cells: &[Cell]| cells.iter().fold(0, |set, cell| set | (1 << kind(cell)));
    is_varied(part) && kinds(part) == kinds(row)
}

#[inline]
fn is_varied(part: &[Cell]) -> bool {
    pairs(part).any(|(a, b)| a.stone != b.stone)
}

#[inline]
fn kind(cell: &Cell) -> usize {
    cell.stone.map_or(2, |frog| frog as usize)
}

#[inline]
fn sign(cell: &Cell) -> char {
    plain(cell.place.found)
}

#[inline]
fn runs(row: &[Cell]) -> impl Iterator<Item = &[Cell]> {
    row.chunk_by(|a, b| is_joined((a, b)))
}

/// A stone and the next.
type Pair<'a> = (&'a Cell, &'a Cell);

#[inline]
fn pairs(row: &[Cell]) -> impl ExactSizeIterator<Item = Pair<'_>> + Clone {
    row.iter().zip(row.get(1..).unwrap_or_default())
}

/// Whether both stones are in one run.
#[inline]
fn is_joined((_, next): Pair<'_>) -> bool {
    next.before == 0
}

/// The pairs of stones with white space between them, and no separator.
#[inline]
fn spaces(row: &[Cell]) -> impl Iterator<Item = Pair<'_>> {
    pairs(row).filter(|(_, next)| next.before & (SPACE | TAB) != 0 && next.before & SEPARATORS == 0)
}

#[inline]
fn width((a, b): Pair<'_>) -> usize {
    b.place.column - a.end
}

/// Whether white space differs in width, other than to align numbers to the right.
#[inline]
fn is_uneven(row: &[Cell]) -> bool {
    let (mut first, mut width_varies, mut step_varies) = (None, false, false);
    for (a, b) in spaces(row) {
        let (width, step) = (width((a, b)), b.end - a.end);
        let (first_width, first_step) = *first.get_or_insert((width, step));
        width_varies |= width != first_width;
        step_varies |= step != first_step;
    }
    width_varies && step_varies
}
