/* Plays the crossing puzzle from its table, on a PC or on an Arduino Uno. Run: ./run */

#include <stdio.h>

#include "crossing.h" /* frogtable export crossing --prefix crossing -o crossing.h */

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

int main(void)
{
    char board[] = CROSSING_START;
    crossing_answer answer;
    int moves = 0;

    begin();
    while ((answer = crossing_probe(board)).outcome == CROSSING_SOLVABLE) {
        if (!crossing_play(board, answer.from, answer.to)) break;
        printf("[%d] Frog at #%d jumps #%d\n", ++moves, answer.from, answer.hop);
    }
    printf("%s after %d moves\n", answer.outcome == CROSSING_SOLVED ? "solved" : "stuck", moves);
    end();
    return answer.outcome != CROSSING_SOLVED;
}
