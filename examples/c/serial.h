/* Standard output, on a PC or on an Arduino Uno's serial port. */

#include <stdio.h>

#ifdef __AVR__
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

static int put(char c, FILE *stream)
{
    (void)stream;
    loop_until_bit_is_set(UCSR0A, UDRE0);
    UDR0 = (uint8_t)c;
    return 0;
}

/* Sends standard output to the serial port, at 9600 baud from 16 MHz. */
static void begin(void)
{
    static FILE serial = FDEV_SETUP_STREAM(put, NULL, _FDEV_SETUP_WRITE);
    UBRR0 = 103;
    UCSR0B = _BV(TXEN0);
    stdout = &serial;
}

/* Sleeping with interrupts off also ends a simulation. */
static void end(void)
{
    cli();
    sleep_mode();
}
#else
static void begin(void) {}
static void end(void) {}
#endif
