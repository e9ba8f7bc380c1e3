//! A self-test for a Cortex-M0 with no allocator. It reports through semihosting, and QEMU exits
//! with its status.

#![no_std]
#![no_main]

mod checks;

use cortex_m as _; // for its critical section
use cortex_m_semihosting::{debug, hprintln};

#[cortex_m_rt::entry]
fn main() -> ! {
    checks::run(|line| hprintln!("{}", line));
    exit(debug::EXIT_SUCCESS)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    hprintln!("FAILED: {}", info);
    exit(debug::EXIT_FAILURE)
}

fn exit(status: debug::ExitStatus) -> ! {
    loop {
        debug::exit(status);
    }
}
