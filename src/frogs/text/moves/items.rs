//! Divides a text into tokens, and groups them into moves, one at a time.

use super::{Cause, ParseMoveError, WrittenMove};
use crate::frogs::rules::{Landing, Numbering, Stone};
use crate::frogs::text::{COMMA, Class, SEMICOLON, class, is_digit, plain, trim};

/// How a move is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Form {
    /// `2-3` or `6 bank`.
    Joined,
    /// `(2, 3)`.
    Tuple,
    /// `2 3` between separators, or `[2, 3]`.
    Pair,
    /// `2,3` as a whole line.
    Row,
    /// `2`.
    Frog,
}

#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub written: WrittenMove,
    pub form: Form,
    pub first: Token<'a>,
    pub starts_line: bool,
}

/// The moves of a text. It ends after an error.
#[derive(Clone)]
pub(super) struct Items<'a> {
    text: &'a str,
    numbering: Numbering,
    /// Whether a line such as `2,3` is one move, and not two frogs.
    rows: bool,
    /// Whether the text begins with a spreadsheet's header, `from,to` or `to,from`.
    pub has_header: bool,
    /// Whether that header has `to` first.
    is_reversed: bool,
    token: Token<'a>,
    starts_line: bool,
    /// Whether a separator comes just before `token`.
    starts_group: bool,
    /// Whether this line began with a label, such as `1.`. It may then have more of them.
    labelled: bool,
}

impl<'a> Items<'a> {
    #[inline]
    pub fn new(text: &'a str, numbering: Numbering, rows: bool) -> Self {
        let first = Token::first(text).skip(&[Kind::Comma, Kind::LineEnd]);
        let second = first.next().skip(&[Kind::Comma]);
        let is_header = |from: Token<'_>, to: Token<'_>| {
            from.text.eq_ignore_ascii_case("from") && to.kind == Kind::To
        };
        let is_reversed = is_header(second, first);
        let has_header = is_reversed || is_header(first, second);
        Self {
            text,
            numbering,
            rows,
            has_header,
            is_reversed,
            token: if has_header { second.next() } else { first },
            starts_line: true,
            starts_group: true,
            labelled: false,
        }
    }

    pub fn error(&self, token: Token<'_>, cause: Cause) -> ParseMoveError {
        let before = token.split(self.text).0.trim_start_matches('\u{feff}');
        // A search for the text `"\r\n"` would link 12 KB of substring search into firmware.
        let pairs = before.as_bytes().windows(2);
        let line_ends =
            before.matches(is_line_end).count() - pairs.filter(|pair| pair == b"\r\n").count();
        let columns = before.chars().rev().take_while(|&c| !is_line_end(c));
        ParseMoveError {
            line: line_ends + 1,
            column: columns.count() + 1,
            found: token.text.chars().next().unwrap_or(' '),
            cause,
        }
    }

    #[inline]
    fn read(&mut self) -> Result<Option<Item<'a>>, ParseMoveError> {
        while !self.token.text.is_empty() {
            let first = self.token;
            if let Some(after) = self.after_label(first, self.starts_line) {
                if after.kind == Kind::LineEnd {
                    return Err(self.error(first, Cause::OnlyLabel));
                }
                (self.token, self.starts_group, self.labelled) = (after, true, true);
            } else if let Some((form, from, to, last)) = self.match_move(first) {
                // In `2.0-1.0`, the 2 has been taken for a label. In `2 -1` and `2--1`, 1 has a sign.
                let (_, after_joint) = split_first(last.split(from.rest).0);
                let is_signed = after_joint.ends_with(|c| plain(c) == '-');
                if from.next().kind == Kind::To
                    && last.kind == Kind::Number
                    && (is_signed || last.text.contains('.'))
                {
                    return Err(self.error(last, Cause::NotWhole));
                }
                let (from, to) = match to {
                    Some(to) if self.is_reversed && form != Form::Joined => (to, Some(from)),
                    _ => (from, to),
                };
                let to = to.map(|to| match to.kind {
                    Kind::Bank => Ok(Landing::Bank),
                    _ => self.stone(to).map(Landing::Stone),
                });
                let (from, to) = (self.stone(from)?, to.transpose()?);
                (self.token, self.starts_group) = (last.next(), false);
                return Ok(Some(Item {
                    written: WrittenMove { from, to },
                    form,
                    first,
                    starts_line: core::mem::take(&mut self.starts_line),
                }));
            } else {
                match first.kind {
                    Kind::LineEnd => (self.starts_line, self.labelled) = (true, false),
                    Kind::Comma | Kind::Open | Kind::Close => {}
                    Kind::To | Kind::Bank => return Err(self.error(first, Cause::Incomplete)),
                    Kind::Number | Kind::Other => return Err(self.error(first, Cause::Unknown)),
                }
                (self.token, self.starts_group) = (first.next(), true);
            }
        }
        Ok(None)
    }

    /// The token after the label that begins at `first`: `1.`, `1:`, `1)`, `(1)` or `[1]`.
    #[inline]
    fn after_label(&self, first: Token<'a>, starts_line: bool) -> Option<Token<'a>> {
        let number = first.of(Kind::Open).map_or(first, Token::next);
        let digits = number.of(Kind::Number)?.split(self.text).1;
        let (mark, rest) = split_first(trim(trim(digits, is_digit), is_blank));
        let after = Token::first(rest);
        let is_label = match (mark, after.kind) {
            // `1.2-3` has a label, but `1.2` is a decimal.
            ('.' | ':', _) if is_digit(split_first(rest).0) => after.next().kind == Kind::To,
            ('.' | ':' | ')' | ']', Kind::Number | Kind::Open) => true,
            ('.' | ':' | ')', Kind::LineEnd) => !self.labelled && first.kind == Kind::Number,
            _ => false,
        };
        (is_label && (starts_line || self.labelled)).then_some(after)
    }

    /// The move that begins at `first`: its form, its source, its landing and its last token.
    #[inline]
    fn match_move(
        &self,
        first: Token<'a>,
    ) -> Option<(Form, Token<'a>, Option<Token<'a>>, Token<'a>)> {
        if first.kind == Kind::Open {
            let next = |token: Token<'a>| token.next().skip(&[Kind::LineEnd]);
            let from = next(first).of(Kind::Number)?;
            let to = next(from).skip(&[Kind::Comma, Kind::LineEnd]);
            let close = next(to).of(Kind::Close)?;
            let form = match (split_first(first.text).0, to.kind) {
                (_, Kind::Bank) => Form::Joined,
                ('(', Kind::Number) => Form::Tuple,
                (_, Kind::Number) => Form::Pair,
                _ => return None,
            };
            return Some((form, from, Some(to), close));
        }
        if first.kind == Kind::Bank && self.is_reversed {
            let from = first.next().skip(&[Kind::Comma]).of(Kind::Number)?;
            return Some((Form::Joined, from, Some(first), from));
        }
        let second = first.of(Kind::Number)?.next();
        let third = second.next();
        let is_label = |token| self.labelled && self.after_label(token, false).is_some();
        let ends_group = |token: Token<'a>| {
            matches!(token.kind, Kind::Comma | Kind::Close | Kind::LineEnd) || is_label(token)
        };
        let ends_line = |token: Token<'a>| token.skip(&[Kind::Comma]).kind == Kind::LineEnd;
        let (form, to) = match (second.kind, third.kind) {
            (Kind::To, Kind::Number | Kind::Bank) | (Kind::Comma, Kind::Bank) => {
                (Form::Joined, third)
            }
            (Kind::Bank, _) => (Form::Joined, second),
            (Kind::Number, _) if self.starts_group && ends_group(third) && !is_label(second) => {
                (Form::Pair, second)
            }
            (Kind::Comma, Kind::Number)
                if self.rows && self.starts_line && ends_line(third.next()) =>
            {
                (Form::Row, third)
            }
            _ => return Some((Form::Frog, first, None, first)),
        };
        Some((form, first, Some(to), to))
    }

    #[inline]
    fn stone(&self, token: Token<'_>) -> Result<Stone, ParseMoveError> {
        let number = usize::try_from(token.number()).unwrap_or(usize::MAX);
        let index = number.checked_sub(self.numbering.first().into());
        let index = index.ok_or_else(|| self.error(token, Cause::Zero))?;
        Stone::new(index).ok_or_else(|| self.error(token, Cause::TooLarge))
    }
}

impl<'a> Iterator for Items<'a> {
    type Item = Result<Item<'a>, ParseMoveError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.read().inspect_err(|_| self.token = Token::first(""));
        item.transpose()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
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
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// All the text after this token.
    rest: &'a str,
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
    fn of(self, kind: Kind) -> Option<Self> {
        (self.kind == kind).then_some(self)
    }

    /// The first token, from this one on, that is of none of these kinds.
    fn skip(mut self, kinds: &[Kind]) -> Self {
        while kinds.contains(&self.kind) && !self.text.is_empty() {
            self = self.next();
        }
        self
    }

    /// The value of a [`Kind::Number`], which saturates.
    pub fn number(self) -> u32 {
        let (mut value, mut text) = (0_u32, self.text);
        while let (digit @ '0'..='9', rest) = split_first(text) {
            let tens = value.saturating_mul(10);
            (value, text) = (tens.saturating_add(digit as u32 - '0' as u32), rest);
        }
        value
    }

    /// The `text` that this token was read from, split where the token begins.
    fn split(self, text: &str) -> (&str, &str) {
        let offset = text.len().wrapping_sub(self.text.len() + self.rest.len());
        text.split_at_checked(offset).unwrap_or_default()
    }
}

/// `text` without `rest`, which it ends in.
fn before<'a>(text: &'a str, rest: &str) -> &'a str {
    (text.get(..text.len().wrapping_sub(rest.len()))).unwrap_or(text)
}

/// `text` after the `.0` or `.00` with which a spreadsheet may end a whole number.
fn after_zero_decimals(text: &str) -> &str {
    let rest = text
        .strip_prefix(".0")
        .map(|zeros| trim(zeros, |c| c == '0'));
    (rest.filter(|rest| !is_digit(split_first(rest).0))).unwrap_or(text)
}

/// Whether this text after a `#` is a comment. `#2` is not, nor is a spreadsheet's error value in any
/// language: `#N/A`, `#NV`, `#REF!`, `#NAME?`, `#ЗНАЧ!`.
fn is_comment(text: &str) -> bool {
    let is_in_name = |c| matches!(plain(c), '0'..='9' | 'A'..='Z' | '.' | '_' | '¡'..);
    let rest = trim(text, is_in_name);
    let is_marked = matches!(split_first(rest).0, '/' | '!' | '?');
    let is_error_value = rest.len() < text.len() && is_marked || before(text, rest) == "NV";
    !is_error_value && !is_digit(split_first(text).0)
}

/// Hyphens, dashes and arrows, as they are typed and as word processors replace them.
fn is_arrow(c: char) -> bool {
    let is_dash = matches!(plain(c), '-' | '=' | '\u{2010}'..='\u{2015}');
    is_dash || matches!(plain(c), '>' | '→' | '⇒' | '⟶' | '➔')
}

/// The line breaks that an editor counts. Between tokens, the others are white space.
fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// What only separates tokens: white space within a line, quotes and a byte-order mark.
fn is_blank(c: char) -> bool {
    use Class::{LineBreak, Quote, Space};
    (matches!(class(c), Space(_) | Quote(_) | LineBreak) && !is_line_end(c)) || c == '\u{feff}'
}

/// The plain form of the first character, which at the end is a line end, and the text after it.
#[inline(never)]
fn split_first(text: &str) -> (char, &str) {
    let mut chars = text.chars();
    (plain(chars.next().unwrap_or('\n')), chars.as_str())
}
