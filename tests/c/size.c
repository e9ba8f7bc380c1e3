/* The least program that needs all of a header: the table, the probe and the referee. */

#include "table.h"

/* It is measured and never run. The board is unknown to the compiler, and takes no static RAM. */
int main(int argc, char **argv)
{
    t_answer answer = t_probe(argv[argc]);
    bool played = t_play(argv[argc], answer.from, answer.to);
    return played + (int)answer.outcome + (int)answer.distance + answer.hop;
}
