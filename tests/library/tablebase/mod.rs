//! A user's own puzzle. `examples/puzzles` holds the published answers.

mod answers;
mod mistakes;
mod proof;

use frogtable::generate::Compact;
use frogtable::tablebase::{OwnedTablebase, Puzzle, Solver};

fn both_forms<P: Puzzle>(puzzle: &P) -> [OwnedTablebase<'_, P>; 2] {
    [Compact::Fastest, Compact::Smallest]
        .map(|form| Solver::new(puzzle).with_compact(form).solve().unwrap())
}
