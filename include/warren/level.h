// One maze being played. The same maze and inputs give the same result on every machine, so
// nothing here uses floats, clocks or files. A level is a plain value: copy it to look ahead.
#pragma once

#include "warren/rabbit.h"
#include "warren/route.h"

// Goes up with any change that could make a stored run end differently.
enum { RULES_VERSION = 1 };

enum {
    BOOST_TICKS = 2 * TICKS_PER_SECOND, // after a carrot
    BOOST_PERCENT = 150,
    MUD_PERCENT = 50,
    GLIDE_SPEED = 480 * SUBPIXELS / TICKS_PER_SECOND, // on ice and into a hole, on each axis

    // A trip through a tunnel: the rabbit glides to the middle of the hole and dives, is out of
    // sight until it rises from the other hole, and can be steered again at TRIP_TICKS.
    TRIP_DIVED_TICKS = 24,
    TRIP_RISING_TICKS = 60, // when `position` jumps to the other hole
    TRIP_TICKS = 78,
};

typedef struct {
    bool active;
    Point from, to; // the holes' tiles
    uint32_t ticks; // since it began
} Trip;

typedef struct {
    bool active;
    Compass way; // of the latest slide
} Slide;

typedef struct {
    const Maze *maze; // borrowed
    Point position;   // the rabbit's centre, in sub-pixels
    uint32_t ticks;
    uint32_t steps; // tile borders crossed, to set against the shortest route
    bool against_wall;
    bool finished;

    bool needs_carrots; // set it at the start to keep the exit shut until all are eaten
    uint64_t eaten;     // a bit for each of the maze's carrots
    int32_t carrots;    // how many are eaten, of maze->items.carrot_count
    uint32_t boost;     // ticks left
    uint8_t keys;       // a bit for each kind held
    uint8_t opened;     // and for each kind of gate that the rabbit has come up to with its key
    Slide slide;
    Trip trip;
} Level;

// Cues for sound and animation. The rules never call the view.
typedef struct {
    bool bumped, entered_tile, finished;
    bool ate_carrot, took_key, opened_gate;
    bool locked; // with `bumped`: what is in the way is a gate, or a shut exit
    bool entered_tunnel, left_tunnel, began_slide;
    Point tile; // of the carrot, the key, the gate or the shut exit
} LevelEvents;

Level level_start(const Maze *maze);
// A finished level stays as it is.
LevelEvents level_step(Level *level, TickInput input);

// False for a carrot that is eaten, a key that is taken, a gate that is open, and no item at all.
bool level_has_item(const Level *level, Point tile);
bool level_exit_is_shut(const Level *level);
// What is solid, and how fast the rabbit walks, just now.
Footing level_footing(const Level *level);

// Whether ice or a tunnel is moving the rabbit, so that input does nothing.
static inline bool level_is_carried(const Level *level)
{
    return level->slide.active || level->trip.active;
}

// The level as it will be when the rabbit can next be steered.
Level level_settled(const Level *level);

// The rabbit where level_settled() leaves it, with the carrots that it still needs.
Seeker level_seeker(const Level *level);
// The way out for that rabbit. As with route_find(), the result is false only when memory runs out.
bool level_find_route(Route *route, const Level *level, Error *error);
