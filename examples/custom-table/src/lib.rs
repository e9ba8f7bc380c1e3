//! Two tables that `build.rs` solves. They work like the built-in ones.

#![no_std]

use frogtable::Outcome;

frogtable::include_table!(WIDE_SWAP, STRICT_CROSSING);

/// The fewest moves that win the strict crossing, known at compile time.
pub const PAR: u16 = match STRICT_CROSSING.const_probe(STRICT_CROSSING.start()) {
    Ok(Outcome::Solvable { distance, .. }) => distance,
    _ => panic!("the level cannot be won"),
};
