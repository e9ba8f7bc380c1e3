//! The first answer of Hanoi with 8 discs and then a second, for a count of instructions.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

use core::hint::black_box;

use games::DIAGRAM;
use games::hanoi::Pegs;

#[unsafe(no_mangle)]
#[inline(never)]
fn measured_distance(pegs: Pegs) -> bool {
    DIAGRAM.distance(pegs) == Ok(Some(255))
}

#[unsafe(no_mangle)]
#[inline(never)]
fn main() {
    let measure = || black_box(measured_distance as fn(_) -> _)(DIAGRAM.puzzle().tower(0));
    start::exit(measure() && measure())
}
