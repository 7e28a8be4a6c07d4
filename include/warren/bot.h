// The bot plays a level as a person would: it looks at where the rabbit is and chooses what to
// hold for one tick. It has no other power, so its time is one that a player can match, and that
// time is the maze's par.
#pragma once

#include "warren/level.h"

typedef struct Bot Bot;

// Starts from wherever the rabbit is, and borrows the level's maze. If the level
// `needs_carrots`, it eats them all first. NULL when no exit can be reached or memory runs out.
Bot *bot_create(const Level *level, Error *error);
// The same, given what a search for level_seeker() found. Takes over the route, also when it fails.
Bot *bot_follow(Route route, const Level *level, Error *error);
// Safe on NULL.
void bot_destroy(Bot *bot);

// The input for the level's next tick. If anything else has moved the rabbit, make a new bot.
TickInput bot_next_input(Bot *bot, const Level *level);
