//! What the commands ask about one board: its distance, its rated moves and its solutions.

use std::collections::HashMap;
use std::iter;

use frogtable::{Board, Move, Numbering, Rating, Table};
use num_bigint::BigUint;

use crate::forward::Forward;
use crate::memory_limit::MemoryLimit;
use crate::notation::Step;
use crate::puzzle::Puzzle;

/// The distances of a puzzle's start, of its successors, and of the boards on their optimal lines.
#[derive(Clone, Copy)]
pub struct Distances<'a> {
    pub puzzle: Puzzle,
    pub found_in: FoundIn<'a>,
}

#[derive(Clone, Copy)]
pub enum FoundIn<'a> {
    Table(Table<'a>),
    Search(&'a Forward),
}

impl Distances<'_> {
    /// `None` for a dead board.
    pub fn of(&self, board: Board) -> Option<u16> {
        match self.found_in {
            FoundIn::Table(table) => table.probe(board).ok()?.distance(),
            FoundIn::Search(forward) => forward.distance(board),
        }
    }

    /// The distance of the start.
    pub fn par(&self) -> Option<u16> {
        self.of(self.puzzle.start)
    }

    /// A move on the start, with its rating.
    pub fn step(&self, (mv, after): (Move, Board), numbering: Numbering) -> Step {
        let distance = self.of(after);
        Step {
            distance: Some(distance),
            rating: match (self.par(), distance) {
                (None, _) => Rating::AlreadyLost,
                (_, None) => Rating::DeadEnd,
                (Some(before), Some(after)) if after < before => Rating::Best,
                (Some(before), Some(after)) => Rating::Slower((after - before).saturating_add(1)),
            },
            ..Step::best((mv, after), numbering)
        }
    }

    /// The moves that lead one nearer, in canonical order, each with the board after it.
    pub fn optimal_moves(self, board: Board) -> impl Iterator<Item = (Move, Board)> {
        let nearer = self.of(board).and_then(|distance| distance.checked_sub(1));
        (self.puzzle.moves(board))
            .filter(move |&(_, after)| nearer.is_some() && self.of(after) == nearer)
    }

    /// The optimal solutions in canonical order. Each leaves the one before it at the last move that
    /// has a later alternative.
    pub fn solutions(self) -> impl Iterator<Item = Vec<(Move, Board)>> {
        let end = move |line: &[(Move, Board)]| line.last().map_or(self.puzzle.start, |it| it.1);
        let complete = move |mut line: Vec<_>| {
            while let Some(next) = self.optimal_moves(end(&line)).next() {
                line.push(next);
            }
            (end(&line) == self.puzzle.goal).then_some(line)
        };
        iter::successors(complete(Vec::new()), move |line| {
            (0..line.len()).rev().find_map(|i| {
                let moves = self.optimal_moves(end(&line[..i]));
                let alternative = moves.skip_while(|&it| it != line[i]).nth(1)?;
                complete([&line[..i], &[alternative]].concat())
            })
        })
    }

    /// Their number in decimal, if it can be counted within the limit.
    pub fn solution_count(self, limit: MemoryLimit) -> Option<String> {
        if let FoundIn::Table(table) = self.found_in {
            return Some(limit.explorer(table).solution_count().ok()?.to_string());
        }
        // The boards so many optimal moves from the start, each with the number of ways to it. They are a
        // small part of those that the search holds.
        let mut level = HashMap::from([(self.puzzle.start, BigUint::from(1u8))]);
        for _ in 0..self.par()? {
            for (board, ways) in std::mem::take(&mut level) {
                for (_, after) in self.optimal_moves(board) {
                    *level.entry(after).or_default() += &ways;
                }
            }
        }
        Some(level.get(&self.puzzle.goal)?.to_string())
    }
}
