//! Games that are played from each storage. Nothing here can panic.

#![no_std]

#[path = "../../../examples/puzzles/src/puzzles/hanoi.rs"]
pub mod hanoi;
pub mod rules;

use core::hint::black_box;

use frogtable::include_tablebase;
use frogtable::tablebase::{LoadError, Outcome, Puzzle, Tablebase, UnknownState};
use hanoi::{Hanoi, Pegs};
use rules::Stairs;

include_tablebase!(ARRAY: Hanoi = Hanoi { discs: 3 });
include_tablebase!(HASH: Hanoi = Hanoi { discs: 6 });
include_tablebase!(
    /// Eight discs, at two bits each.
    pub DIAGRAM: Hanoi = Hanoi { discs: 8 }
);
include_tablebase!(TIERED: Stairs = Stairs::SKEWED);
include_tablebase!(RANKED: Stairs = Stairs::EVEN);

/// Whether the table's line moves the tower in 2^discs − 1 moves, each one nearer to the goal.
#[inline(always)]
pub fn wins(table: Tablebase<'_, Hanoi>) -> bool {
    let (puzzle, mut left) = (table.puzzle(), (1 << table.puzzle().discs) - 1);
    // The answers must come from this chip, and not from the compiler.
    let mut pegs = black_box(puzzle.tower(0));
    for (mv, next) in table.line(pegs).into_iter().flatten() {
        if table.probe(pegs)
            != Ok(Outcome::Solvable {
                distance: left,
                best: mv,
            })
        {
            return false;
        }
        (pegs, left) = (next, left - 1);
    }
    left == 0 && pegs == puzzle.tower(2)
}

/// Whether the table wins, and answers every other query, as a value that the compiler cannot see.
fn is_right(table: Tablebase<'_, Hanoi>) -> bool {
    let table = black_box(table);
    let rated = table.rated_moves(table.puzzle().tower(2));
    wins(table)
        && rated.is_ok_and(|rated| rated.map(|(_, it)| it.distance()).eq([Some(1); 2]))
        && [0, 4, u32::MAX].map(|key| table.distance(Pegs(key))) == [Err(UnknownState); 3]
}

#[inline(always)]
fn has_each_cost(table: Tablebase<'_, Stairs>) -> bool {
    let cost = |step| Some(table.puzzle().cost(step, ()));
    (1..Stairs::STEPS).all(|step| table.distance(black_box(step)) == Ok(cost(step)))
        && table.distance(Stairs::STEPS) == Err(UnknownState)
}

/// Whether each table is right, as a constant and as a value.
pub fn every_storage_is_right() -> bool {
    has_each_cost(TIERED)
        && has_each_cost(RANKED)
        && wins(ARRAY)
        && wins(HASH)
        && wins(DIAGRAM)
        && [ARRAY, HASH, DIAGRAM].into_iter().all(is_right)
}

macro_rules! file {
    ($name:literal) => {
        black_box(include_bytes!(concat!(
            env!("OUT_DIR"),
            "/",
            $name,
            ".frog"
        )))
    };
}

/// Whether the file of each table, which the host saved, is right here, and is refused for other rules.
pub fn every_file_is_right() -> bool {
    Tablebase::load(&Stairs::SKEWED, file!("TIERED")).is_ok_and(has_each_cost)
        && Tablebase::load(&Stairs::EVEN, file!("RANKED")).is_ok_and(has_each_cost)
        && Tablebase::load(&Hanoi { discs: 3 }, file!("ARRAY")).is_ok_and(is_right)
        && Tablebase::load(&Hanoi { discs: 6 }, file!("HASH")).is_ok_and(is_right)
        && Tablebase::load(&Hanoi { discs: 8 }, file!("DIAGRAM")).is_ok_and(is_right)
        && Tablebase::load(&Hanoi { discs: 7 }, file!("DIAGRAM")).err()
            == Some(LoadError::OtherRules)
}
