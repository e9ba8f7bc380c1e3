//! What each Cortex-M0 image shares. None of them links if it can panic.

use core::hint::black_box;

use frogtable::Table;
use frogtable::tables::{self, compact};

/// The table that the features name. The last two are chosen at run time.
#[inline(always)]
pub fn table() -> Table<'static> {
    if cfg!(feature = "swap") {
        tables::SWAP_3
    } else if cfg!(feature = "compact-crossing") {
        compact::CROSSING_3
    } else if cfg!(feature = "compact-swap") {
        compact::SWAP_3
    } else if cfg!(feature = "compact-swap-8") {
        compact::SWAP_8
    } else if cfg!(feature = "compact-swap-2-to-5") {
        match black_box(3) {
            2 => compact::SWAP_2,
            3 => compact::SWAP_3,
            4 => compact::SWAP_4,
            _ => compact::SWAP_5,
        }
    } else if cfg!(feature = "compact-swap-any") {
        compact::swap(black_box(8)).unwrap_or(compact::SWAP_1)
    } else {
        tables::CROSSING_3
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_survives() -> !;
    }
    a_panic_path_survives()
}

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    crate::main();
    // SAFETY: the semihosting call that ends the program, with success.
    unsafe { core::arch::asm!("bkpt 0xab", in("r0") 0x18, in("r1") 0x20026, options(noreturn)) }
}
