//! A search of only the boards that one board leads to.
//!
//! Breadth-first search from the start finds the *ball* of boards within some radius, and a search
//! backward from the goal then answers the boards of that ball. A board at depth `k` whose distance
//! in the ball is `d` is answered exactly if `k + d ≤ radius`, since every line that short stays in
//! the ball. If no move leaves the ball, all its boards are answered exactly.

use std::collections::hash_map::Entry;
use std::vec::Vec;
use std::{mem, vec};

use rustc_hash::FxHashMap;

use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::frogs::rules::{Board, FrogPuzzle, Moves};
use crate::frogs::search::{better, for_each_predecessor};
use crate::frogs::storage::Answer;
use crate::frogs::table::owned::OwnedTable;

/// A table that is exact for the start, its successors and their optimal lines, and for no other board
/// for certain. Each board that is visited is taken from `boards_left`, and `None` means that ran out.
pub fn solve(
    puzzle: FrogPuzzle,
    boards_left: &mut u64,
    meter: &Meter,
) -> Result<Option<OwnedTable>, MemoryError> {
    search(puzzle, boards_left, 0, meter)
}

/// A table that is exact for every board that the start leads to, and leaves out all others.
pub fn solve_reachable(puzzle: FrogPuzzle, meter: &Meter) -> Option<OwnedTable> {
    let mut boards_left = u64::MAX;
    search(puzzle, &mut boards_left, usize::MAX, meter).ok()?
}

/// Tries to answer once the ball has `next_attempt` boards, or no move leaves it.
fn search(
    puzzle: FrogPuzzle,
    boards_left: &mut u64,
    mut next_attempt: usize,
    meter: &Meter,
) -> Result<Option<OwnedTable>, MemoryError> {
    let FrogPuzzle { rules, start, goal } = puzzle;
    let mut ball = meter.track(FxHashMap::from_iter([(start, Answer::DEAD)]));
    let (mut frontier, mut next_frontier) = (meter.track(vec![start]), meter.track(Vec::new()));
    for radius in 1..u16::MAX {
        while let Some(board) = frontier.pop() {
            ball.make_room(Moves::MAX)?;
            next_frontier.make_room(Moves::MAX)?;
            for mv in rules.moves(board) {
                if let Entry::Vacant(slot) = ball.entry(mv.apply(board)) {
                    if *boards_left == 0 {
                        return Ok(None);
                    }
                    *boards_left -= 1;
                    next_frontier.push(*slot.key());
                    slot.insert(Answer::DEAD);
                }
            }
        }
        mem::swap(&mut frontier, &mut next_frontier);

        // Attempts come each time that the ball doubles, so together they cost twice the last.
        if frontier.is_empty() || (ball.len() >= next_attempt && ball.contains_key(&goal)) {
            next_attempt = 2 * ball.len();
            let solvable = answer_within(&mut ball, puzzle)?;
            let is_exact = |board| ball[&board] != Answer::DEAD && ball[&board].distance() < radius;
            if frontier.is_empty() || rules.moves(start).all(|mv| is_exact(mv.apply(start))) {
                let answers = ball.drain().filter(|&(_, answer)| answer != Answer::DEAD);
                return OwnedTable::sorted(puzzle, answers, solvable, meter).map(Some);
            }
        }
    }
    Ok(None)
}

/// Gives each board of the ball its best answer among the lines that stay in the ball, and counts
/// those that have one.
fn answer_within(
    ball: &mut MeteredMap<'_, Board, Answer>,
    FrogPuzzle { rules, goal, .. }: FrogPuzzle,
) -> Result<u64, MemoryError> {
    ball.values_mut().for_each(|answer| *answer = Answer::DEAD);
    let mut queue = ball.meter().filled(goal, ball.len() as u64)?;
    queue.clear();
    if let Some(answer) = ball.get_mut(&goal) {
        *answer = Answer::GOAL;
        queue.push(goal);
    }
    let mut next = 0;
    while let Some(&board) = queue.get(next) {
        let distance = ball[&board].distance();
        next += 1;
        for_each_predecessor(rules, board, |predecessor, mv, frog| {
            let new = Answer::new(distance.saturating_add(1), mv.code);
            match ball.get_mut(&predecessor) {
                Some(old @ &mut Answer::DEAD) => {
                    *old = new;
                    queue.push(predecessor);
                }
                Some(old) => *old = better(rules, *old, new, frog),
                None => {}
            }
        });
    }
    Ok(queue.len() as u64)
}
