//! Probes every board of seven stones, some of other lengths, and two of the table's own, for a count of instructions.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use core::hint::black_box;

use frogtable::{Board, DomainError, Outcome};

/// The bits of each board, made at compile time to keep the trace short.
static SEVEN_STONES: [u16; 2187] = {
    let (mut boards, mut bits, mut count) = ([0; 2187], 0x1555, 0);
    while count < boards.len() {
        boards[count] = bits;
        count += Board::from_bits(bits as u64).is_ok() as usize;
        bits += 1;
    }
    boards
};

#[unsafe(no_mangle)]
#[inline(never)]
fn measured_probe(board: Board) -> Result<Outcome, DomainError> {
    m0::table().probe(board)
}

#[unsafe(no_mangle)]
#[inline(never)]
fn main() {
    let start = m0::table().start().to_bits();
    // The start with its gap moved to the right end: dead in swap, so the probe tests the domain.
    let frogs = m0::table().start().stone_count() / 2;
    let dead = Board::from_teams(frogs, 0, frogs).map_or(0, |teams| (teams.to_bits() << 2) | 0b11);
    let seven_stones = SEVEN_STONES.iter().map(|&bits| bits.into());
    for bits in seven_stones.chain([1, 0x555, 0x5555, 0x1_5555, u64::MAX, start, dead]) {
        if let Ok(board) = Board::from_bits(bits) {
            let _ = black_box(black_box(measured_probe as fn(_) -> _)(board));
        }
    }
}
