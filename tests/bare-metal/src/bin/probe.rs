//! Probes every board of seven stones, and some of other lengths, for a count of instructions.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use core::hint::black_box;

use frogtable::{Board, DomainError, Outcome};

#[unsafe(no_mangle)]
#[inline(never)]
fn measured_probe(board: Board) -> Result<Outcome, DomainError> {
    m0::TABLE.probe(board)
}

#[unsafe(no_mangle)]
#[inline(never)]
fn main() {
    for bits in (0x1555..0x4000).chain([1, 0x555, 0x5555, 0x1_5555, u64::MAX]) {
        if let Ok(board) = Board::from_bits(bits) {
            let _ = black_box(black_box(measured_probe as fn(_) -> _)(board));
        }
    }
}
