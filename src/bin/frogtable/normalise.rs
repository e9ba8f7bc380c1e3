//! One form for what editors, input methods, spreadsheets and pretty-printers write in several.

use frogtable::Numbering;
use regex_lite::Captures;

/// A regular expression, which is compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::OnceLock<regex_lite::Regex> = std::sync::OnceLock::new();
        REGEX.get_or_init(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"))
    }};
}
pub(crate) use regex;

/// `text` in plain characters, with LF for each line end.
pub fn plain_text(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let is_seen = |c: &char| !matches!(c, '\u{fe0e}' | '\u{fe0f}' | '\u{feff}');
    text.chars().filter(is_seen).map(plain).collect()
}

/// The character that the library's parsers take `c` for.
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

/// Whether `c` is no white space, separator, bracket or quote.
pub fn is_text(c: char) -> bool {
    !c.is_whitespace() && !",;|│┃║¦/([{【「『)]}】」』'‘’\"“”`".contains(c)
}

pub fn is_digit(c: char) -> bool {
    c.is_ascii_digit()
}

/// `text` with each list that has an item a line, as in pretty-printed JSON, moved onto its first line.
/// Other lines keep their numbers.
pub fn join_items(text: &str) -> String {
    let list = regex!(r#"(?m)(?:^[ \t]*["']?(?:-1|.)["']?, *\n)+.*"#);
    let join =
        |list: &Captures<'_>| list[0].replace('\n', "") + &String::from_iter(list[0].matches('\n'));
    list.replace_all(text, join).into()
}

/// `text` with `1` for each stone that is written as a float: `1.0`, `1E+00`, or NumPy's `1.`.
pub fn without_floats(text: &str) -> String {
    let text = regex!(r"\b([012])(\.0+|(\.0+)?[eE]\+?0+)\b").replace_all(text, "$1");
    let numpy = regex!(r"\[( *-?[012]\.,?)+\]");
    (numpy.replace_all(&text, |row: &Captures<'_>| row[0].replace('.', ""))).into()
}

/// Whether this text after a `#` is a spreadsheet's `#N/A` or the like. The library takes anything else
/// for a comment, except a number.
pub fn is_error_value(text: &str) -> bool {
    let line = format!("#{}", text.lines().next().unwrap_or_default());
    !text.starts_with(is_digit) && Numbering::FromZero.parse_moves(&line).is_err()
}

/// `text` with `mark` in place of each line's first number, wherever those follow the same words, count
/// up from 0 or 1, and have another number after them.
pub fn replace_line_numbers(text: &str, mark: &str) -> String {
    let mut lines = Vec::from_iter(text.lines().map(String::from));
    let numbered = Vec::from_iter(text.lines().enumerate().filter_map(|(index, line)| {
        let (_, [words, number, rest]) = regex!(r"^(\D*)(\d+)(\D+(?:\d|bank).*)")
            .captures(line)?
            .extract();
        Some((number.parse::<u32>().ok()?, words, index, rest))
    }));
    let counts =
        numbered.chunk_by(|a, b| Some(a.0) == b.0.checked_sub(1) && a.1.trim() == b.1.trim());
    for count in counts.filter(|count| matches!(count, [(0 | 1, ..), _, ..])) {
        for &(_, words, index, rest) in count {
            lines[index] = [words, mark, rest].concat();
        }
    }
    lines.join("\n")
}
