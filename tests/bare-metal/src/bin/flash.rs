//! One table with `probe`, for a measure of flash and RAM.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use core::hint::black_box;

fn main() {
    let table = m0::table();
    let _ = black_box(table.probe(black_box(table.start())));
}
