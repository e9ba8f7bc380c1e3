//! The firmware's checks on a big-endian ARM core, under QEMU's emulation of Linux calls.

#![no_std]
#![no_main]

#[path = "../../../examples/firmware/src/checks.rs"]
mod checks;

use core::arch::asm;
use core::fmt::{self, Write};

struct Stdout;

impl Write for Stdout {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        // SAFETY: `write(1, text, length)`, which only reads the text.
        unsafe {
            asm!("svc 0", in("r7") 4, inout("r0") 1 => _, in("r1") text.as_ptr(), in("r2") text.len())
        };
        Ok(())
    }
}

fn exit(status: u32) -> ! {
    // SAFETY: `exit(status)`.
    unsafe { asm!("svc 0", in("r7") 1, in("r0") status, options(noreturn)) }
}

#[unsafe(no_mangle)]
extern "C" fn _start() -> ! {
    assert_eq!(core::hint::black_box(1u16).to_ne_bytes(), [0, 1]);
    checks::run(|line| writeln!(Stdout, "{line}").unwrap());
    assert!(games::every_storage_is_right() && games::every_file_is_right());
    exit(0)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo<'_>) -> ! {
    let _ = writeln!(Stdout, "FAILED: {info}");
    exit(1)
}
