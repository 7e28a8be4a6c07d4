// The sounds of a maze, for the player and for whoever watches a replay.
#pragma once

#include "scenes/game.h"
#include "view/stage.h"

// Call after stage_tick().
void cues_sound(Game *game, const Stage *stage, const Level *level, LevelEvents events);
