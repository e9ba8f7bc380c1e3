/* Flash on a PC: a section of its own, with the macros that an Arduino core gives for it. */

#include <stdint.h>
#include <stdlib.h>

extern const uint8_t __start_flash[], __stop_flash[];

/* The program links only if the section is used, and ends badly unless it is read through here. */
static int flash_reads;
__attribute__((destructor)) static void check_flash_reads(void)
{
    if (!flash_reads) abort();
}

static uint8_t read_flash(const void *address)
{
    uintptr_t offset = (uintptr_t)address - (uintptr_t)__start_flash;
    if (offset >= (uintptr_t)__stop_flash - (uintptr_t)__start_flash) abort();
    flash_reads = 1;
    return __start_flash[offset];
}

#define IN_FLASH __attribute__((section("flash")))

#ifdef ARDUINO
#define PROGMEM IN_FLASH
#define pgm_read_byte(address) read_flash(address)
#endif
