//! The moves of a text. A text that is wholly a list gets any verdict, unless its punctuation allows
//! several readings. To pick moves out of other text is a guess, so those count only as a solution.

use std::sync::LazyLock;

use frogtable::{MoveError, Numbering, WrittenMove};
use regex_lite::{Captures, Regex};

use super::GameReader;
use super::game::{Attempt, OnLine, Reading, Transcript, at};
use super::scan::words;
use crate::normalise::{is_digit, is_text, regex, replace_line_numbers};
use crate::puzzle::Puzzle;

/// The forms of a move among other text. `N` is [`BANK`], or a number with its sign and its fraction,
/// which no stone has.
static FORMS: LazyLock<[Regex; 6]> = LazyLock::new(|| {
    let forms = [
        r"Frog at #(?<from>N) jumps #(?<hop>N)",
        r"(?<from>N)\D*?\b(?i:to)\b *[(\[]?[^\d(\[,;.]*?(?<to>N)",
        r"(?<from>N) *(?:[-=]+>|[→⇒⟶➔]) *[(\[]?[^\d(\[,;.]*?(?<to>N)",
        r#"(?<from>N)["']?, *["']?(?<to>N)["']? *[)\]}]"#,
        // A list after a label, and the last two numbers of a line.
        r"^[^\d–�+-]*?(?<list>[(\[]*\d(?:[^A-Za-z]|bank)*)$",
        r"(?<from>N)[^\d.]\D*?(?<to>(?:\B[-+–�])?\d+(?:bank)?)\D*$",
    ];
    let number = r"(?:\B[-+–�])?\d+(?:\.\d+|bank)?";
    forms.map(|form| Regex::new(&form.replace('N', number)).expect("the pattern is valid"))
});

/// The bank, with a digit so that no pattern skips it as a word.
const BANK: &str = "0bank";

const NOT_ALIKE: &str = "this stands with the moves, but is not written like them";

/// A line that is not blank, with its number.
type Line<'a> = (u64, &'a str);

impl GameReader {
    /// The game of a text that is wholly a list. A frog that has several moves is an error.
    pub(super) fn list(self, text: &str) -> Reading {
        let game = self.likeliest_list(text)?;
        let Some((_, cause @ MoveError::Ambiguous(from))) = game.illegal else {
            return Ok(game);
        };
        let Puzzle { rules, start, .. } = self.puzzle;
        let board = game.moves.last().map_or(start, |mv| mv.item.1);
        let moves = rules.moves(board).filter(|mv| mv.from() == from);
        let moves = Vec::from_iter(moves.map(|mv| mv.display(self.numbering).to_string()));
        let (number, moves) = (game.moves.len() + 1, moves.join(", or "));
        let (line, cause) = (first_line(text), cause.display(self.numbering));
        Err(format!(
            "the list at line {line}, move {number}: {cause}\n  help: write {moves}"
        ))
    }

    /// The reading of `text` that is a solution. Failing that, it is the one that
    /// [`Numbering::parse_moves`] gives, if no other is likely or begins with a legal move.
    fn likeliest_list(self, text: &str) -> Reading {
        let (puzzle, numbering) = (self.puzzle, self.numbering);
        let play = |moves: &Vec<WrittenMove>| {
            let attempts = moves.iter().map(|&mv| Attempt::Move(mv));
            Transcript::play(puzzle, attempts.map(|item| OnLine { item, line: None }))
        };
        let parse = |text: &str| numbering.parse_moves(text).map(Vec::from_iter);
        let plain = parse(text).map_err(|error| error.to_string());
        if let Some(game) = plain.as_ref().ok().map(play).filter(|game| game.is_solved) {
            return Ok(game);
        }
        let (others, is_likely) = other_spellings(text);
        let mut others = Vec::from_iter(others.iter().flat_map(|text| parse(text)));
        others.retain(|moves| Ok(moves) != plain.as_ref());
        if let Some(moves) = others.iter().find(|moves| play(moves).is_solved) {
            let note = format!("The text is read as {}.", describe(moves, numbering));
            return Ok(play(moves).with_note(note));
        }
        let plain = plain?;
        let is_rival = |moves: &&_| is_likely || !play(moves).moves.is_empty();
        // Lines with several frogs may be boards in other digits, or moves with counts.
        let lines = text.lines().filter(|line| has_number(line)).count();
        let has_rows = plain.iter().any(|mv| mv.to.is_none()) && ![1, plain.len()].contains(&lines);
        let other = match others.iter().find(is_rival) {
            Some(other) => describe(other, numbering) + ", and neither is a solution",
            None if has_rows => "rows with other numbers in them".into(),
            None => return Ok(play(&plain)),
        };
        let cause = format!(
            "the list may be {}, or {other}",
            describe(&plain, numbering)
        );
        Err(at(first_line(text), cause) + "\n  help: write each move as 2-3")
    }

    /// The solution among other `text`, or why the moves of the first form that it has are none.
    pub(super) fn pick_moves(self, text: &str) -> Option<Reading> {
        let text = regex!(r"(?i)\b(bank|null)\b").replace_all(text, BANK);
        let lines = (1..).zip(text.lines());
        let lines = Vec::from_iter(lines.filter(|(_, line)| line.contains(is_text)));
        let is_found = |form: &&Regex| lines.iter().any(|(_, line)| form.is_match(line));
        // A text with moves that are joined by a word or an arrow has no others.
        let (joined, others) = FORMS.split_at(3);
        let mut forms = Vec::from_iter(joined.iter().filter(is_found));
        if forms.is_empty() {
            forms.extend(others.iter().filter(is_found));
        }
        let play = |form| self.pick_in_form(form, &lines);
        forms.into_iter().map(play).min_by_key(Result::is_err)
    }

    fn pick_in_form(self, form: &Regex, lines: &[Line<'_>]) -> Reading {
        let numbering = self.numbering;
        // Any output has stray numbers. So in the forms that fit any line's end, all lines must have the
        // same words, and one move is too few.
        let is_loose = form.as_str().ends_with('$');
        let (mut attempts, mut usual, mut first_irregular) = (Vec::new(), [None, None], None);
        for &(line, text) in lines {
            let around = Vec::from_iter(form.split(text));
            let has_broken_end = has_broken_end(&around);
            for (index, phrase) in form.captures_iter(text).enumerate() {
                // Text before a move may hide another, unless each has as many numbers and commas there.
                let (before, shares_line) = (around[index], index > 0);
                let shape = (
                    regex!(r"\d+").find_iter(before).count(),
                    shares_line.then(|| (before.matches(',').count(), words(before).is_empty())),
                    is_loose.then(|| words(text)),
                );
                let usual = usual[usize::from(shares_line)].get_or_insert(shape.clone());
                if *usual != shape || has_broken_end {
                    first_irregular.get_or_insert((attempts.len(), line));
                }
                let cause =
                    || format!("this is no move if stones count from {}", numbering.first());
                let moves = phrase_moves(numbering, &phrase).ok_or_else(|| at(line, cause()))?;
                attempts.extend(moves.into_iter().map(|mv| OnLine::new(mv, line)));
            }
        }
        let game = Transcript::first_of(self.puzzle, &attempts)?;
        if !game.is_solved || is_loose && game.moves.len() < 2 {
            let (line, how) = game.failure(numbering);
            let cause = format!("moves among other text count only as a solution, and {how}");
            return Err(at(line.unwrap_or(1), cause));
        }
        let irregular = first_irregular.filter(|&(index, _)| index < game.moves.len());
        let skipped = skipped_line(lines, &attempts, game.moves.len());
        match irregular.map(|(_, line)| line).or(skipped) {
            Some(line) => Err(at(line, NOT_ALIKE)),
            None => Ok(game),
        }
    }
}

/// Whether `line` has a number outside a comment.
fn has_number(line: &str) -> bool {
    regex!(r"^[^#]*\d").is_match(line)
}

/// The first line with such a number, or else 1.
pub fn first_line(text: &str) -> u64 {
    text.lines().position(has_number).unwrap_or(0) as u64 + 1
}

/// What a text with no words may also mean: frogs, if the same marks stand between all numbers; pairs,
/// if the same stand within each pair; and a list without its line numbers. The flag says that pairs
/// are likely, since commas stand only within them.
fn other_spellings(text: &str) -> (Vec<String>, bool) {
    let (end, mut spellings) = (regex!(r"\d+|(?i:bank)"), Vec::new());
    let ends = Vec::from_iter(end.find_iter(text).map(|end| end.as_str()));
    let joints = end
        .split(text)
        .map(|it| it.replace([' ', '\t', '"', '\''], ""));
    let joints = Vec::from_iter(joints);
    let inner = joints.get(1..ends.len()).unwrap_or_default();
    let is_regular = |size| inner.iter().step_by(size).all(|it| *it == inner[0]);
    let is_marks = |joint: &String| regex!(r"^([,;.()\[\]\s]|->)*$").is_match(joint);
    let has_pairs = !is_regular(1) && is_regular(2) && ends.len() % 2 == 0;
    if joints.iter().all(is_marks) && inner.first().is_none_or(|it| it != "->") {
        spellings.extend(is_regular(1).then(|| ends.join(",")));
        // In `1. 2`, the 1 numbers the line.
        if is_regular(1) && ends.len() % 2 == 0 || has_pairs && !inner[0].contains(['.', ')']) {
            spellings.push(ends.chunks(2).map(|it| it.join("-") + "\n").collect());
        }
    }
    let is_numbered = joints[0].trim().is_empty();
    spellings.extend(is_numbered.then(|| replace_line_numbers(text, "")));
    (spellings, has_pairs && inner[0] == "," && inner[1] != "\n")
}

/// `the frogs 1, 2, 3 and so on`, `the moves 1 to 2, 3 to 1`.
fn describe(moves: &[WrittenMove], numbering: Numbering) -> String {
    const SHOWN: usize = 3;
    let are_frogs = moves.iter().all(|mv| mv.to.is_none());
    let noun = if are_frogs { "frogs" } else { "moves" };
    let shown = (moves.iter().take(SHOWN)).map(|mv| mv.display(numbering).to_string());
    let more = moves.get(SHOWN).map_or("", |_| " and so on");
    format!("the {noun} {}{more}", Vec::from_iter(shown).join(", "))
}

/// Whether the text `around` a line's moves has one more item before the first or after the last, as in
/// `(2, 3), (4, None)`.
fn has_broken_end(around: &[&str]) -> bool {
    let [first, joint, .., last] = around else {
        return false;
    };
    let items = [first.strip_suffix(joint), last.strip_prefix(joint)];
    !joint.trim().is_empty() && items.iter().flatten().any(|item| item.contains(is_text))
}

/// A line that gives no move, but is among those that give the first `length`, or is next to one that
/// gives any and is worded like it.
fn skipped_line(lines: &[Line<'_>], attempts: &[OnLine<Attempt>], length: usize) -> Option<u64> {
    let used = Vec::from_iter(attempts.iter().flat_map(|mv| mv.line));
    let game = *used.first()?..*used.get(length.checked_sub(1)?)?;
    let is_used = |(line, _): Line<'_>| used.binary_search(&line).is_ok();
    lines.windows(2).find_map(|pair| {
        let (_, model) = *pair.iter().find(|&&line| is_used(line))?;
        let (line, text) = *pair.iter().find(|&&line| !is_used(line))?;
        let (words, usual) = (words(text), words(model));
        let most = usual.len() + usize::from(!usual.is_empty() || text.contains(','));
        let is_alike = text.contains(is_digit) && words.is_superset(&usual) && words.len() <= most;
        (is_alike || game.contains(&line)).then_some(line)
    })
}

/// The moves of a phrase, unless one of its ends is no stone.
fn phrase_moves(numbering: Numbering, phrase: &Captures<'_>) -> Option<Vec<Attempt>> {
    let part = |name| Some(phrase.name(name)?.as_str().replace(BANK, "bank"));
    if let Some(list) = part("list") {
        let moves = numbering.parse_moves(&list).ok()?;
        return Some(moves.map(Attempt::Move).collect());
    }
    let text = format!("{},{}", part("from")?, part("to").unwrap_or_default());
    let mv = numbering.parse_move(&text).ok()?;
    Some(Vec::from([match part("hop") {
        Some(hop) => Attempt::Hop(mv.from, hop.parse().ok()?),
        None => Attempt::Move(mv),
    }]))
}
