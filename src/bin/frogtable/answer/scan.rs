//! Divides any text into the boards of a puzzle, and what stands between them.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::{iter, mem};

use frogtable::{Board, Legend};

use super::alphabet::{Alphabet, Placed, tokens};
use crate::normalise::{is_digit, is_text, replace_line_numbers, without_floats};
use crate::puzzle::Puzzle;

/// A text in one alphabet.
#[derive(Default)]
pub struct Scan {
    pub boards: Vec<Shown>,
    /// The text after the last board.
    pub footer: Vec<Skipped>,
    /// The words of all lines with boards.
    words: BTreeSet<String>,
    /// The lines without their boards.
    pub rest: String,
    /// Whether the goal is among the boards, or may be invisible.
    pub has_goal: bool,
}

/// A board; or a row that is a stone too long or too short, with the label of the board before it.
pub struct Shown {
    pub board: Board,
    pub line: u64,
    pub label: Label,
    /// The text since the board before it, other than the label of a line's only board.
    pub skipped: Vec<Skipped>,
}

/// Equal for lines that have the same words outside their boards, agree on whether a number is there,
/// and are laid out alike. A heading or a footer has a label of its own.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Label(usize);

/// A line with no board, or a part of a line with several.
pub struct Skipped {
    pub line: u64,
    pub words: BTreeSet<String>,
    /// The same for texts that are written alike: its distinct words, and its parts between spaces.
    pub size: usize,
    pub resembles_board: bool,
}

/// The words of `text`. An emoji counts as one, but not those that stand in place of a number.
pub fn words(text: &str) -> BTreeSet<String> {
    let words = text.split(|c: char| c.is_ascii() && !c.is_alphabetic());
    let words = words.filter(|word| !matches!(*word, "" | "bank" | "null" | "None"));
    words.map(String::from).collect()
}

impl Scan {
    /// `text` in the alphabet that shows the most boards, of those that show the start, the goal or a
    /// board one move from the start.
    pub fn new(puzzle: Puzzle, legend: Option<Legend>, text: &str) -> Option<Self> {
        let Puzzle { rules, start, goal } = puzzle;
        let rank = |found: &[Vec<Placed>]| {
            let mut boards = BTreeSet::from_iter(found.iter().flatten().map(|&(board, _)| board));
            boards.retain(|board| board.stone_count() == start.stone_count());
            let is_first =
                |&board: &Board| board == start || rules.move_between(start, board).is_ok();
            // By itself, an empty river is more likely a ruled line.
            let has_goal = boards.contains(&goal) && (!rules.banks() || boards.len() > 1);
            let is_game = has_goal || boards.iter().any(is_first);
            is_game.then_some(Reverse(boards.len()))
        };
        // An empty string is a blank field.
        let text = without_floats(&text.replace("''", "' '").replace("\"\"", "\" \""));
        // A line number may seem to be a stone, which 9 is not.
        let texts = [&text, &replace_line_numbers(&text, "9")];
        let mut versions = Vec::from(texts.map(|it| Vec::from_iter(it.lines().map(tokens))));
        versions.dedup();
        let alphabets = Alphabet::all(legend, &text, puzzle);
        let choices = (versions.iter()).flat_map(|it| alphabets.iter().zip(iter::repeat(it)));
        let ranked = choices.filter_map(|(&alphabet, lines)| {
            let found = Vec::from_iter(lines.iter().map(|tokens| alphabet.boards(tokens)));
            Some((rank(&found)?, alphabet, lines, found))
        });
        let (_, alphabet, lines, found) = ranked.min_by_key(|&(rank, ..)| rank)?;
        Some(Self::of_lines(puzzle, alphabet, lines, found))
    }

    /// How many words of `skipped` are on no line with a board.
    pub fn new_words(&self, skipped: &Skipped) -> usize {
        skipped.words.difference(&self.words).count()
    }

    fn of_lines(
        puzzle: Puzzle,
        alphabet: Alphabet,
        lines: &[Vec<&str>],
        found: Vec<Vec<Placed>>,
    ) -> Self {
        let Puzzle { start, goal, .. } = puzzle;
        let (mut scan, mut labels, mut is_path) = (Self::default(), BTreeMap::new(), false);
        for ((line, tokens), mut boards) in (1..).zip(lines).zip(found) {
            let text = tokens.concat();
            let (mut around, mut end) = (Vec::new(), 0);
            for (_, bytes) in &boards {
                around.push(&text[mem::replace(&mut end, bytes.end)..bytes.start]);
            }
            around.push(&text[end..]);

            let outside = around.join(" ");
            let first = boards.first().map_or("", |(_, bytes)| &text[bytes.clone()]);
            let layout = (around[0].contains(is_text), first.contains([' ', ',', '|']));
            let key = (words(&outside), outside.contains(is_digit), layout);
            let next = Label(labels.len());
            let label = *labels.entry(key).or_insert(next);
            let is_whole = (boards.iter()).any(|it| it.0.stone_count() == start.stone_count());
            if !is_whole && scan.boards.last().is_none_or(|last| last.label != label) {
                (boards, around) = (Vec::new(), Vec::from([&*text]));
            }
            scan.rest.extend([&around.join(" "), "\n"]);

            // Where lines have several boards, a broken one may stand at either end of a line.
            let is_label = boards.len() == 1 && !is_path;
            if !boards.is_empty() {
                scan.words.extend(words(&outside));
                is_path = boards[1..].iter().any(|it| it.0 != start && it.0 != goal);
            }
            for (index, text) in around.into_iter().enumerate() {
                if !is_label && (text.contains(is_text) || text.replace(' ', "").contains("[]")) {
                    let mut words = words(text);
                    words.retain(|word| !alphabet.is_stones(word));
                    scan.footer.push(Skipped {
                        line,
                        size: words.len() + text.split_whitespace().count(),
                        words,
                        resembles_board: alphabet.resembles_board(text),
                    });
                }
                if let Some(&(board, _)) = boards.get(index) {
                    let skipped = mem::take(&mut scan.footer);
                    scan.boards.push(Shown {
                        board,
                        line,
                        label,
                        skipped,
                    });
                    scan.has_goal |= board == goal || alphabet.has_space_gaps;
                }
            }
        }
        scan
    }
}
