/* Plays the Towers of Hanoi from a tablebase, on a PC or on an Arduino Uno. Run: ./run hanoi
 *
 * The header has only distances. This file has the moves and the key, which must be those of the
 * Puzzle that hanoi.rs solves. */

#include "hanoi.h"
#include "serial.h"

#define DISCS 8

/* The peg of each disc, from 0 to 2, the smallest first. */
static uint8_t pegs[DISCS];

/* Two bits a disc, the smallest lowest: 1, 2 or 3 for its peg. */
static uint64_t key(void)
{
    uint64_t bits = 0;
    int disc;
    for (disc = DISCS; disc--;) bits = bits << 2 | (pegs[disc] + 1u);
    return bits;
}

/* No smaller disc may be on its peg, or on the one that it goes to. */
static bool is_legal(int disc, uint8_t to)
{
    int smaller;
    for (smaller = 0; smaller < disc; smaller++)
        if (pegs[smaller] == pegs[disc] || pegs[smaller] == to) return false;
    return to != pegs[disc];
}

/* Tries each move, and keeps the first that is one nearer to the goal. */
static bool play_best(int number)
{
    int64_t distance = hanoi_distance(key());
    int disc;
    for (disc = 0; distance > 0 && disc < DISCS; disc++) {
        uint8_t from = pegs[disc], to;
        for (to = 0; to < 3; to++) {
            if (!is_legal(disc, to)) continue;
            pegs[disc] = to;
            if (hanoi_distance(key()) == distance - 1) {
                printf("[%d] Disc %d from %c to %c\n", number, disc + 1, 'A' + from, 'A' + to);
                return true;
            }
            pegs[disc] = from;
        }
    }
    return false;
}

int main(void)
{
    int moves = 0;
    bool is_solved;

    begin();
    while (play_best(moves + 1)) moves++;
    is_solved = hanoi_distance(key()) == 0;
    printf("%s after %d moves\n", is_solved ? "solved" : "stuck", moves);
    end();
    return !is_solved;
}
