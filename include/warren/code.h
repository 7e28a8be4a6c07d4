// A maze code is a recipe written as a few characters, to be read aloud, retyped or entered with
// a pad. It ends in check characters, so that a typo gives an error and not another maze.
// docs/mazes.md has the layout.
#pragma once

#include "warren/generate.h"

// Crockford's base 32: no I, L, O or U. Codes are written with these and a dash after every four.
#define CODE_ALPHABET "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

enum {
    CODE_ALPHABET_SIZE = sizeof CODE_ALPHABET - 1,
    CODE_GROUP = 4,        // characters between dashes
    CODE_MAX_SYMBOLS = 48, // without the dashes
    CODE_CAPACITY = 64,    // with dashes and the final zero byte
};

// The recipe must be one that maze_generate() accepts.
void code_write(char text[CODE_CAPACITY], const MazeRecipe *recipe);
// Letter case, spaces and dashes do not matter; O reads as 0, and I and L as 1.
bool code_read(MazeRecipe *recipe, const char *text, Error *error);
