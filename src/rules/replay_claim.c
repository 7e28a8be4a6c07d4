// The names and limits that the reader and the writer must agree on.
#include "replay_claim.h"

const char *replay_modifier_name(uint32_t bit)
{
    static const char *const NAMES[] = {"hinted",    "auto-walked", "gentle",
                                        "continued", "bot",         "simulated"};
    _Static_assert((MODIFIERS_ASSISTED | MODIFIERS_UNRANKED) == (1U << COUNT_OF(NAMES)) - 1,
                   "every modifier has a name");
    return bit < COUNT_OF(NAMES) ? NAMES[bit] : NULL;
}

static int64_t count_tiles(const Course *course)
{
    const Point size = course->maze.tiles ? (Point){course->maze.width, course->maze.height}
                                          : recipe_size(&course->recipe);
    return (int64_t)size.x * size.y;
}

bool replay_draws(const Course *course)
{
    return !course->generated || count_tiles(course) <= REPLAY_MAX_DRAWN_TILES;
}

bool replay_check_ticks(uint64_t ticks, Error *error)
{
    return ticks <= REPLAY_MAX_TICKS ||
           error_set(error, "the run is too long for a replay; the most is %d hours",
                     REPLAY_MAX_HOURS);
}

bool replay_check_tiles(const Run *run, Error *error)
{
    int64_t tiles = 0;
    for (int32_t i = 0; i < run->course_count; i++) {
        tiles += count_tiles(&run->courses[i]);
    }
    return tiles <= REPLAY_MAX_TILES ||
           error_set(error, "the mazes are too large for a replay; the most is %dx%d tiles in all",
                     MAZE_MAX_SIDE, MAZE_MAX_SIDE);
}
