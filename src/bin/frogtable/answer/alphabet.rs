//! The ways that a program may write stones, and the boards that a line has in one of them. This only
//! finds where a board may be: the library reads it.

use std::collections::BTreeSet;
use std::ops::Range;

use frogtable::{Board, Frog, Legend};

use crate::normalise::{is_digit, is_text};
use crate::puzzle::Puzzle;

/// A board, and its bytes in its line.
pub type Placed = (Board, Range<usize>);

/// The signs of the two teams and of a gap, for boards as long as the goal.
#[derive(Clone, Copy)]
pub struct Alphabet {
    /// `None` is 1, -1 and 0.
    legend: Option<Legend>,
    /// Heading right, heading left, and the gap.
    signs: [char; 3],
    /// Whether the user has named the space as a gap. Otherwise only a blank field may be one.
    pub has_space_gaps: bool,
    goal: Board,
}

/// `line` in words, numbers, arrows and single characters. A script with no case, such as Chinese,
/// sets no words apart.
pub fn tokens(mut line: &str) -> Vec<&str> {
    const ARROWS: [&str; 3] = [" -> ", "->", "=> "];
    let is_word = |c: char| c.is_ascii_digit() || c.is_lowercase() || c.is_uppercase();
    let mut tokens = Vec::new();
    while let Some(first) = line.chars().next() {
        let is_end = |&(at, c): &(usize, char)| match line.as_bytes().split_at(at) {
            (_, [b'-', b'1', ..]) | ([.., b'0'..=b'9'], [b'.', b'0'..=b'9', ..]) => false,
            _ => !is_word(c),
        };
        let end = match ARROWS.iter().find(|&arrow| line.starts_with(arrow)) {
            Some(arrow) => arrow.len(),
            None => (line.char_indices().find(is_end)).map_or(line.len(), |(at, _)| at),
        };
        let token;
        (token, line) = line.split_at(end.max(first.len_utf8()));
        tokens.push(token);
    }
    tokens
}

/// What `c` stands for, if it is one of the signs of `legend`, and not just an arrow or a number that
/// the legend leaves as it is.
fn stone_named(legend: Legend, c: char) -> Option<Option<Frog>> {
    let signs = [Some(Frog::Right), Some(Frog::Left), None].map(|stone| legend.sign(stone));
    let is_same = |sign: &char| sign.to_lowercase().eq(c.to_lowercase());
    if c != ' ' && !signs.iter().any(is_same) {
        return None;
    }
    legend.parse_board(&c.to_string()).ok()?.stones().next()
}

impl Alphabet {
    /// Each alphabet that `text` has a sign of. The user's `legend` is first, and keeps its signs to
    /// itself, except from the 1 and -1 that `solve` prints under any legend.
    pub fn all(legend: Option<Legend>, text: &str, puzzle: Puzzle) -> Vec<Self> {
        let named = |sign| legend.and_then(|legend| stone_named(legend, sign));
        let is_gap = |&c: &char| named(c).map_or("_0.-*".contains(c), |stone| stone.is_none());
        let gaps = BTreeSet::from_iter(text.chars().filter(is_gap).chain([' ']));
        let own = legend.map(|it| [Frog::Right, Frog::Left].map(|frog| it.sign(Some(frog))));
        // The arrows are always tried, since the goal of a crossing shows no frog.
        let usual = [['>', '<'], ['→', '←'], ['1', '2']]
            .into_iter()
            .filter(|&frogs| {
                frogs.map(named) == [None; 2] && (frogs[0] == '>' || text.contains(frogs))
            });
        let signs = (own.into_iter().chain(usual))
            .flat_map(|[right, left]| gaps.iter().rev().map(move |&gap| [right, left, gap]))
            // `1-2` is a move, and `1.2` a decimal.
            .filter(|signs| !matches!(signs, ['1', '2', '-' | '.']));
        let alphabet = |signs: [char; 3]| Self {
            legend: String::from_iter(signs).parse().ok(),
            signs,
            has_space_gaps: signs[2] == ' ' && named(' ').is_some(),
            goal: puzzle.goal,
        };
        let signed_numbers = Self {
            legend: None,
            ..alphabet(['1', '2', '0'])
        };
        signs.map(alphabet).chain([signed_numbers]).collect()
    }

    fn length(self) -> usize {
        self.goal.stone_count()
    }

    /// Whether `token` is stones. A word is so only as a whole: not the `L` of `Left`.
    pub fn is_stones(self, token: &str) -> bool {
        let is_sign = |legend, c: char| {
            self.signs.contains(&c) || c.is_alphabetic() && stone_named(legend, c).is_some()
        };
        match self.legend {
            Some(legend) => token != " " && token.chars().all(|c| is_sign(legend, c)),
            None => (token.split("-1")).all(|part| part.trim_matches(['0', '1']).is_empty()),
        }
    }

    /// The boards in a line of these `tokens`. If it has none, they are the rows that are a stone too
    /// long or too short.
    pub fn boards(self, tokens: &[&str]) -> Vec<Placed> {
        // Any other text becomes NULs, and so does one space after it.
        let (mut line, mut is_after_text) = (String::new(), false);
        for &token in tokens {
            let is_text = token.contains(is_text) && !self.is_stones(token);
            match is_text || is_after_text && token == " " {
                true => line.extend(token.bytes().map(|_| '\0')),
                false => line.push_str(token),
            }
            is_after_text = is_text;
        }
        // Gaps at the end of a line may have been trimmed.
        let end = line.len();
        if self.has_space_gaps && line.trim_end().ends_with(|c| c != '\0' && is_text(c)) {
            line += &" ".repeat(self.length());
        }
        let place = |(board, text): (Board, &str)| {
            let start = text.as_ptr().addr() - line.as_ptr().addr();
            (board, start.min(end)..end.min(start + text.len()))
        };
        // A row of gaps may be a ruled line.
        let mut found = self.divide(&line, 0);
        found.retain(|&(board, _)| board == self.goal || board.stones().any(|it| it.is_some()));
        found.into_iter().map(place).collect()
    }

    /// `text` as a board, or else the boards of its parts between ever weaker boundaries.
    fn divide(self, text: &str, level: usize) -> Vec<(Board, &str)> {
        const BOUNDARIES: [&str; 8] = ["\0", "[](){}", "\"'`", "\t|│/", ";", ",", "  ", " "];
        let is_whole = |(board, _): &(Board, &str)| board.stone_count() == self.length();
        let near = (!text.contains('\0')).then(|| self.read(text)).flatten();
        if near.as_ref().is_some_and(is_whole) || level == BOUNDARIES.len() {
            return Vec::from_iter(near);
        }
        let mut parts: Vec<&str> = match BOUNDARIES[level] {
            "  " => text.split("  ").collect(),
            marks => text.split(|c| marks.contains(c)).collect(),
        };
        parts.retain(|part| part.len() + 1 >= self.length().max(2));
        let mut found = Vec::from_iter(parts.iter().flat_map(|part| self.divide(part, level + 1)));
        if found.iter().any(is_whole) {
            found.retain(is_whole);
        } else if let Some(near) = near {
            found = Vec::from([near]);
        }
        found
    }

    /// The board that is all of `text`, as one unbroken run or with a stone a field, and that text
    /// without its padding. It is within a stone of the length.
    fn read(self, text: &str) -> Option<(Board, &str)> {
        let marks = text.matches(|c| !is_text(c) && c != ' ').count();
        let has_blanks = self.signs[2] == ' ';
        let text = match text.char_indices().nth(self.length()) {
            // A row may begin or end with a blank field.
            _ if has_blanks && text.trim().trim_matches([',', ';']) != text.trim() => text,
            _ if marks > 0 || !self.has_space_gaps => text.trim_matches([' ', '\t', ',', ';']),
            Some((end, _)) if text[end..].trim().is_empty() => &text[..end],
            _ => text,
        };
        let board = match self.legend {
            Some(legend) => legend.parse_board(text),
            None if text.contains(|c| !is_text(c)) => text.parse(),
            None => text.replace("-1", "2").parse(),
        };
        let (board, stones) = (board.ok()?, board.ok()?.stone_count());
        let joints = text.trim_matches(|c| !is_text(c)).split(is_text);
        let joints = joints.filter(|joint| !joint.is_empty());
        let joints = Vec::from_iter(joints.map(|it| it.replace([' ', '\t', '"', '\''], "")));
        let is_regular = match has_blanks {
            true => self.has_space_gaps || marks + 1 >= stones.max(2),
            false if joints.is_empty() => true,
            false => joints.len() + 1 == stones && joints.iter().all(|it| *it == joints[0]),
        };
        (is_regular && stones.abs_diff(self.length()) <= 1).then_some((board, text))
    }

    /// Whether `text` has what would be a board but for one stray, missing or added sign; or has a
    /// number and `None` or `[]`. A ruled line has not, unless it is just as long.
    pub fn resembles_board(self, text: &str) -> bool {
        let signs = text
            .replace("->", "")
            .replace("-1", "1")
            .replace(|c| !is_text(c), "");
        let is_rule = signs.len() != self.length() && signs.chars().all(|c| "-_.*+:".contains(c));
        let signs = Vec::from_iter(signs.split_inclusive(|_| true));
        let stones = |signs: &[&str]| signs.iter().filter(|sign| self.is_stones(sign)).count();
        let mut windows = signs.windows(signs.len().clamp(1, self.length()));
        let is_none = (text.contains("None") || text.contains("[]")) && text.contains(is_digit);
        is_none || !is_rule && windows.any(|signs| stones(signs) + 1 >= self.length().max(3))
    }
}
