// Mazes for start_in(), and where the rabbit is in them.
#pragma once

#include "game/harness.h"

// Room to walk a second in any direction.
#define OPEN_ROOM                                                                                  \
    "###############\n"                                                                            \
    "E             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#      S      #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "#             #\n"                                                                            \
    "###############\n"

// Made of cells, with the exit 29 of them to the right: far wider than the window.
#define LONG_CORRIDOR                                                                              \
    "#############################################################\n"                              \
    "#S                                                         E#\n"                              \
    "# ###########################################################\n"                              \
    "#                                                           #\n"                              \
    "#############################################################\n"

static inline Point rabbit_position(void)
{
    return the_run()->level.position;
}

// Lets that many ticks pass. The rabbit must travel so far in them, in ticks of full speed.
#define assert_travel(ticks, across, down)                                                         \
    do {                                                                                           \
        const Point before = rabbit_position();                                                    \
        pass_ticks(ticks);                                                                         \
        assert_int_equal(rabbit_position().x - before.x, RABBIT_SPEED * (across));                 \
        assert_int_equal(rabbit_position().y - before.y, RABBIT_SPEED * (down));                   \
    } while (false)
