//! How a Cortex-M0 image starts and ends. None but `calls` links if it can panic.

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn a_panic_path_survives() -> !;
    }
    if env!("CARGO_BIN_NAME") == "calls" {
        exit(false)
    }
    a_panic_path_survives()
}

#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    unsafe extern "C" {
        static mut bss_start: u8;
        static mut bss_end: u8;
    }
    let mut byte = &raw mut bss_start;
    while byte < &raw mut bss_end {
        // SAFETY: m0.x puts the two around .bss, which nothing has used yet.
        unsafe { byte.write_volatile(0) };
        byte = byte.wrapping_add(1);
    }
    core::sync::atomic::compiler_fence(core::sync::atomic::Ordering::SeqCst);
    crate::main();
    exit(true)
}

pub fn exit(is_success: bool) -> ! {
    let reason = if is_success { 0x20026 } else { 0x20023 };
    // SAFETY: the semihosting call that ends the program.
    unsafe { core::arch::asm!("bkpt 0xab", in("r0") 0x18, in("r1") reason, options(noreturn)) }
}
