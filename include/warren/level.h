// One maze being played. The same maze and inputs give the same result on every machine, so
// nothing here uses floats, clocks or files. A level is a plain value: copy it to look ahead.
#pragma once

#include "warren/rabbit.h"

// Goes up with any change that could make a stored run end differently.
enum { RULES_VERSION = 1 };

typedef struct {
    const Maze *maze; // borrowed
    Point position;   // the rabbit's centre, in sub-pixels
    uint32_t ticks;
    uint32_t steps; // tile borders crossed, to set against the shortest route
    bool against_wall;
    bool finished;
} Level;

// Cues for sound and animation. The rules never call the view.
typedef struct {
    bool bumped, entered_tile, finished;
} LevelEvents;

Level level_start(const Maze *maze);
// A finished level stays as it is.
LevelEvents level_step(Level *level, TickInput input);
