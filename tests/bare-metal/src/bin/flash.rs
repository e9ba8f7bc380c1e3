//! One table with `probe` and the line, for a measure of flash and RAM.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use core::hint::black_box;

fn main() {
    let _ = black_box(m0::TABLE.probe(black_box(m0::TABLE.start())));
    if let Ok(line) = m0::TABLE.line(black_box(m0::TABLE.start())) {
        for step in line {
            black_box(step);
        }
    }
}
