// The player is a stand-in for the game, for tests that kill it. It plays one maze over and over,
// saving after each leg. How far it has come in a folder is one number, the legs played in all.
#pragma once

enum { PLAYER_SEED = 1, LEG_TICKS = 40, LEGS_PER_RUN = 3 };
