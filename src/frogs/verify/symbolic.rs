//! The proof of a table on its diagram, which lists no board. It needs rules with no backward hops.
//!
//! Let `A` be a board's stored answer, and `D = ⌊A / 256⌋` its distance. A legal move `m` from `S` to
//! a solvable board `T` offers `S` the answer `256 · (1 + D(T)) + code(m)`. Move codes sort in
//! canonical order, so the right answer for `S` is the least that it is offered. Define
//!
//! ```text
//! excess(S, m) = A(S) − (256 · (1 + D(T)) + code(m))        or ∞ if `S` is stored as dead
//! ```
//!
//! A table whose goal is solved is then right if and only if:
//!
//! 1. every answer is positive;
//! 2. no excess is positive, so no move is better than the stored one;
//! 3. each solvable board but the goal has a move of excess 0, which is the stored one.
//!
//! A board's moves have different codes, so at most one has excess 0. By 1, none of the goal's has.
//! So 3 holds if the moves of excess 0 number one less than the solvable boards. One pass over pairs
//! of nodes finds the largest excess, and the number of moves that have it.

use std::vec::Vec;

use rustc_hash::FxHashMap;

use super::VerifyError;
use crate::common::memory::{MemoryError, Meter, MeteredMap};
use crate::frogs::diagram::{Diagram, Edge, branch};
use crate::frogs::rules::{Board, Frog, Hops, Landing, Move, Rules, Stone};
use crate::frogs::storage::Fault;
use crate::frogs::table::Table;

impl Table<'_> {
    pub(crate) fn has_symbolic_proof(&self) -> bool {
        self.is_compact() && !self.rules().backward()
    }

    /// What [`check_each_board`](Self::check_each_board) proves, on the table's diagram.
    pub(crate) fn check_symbolically(
        &self,
        meter: &Meter,
    ) -> Result<Result<(), VerifyError>, MemoryError> {
        let Some(board) = find_wrong_board(self, &Diagram::of(self, meter)?)? else {
            return Ok(Ok(()));
        };
        // If a probe finds nothing wrong, the board's path weighs too much to have an answer.
        let fault = (self.probe(board).ok()).and_then(|stored| self.check(board, stored).err());
        Ok(Err(fault.unwrap_or(VerifyError(Fault::EmptyEntry(board)))))
    }
}

/// The largest of some numbers, and how many of them are that large.
#[derive(Clone, Copy)]
struct Max {
    value: i64,
    count: u64,
}

impl Max {
    /// Further from 0 than any sum of weights.
    const INFINITY: i64 = 1 << 48;
    const OF_NOTHING: Self = Self {
        value: -Self::INFINITY,
        count: 0,
    };

    fn plus(self, weight: i32) -> Self {
        let value = self.value + i64::from(weight);
        Self { value, ..self }
    }

    fn merge(self, other: Self) -> Self {
        let value = self.value.max(other.value);
        let count = |max: Self| if max.value == value { max.count } else { 0 };
        Self {
            value,
            count: count(self) + count(other),
        }
    }
}

/// A legal move, with the stones from one end of it to the other before and after it.
#[derive(Clone, Copy)]
struct Window {
    before: Board,
    after: Board,
    code: u8,
}

/// Every legal move, in every setting, whose leftmost stone is `first`.
fn windows(rules: Rules, stones: u8, first: u8) -> Vec<Window> {
    let mut windows = Vec::new();
    for length in 1..=(Hops::MAX + 1).min(stones - first) {
        let empty = |count: u8| Board(0).extended(None, count.into());
        let shift = 2 * (stones - first - length);
        let mask = empty(length).0 << shift;
        for before in empty(length).all_of_same_length() {
            let board = Board((empty(stones).0 & !mask) | (before.0 << shift));
            let fills_window = |mv: &Move| {
                let to = match mv.to() {
                    Landing::Stone(to) => to,
                    Landing::Bank => Stone(if mv.hop() < 0 { 0 } else { stones - 1 }),
                };
                (mv.from().min(to).0, mv.from().max(to).0) == (first, first + length - 1)
            };
            windows.extend(rules.moves(board).filter(fills_window).map(|mv| Window {
                before,
                after: Board((mv.apply(board).0 & mask) >> shift),
                code: mv.code,
            }));
        }
    }
    windows
}

struct Proof<'a> {
    answers: &'a Diagram<'a>,
    distances: &'a Diagram<'a>,
    /// For each stone, the windows that begin there.
    windows: &'a [Vec<Window>],
    /// The results of [`Self::over`], by its two nodes and whether the move is still to come.
    memo: MeteredMap<'a, (u32, u32, bool), Max>,
}

impl Proof<'_> {
    /// The largest `A − 256 · D` over the stones from `stone` on, where `answer` and `distance` are
    /// what is left of `A` and `D`. If a move is `pending`, it is over all moves among those stones
    /// too, and is their excess. Only boards whose next stones are `prefix` count.
    fn over(
        &mut self,
        (answer, distance): (Edge, Edge),
        stone: usize,
        pending: bool,
        prefix: &[Option<Frog>],
    ) -> Result<Max, MemoryError> {
        let weight = answer.weight - 256 * distance.weight;
        let once = |value| Ok(Max { value, count: 1 });
        if distance.is_dead() || (pending && answer.node == Edge::END.node) {
            return Ok(Max::OF_NOTHING);
        } else if answer.node == Edge::END.node {
            return once(weight.into());
        } else if answer.is_dead() && prefix.is_empty() {
            return once(Max::INFINITY);
        }
        let key = (answer.node, distance.node, pending);
        if let (Some(max), []) = (self.memo.get(&key), prefix) {
            return Ok(max.plus(weight));
        }

        let mut max = Max::OF_NOTHING;
        let (answers, distances) = (self.answers, self.distances);
        let after = |count: usize| prefix.get(count..).unwrap_or_default();
        for next in (0..3).filter(|&next| prefix.first().is_none_or(|&only| branch(only) == next)) {
            let edges = (
                answers.follow(answer, next),
                distances.follow(distance, next),
            );
            max = max.merge(self.over(edges, stone + 1, pending, after(1))?);
        }
        let windows: &[_] = if pending { &self.windows[stone] } else { &[] };
        for window in windows {
            if agrees(window.before, prefix) {
                let edges = (
                    answers.follow_run(answer, window.before),
                    distances.follow_run(distance, window.after),
                );
                let length = window.before.stone_count();
                let rest = self.over(edges, stone + length, false, after(length))?;
                max = max.merge(rest.plus(-256 - i32::from(window.code)));
            }
        }
        if prefix.is_empty() {
            self.memo.remember(key, max.plus(-weight))?;
        }
        Ok(max)
    }
}

/// Whether `board` and `prefix` have the same stones, as far as both go.
fn agrees(board: Board, prefix: &[Option<Frog>]) -> bool {
    board.stones().zip(prefix).all(|(a, &b)| a == b)
}

/// A board whose path weighs so much that its answer is 0 or less, if there is one.
fn find_nonpositive(answers: &Diagram<'_>) -> Result<Option<Board>, MemoryError> {
    // For each node, its least value, and the branch that leads there.
    let mut least = answers.meter().filled((0, 0), answers.nodes.len() as u64)?;
    for (id, node) in answers.nodes.iter().enumerate() {
        let live = (0..3).zip(node).filter(|(_, edge)| !edge.is_dead());
        let values = live.map(|(branch, edge)| (edge.weight + least[edge.node as usize].0, branch));
        least[id] = values.min().unwrap_or_default();
    }
    let (mut edge, mut board) = (answers.root, Board(0));
    while edge.node > Edge::END.node {
        let branch = least[edge.node as usize].1;
        edge = answers.follow(edge, branch);
        board = Board((board.0 << 2) + branch as u64 + 1);
    }
    Ok((edge.weight <= 0).then_some(board))
}

/// A board whose answer does not follow from those of its successors, if there is one.
fn find_wrong_board(table: &Table, answers: &Diagram) -> Result<Option<Board>, MemoryError> {
    if let Some(board) = find_nonpositive(answers)? {
        return Ok(Some(board));
    }
    let (distances, path_counts) = (&answers.distances()?, answers.path_counts()?);
    let stones = table.stones.get();
    let mut proof = Proof {
        answers,
        distances,
        windows: &Vec::from_iter((0..stones).map(|first| windows(table.rules(), stones, first))),
        memo: answers.meter().track(FxHashMap::default()),
    };
    let mut has_wrong_board = |prefix: &[Option<Frog>]| {
        let rest = (prefix.iter()).fold(answers.root, |edge, &stone| {
            answers.follow(edge, branch(stone))
        });
        let has_goal = agrees(table.goal(), prefix);
        let needed = path_counts[rest.node as usize] - u64::from(has_goal);
        let max = proof.over((answers.root, distances.root), 0, true, prefix)?;
        Ok(max.value > 0 || needed != if max.value == 0 { max.count } else { 0 })
    };

    if !has_wrong_board(&[])? {
        return Ok(None);
    }
    // Narrow it down a stone at a time. If the next is neither frog, it is a gap.
    let mut board = [None; Board::MAX_STONES];
    for stone in 0..stones.into() {
        for next in [Some(Frog::Left), Some(Frog::Right), None] {
            board[stone] = next;
            if has_wrong_board(&board[..=stone])? {
                break;
            }
        }
    }
    Ok(Board::from_stones(&board[..stones.into()]).ok())
}
