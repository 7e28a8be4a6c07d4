// The scenes of the game, each in the file of its name. The keypad, which other scenes open to ask
// for text, has keypad.h.
#pragma once

#include "scenes/describe.h"
#include "scenes/wish.h"
#include "view/splits.h"

Scene intro_scene(void);
// The meadow, where the rabbit walks to what the player wants to play.
Scene pregame_scene(Game *game);
// The meadow's choices as a list.
Scene menu_scene(void);

// The map of the adventure.
Scene journey_scene(Game *game);
// The first that is unfinished or, at the journey's end, the first that lacks a star.
int32_t journey_next_level(const Game *game);
// Home at last.
Scene ending_scene(const Game *game);

// Choosing a maze, for free play or for the classic mode.
Scene setup_scene(Game *game, RunMode mode);
// These two take the outing over.
Scene maze_scene(Outing outing);
Scene classic_scene(Outing outing);
// These two borrow it from the scene beneath, and may reply REPLY_RESTART.
Scene pause_scene(const Outing *outing);
// The card keeps away from `door`, a place on the page.
Scene win_scene(const Outing *outing, Vec door);
// What every kind of win offers: again, the replay, or the meadow.
SceneChange win_choose(const Outing *outing, Game *game, const Controls *controls);
// A speedrun's win. The comparison is borrowed too.
Scene results_scene(const Outing *outing, const Comparison *comparison);

// Choosing a category and a seed.
Scene speedrun_scene(Game *game);
// Draws the seed, if the plan's is random.
SceneChange speedrun_start(Game *game, RunPlan plan);
Scene leaderboard_scene(Leaderboard board);
// Open at the list that the run competes in.
Scene leaderboard_scene_of_run(const Run *run);
// The viewer, for a run that it takes over from a file, borrows from a win, or fetches.
Scene replay_scene_of_file(Run *run);
Scene replay_scene_of_win(const Run *run);
Scene replay_scene_of_record(Game *game, RunId id);
Scene replay_scene_of_level(Game *game, int32_t level);

Scene records_scene(void);
Scene settings_scene(void);
Scene bindings_scene(void);

// Fades into the maze. If digging or reading it may take a while, that is done in the
// background, behind a scene that says so. If it fails, the player is told and stays.
SceneChange digging_start(Game *game, Wish wish);
bool scene_is_digging(const SceneType *type);
// The scene that plays it.
Scene outing_scene(Outing outing);
