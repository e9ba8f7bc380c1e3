/* Does with a header what `frogtable hint --boards - --format json` does with the library, by
 * trying every move on each board. With any argument, it plays the best moves from the start. */

#include <stdio.h>
#include <string.h>

#include "table.h"
#include "table.h"

static void print_distance(const char *board)
{
    t_answer answer = t_probe(board);
    if (answer.outcome == T_DEAD) printf("\"distance\":null");
    else printf("\"distance\":%d", answer.distance);
}

/* Tries one move, and prints it if the header takes it. Returns 0 if a refusal changed the board. */
static int try_move(const char *board, int from, int to, int hop, const char **comma)
{
    char after[64];
    strcpy(after, board);
    if (!t_play(after, from, to)) return strcmp(after, board) == 0;
    printf("%s{\"from\":%d,", *comma, from);
    if (to == T_BANK) printf("\"to\":null");
    else printf("\"to\":%d", to);
    printf(",\"hop\":%d,\"board\":\"%s\",", hop, after);
    print_distance(after);
    printf("}");
    *comma = ",";
    return 1;
}

/* Tries each stone and the bank, in canonical order. */
static int print_hint(const char *board)
{
    const char *comma = "";
    int from, turn, length, sound = 1;
    printf("{\"board\":\"%s\",\"goal\":\"%s\",", board, T_GOAL);
    print_distance(board);
    printf(",\"moves\":[");
    for (from = 0; from < T_STONES; from++) {
        for (turn = 1; turn >= -1; turn -= 2) {
            int way = board[from] == '<' ? -turn : turn;
            for (length = 0; from + way * length >= 0 && from + way * length < T_STONES; length++)
                sound &= try_move(board, from, from + way * length, way * length, &comma);
            if (turn == 1) sound &= try_move(board, from, T_BANK, way * length, &comma);
        }
    }
    printf("]}\n");
    return sound;
}

static int print_line(char *board)
{
    t_answer answer;
    int moves = 0;
    while ((answer = t_probe(board)).outcome == T_SOLVABLE && t_play(board, answer.from, answer.to))
        printf("[%d] Frog at #%d jumps #%d\n", ++moves, answer.from, answer.hop);
    return answer.outcome == T_SOLVED;
}

int main(int argc, char **argv)
{
    char board[64], start[] = T_START;
    int from, to;
    (void)argv;
    if (t_probe(NULL).outcome != T_OUTSIDE) return 1;
    if (t_play(NULL, 0, 1) || t_play(start, -1, 0) || t_play(start, T_STONES, 0)) return 1;
    if (t_play(start, 0, -2) || t_play(start, T_STONES - 1, T_STONES)) return 1;
    if (argc > 1) return !print_line(start);

    while (scanf("%63s", board) == 1) {
        if (t_probe(board).outcome != T_OUTSIDE) {
            if (!print_hint(board)) return 1;
            continue;
        }
        for (from = 0; from < T_STONES; from++)
            for (to = T_BANK; to < T_STONES; to++)
                if (t_play(board, from, to)) return 1;
    }
    return 0;
}
