// A maze while it is being read. A reader lays the tiles and reports the markers that it meets;
// finishing settles the end points, in the same way for every form.
#pragma once

#include "warren/maze.h"

// Zeroed to begin with. The reader makes `maze` once it knows the size.
typedef struct {
    Maze maze;
    const MazeEnds *chosen;             // borrowed; these win over markers
    uint32_t start_letter, exit_letter; // as met so far, or 0
    bool may_have_items;
} Draft;

// A place in a text, counted from 1 as editors do.
typedef struct {
    int32_t line, column;
} Place;

void draft_mark_start(Draft *draft, Point tile);
void draft_mark_exit(Draft *draft, Point tile);
// Takes a character that is neither wall nor floor. If it is no marker either, the message says
// what was `expected` in its place.
bool draft_mark(Draft *draft, uint32_t character, Point tile, Place place, const char *expected,
                Error *error);
// Always false.
bool draft_refuse(uint32_t character, Place place, const char *expected, Error *error);

// Hands the maze over if it was `read` and its end points are sound, and otherwise destroys it.
bool draft_finish(Draft *draft, bool read, Maze *maze, Error *error);
