/* Plays the crossing puzzle from its table, on a PC or on an Arduino Uno. Run: ./run */

#include "crossing.h" /* frogtable export crossing --prefix crossing -o crossing.h */
#include "serial.h"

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
