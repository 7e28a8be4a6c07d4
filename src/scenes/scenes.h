// Every scene of the game, each in the file of its name.
#pragma once

#include "scenes/game.h"
#include "scenes/outing.h"
#include "scenes/scene.h"

Scene intro_scene(void);
// The meadow, where the rabbit walks to what the player wants to play.
Scene pregame_scene(Game *game);
// The meadow's choices as a list.
Scene menu_scene(void);

// Choosing a maze, for free play or for the classic mode.
Scene setup_scene(Game *game, RunMode mode);
// These two take the outing over.
Scene maze_scene(Outing outing);
Scene classic_scene(Outing outing);
// These two borrow it from the scene beneath, and may reply REPLY_RESTART.
Scene pause_scene(const Outing *outing);
// The card keeps away from `door`, a place on the page.
Scene win_scene(const Outing *outing, Vec door);

Scene records_scene(void);
Scene settings_scene(void);
Scene bindings_scene(void);

// What the keypad asks for. The strings must outlive it, except for `initial`.
typedef struct {
    const char *title_key;
    const char *alphabet;
    const char *initial;
    // Returns NULL to take the text, or the key of a phrase that says what is wrong with it.
    const char *(*accept)(void *owner, const char *text);
    void *owner;
} Question;

Scene keypad_scene(Question question);

// Fades into the maze. If digging or reading it may take a while, that is done in the
// background, behind a scene that says so. If it fails, the player is told and stays.
SceneChange digging_start(Game *game, RunMode mode, const MazeOptions *options);
// The same for the run that was left unfinished.
SceneChange digging_continue(Game *game);
// The scene that plays it.
Scene outing_scene(Outing outing);
