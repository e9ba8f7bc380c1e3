//! Boards and moves as people write them. This file says what each character is, for both parsers.
//!
//! The parsers call these functions from many places, so `#[inline]` would cost kilobytes of flash.

pub mod board;
pub mod moves;

/// A set of the marks below. A greater one divides the text more strongly.
type Marks = u8;
const SPACE: Marks = 1;
const COMMA: Marks = 2;
const SEMICOLON: Marks = 4;
const BAR: Marks = 8;
const TAB: Marks = 16;
const QUOTE: Marks = 32;
const BRACKET: Marks = 64;
const SEPARATORS: Marks = COMMA | SEMICOLON | BAR;

/// What a character is, whatever stands around it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Space(Marks),
    Separator(Marks),
    Open(Marks),
    Close(Marks),
    /// A single quote is 0, a double quote 1 and a backtick 2.
    Quote(u8),
    LineBreak,
    Digit,
    Letter,
    Other,
}

fn class(c: char) -> Class {
    match plain(c) {
        '0'..='9' => Class::Digit,
        ',' => Class::Separator(COMMA),
        ';' => Class::Separator(SEMICOLON),
        '|' | '│' | '┃' | '║' | '¦' | '/' => Class::Separator(BAR),
        '(' | '[' | '{' | '【' | '「' | '『' => Class::Open(BRACKET),
        ')' | ']' | '}' | '】' | '」' | '』' => Class::Close(BRACKET),
        '\'' | '‘' | '’' => Class::Quote(0),
        '"' | '“' | '”' => Class::Quote(1),
        '`' => Class::Quote(2),
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Class::LineBreak,
        '\t' => Class::Space(TAB),
        c if c.is_whitespace() => Class::Space(SPACE),
        c if c.is_alphabetic() => Class::Letter,
        _ => Class::Other,
    }
}

/// The plain form of what an input method or a word processor types.
#[inline(never)]
fn plain(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - '！' as u32) as u8 + b'!'),
        '、' => ',',
        '。' => '.',
        '\u{2212}' => '-',
        '\u{a0}' | '\u{3000}' => ' ',
        _ => c,
    }
}

/// These choose between the text and the emoji look of the character before them.
fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

fn is_digit(c: char) -> bool {
    plain(c).is_ascii_digit()
}

/// `text` from its first character that is not to be skipped.
#[inline(never)]
fn trim(text: &str, is_skipped: fn(char) -> bool) -> &str {
    text.trim_start_matches(is_skipped)
}
