//! A list of moves, whose punctuation may allow several readings.

use frogtable::{Numbering, WrittenMove};

use super::game::{Attempt, OnLine, Transcript, Unreadable, at};
use super::normalise::replace_line_numbers;
use crate::puzzle::Puzzle;

type Moves = Vec<WrittenMove>;

/// The reading of `text` that is a solution. Failing that, it is the one that
/// [`Numbering::parse_moves`] gives, if no other is likely or begins with a legal move.
pub fn read(puzzle: Puzzle, numbering: Numbering, text: &str) -> Result<Transcript, Unreadable> {
    let play = |moves: &Moves| {
        let attempts = moves.iter().map(|&mv| Attempt::Move(mv));
        let attempts = attempts.map(|item| OnLine { item, line: None });
        Transcript::play(puzzle, &Vec::from_iter(attempts))
    };
    let parse = |text: &str| numbering.parse_moves(text).map(Moves::from_iter);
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
    let (plain, is_rival) = (plain?, |it: &&Moves| {
        is_likely || !play(it).moves.is_empty()
    });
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
