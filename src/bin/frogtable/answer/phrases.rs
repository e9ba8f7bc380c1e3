//! Picks moves out of other text. That may be a guess, so they count only if they are a solution.

use std::sync::LazyLock;

use frogtable::Numbering;
use regex_lite::{Captures, Regex};

use super::game::{Attempt, OnLine, Transcript, Unreadable, at};
use super::normalise::{is_digit, is_text};
use super::scan::words;
use crate::puzzle::Puzzle;

/// The forms of a move. `N` is [`BANK`], or a number with its sign and its fraction, which no stone has.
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

/// A line that is not blank, with its number.
type Line<'a> = (u64, &'a str);

/// The solution in `text`, or why the moves of the first form that it has are none.
pub fn solution(
    puzzle: Puzzle,
    numbering: Numbering,
    text: &str,
) -> Option<Result<Transcript, Unreadable>> {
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
    let play = |form| play(puzzle, numbering, form, &lines);
    forms.into_iter().map(play).min_by_key(Result::is_err)
}

fn play(
    puzzle: Puzzle,
    numbering: Numbering,
    form: &Regex,
    lines: &[Line<'_>],
) -> Result<Transcript, Unreadable> {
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
            let cause = || format!("this is no move if stones count from {}", numbering.first());
            let moves = read(numbering, &phrase).ok_or_else(|| at(line, cause()))?;
            attempts.extend(moves.into_iter().map(|mv| OnLine::new(mv, line)));
        }
    }
    let game = Transcript::first_of(puzzle, &attempts)?;
    if !game.is_solved || is_loose && game.moves.len() < 2 {
        let explain = |how| format!("moves among other text count only as a solution, and {how}");
        return Err(game.decline(1, numbering, explain));
    }
    let irregular = first_irregular.filter(|&(index, _)| index < game.moves.len());
    match irregular
        .map(|(_, line)| line)
        .or(skipped_line(lines, &attempts, game.moves.len()))
    {
        Some(line) => Err(at(
            line,
            "this stands with the moves, but is not written like them",
        )),
        None => Ok(game),
    }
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
fn read(numbering: Numbering, phrase: &Captures<'_>) -> Option<Vec<Attempt>> {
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
