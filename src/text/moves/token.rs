//! The tokens of a list of moves. White space, quotes and `#` comments only separate them.

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    /// `to`, or any dash or arrow to the right.
    To,
    Bank,
    /// A comma, a semicolon or a full stop.
    Comma,
    Open,
    Close,
    /// The end of a line, or of the text.
    LineEnd,
    Other,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// All the text after this token.
    pub rest: &'a str,
}

impl<'a> Token<'a> {
    /// The first token of `text`. At the end it is an empty [`Kind::LineEnd`].
    #[inline]
    pub fn first(text: &'a str) -> Self {
        let mut text = text.trim_start_matches(is_blank);
        if text.strip_prefix('#').is_some_and(is_comment) {
            text = text.trim_start_matches(|c| !is_line_end(c));
        }
        let mut chars = text.chars();
        let (first, after_first) = (chars.next().unwrap_or('\n'), chars.as_str());
        let (kind, rest) = match first {
            '0'..='9' => (Kind::Number, text.trim_start_matches(is_digit)),
            '.' if after_first.starts_with(is_digit) => (Kind::Other, after_first),
            ',' | ';' | '.' | '，' | '；' | '、' => (Kind::Comma, after_first),
            '(' | '[' => (Kind::Open, after_first),
            ')' | ']' => (Kind::Close, after_first),
            _ if is_line_end(first) => (Kind::LineEnd, after_first),
            _ if is_arrow(first) => (Kind::To, text.trim_start_matches(is_arrow)),
            _ if first.is_alphabetic() => {
                (Kind::Other, text.trim_start_matches(char::is_alphabetic))
            }
            _ => (Kind::Other, after_first),
        };
        let text = text.get(..text.len() - rest.len()).unwrap_or(text);
        let kind = match text {
            _ if text.eq_ignore_ascii_case("to") => Kind::To,
            _ if text.eq_ignore_ascii_case("bank") => Kind::Bank,
            _ => kind,
        };
        Self { kind, text, rest }
    }

    #[inline]
    pub fn next(self) -> Self {
        Self::first(self.rest)
    }

    /// This token, if it is of this kind.
    #[inline]
    pub fn of(self, kind: Kind) -> Option<Self> {
        (self.kind == kind).then_some(self)
    }

    /// The first token, from this one on, that is of none of these kinds.
    #[inline]
    pub fn skip(mut self, kinds: &[Kind]) -> Self {
        while kinds.contains(&self.kind) && !self.text.is_empty() {
            self = self.next();
        }
        self
    }
}

#[inline]
pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r')
}

/// Whether this text after a `#` is a comment. `#2` is not, nor is a spreadsheet's `#N/A` or `#REF!`.
#[inline]
fn is_comment(text: &str) -> bool {
    let after_capitals = text.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let is_error_value =
        after_capitals.len() < text.len() && after_capitals.starts_with(['/', '!', '?']);
    !text.starts_with(is_digit) && !is_error_value
}

#[inline]
fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

#[inline]
fn is_blank(c: char) -> bool {
    let is_quote = matches!(c, '\'' | '"' | '`' | '‘' | '’' | '“' | '”');
    (c.is_whitespace() && !is_line_end(c)) || is_quote || c == '\u{feff}'
}

/// Hyphens, dashes and arrows, as they are typed and as word processors replace them.
#[inline]
fn is_arrow(c: char) -> bool {
    matches!(
        c,
        '-' | '=' | '>' | '\u{2010}'..='\u{2015}' | '−' | '→' | '⇒' | '⟶' | '➔'
    )
}
