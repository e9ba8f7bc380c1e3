//! Grouping tokens into moves, one at a time.

use super::error::{Cause, ParseMoveError};
use super::written_move::WrittenMove;
use crate::frogs::rules::{Landing, Numbering, Stone};
use crate::frogs::text::token::{Kind, Token, is_blank, is_digit, split_first, trim};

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

    #[inline]
    pub fn error(&self, token: Token<'_>, cause: Cause) -> ParseMoveError {
        ParseMoveError::new(self.text, token, cause)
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
                let is_signed = matches!(last.split(from.rest).0.as_bytes(), [_, .., b'-']);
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
        let number = (token.number().and_then(|n| n.try_into().ok())).unwrap_or(usize::MAX);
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
