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

use super::budget::{Budget, Budgeted, MemoryError};
use super::search::{Progress, better, for_each_predecessor};
use crate::puzzle::{Board, Moves, Rules};
use crate::storage::Answer;
use crate::table::owned::OwnedTable;

/// A table that is exact for `start`, its successors and their optimal lines, and for no other board
/// for certain. Each board that is met is taken from `allowance`, and `None` means that it ran out.
pub fn solve(
    rules: Rules,
    [start, goal]: [Board; 2],
    allowance: &mut u64,
    budget: Budget,
) -> Result<Option<OwnedTable>, MemoryError> {
    let mut ball = FxHashMap::from_iter([(start, Answer::DEAD)]);
    let (mut frontier, mut next_frontier) = (vec![start], Vec::new());
    let mut next_attempt = 0;
    for radius in 1..u16::MAX {
        while let Some(board) = frontier.pop() {
            budget.holding(frontier.bytes()).grow_both(
                Moves::MAX,
                &mut ball,
                &mut next_frontier,
            )?;
            for mv in rules.moves(board) {
                if let Entry::Vacant(slot) = ball.entry(mv.apply(board)) {
                    if *allowance == 0 {
                        return Ok(None);
                    }
                    *allowance -= 1;
                    next_frontier.push(*slot.key());
                    slot.insert(Answer::DEAD);
                }
            }
        }
        mem::swap(&mut frontier, &mut next_frontier);

        // Attempts come each time that the ball doubles, so together they cost twice the last.
        if frontier.is_empty() || (ball.len() >= next_attempt && ball.contains_key(&goal)) {
            next_attempt = 2 * ball.len();
            let budget = budget.holding(ball.bytes() + frontier.bytes() + next_frontier.bytes());
            let end = answer_within(&mut ball, rules, goal, budget)?;
            let is_exact = |board| ball[&board] != Answer::DEAD && ball[&board].distance() < radius;
            if frontier.is_empty() || rules.moves(start).all(|mv| is_exact(mv.apply(start))) {
                let answers = ball
                    .into_iter()
                    .filter(|&(_, answer)| answer != Answer::DEAD);
                let table = OwnedTable::from_answers(rules, goal, answers, end, budget)?;
                return Ok(Some(OwnedTable { start, ..table }));
            }
        }
    }
    Ok(None)
}

/// Gives each board of the ball its best answer among the lines that stay in the ball.
fn answer_within(
    ball: &mut FxHashMap<Board, Answer>,
    rules: Rules,
    goal: Board,
    budget: Budget,
) -> Result<Progress, MemoryError> {
    ball.values_mut().for_each(|answer| *answer = Answer::DEAD);
    let mut queue = budget.filled(goal, ball.len() as u64)?;
    queue.clear();
    if let Some(answer) = ball.get_mut(&goal) {
        *answer = Answer::GOAL;
        queue.push(goal);
    }
    let (mut next, mut distance) = (0, 0);
    while let Some(&board) = queue.get(next) {
        (next, distance) = (next + 1, ball[&board].distance());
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
    let solvable = queue.len() as u64;
    Ok(Progress { distance, solvable })
}
