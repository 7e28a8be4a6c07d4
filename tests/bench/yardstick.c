// The work is a depth-first walk over 1000 x 1000 cells of a byte each, which builds no walls.
#include "yardstick.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

enum { SPAN = 1000, PITCH = SPAN + 1, MARGIN = PITCH, TRIES = 7, FACES = 12, WAYS = 4 };

// A cell is FRESH until it is entered, and then holds twice the way it was entered by.
enum { FRESH = 1 };

typedef struct {
    uint8_t dice[1 << WAYS][FACES]; // a fair die for each set of ways
    uint8_t cells[MARGIN + PITCH * SPAN + MARGIN];
} Field;

static void make_dice(Field *field)
{
    for (uint32_t set = 1; set < 1 << WAYS; set++) {
        uint32_t way = 0;
        for (uint32_t face = 0; face < FACES; face++) {
            do {
                way = (way + 1) % WAYS;
            } while (!(set & 1U << way));
            field->dice[set][face] = (uint8_t)way;
        }
    }
}

static uint32_t count_cells_walked(Field *field, uint64_t noise)
{
    static const int32_t STEPS[WAYS] = {1, -1, PITCH, -PITCH};
    uint8_t *const home = &field->cells[MARGIN];
    for (int32_t row = 0; row < SPAN; row++) {
        memset(&home[row * PITCH], FRESH, SPAN);
    }
    uint8_t *here = home;
    *here = 0;
    uint32_t walked = 1;
    for (;;) {
        const uint32_t set = (here[1] & FRESH) + 2U * (here[-1] & FRESH) +
                             4U * (here[PITCH] & FRESH) + 8U * (here[-PITCH] & FRESH);
        if (set != 0) {
            noise = noise * UINT64_C(2862933555777941757) + 1;
            const uint8_t way = field->dice[set][(noise >> 32) * FACES >> 32];
            here += STEPS[way];
            *here = (uint8_t)(2 * way);
            walked++;
        } else if (here != home) {
            here -= STEPS[*here / 2];
        } else {
            return walked;
        }
    }
}

double cpu_nanoseconds(void)
{
    return (double)clock() * 1e9 / CLOCKS_PER_SEC;
}

double yardstick_measure(void)
{
    static Field field;
    make_dice(&field);
    double best = 0;
    for (uint64_t try = 0; try < TRIES; try++) {
        const double before = cpu_nanoseconds();
        if (count_cells_walked(&field, try) != SPAN * SPAN) {
            abort();
        }
        const double taken = cpu_nanoseconds() - before;
        best = try == 0 || taken < best ? taken : best;
    }
    return best / (SPAN * SPAN);
}
