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
    // SAFETY: this zeroes .bss, which m0.x puts between the two, and which nothing has used yet. In
    // Rust the loop would be unrolled, and add more to each measure of flash.
    unsafe {
        core::arch::asm!(
            "b 3f", "2: strb {zero}, [{byte}]", "adds {byte}, #1", "3: cmp {byte}, {end}", "bne 2b",
            byte = inout(reg) &raw mut bss_start => _, end = in(reg) &raw mut bss_end, zero = in(reg) 0,
        );
    }
    crate::main();
    exit(true)
}

pub fn exit(is_success: bool) -> ! {
    let reason = if is_success { 0x20026 } else { 0x20023 };
    // SAFETY: the semihosting call that ends the program.
    unsafe { core::arch::asm!("bkpt 0xab", in("r0") 0x18, in("r1") reason, options(noreturn)) }
}
