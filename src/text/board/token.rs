//! What each character means, by itself or under a legend.

use super::error::Place;
use crate::shared::frogs::Frog;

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

/// A set of the marks below. A greater one divides the text more strongly.
pub(super) type Marks = u8;
pub(super) const SPACE: Marks = 1;
pub(super) const COMMA: Marks = 2;
pub(super) const SEMICOLON: Marks = 4;
pub(super) const BAR: Marks = 8;
pub(super) const TAB: Marks = 16;
pub(super) const QUOTE: Marks = 32;
pub(super) const BRACKET: Marks = 64;
pub(super) const SEPARATORS: Marks = COMMA | SEMICOLON | BAR;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    Stone(Option<Frog>, Notation),
    Space(Marks),
    Separator(Marks),
    Open(Marks),
    Close(Marks),
    LineBreak,
    /// Perhaps a frog, but nothing tells its heading.
    Letter,
    Unknown,
}

#[inline]
pub(super) fn tokens(
    text: &str,
    legend: Option<Signs<'_>>,
) -> impl Iterator<Item = (Place, Token)> {
    let mut open_quotes = [false; 3];
    let places = text.chars().enumerate().map(|(index, found)| Place {
        column: index + 1,
        found,
    });
    places
        .filter(|place| !is_variation_selector(place.found))
        .map(move |place| {
            (
                place,
                classify(plain(place.found), legend, &mut open_quotes),
            )
        })
}

#[inline]
fn classify(found: char, legend: Option<Signs<'_>>, open_quotes: &mut [bool; 3]) -> Token {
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
    let mut quote = |kind: usize| {
        open_quotes[kind] ^= true;
        match open_quotes[kind] {
            true => Token::Open(QUOTE),
            false => Token::Close(QUOTE),
        }
    };
    match found {
        '>' | '→' => Token::Stone(Some(Frog::Right), Notation::Arrows),
        '<' | '←' => Token::Stone(Some(Frog::Left), Notation::Arrows),
        '_' | '.' | '-' | '*' => Token::Stone(None, Notation::GapSign),
        '0' => Token::Stone(None, Notation::Numbers),
        '1' => Token::Stone(Some(Frog::Right), Notation::Numbers),
        '2' => Token::Stone(Some(Frog::Left), Notation::Numbers),
        ',' => Token::Separator(COMMA),
        ';' => Token::Separator(SEMICOLON),
        '|' | '│' | '┃' | '║' | '¦' | '/' => Token::Separator(BAR),
        '(' | '[' | '{' | '【' | '「' | '『' => Token::Open(BRACKET),
        ')' | ']' | '}' | '】' | '」' | '』' => Token::Close(BRACKET),
        '\'' | '‘' | '’' => quote(0),
        '"' | '“' | '”' => quote(1),
        '`' => quote(2),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Token::LineBreak,
        '\t' => Token::Space(TAB),
        _ if found.is_whitespace() => Token::Space(SPACE),
        '\u{2500}'..='\u{2bff}' | '\u{1f000}'..='\u{1faff}' => Token::Letter,
        _ if found.is_alphabetic() => Token::Letter,
        _ => Token::Unknown,
    }
}

/// The plain form of what an input method or a word processor types.
#[inline]
pub(super) fn plain(found: char) -> char {
    match found {
        '！'..='～' => char::from((found as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '\u{2212}' => '-',
        '\u{a0}' | '\u{3000}' => ' ',
        _ => found,
    }
}

/// These choose between the text and the emoji look of the character before them.
#[inline]
pub(super) fn is_variation_selector(found: char) -> bool {
    matches!(found, '\u{fe0e}' | '\u{fe0f}')
}
