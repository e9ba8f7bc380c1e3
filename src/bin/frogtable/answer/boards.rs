//! From the boards that a text shows to the game that they make, unless that is in doubt. An *inner*
//! board is neither the start nor the goal.

use std::collections::{BTreeMap, BTreeSet};

use frogtable::Board;

use super::game::{Attempt, OnLine, Reading, Transcript, at};
use super::scan::{Scan, Shown, Skipped};
use crate::puzzle::Puzzle;

/// The game, forward or backward, without its heading, its footer and its repeats.
pub fn game(puzzle: Puzzle, scan: &Scan) -> Reading {
    let (Puzzle { start, goal, .. }, boards) = (puzzle, &scan.boards);
    let attempt = |shown: &Shown| OnLine::new(Attempt::Board(shown.board), shown.line);
    let is_inner = |shown: &Shown| shown.board != start && shown.board != goal;
    let inner = boards.iter().position(is_inner);
    let Some((first, last)) = inner.zip(boards.iter().rposition(is_inner)) else {
        // Beside any word, the start and the goal may be a heading, and not a game of one move.
        let last = boards
            .last()
            .filter(|_| !scan.rest.contains(char::is_alphabetic));
        let wins = |last: &&Shown| Transcript::play(puzzle, [attempt(last)]).is_solved;
        return Ok(Transcript::play(puzzle, last.filter(wins).map(attempt)));
    };

    // A board next to the inner ones belongs to the game if it has one of their labels. The step to the
    // goal must also have no word that the other steps lack.
    let labels = BTreeSet::from_iter(boards.iter().filter(|it| is_inner(it)).map(|it| it.label));
    let words = |step: usize| boards[step].skipped.iter().flat_map(|it| &it.words);
    let steps =
        (1..boards.len()).filter(|&i| boards[i - 1].board != goal && boards[i].board != goal);
    let usual = BTreeSet::from_iter(steps.flat_map(words));
    let belongs = |index: usize, step: usize| {
        let shown = boards.get(index).filter(|it| labels.contains(&it.label));
        shown.is_some_and(|it| it.board == start || words(step).all(|word| usual.contains(word)))
    };
    let (before, after) = (first.wrapping_sub(1), last + 1);
    let is_backward = belongs(before, first)
        && boards[before..last].iter().rposition(|it| it.board == goal) == Some(0)
        && boards.get(after).is_some_and(|next| next.board == start);
    let end = (after..).find(|&i| !belongs(i, i) || is_backward && i > after);
    let game = &boards[first - usize::from(belongs(before, first))..end.unwrap_or(after)];
    if let Some(skipped) = broken_board(goal, scan, game) {
        let cause = "this is written like a line of the game, but is no board of this puzzle";
        return Err(at(skipped.line, cause));
    }

    // A board may be repeated, and each further solution may begin with the start.
    let (mut order, mut board) = (Vec::from_iter(game), start);
    if is_backward {
        order.reverse();
    }
    let mut left = order.len();
    order.retain(|shown| {
        left -= 1;
        let is_move = shown.board != board && ((board, shown.board) != (goal, start) || left == 0);
        board = if is_move { shown.board } else { board };
        is_move
    });
    let game = Transcript::first_of(puzzle, &Vec::from_iter(order.into_iter().map(attempt)))?;
    Ok(match is_backward {
        true => game.with_note("The boards are read backward, as they begin at the goal."),
        false => game,
    })
}

/// Text that may be meant as a board of `game`.
fn broken_board<'a>(goal: Board, scan: &'a Scan, game: &'a [Shown]) -> Option<&'a Skipped> {
    let length = game[1..].iter().position(|shown| shown.board == goal);
    let steps = game.windows(2).take(length.map_or(usize::MAX, |n| n + 1));

    // Nearly a board: within the game, or anywhere with no word of its own.
    let within = steps.clone().flat_map(|pair| &pair[1].skipped);
    let anywhere = scan.boards.iter().flat_map(|shown| &shown.skipped);
    let anywhere = anywhere
        .chain(&scan.footer)
        .filter(|it| scan.new_words(it) == 0);
    let near = within.chain(anywhere).find(|it| it.resembles_board);

    // Few new words, as in `Step 3: None`, unless every step has as much of such text. Steps that
    // repeat a board are compared among themselves, if there are several.
    let is_suspect = |it: &&Skipped| scan.new_words(it) <= (it.words.len() / 2).max(1);
    let suspects = |pair: &'a [Shown]| pair[1].skipped.iter().filter(is_suspect);
    let size = |pair: &'a [Shown]| suspects(pair).map(|it| it.size).sum::<usize>();
    let (repeats, moves): (Vec<_>, Vec<_>) = steps.partition(|it| it[0].board == it[1].board);
    let odd_step = |steps: &[&'a [Shown]], models: &[&'a [Shown]]| {
        let usual = models.iter().map(|pair| size(pair)).min()?;
        suspects(steps.iter().find(|pair| size(pair) > usual)?).next()
    };
    let models = if repeats.len() > 1 { &repeats } else { &moves };
    near.or(odd_step(&moves, &moves))
        .or(odd_step(&repeats, models))
}

/// Why `game`, which has a legal move and is no solution, may have been misread.
pub fn doubt(puzzle: Puzzle, scan: &Scan, game: &Transcript) -> Option<&'static str> {
    let Puzzle { rules, start, goal } = puzzle;
    let leads = |from, to| from == to || rules.move_between(from, to).is_ok();
    let last = game.moves.last()?;
    let line = game.illegal.map_or(last.line, |(attempt, _)| attempt.line);
    let label = scan.boards.iter().find(|it| Some(it.line) == line)?.label;
    let alike = Vec::from_iter(scan.boards.iter().filter(|it| it.label == label));
    if alike.iter().filter(|it| it.board != goal).count() < 2 {
        return Some("no other line is like this one");
    }
    let is_like_a_step = |it: &Skipped| scan.new_words(it) < it.words.len().min(2);
    let may_go_on = alike.last()?.board == goal || scan.footer.first().is_some_and(is_like_a_step);
    if game.illegal.is_none() && may_go_on || scan.footer.iter().any(|it| it.resembles_board) {
        return Some("later text may belong to it");
    }
    if let Some(Attempt::Board(row)) = game.illegal.map(|(attempt, _)| attempt.item) {
        let stones = Vec::from_iter(row.stones());
        let parts = stones.windows(start.stone_count());
        if (parts.flat_map(Board::from_stones)).any(|part| leads(last.item.1, part)) {
            return Some("the row may be a board and a count or a mark");
        }
    }

    // The boards of each label alone, and of all labels; forward and backward.
    let mut readings = BTreeMap::<_, Vec<Board>>::new();
    for shown in scan.boards.iter().filter(|shown| shown.board != goal) {
        for label in [Some(shown.label), None] {
            readings.entry(label).or_default().push(shown.board);
        }
    }
    let both_ways = |boards: Vec<Board>| [boards.iter().rev().copied().collect(), boards];
    // Whether some boards in a row lead from the start to one move from the goal.
    let solves = |boards: Vec<Board>| {
        let mut last = start;
        boards.into_iter().any(|board| {
            let follows = leads(last, board) || leads(start, board);
            last = if follows { board } else { start };
            leads(last, goal)
        })
    };
    let has_solution = scan.has_goal && readings.into_values().flat_map(both_ways).any(solves);
    has_solution.then_some("whether it solves depends on which lines belong to it")
}
