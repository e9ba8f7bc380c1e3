/* Headers whose prefixes look alike, in one program. .ci/c includes them in both orders. */

#include "headers.h"

#ifdef TOAD_START
#error "TOAD_START could mean toad_START or Toad_START"
#endif

#ifdef LINE_MAX_DISTANCE
#error "LINE_MAX_DISTANCE could mean line_MAX_DISTANCE or Line_MAX_DISTANCE"
#endif

/* Swap with n frogs a side takes n * (n + 2) moves. */
#define HAS_TEAMS(prefix, n) \
    (prefix##_probe(prefix##_START).distance == n * (n + 2) && prefix##_STONES == 2 * n + 1)

int main(void)
{
    /* The lines start at the key 0. */
    if (line_distance(0) != 767 || line_MAX_DISTANCE != 767 || Line_distance(0) != 5) return 1;
    if (Line_distance(2) != LINE_UNKNOWN || tiered_distance(1) != TIERED_DEAD) return 1;
    return !(HAS_TEAMS(frog, 1) && HAS_TEAMS(Frog, 2) && HAS_TEAMS(FROG, 3) && HAS_TEAMS(frog_, 4) &&
             HAS_TEAMS(toad, 1) && HAS_TEAMS(Toad, 2) && Toad_probe(Toad_GOAL).outcome == TOAD_SOLVED &&
             Newt_probe(NEWT_START).distance == 15 && Newt_probe(NEWT_GOAL).outcome == NEWT_SOLVED);
}
