//! A user's own puzzle. `examples/puzzles` holds the published answers.

mod answers;
#[cfg(feature = "file")]
mod file;
mod mistakes;
mod other_rules;
mod proof;
mod search;
mod storage;
mod symmetry;

use std::cell::Cell;

use frogtable::generate::Compact;
use frogtable::tablebase::{OwnedTablebase, Puzzle, Solver, Tablebase};

use crate::common::graph::Graph;

fn both_forms<P: Puzzle>(puzzle: &P) -> [OwnedTablebase<'_, P>; 2] {
    [Compact::Fastest, Compact::Smallest]
        .map(|form| Solver::new(puzzle).with_compact(form).solve().unwrap())
}

/// Both forms, and then a table without dead ends.
fn each_kind<P: Puzzle>(puzzle: &P) -> [OwnedTablebase<'_, P>; 3] {
    let [fastest, smallest] = both_forms(puzzle);
    let solver = Solver::new(puzzle).with_compact(Compact::Smallest);
    [
        fastest,
        smallest,
        solver.without_dead_ends().solve().unwrap(),
    ]
}

/// The rules of one graph and then of another, as when a build script and its crate disagree.
struct Changing<'a>(Cell<&'a Graph>);

impl Puzzle for Changing<'_> {
    type State = usize;
    type Move = usize;

    fn starts(&self) -> impl IntoIterator<Item = usize> {
        self.0.get().starts()
    }

    fn is_goal(&self, state: usize) -> bool {
        self.0.get().is_goal(state)
    }

    fn moves(&self, state: usize) -> impl IntoIterator<Item = (usize, usize)> {
        self.0.get().moves(state)
    }

    fn key(&self, state: usize) -> u64 {
        self.0.get().key(state)
    }

    fn state(&self, key: u64) -> Option<usize> {
        self.0.get().state(key)
    }

    fn cost(&self, state: usize, mv: usize) -> u32 {
        self.0.get().cost(state, mv)
    }

    fn canonical(&self, state: usize) -> usize {
        self.0.get().canonical(state)
    }
}

/// Tests each kind of table of the old graph, under the new graph's rules. The test is told whether
/// the table has dead ends.
fn when_stale(old: &Graph, new: &Graph, mut test: impl FnMut(Tablebase<'_, Changing<'_>>, bool)) {
    let puzzle = Changing(Cell::new(old));
    let kinds = each_kind(&puzzle);
    puzzle.0.set(new);
    for (solved, has_dead_ends) in kinds.iter().zip([true, true, false]) {
        test(solved.tablebase(), has_dead_ends);
    }
}
