// The sounds of a maze, for the player and for whoever watches a replay.
#pragma once

#include "scenes/game.h"
#include "view/stage.h"

void cues_play_music(Game *game, const Maze *maze);
// Call after stage_tick().
void cues_sound(Game *game, const Stage *stage, LevelEvents events);
