//! A whole game of Hanoi with 8 discs from its file, for a measure of flash and RAM.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

use core::hint::black_box;

use frogtable::tablebase::Tablebase;
use games::hanoi::Hanoi;

fn main() {
    let file = black_box(include_bytes!(concat!(env!("OUT_DIR"), "/DIAGRAM.frog")));
    start::exit(Tablebase::load(&Hanoi { discs: 8 }, file).is_ok_and(games::wins))
}
