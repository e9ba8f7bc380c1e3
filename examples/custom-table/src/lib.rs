//! Tables that `build.rs` solves. They work like the built-in ones.

#![no_std]

use frogtable::{Board, Outcome};

frogtable::include_table!(WIDE_SWAP, SMALL_WIDE_SWAP, FAST_WIDE_SWAP, STRICT_CROSSING);

/// The fewest moves that win the strict crossing, known at compile time.
pub const PAR: u16 = match STRICT_CROSSING.const_probe(STRICT_CROSSING.start()) {
    Ok(Outcome::Solvable { distance, .. }) => distance,
    _ => panic!("the level cannot be won"),
};

/// The fingerprint of the wide swap, to save beside a game's [`Board::to_bits`].
pub const STAMP: &str = env!("TABLE_STAMP");

/// The board of a saved game, unless that was played on another table.
pub fn resume(stamp: &str, bits: u64) -> Option<Board> {
    Board::from_bits(bits).ok().filter(|_| stamp == STAMP)
}
