// The scenes that are open, of which the top one is played, and the fades between them.
#pragma once

#include "scenes/scene.h"

enum { STACK_CAPACITY = 8 };

// Zeroed, it is empty, which means that the game is over.
typedef struct {
    Scene scenes[STACK_CAPACITY];
    size_t count;
    SceneChange waiting; // for the fade-out to end
    uint32_t darkness;   // ticks of fading
} SceneStack;

// Makes the change, or begins its fade. While one is waiting for a fade, others are dropped.
void stack_change(SceneStack *stack, Game *game, SceneChange change);
void stack_tick(SceneStack *stack, Game *game, const Controls *controls);
void stack_draw(const SceneStack *stack, View *view, double blend);

// The stack must not be empty.
const SceneType *stack_top(const SceneStack *stack);
uint32_t stack_rest(const SceneStack *stack);
