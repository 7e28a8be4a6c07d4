// Two passes: sort the arguments into options and plain words, then judge them. That lets options
// stand before the command, and --help win over whatever else is wrong with a value.
#include "common/options.h"

#include <string.h>

#include "common/option_table.h"
#include "common/seed.h"
#include "common/system.h"
#include "warren/text.h"

enum { CLASSIC_SIDE = 2 * CLASSIC_DEFAULT_CELLS + 1, MOST_WORDS = 3 };

typedef struct {
    Program program;
    const char *values[OPTION_MAX_COUNT]; // by row of OPTIONS; "" for a switch; NULL if not given
    const char *words[MOST_WORDS];        // a command, its operand, and the first one too many
} Arguments;

static const OptionSpec *find_option(Program program, const char *name, size_t length)
{
    for (const OptionSpec *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++) {
        const bool is_long = strncmp(name, option->name, length) == 0 && !option->name[length];
        const bool is_short = option->short_name && strcmp(name, option->short_name) == 0;
        if ((is_long || is_short) && option_belongs_to(option, program)) {
            return option;
        }
    }
    return NULL;
}

// Takes the option at `*index`, and moves on to its value if that is the next argument.
static bool sort_option(Arguments *sorted, int count, char *const *arguments, int *index,
                        Error *error)
{
    const char *argument = arguments[*index];
    const Text name = {argument, strcspn(argument, "=")};
    const OptionSpec *option = find_option(sorted->program, name.bytes, name.size);
    if (!option) {
        return error_set(error, "unknown option %.*s; see %s --help", TEXT_QUOTED(name),
                         PROGRAMS[sorted->program].name);
    }
    const bool is_joined = argument[name.size] == '=';
    const char *value = is_joined ? argument + name.size + 1 : "";
    if (!option->value && is_joined) {
        return error_set(error, "%s takes no value", option->name);
    }
    if (option->value && !is_joined && *index + 1 < count &&
        strncmp(arguments[*index + 1], "--", 2) != 0) {
        value = arguments[++*index];
    }
    if (option->value && value[0] == '\0') {
        return error_set(error, "%.*s needs a value: %s", TEXT_QUOTED(name), option->value);
    }
    sorted->values[option - OPTIONS] = value; // the last one wins, so an alias can be overridden
    return true;
}

static bool sort_arguments(Arguments *sorted, int count, char *const *arguments, Error *error)
{
    size_t word_count = 0;
    bool options_ended = false;
    for (int i = 1; i < count; i++) {
        const char *argument = arguments[i];
        if (options_ended || argument[0] != '-' || argument[1] == '\0') {
            if (word_count < MOST_WORDS) {
                sorted->words[word_count++] = argument;
            }
        } else if (strcmp(argument, "--") == 0) {
            options_ended = true;
        } else if (!sort_option(sorted, count, arguments, &i, error)) {
            return false;
        }
    }
    return true;
}

static bool is_given(const Arguments *sorted, const char *name)
{
    return sorted->values[find_option(sorted->program, name, strlen(name)) - OPTIONS] != NULL;
}

// A bare word that names no file is more likely a mistyped command.
static bool could_be_file(const char *word)
{
    return strpbrk(word, "./\\-") || system_examine(word).kind != PATH_MISSING;
}

static bool find_command(Program program, const char *word, Command *found, Error *error)
{
    for (Command command = 0; word && command < COMMAND_COUNT; command++) {
        const CommandSpec *spec = &COMMANDS[command];
        if (spec->program == program && spec->name && strcmp(spec->name, word) == 0) {
            *found = command;
            return true;
        }
    }
    if (program == PROGRAM_GAME && (!word || could_be_file(word))) {
        *found = word ? COMMAND_OPEN : COMMAND_NONE;
        return true;
    }
    if (!word) {
        return error_set(error, "no command given; see %s --help", PROGRAMS[program].name);
    }
    return error_set(error, "unknown command%s \"%s\"; see %s --help",
                     program == PROGRAM_GAME ? " or file" : "", word, PROGRAMS[program].name);
}

static bool read_operand(const Arguments *sorted, Options *options, Error *error)
{
    const CommandSpec *spec = &COMMANDS[options->command];
    const char *const *words = spec->name ? &sorted->words[1] : sorted->words;
    const char *extra = words[spec->operand ? 1 : 0];
    if (extra) {
        const bool is_file = !spec->operand && system_examine(extra).kind == PATH_FILE;
        return error_set(error, "unexpected argument \"%s\"%s", extra,
                         is_file ? "; a maze file goes after --file" : "");
    }
    if (spec->operand && !words[0]) {
        return error_set(error, "%s needs %s", spec->name, spec->operand);
    }
    return !spec->operand || spec->read_operand(options, words[0], error);
}

static bool check_option(const Arguments *sorted, size_t row, Command command, Error *error)
{
    const OptionSpec *option = &OPTIONS[row];
    const CommandSpec *spec = &COMMANDS[command];
    if (!sorted->values[row]) {
        return !(option->required_by & COMMAND_BIT(command)) ||
               error_set(error, "%s needs %s %s", spec->name, option->name, option->value);
    }
    if (command == COMMAND_NONE && !(option->commands & COMMAND_BIT(command))) {
        return error_set(error, "%s needs a command, such as play", option->name);
    }
    if (!(option->commands & COMMAND_BIT(command))) {
        return error_set(error, "%s does not go with %s", option->name,
                         spec->name ? spec->name : "a file");
    }
    for (size_t other = 0; other < row; other++) {
        if (sorted->values[other] && (OPTIONS[other].settles & option->settles)) {
            return error_set(error, "%s and %s exclude each other", option->name,
                             OPTIONS[other].name);
        }
    }
    return true;
}

static bool read_option(const OptionSpec *option, const char *value, Options *options, Error *error)
{
    if (option->settles & SETTLES_SEED) {
        options->maze.seed_is_random = false;
    }
    if (option->read) {
        Error cause;
        return option->read(options, value, &cause) ||
               error_set(error, "%s %.*s: %s", option->name, TEXT_QUOTED(text_from(value)),
                         cause.message);
    }
    void *field = (char *)options + option->field;
    if (option->value) {
        *(const char **)field = value;
    } else {
        *(bool *)field = true;
    }
    return true;
}

static bool judge_arguments(const Arguments *sorted, Options *options, Error *error)
{
    if (!find_command(sorted->program, sorted->words[0], &options->command, error) ||
        !read_operand(sorted, options, error)) {
        return false;
    }
    options->maze.recipe = options_default_recipe(options->command);
    options->maze.seed_is_random = true;
    for (size_t row = 0; row < OPTION_COUNT; row++) {
        const char *value = sorted->values[row];
        if (!check_option(sorted, row, options->command, error) ||
            (value && !read_option(&OPTIONS[row], value, options, error))) {
            return false;
        }
    }
    return true;
}

bool options_parse(Program program, int count, char *const *arguments, Options *options,
                   Error *error)
{
    Arguments sorted = {.program = program};
    if (!sort_arguments(&sorted, count, arguments, error)) {
        return false;
    }
    Options parsed = {.help = is_given(&sorted, "--help"),
                      .version = is_given(&sorted, "--version")};
    if (!parsed.help && !parsed.version && !judge_arguments(&sorted, &parsed, error)) {
        return false;
    }
    *options = parsed;
    return true;
}

MazeRecipe options_default_recipe(Command command)
{
    const bool is_classic = command == COMMAND_CLASSIC;
    const int32_t side = is_classic ? CLASSIC_SIDE : MAZE_DEFAULT_SIDE;
    return (MazeRecipe){.algorithm = is_classic ? ALGORITHM_BACKTRACKER : ALGORITHM_DIGGER,
                        .width = side,
                        .height = side,
                        .seed = seed_fresh()};
}
