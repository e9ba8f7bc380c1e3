//! The control: this can panic, so it must fail to link.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use core::hint::black_box;

fn main() {
    black_box(m0::table().probe(black_box(m0::table().start())).unwrap());
}
