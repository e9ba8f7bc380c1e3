//! What each Cortex-M0 image shares. None of them links if it can panic.

pub const TABLE: frogtable::Table<'static> = if cfg!(feature = "swap") {
    frogtable::tables::SWAP_3
} else {
    frogtable::tables::CROSSING_3
};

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
