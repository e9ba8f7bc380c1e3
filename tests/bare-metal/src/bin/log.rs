//! Logs a value of each type with defmt, unframed, through semihosting.

#![no_std]
#![no_main]

#[path = "../m0.rs"]
mod m0;

use defmt::println;
use frogtable::{Frog, Greedy, Outcome, Rating, Rules};

fn main() {
    let table = m0::table();
    let (start, rules) = (table.start(), table.rules());
    println!(
        "{} {} {} {}",
        start,
        Frog::Left,
        Frog::Right,
        table.storage()
    );
    println!("{}; {}", rules, Rules::SWAP.with_backward(true));
    println!(
        "{}; {}; {}",
        table.probe(start).ok(),
        Outcome::Solved,
        Outcome::Dead
    );
    let last = table.line(start).into_iter().flatten().last();
    println!("{}; {}", last, Greedy::new(40, 40).next());
    println!(
        "{}",
        [
            Rating::Best,
            Rating::Slower(2),
            Rating::DeadEnd,
            Rating::AlreadyLost
        ]
    );
}

#[defmt::global_logger]
struct Semihosting;

// SAFETY: the image has one thread and no interrupts, so no two frames can interleave.
unsafe impl defmt::Logger for Semihosting {
    fn acquire() {}
    unsafe fn flush() {}
    unsafe fn release() {}
    unsafe fn write(bytes: &[u8]) {
        for byte in bytes {
            // SAFETY: the semihosting call that writes one byte.
            unsafe { core::arch::asm!("bkpt 0xab", inout("r0") 3 => _, in("r1") byte) }
        }
    }
}
