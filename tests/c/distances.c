/* Prints a tablebase's distance for each of its `keys`, as tablebases.rs does. */

#include "serial.h"
#include "table.h"

#ifndef __AVR__
#define PROGMEM
#define pgm_read_dword(address) (*(address))
#endif

static const uint32_t keys[][2] PROGMEM = {
#include "keys"
};

int main(void)
{
    size_t i;
    begin();
    for (i = 0; i < sizeof keys / sizeof *keys; i++) {
        uint64_t high = pgm_read_dword(&keys[i][0]), low = pgm_read_dword(&keys[i][1]);
        int64_t distance = t_distance(high << 32 | low);
        if (distance == T_DEAD) puts("=dead");
        else if (distance == T_UNKNOWN) puts("=unknown");
        else printf("=%lu%s\n", (unsigned long)distance, distance == T_MAX_DISTANCE ? " max" : "");
    }
    end();
    return 0;
}
