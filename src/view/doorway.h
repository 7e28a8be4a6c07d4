// How a maze's exit is shown. An exit in the border opens onto the lawn, where a path leads to
// the burrow. One inside the maze is a hole in the ground.
#pragma once

#include "view/anim.h"
#include "view/tiles.h"

typedef struct {
    Point exit;
    Point outward; // one step away from the maze, or 0,0 for an exit inside it
    Sprite sprite;
    Vec door;  // where the rabbit goes in
    Rect area; // the exit, its marker and the burrow: what the camera has to show
} Doorway;

Doorway doorway_of(const Maze *maze);
bool doorway_has_path(const Doorway *doorway, int32_t x, int32_t y);
// The arrow that points the way out.
Anim doorway_marker(const Doorway *doorway, uint32_t ticks);
