//! What each character is, and the words and numbers that characters form, for every reader.
//!
//! The readers call these from many places, so `#[inline]` would cost kilobytes of flash.

/// A set of the marks below. A greater one divides the text more strongly.
pub type Marks = u8;
pub const SPACE: Marks = 1;
pub const COMMA: Marks = 2;
pub const SEMICOLON: Marks = 4;
pub const BAR: Marks = 8;
pub const TAB: Marks = 16;
pub const QUOTE: Marks = 32;
pub const BRACKET: Marks = 64;
pub const SEPARATORS: Marks = COMMA | SEMICOLON | BAR;

/// What a character is, whatever stands around it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Class {
    Space(Marks),
    Separator(Marks),
    Open,
    Close,
    /// A single quote is 0, a double quote 1 and a backtick 2.
    Quote(u8),
    LineBreak,
    Digit,
    Letter,
    Other,
}

pub fn class(c: char) -> Class {
    match plain(c) {
        '0'..='9' => Class::Digit,
        ',' => Class::Separator(COMMA),
        ';' => Class::Separator(SEMICOLON),
        '|' | '│' | '┃' | '║' | '¦' | '/' => Class::Separator(BAR),
        '(' | '[' | '{' | '【' | '「' | '『' => Class::Open,
        ')' | ']' | '}' | '】' | '」' | '』' => Class::Close,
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
pub fn plain(c: char) -> char {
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
pub fn is_variation_selector(c: char) -> bool {
    matches!(c, '\u{fe0e}' | '\u{fe0f}')
}

/// The line breaks that an editor counts. Between tokens, the others are white space.
pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// What only separates tokens: white space within a line, quotes and a byte-order mark.
pub fn is_blank(c: char) -> bool {
    use Class::{LineBreak, Quote, Space};
    (matches!(class(c), Space(_) | Quote(_) | LineBreak) && !is_line_end(c)) || c == '\u{feff}'
}

pub fn is_digit(c: char) -> bool {
    plain(c).is_ascii_digit()
}

/// The plain form of the first character, which at the end is a line end, and the text after it.
#[inline(never)]
pub fn split_first(text: &str) -> (char, &str) {
    let mut chars = text.chars();
    (plain(chars.next().unwrap_or('\n')), chars.as_str())
}

/// `text` from its first character that is not to be skipped.
#[inline(never)]
pub fn trim(text: &str, is_skipped: fn(char) -> bool) -> &str {
    text.trim_start_matches(is_skipped)
}

/// The number that `text` begins with, which saturates, and the text after it.
pub fn split_number(mut text: &str) -> Option<(u32, &str)> {
    let mut value = None::<u32>;
    while let (digit @ '0'..='9', rest) = split_first(text) {
        let tens = value.unwrap_or(0).saturating_mul(10);
        (value, text) = (Some(tens.saturating_add(digit as u32 - '0' as u32)), rest);
    }
    Some((value?, text))
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Number,
    /// `to`, or any dash or arrow to the right.
    To,
    Bank,
    /// A comma, a semicolon or a full stop.
    Comma,
    /// `(` or `[`. A brace may hold a set or a map, which is no list, so it is `Other`.
    Open,
    Close,
    /// The end of a line, or of the text.
    LineEnd,
    Other,
}

/// A word, a number or a sign. Blanks and `#` comments only separate tokens.
#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// All the text after this token.
    pub rest: &'a str,
}

impl<'a> Token<'a> {
    /// The first token of `text`. At the end it is an empty [`Kind::LineEnd`].
    pub fn first(text: &'a str) -> Self {
        let mut text = trim(text, is_blank);
        if text.strip_prefix('#').is_some_and(is_comment) {
            text = trim(text, |c| !is_line_end(c));
        }
        let (first, after_first) = split_first(text);
        let (kind, rest) = match (class(first), first) {
            (Class::Digit, _) => (Kind::Number, after_zero_decimals(trim(text, is_digit))),
            (Class::Letter, _) => (Kind::Other, trim(text, |c| class(c) == Class::Letter)),
            (Class::LineBreak, _) => (Kind::LineEnd, after_first),
            (Class::Separator(COMMA | SEMICOLON), _) => (Kind::Comma, after_first),
            (_, '.') if !is_digit(split_first(after_first).0) => (Kind::Comma, after_first),
            (_, '(' | '[') => (Kind::Open, after_first),
            (_, ')' | ']') => (Kind::Close, after_first),
            _ if is_arrow(first) => (Kind::To, trim(text, is_arrow)),
            _ => (Kind::Other, after_first),
        };
        let text = before(text, rest);
        let kind = match text {
            _ if text.eq_ignore_ascii_case("to") => Kind::To,
            _ if text.eq_ignore_ascii_case("bank") => Kind::Bank,
            _ => kind,
        };
        Self { kind, text, rest }
    }

    pub fn next(self) -> Self {
        Self::first(self.rest)
    }

    /// This token, if it is of this kind.
    pub fn of(self, kind: Kind) -> Option<Self> {
        (self.kind == kind).then_some(self)
    }

    /// The first token, from this one on, that is of none of these kinds.
    pub fn skip(mut self, kinds: &[Kind]) -> Self {
        while kinds.contains(&self.kind) && !self.text.is_empty() {
            self = self.next();
        }
        self
    }

    /// The value of a [`Kind::Number`], which saturates.
    pub fn number(self) -> Option<u32> {
        split_number(self.text).map(|(value, _)| value)
    }

    /// The `text` that this token was read from, split where the token begins.
    pub fn split(self, text: &str) -> (&str, &str) {
        let offset = text.len().wrapping_sub(self.text.len() + self.rest.len());
        text.split_at_checked(offset).unwrap_or_default()
    }
}

/// `text` without `rest`, which it ends in.
pub fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    (text.get(..text.len().wrapping_sub(rest.len()))).unwrap_or(text)
}

/// `text` after the `.0` or `.00` with which a spreadsheet may end a whole number.
fn after_zero_decimals(text: &str) -> &str {
    let rest = text
        .strip_prefix(".0")
        .map(|zeros| trim(zeros, |c| c == '0'));
    (rest.filter(|rest| !is_digit(split_first(rest).0))).unwrap_or(text)
}

/// Whether this text after a `#` is a comment. `#2` is not, nor is an error value.
fn is_comment(text: &str) -> bool {
    !matches!(text.as_bytes(), [b'0'..=b'9', ..]) && !is_error_value(text)
}

/// Whether this text after a `#` is a spreadsheet's `#N/A`, `#NV`, `#REF!`, `#NAME?` or the like.
pub fn is_error_value(text: &str) -> bool {
    let rest = trim(text, |c| c.is_ascii_uppercase() || c == '¡' || c == '¿');
    let is_marked = matches!(rest.as_bytes(), [b'/' | b'!' | b'?', ..]);
    rest.len() < text.len() && is_marked || before(text, rest) == "NV"
}

/// Hyphens, dashes and arrows, as they are typed and as word processors replace them.
fn is_arrow(c: char) -> bool {
    let is_dash = matches!(plain(c), '-' | '=' | '\u{2010}'..='\u{2015}');
    is_dash || matches!(plain(c), '>' | '→' | '⇒' | '⟶' | '➔')
}
