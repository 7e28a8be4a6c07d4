// The command line of both programs, turned into one plain value. What is allowed is stated once,
// in option_table.c, which the parser, --help and the man pages all walk.
#pragma once

#include "warren/category.h"
#include "warren/generate.h"

typedef enum {
    STATUS_DONE = 0,
    STATUS_NO = 1,        // the question was sound and the answer is no, as with no route
    STATUS_BAD_INPUT = 2, // bad usage, or a file that cannot be read or written
} ExitStatus;

enum { CLASSIC_DEFAULT_CELLS = 32 }; // a side

typedef enum { PROGRAM_GAME, PROGRAM_CLI, PROGRAM_COUNT } Program;

typedef enum {
    COMMAND_NONE, // the game starts with its intro
    COMMAND_PLAY,
    COMMAND_CLASSIC,
    COMMAND_SPEEDRUN,
    COMMAND_OPEN, // `warren FILE`, with the path of a maze or a replay in `maze.file`
    COMMAND_GENERATE,
    COMMAND_SOLVE,
    COMMAND_SIMULATE,
    COMMAND_VERIFY,
    COMMAND_SPLITS,
    COMMAND_COUNT
} Command;

typedef struct {
    const char *file;  // NULL to generate the maze
    MazeRecipe recipe; // complete, with the defaults filled in; its `ends` hold for a file too
    bool seed_is_random;
} MazeOptions;

// Strings are borrowed from the arguments, and NULL when not given.
typedef struct {
    Command command;
    bool help, version; // when either is set, print it and do nothing else
    MazeOptions maze;
    RunPlan plan; // of a command that takes a category, with its seed filled in

    const char *data_folder;
    const char *language;
    int32_t window_width, window_height; // 0 when not given
    bool fullscreen, verbose;

    const char *output;
    const char *inputs;
    const char *replay; // to write, or for verify to read
    bool solution;
} Options;

// Takes the arguments of main().
bool options_parse(Program program, int count, char *const *arguments, Options *options,
                   Error *error);
// The default maze of a command, with a fresh seed.
MazeRecipe options_default_recipe(Command command);
