//! The optimal solutions from the start: how many they are, and each of them.

use std::iter::FusedIterator;
use std::vec::Vec;
use std::{fmt, mem};

use num_bigint::BigUint;

use super::Explorer;
use super::board_map::BoardMap;
use crate::common::memory::MemoryError;
use crate::frogs::rules::{Board, Move};
use crate::frogs::table::{Outcome, Table};

impl<'a> Explorer<'a> {
    /// The exact number of optimal solutions from the start: 0 if it is dead, and 1 if it is the goal.
    ///
    /// # Errors
    /// If the work does not fit in memory.
    pub fn solution_count(&self) -> Result<SolutionCount, MemoryError> {
        let (table, meter) = (self.table, self.meter());
        // The boards so many optimal moves from the start, each with the number of ways to it.
        let mut level = BoardMap::<BigUint>::new(table.start(), 1, &meter)?;
        *level.entry(table.start())? += 1u8;
        for _ in 0..distance(&table, table.start()).unwrap_or(0) {
            // The heap bytes of a count, with room to grow and the allocator's own.
            let count_bytes = level.values().map(BigUint::bits).max().unwrap_or(0) / 4 + 32;
            let counts = level.len();
            let mut next = BoardMap::new(table.start(), counts, &meter)?;
            level.try_for_each(|board, ways| {
                let _counts = meter.reserve((counts + next.len()) as u64 * count_bytes)?;
                for (_, successor) in optimal_moves(table, board) {
                    *next.entry(successor)? += &ways;
                }
                Ok(())
            })?;
            level = next;
        }
        Ok(SolutionCount(mem::take(level.entry(table.goal())?)))
    }

    /// Every optimal solution from the start, each as its moves with the board after them.
    ///
    /// They come in canonical order, so the first is [`Table::line`]. Only one is held at a time.
    ///
    /// ```
    /// # #[cfg(feature = "tables")] {
    /// use frogtable::{explore::Explorer, tables::SWAP_3};
    ///
    /// let solutions = Explorer::new(SWAP_3).solutions();
    /// let openings: Vec<_> = solutions.map(|line| line[0].0.to_string()).collect();
    /// assert_eq!(openings, ["2 to 3", "4 to 3"]);
    /// # }
    /// ```
    pub fn solutions(&self) -> Solutions<'a> {
        let (table, line) = (self.table, completed(self.table, Vec::new()));
        Solutions { table, line }
    }
}

fn distance(table: &Table<'_>, board: Board) -> Option<u16> {
    table.probe(board).ok().and_then(Outcome::distance)
}

/// The moves that lead one nearer, in canonical order, each with the board after it.
fn optimal_moves(table: Table<'_>, board: Board) -> impl Iterator<Item = (Move, Board)> {
    let nearer = distance(&table, board).and_then(|distance| distance.checked_sub(1));
    let moves = (table.rules().moves(board)).map(move |mv| (mv, mv.apply(board)));
    moves.filter(move |&(_, after)| nearer.is_some() && distance(&table, after) == nearer)
}

/// The optimal solutions from a board. Made by [`Explorer::solutions`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Solutions<'a> {
    table: Table<'a>,
    /// The next solution, if there is one.
    line: Option<Vec<(Move, Board)>>,
}

/// `line`, extended to the goal by first optimal moves. Only a dead start has no such way.
fn completed(table: Table<'_>, mut line: Vec<(Move, Board)>) -> Option<Vec<(Move, Board)>> {
    let mut board = line.last().map_or(table.start(), |step| step.1);
    while let Some(step) = optimal_moves(table, board).next() {
        line.push(step);
        board = step.1;
    }
    (board == table.goal()).then_some(line)
}

impl Iterator for Solutions<'_> {
    type Item = Vec<(Move, Board)>;

    fn next(&mut self) -> Option<Self::Item> {
        let solution = self.line.take()?;
        // The next solution leaves this one at the last move that has a later alternative.
        self.line = (0..solution.len()).rev().find_map(|i| {
            let (before, played) = (&solution[..i], solution[i]);
            let board = before.last().map_or(self.table.start(), |step| step.1);
            let alternative = optimal_moves(self.table, board)
                .skip_while(|&step| step != played)
                .nth(1)?;
            completed(self.table, [before, &[alternative]].concat())
        });
        Some(solution)
    }
}

impl FusedIterator for Solutions<'_> {}

/// A number of solutions, which can outgrow 128 bits. It prints in decimal.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SolutionCount(BigUint);

impl SolutionCount {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        (&self.0).try_into().ok()
    }
}

impl fmt::Display for SolutionCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
