//! What each character means in a board, by itself or under a legend.

use super::error::Place;
use crate::frogs::rules::Frog;
use crate::frogs::text::token::{
    BRACKET, Class, Marks, QUOTE, class, is_variation_selector, plain,
};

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

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Stone(Option<Frog>, Notation),
    Open(Marks),
    Close(Marks),
    Other(Class),
}

#[inline]
pub(super) fn tokens(
    text: &str,
    legend: Option<Signs<'_>>,
) -> impl Iterator<Item = (Place, Token)> {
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
        (_, Some(stone)) => return Token::Stone(stone, Notation::Legend),
        // A legend that gives the numbers other headings leaves 0 its gap.
        ('0', None) if named('1').or(named('2')).is_some() => {
            return Token::Stone(None, Notation::Legend);
        }
        _ => {}
    }
    match found {
        '>' | '→' => Token::Stone(Some(Frog::Right), Notation::Arrows),
        '<' | '←' => Token::Stone(Some(Frog::Left), Notation::Arrows),
        '_' | '.' | '-' | '*' => Token::Stone(None, Notation::GapSign),
        '0' => Token::Stone(None, Notation::Numbers),
        '1' => Token::Stone(Some(Frog::Right), Notation::Numbers),
        '2' => Token::Stone(Some(Frog::Left), Notation::Numbers),
        _ => match class(found) {
            Class::Open => Token::Open(BRACKET),
            Class::Close => Token::Close(BRACKET),
            Class::Quote(kind) => {
                *open_quotes ^= 1 << kind;
                match *open_quotes >> kind & 1 {
                    1 => Token::Open(QUOTE),
                    _ => Token::Close(QUOTE),
                }
            }
            other => Token::Other(other),
        },
    }
}
