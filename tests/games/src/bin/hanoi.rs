//! A whole game of Hanoi with 8 discs, for a measure of flash and RAM.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

use games::hanoi::Hanoi;

// The compiler may put the verdicts of all the library's constants in one object, so this is another.
frogtable::include_tablebase!(DIAGRAM: Hanoi = Hanoi { discs: 8 });

fn main() {
    start::exit(games::wins(DIAGRAM))
}
