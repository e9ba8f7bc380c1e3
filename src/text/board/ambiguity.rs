//! The second readings that a row may have. Each rule gives the place of one.

use super::error::{ParseError, ParseErrorKind as Kind, Place};
use super::row::Cell;
use super::token::plain;
use super::token::{BAR, BRACKET, COMMA, Notation, QUOTE, SEMICOLON, SEPARATORS, SPACE, TAB};

/// Refuses `row`, which was read from `text`, by the first rule that applies.
#[inline]
pub(super) fn check(row: &[Cell], text: &str) -> Result<(), ParseError> {
    let refuse = |place: Option<Place>, kind| place.map_or(Ok(()), |place| Err(place.error(kind)));
    if runs(row).count() == 1 {
        refuse(mixed(row), Kind::Mixed)?;
        return refuse(spaced_out(row), Kind::Space);
    }
    let numbers = row[0].notation == Notation::Numbers;
    refuse(long_arrow(row), Kind::LongArrow)?;
    refuse(mixed(row), Kind::Mixed)?;
    refuse(empty_first_field(row), Kind::EmptyField)?;
    refuse(space_as_gap(row), Kind::Space)?;
    if numbers {
        refuse(long_number(row), Kind::LongNumber)?;
        refuse(negative_in_brackets(text), Kind::Minus)?;
        refuse(board_and_number(row, text), Kind::TwoParts)?;
    }
    refuse(two_parts(row, numbers).or(step_arrow(row)), Kind::TwoParts)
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
    let spells = |run: &[Cell], arrow: &str| run.iter().map(sign).eq(arrow.chars());
    Some(runs(row).find(|run| spells(run, "->") || spells(run, "<-"))?[0].place)
}

/// A tab before stones that tabs separate.
#[inline]
fn empty_first_field(row: &[Cell]) -> Option<Place> {
    let tabbed = |cell: &Cell| cell.before & TAB != 0;
    (tabbed(&row[0]) && row[1..].iter().any(tabbed)).then_some(Place::at(1))
}

/// `>>> <<<`, `> >   < <`: with no gap in the row, white space must set every stone apart alike.
#[inline]
fn space_as_gap(row: &[Cell]) -> Option<Place> {
    let widest = spaces(row).rev().max_by_key(|pair| width(pair))?;
    let irregular = runs(row).count() < row.len() || is_uneven(row);
    (irregular && row.iter().all(|cell| cell.stone.is_some())).then(|| Place::at(widest[0].end + 1))
}

/// `W W   B B`, where a space is a gap: every second one may only set the stones apart.
#[inline]
fn spaced_out(row: &[Cell]) -> Option<Place> {
    let is_spaced = row.len() >= 5 && row.iter().skip(1).step_by(2).all(|cell| sign(cell) == ' ');
    is_spaced.then(|| row[1].place)
}

/// `10,1`
#[inline]
fn long_number(row: &[Cell]) -> Option<Place> {
    let commas = row
        .iter()
        .any(|cell| cell.before & (COMMA | SEMICOLON) != 0);
    Some(runs(row).find(|run| commas && run.len() > 1)?[0].place)
}

/// `1,0,(1)`, but not `(1)(0)(2)`.
#[inline]
fn negative_in_brackets(text: &str) -> Option<Place> {
    let column = text.split_once("(1)")?.0.chars().count() + 1;
    let mut outside = text.split(')').filter_map(|part| part.split('(').next());
    outside
        .any(|part| part.contains(char::is_numeric))
        .then_some(Place { column, found: '(' })
}

/// A board in digits with a number, such as a line number or a count, before or after it. The first
/// or last run may be that number:
///
/// - if it is the first, and a `)` with no `(` follows it: `1) 2 0`;
/// - if the rest is a whole board with one stone a run, and it has several digits: `1 0 2 11`;
/// - if the rest is a whole board with one digit repeated in each run, and it mixes digits: `11 0 22 21`.
#[inline]
fn board_and_number(row: &[Cell], text: &str) -> Option<Place> {
    let is_number = |run: &[Cell], board: &[Cell]| {
        let longer = run.len() > 1 && runs(board).all(|run| run.len() == 1);
        (longer || is_varied(run) && !runs(board).any(is_varied)) && is_whole(board, row)
    };
    let (first, after) = row.split_at(runs(row).next()?.len());
    let (before, last) = row.split_at(row.len() - runs(row).next_back()?.len());
    let numbered = row[0].before < BRACKET && text.chars().nth(first.last()?.end) == Some(')');
    if numbered || is_number(first, after) {
        return Some(after[0].place);
    }
    is_number(last, before).then_some(last[0].place)
}

/// Cuts the row at each strength of boundary, and looks for a piece that is a board by itself.
#[inline]
fn two_parts(row: &[Cell], numbers: bool) -> Option<Place> {
    if row[1..].iter().all(|cell| cell.before == row[1].before) && !is_uneven(row) {
        return None;
    }
    // `>_< <_>`, `1 0 2, 2 0 1`, `[[1,0,2],[0,0,0]]`
    for mark in [SPACE, COMMA, SEMICOLON, BAR, TAB, QUOTE, BRACKET] {
        let pieces = || row.chunk_by(|_, next| next.before < mark);
        let is_board = |piece: &[Cell]| piece.len() < row.len() && is_whole(piece, row);
        // Among numbers, any other piece may be a number. Among signs it must look like a board too.
        let has_second = numbers
            || pieces().filter(|piece| is_varied(piece)).count() > 1
            || pieces().all(|piece| Some(piece.len()) == pieces().next().map(<[_]>::len));
        if has_second && pieces().any(is_board) {
            return Some(pieces().nth(1)?[0].place);
        }
    }
    // `1,0,2 2,0,1`, `1 0 2   2`. Stray spaces are common, so the rest must be boards or a number.
    let narrowest = spaces(row).map(width).min().filter(|_| is_uneven(row));
    let is_cut = |a: &Cell, b: &Cell| b.before == SPACE && Some(b.place.column - a.end) > narrowest;
    let pieces = || row.chunk_by(|a, b| !is_cut(a, b));
    let board = pieces().find(|piece| is_whole(piece, row))?;
    let is_list = board[1..].iter().all(|cell| cell.before < BAR);
    let with_number = numbers && is_list && board.len() + 1 == row.len();
    let likely = with_number || pieces().all(|piece| is_whole(piece, row));
    Some(pieces().nth(1).filter(|_| likely)?[0].place)
}

/// `> _ < → < _ >`
#[inline]
fn step_arrow(row: &[Cell]) -> Option<Place> {
    row.iter().find(|cell| sign(cell) == '>')?;
    Some(runs(row).find(|run| run.len() == 1 && sign(&run[0]) == '→')?[0].place)
}

/// Whether `part` could be the board by itself: it is varied, and has every kind of stone in `row`.
#[inline]
fn is_whole(part: &[Cell], row: &[Cell]) -> bool {
    let kinds = |cells: &[Cell]| cells.iter().fold(0, |set, cell| set | (1 << kind(cell)));
    is_varied(part) && kinds(part) == kinds(row)
}

#[inline]
fn is_varied(part: &[Cell]) -> bool {
    part.iter().any(|cell| cell.stone != part[0].stone)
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
fn runs(row: &[Cell]) -> impl DoubleEndedIterator<Item = &[Cell]> {
    row.chunk_by(|_, next| next.before == 0)
}

/// The pairs of stones with white space between them, and no separator.
#[inline]
fn spaces(row: &[Cell]) -> impl DoubleEndedIterator<Item = &[Cell]> {
    row.windows(2)
        .filter(|pair| pair[1].before & (SPACE | TAB) != 0 && pair[1].before & SEPARATORS == 0)
}

#[inline]
fn width(pair: &[Cell]) -> usize {
    pair[1].place.column - pair[0].end
}

/// Whether white space differs in width, other than to align numbers to the right.
#[inline]
fn is_uneven(row: &[Cell]) -> bool {
    let first = spaces(row).next();
    let varies = |by: fn(&[Cell]) -> usize| spaces(row).any(|pair| Some(by(pair)) != first.map(by));
    varies(width) && varies(|pair| pair[1].end - pair[0].end)
}
