/* Probes every board of the domain in order, and prints what `frogtable export --format csv` does.
 * It runs on a PC, or on an AVR under simavr. */

#include <string.h>

#include "serial.h"
#include "table.h"

static char board[] = T_GOAL;
/* How many more of '<', '>' and '_' the board may take. */
static int spare[3];

static void print_row(void)
{
    t_answer answer = t_probe(board);
    int landing = answer.from + answer.hop;
    if (answer.outcome == T_DEAD) return;
    printf("%s,%d,", board, answer.distance);
    if (answer.outcome == T_SOLVED) puts(",");
    else if (answer.outcome != T_SOLVABLE) puts("outside");
    else if (answer.to == landing && landing >= 0) printf("%d,%d\n", answer.from, answer.to);
    else if (answer.to == T_BANK && (landing == -1 || landing == T_STONES)) printf("%d,bank\n", answer.from);
    else puts("the hop does not match the landing");
}

static void print_rows(int stone)
{
    int kind;
    if (stone == T_STONES) print_row();
    else for (kind = 0; kind < 3; kind++) {
        if (spare[kind] == 0) continue;
        board[stone] = "<>_"[kind];
        spare[kind]--;
        print_rows(stone + 1);
        spare[kind]++;
    }
}

int main(void)
{
    int i;
    begin();
    for (i = 0; i < T_STONES; i++) spare[board[i] == '<' ? 0 : board[i] == '>' ? 1 : 2]++;
    /* The goal of crossing has no frogs, and its domain has any. */
    if (!strpbrk(board, "<>")) spare[0] = spare[1] = T_STONES;
    puts("board,distance,from,to");
    print_rows(0);
    end();
    return 0;
}
