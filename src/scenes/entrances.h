// Where the meadow leads. The meadow shows these as gates, and its menu as a list.
#pragma once

#include "scenes/game.h"
#include "scenes/scene.h"
#include "view/meadow.h"

const MeadowGates *entrances_gates(void);
// The scene behind the gate of that index.
Scene entrance_scene(Game *game, size_t index);

// What lies off the two sides of the meadow.
SceneChange entrance_left(Game *game);
SceneChange entrance_right(Game *game);

// Whether an earlier launch left a run unfinished.
bool entrance_can_continue(Game *game);
