//! A whole game of Hanoi with 8 discs, for a measure of flash and RAM.

#![no_std]
#![no_main]

#[path = "../../../bare-metal/src/start.rs"]
mod start;

fn main() {
    start::exit(games::wins(games::DIAGRAM))
}
