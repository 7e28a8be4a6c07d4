// From the command line to the first scene.
#pragma once

#include "scenes/game.h"
#include "scenes/stack.h"

// Opens the game too. A maze that cannot be played is refused before any window appears.
ExitStatus launch(Game *game, SceneStack *stack, const Options *options, Error *error);
