// A scene is one screen of the game. It owns its state, never blocks, and does not switch to
// another itself: its tick says what comes next, and the stack switches between ticks.
#pragma once

#include "platform/controls.h"
#include "view/words.h"

typedef struct Game Game;
typedef struct SceneType SceneType;

// `self` is from SDL_calloc() and belongs to the stack. It is NULL if there was no memory, and
// the stack then stays as it is.
typedef struct {
    const SceneType *type;
    void *self;
} Scene;

// What a scene that closes tells the one beneath it.
typedef enum {
    REPLY_NONE,
    REPLY_RESTART, // a random seed is drawn anew
    REPLY_SAME_SEED,
} Reply;

typedef enum {
    CHANGE_NONE,
    CHANGE_PUSH,
    CHANGE_POP,
    CHANGE_SWAP, // the top scene for another
    CHANGE_ALL,  // every scene for another
    CHANGE_QUIT,
} ChangeKind;

typedef struct {
    ChangeKind kind;
    Scene next;
    Reply reply;
    bool fades;
} SceneChange;

enum { REST_NONE = 0, REST_FOR_EVER = INT32_MAX };

struct SceneType {
    const char *name;
    SceneChange (*tick)(void *self, Game *game, const Controls *controls);
    // `blend` is 0 to 1, from the tick before the last to the last.
    void (*draw)(const void *self, View *view, double blend);

    // The rest may be left out.

    // Each time that the scene comes to the top.
    void (*enter)(void *self, Game *game, Reply reply);
    // In place of tick(), while it is seen but not played: under another scene, or fading out.
    void (*tick_idly)(void *self);
    // In how many ticks the picture changes, if the player does nothing. The loop sleeps till then.
    uint32_t (*rest)(const void *self);
    // Frees what the state owns, but not the state.
    void (*destroy)(void *self, Game *game);
    bool see_through; // the scene beneath is drawn first
    bool quiet;       // the music waits
    bool timed;       // the gentle mode slows it
};

static inline SceneChange scene_stay(void)
{
    return (SceneChange){.kind = CHANGE_NONE};
}

static inline SceneChange scene_push(Scene next)
{
    return (SceneChange){CHANGE_PUSH, .next = next};
}

static inline SceneChange scene_pop(Reply reply)
{
    return (SceneChange){CHANGE_POP, .reply = reply};
}

static inline SceneChange scene_fade_to(Scene next)
{
    return (SceneChange){CHANGE_ALL, .next = next, .fades = true};
}

static inline SceneChange scene_quit(void)
{
    return (SceneChange){.kind = CHANGE_QUIT};
}

// A `rest` for a scene whose state begins with its Menu, and that has nothing else that moves.
uint32_t scene_rest_of_menu(const void *self);
