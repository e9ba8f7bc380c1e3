/* Standard output, on a PC or on an AVR under simavr. */

#include <stdio.h>

#ifdef __AVR__
#include <avr/sleep.h>
#include <util/delay_basic.h>

/* It waits out a character, because simavr sleeps whenever the port's status is polled. */
static int put(char c, FILE *stream)
{
    (void)stream;
    UDR0 = (uint8_t)c;
    _delay_loop_1(80);
    return 0;
}

static void begin(void)
{
    UCSR0B = _BV(TXEN0);
    fdevopen(put, NULL);
}

/* With interrupts off, this ends the simulation. */
static void end(void) { sleep_mode(); }
#else
static void begin(void) {}
static void end(void) {}
#endif
