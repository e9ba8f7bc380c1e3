//! A game's verdict in words.

use frogtable::{Landing, MoveError, Numbering, Rating, WrittenMove};

use super::reviewer::{Review, Turn};
use crate::answer::{Attempt, OnLine};
use crate::notation::{Notation, count};

/// One line: the moves against par, the faults, and how the game was read.
pub fn summary(review: &Review, notation: Notation) -> String {
    let mut sentences = vec![score(review)];
    let faults = faults(review, notation);
    if faults.is_empty() && review.task.par.is_some() && !review.is_solved {
        sentences.push("There is no mistake, but the game stops early.".into());
    }
    sentences.extend(
        faults
            .iter()
            .enumerate()
            .map(|(i, (number, fault))| match i {
                0 => format!("The first mistake is move {number}: {fault}."),
                _ => format!("Then move {number}: {fault}."),
            }),
    );
    sentences.extend_from_slice(&review.notes);
    sentences.join(" ")
}

fn score(review: &Review) -> String {
    let moves = count(review.turns.len() as u64, "move");
    match (review.is_solved, review.task.par) {
        _ if review.is_optimal() => format!("Solved in {moves}, which is par."),
        (true, Some(par)) => format!("Solved in {moves}; par is {par}."),
        (false, Some(par)) => format!("Not solved after {moves}; par is {par}."),
        (_, None) => format!("Not solved after {moves}; the start is a dead end."),
    }
}

/// The first slow move, the move to a dead end and the illegal move, each with its number.
fn faults(review: &Review, notation: Notation) -> Vec<(u64, String)> {
    let mistakes = (review.mistakes().enumerate())
        .filter(|(i, turn)| *i == 0 || turn.played.rating == Rating::DeadEnd)
        .map(|(_, turn)| (turn.number, mistake(turn, notation.numbering)));
    let illegal = review.illegal.map(|(attempt, error)| {
        let has_banks = review.task.rules.banks();
        (
            review.next_number(),
            illegal(attempt, error, has_banks, notation),
        )
    });
    mistakes.chain(illegal).collect()
}

fn mistake(turn: &Turn, numbering: Numbering) -> String {
    let mv = turn.played.mv.display(numbering);
    let Some(best) = turn.best.map(|best| best.display(numbering)) else {
        return format!("{mv} comes after the goal was reached");
    };
    match turn.played.rating {
        Rating::Slower(loss) => format!("{mv} takes {} more than {best}", count(loss, "move")),
        _ => format!("{mv} leads to a dead end, where {best} leads to the goal"),
    }
}

fn illegal(
    attempt: OnLine<Attempt>,
    error: MoveError,
    has_banks: bool,
    notation: Notation,
) -> String {
    let numbering = notation.numbering;
    let frog = |from| WrittenMove { from, to: None }.display(numbering);
    let subject = match attempt.item {
        Attempt::Move(WrittenMove { to: None, .. }) => "the move".into(),
        Attempt::Move(written) => written.display(numbering).to_string(),
        Attempt::Hop(from, hop) => format!("the hop of {hop} from {}", frog(from)),
        Attempt::Board(board) => format!("'{}'", notation.legend.display(board)),
    };
    let place = attempt.line.map(|line| format!(" on line {line}"));
    let advice = match (attempt.item, error) {
        (Attempt::Move(WrittenMove { from, to }), MoveError::NoSuchStone(stone))
            if has_banks && stone != from && to == Some(Landing::Stone(stone)) =>
        {
            format!("; to leave the river, write {}-bank", frog(from))
        }
        _ => String::new(),
    };
    let (place, reason) = (place.unwrap_or_default(), error.display(numbering));
    format!("{subject}{place} is illegal, because {reason}{advice}")
}
