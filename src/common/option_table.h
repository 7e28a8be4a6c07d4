// The tables behind options.h. A new command or option is a row here, a field in Options, and
// nothing else.
#pragma once

#include "common/options.h"

typedef struct {
    const char *name;
    const char *summary;
    const char *description;
    const char *examples; // for --help and the man page, a line each
} ProgramSpec;

typedef struct {
    Program program;
    const char *name;    // NULL for a command that is not called by a word
    const char *operand; // what its one plain argument stands for, or NULL
    bool (*read_operand)(Options *options, const char *value, Error *error);
    const char *usage; // what follows the name
    const char *help;
} CommandSpec;

// Options that settle the same thing in different ways exclude each other.
typedef enum {
    SETTLES_ALGORITHM = 1,
    SETTLES_SIZE = 2,
    SETTLES_SEED = 4,
    SETTLES_LOOPS = 8,
    SETTLES_SEASON = 16,
    SETTLES_ITEMS = 32,
    SETTLES_LANTERN = 64,
    SETTLES_MAZE = 2 * SETTLES_LANTERN - 1, // all of them
} Settles;

#define COMMAND_BIT(command) (1U << (command))

typedef struct {
    const char *heading; // set on the first option of a group, whose rows share their programs
    const char *name;
    const char *short_name; // or NULL
    const char *value;      // what its value stands for, or NULL for a switch
    uint32_t commands;      // COMMAND_BITs of those that take it
    uint32_t required_by;   // and of those that cannot do without
    uint32_t settles;       // Settles bits
    // Without `read`, the value is stored at `field`: a bool for a switch, otherwise the string.
    bool (*read)(Options *options, const char *value, Error *error);
    size_t field;
    const char *(*choice)(int32_t index); // lists the values, until it gives NULL; or is NULL
    const char *help;
} OptionSpec;

enum { OPTION_MAX_COUNT = 32 };

extern const ProgramSpec PROGRAMS[PROGRAM_COUNT];
extern const CommandSpec COMMANDS[COMMAND_COUNT];
extern const OptionSpec OPTIONS[];
extern const size_t OPTION_COUNT;

// Whether any command of the program takes the option.
bool option_belongs_to(const OptionSpec *option, Program program);

typedef struct {
    char text[256];
} ChoiceList;

// "a, b or c"
ChoiceList choices_list(const char *(*choice)(int32_t index));
