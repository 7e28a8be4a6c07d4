// Asks for a number or a maze code. It can be typed, pasted, or picked out key by key with a pad.
#pragma once

#include "scenes/scene.h"

// What the keypad asks for. The strings must outlive it, except for `initial`.
typedef struct {
    const char *title_key;
    const char *alphabet;
    const char *initial;
    // Returns NULL to take the text, or the key of a phrase that says what is wrong with it.
    const char *(*accept)(void *owner, const char *text);
    void *owner;
} KeypadQuestion;

#define KEYPAD_DIGITS "1234567890"

Scene keypad_scene(KeypadQuestion question);
// Whether the text is one whole number, with or without spaces around it.
bool keypad_number(const char *text, uint64_t *number);
