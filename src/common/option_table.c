#include "common/option_table.h"

#include <SDL_stdinc.h>

#include "common/option_values.h"

const ProgramSpec PROGRAMS[PROGRAM_COUNT] = {
    [PROGRAM_GAME] = {.name = "warren",
                      .summary = "lead a rabbit out of hedge mazes",
                      .description = "Move with the arrow keys, WASD or a gamepad. Enter confirms, "
                                     "Escape pauses, R restarts and M shows the big map.",
                      .examples = "warren play --size 21x15\n"
                                  "warren play --algorithm wilson --cells 12x8 --seed 7\n"
                                  "warren speedrun sprint --seed 7\n"
                                  "warren maze.png\n"},
    [PROGRAM_CLI] = {.name = "warren-cli",
                     .summary = "make, solve and print mazes, and verify replays",
                     .description = "It reads tiles as text, walls drawn between cells, Moving AI "
                                    "maps and PNG pictures, and tells them apart by content.",
                     .examples = "warren-cli generate --algorithm prim --cells 15x20 -o sheet.svg\n"
                                 "warren-cli generate --seed 7 | warren-cli solve --file -\n"
                                 "warren-cli simulate --file maze.txt --inputs moves.txt\n"
                                 "warren-cli verify run.warren\n"},
};

const CommandSpec COMMANDS[COMMAND_COUNT] = {
    [COMMAND_NONE] = {PROGRAM_GAME, .usage = "[options]", .help = "The intro, then the meadow."},
    [COMMAND_PLAY] = {PROGRAM_GAME, "play", .usage = "[maze options] [options]",
                      .help = "Go straight into a maze."},
    [COMMAND_CLASSIC] = {PROGRAM_GAME, "classic", .usage = "[maze options] [options]",
                         .help = "The whole maze on one screen, a cell at a time. The default is "
                                 "a backtracker maze of 32x32 cells."},
    [COMMAND_SPEEDRUN] = {PROGRAM_GAME, "speedrun", .operand = "CATEGORY",
                          .read_operand = option_read_category,
                          .usage = "CATEGORY [--seed N] [options]",
                          .help = "Go straight into a timed run: sprint, standard, marathon, or "
                                  "without a seed daily, adventure or adventure-100."},
    [COMMAND_OPEN] = {PROGRAM_GAME, .operand = "FILE", .read_operand = option_read_file,
                      .usage = "FILE [options]", .help = "Play a maze file or watch a replay."},
    [COMMAND_GENERATE] = {PROGRAM_CLI, "generate", .usage = "[maze options] [-o FILE] [--solution]",
                          .help = "Write a maze as text, a picture or a worksheet."},
    [COMMAND_SOLVE] = {PROGRAM_CLI, "solve", .usage = "[maze options] [--replay FILE]",
                       .help = "Print the size, the steps of the shortest route (-1 if there is "
                               "none), the dead ends, the loops and a generated maze's code."},
    [COMMAND_SIMULATE] = {PROGRAM_CLI, "simulate",
                          .usage = "[maze options] --inputs FILE [--replay FILE]",
                          .help = "Play inputs through the game's rules and print the rabbit's "
                                  "box in pixels at every tick: TICK LEFT TOP RIGHT BOTTOM."},
    [COMMAND_VERIFY] = {PROGRAM_CLI, "verify", .operand = "REPLAY",
                        .read_operand = option_read_replay, .usage = "REPLAY",
                        .help = "Play a replay's inputs again, and print whether they give the "
                                "result that it claims; - is standard input."},
    [COMMAND_SPLITS] = {PROGRAM_CLI, "splits", .operand = "CATEGORY",
                        .read_operand = option_read_category,
                        .usage = "CATEGORY [--seed N] [--data-dir DIR] -o FILE.lss",
                        .help = "Export a personal best, best segments and every attempt for "
                                "LiveSplit: those on a set seed, or else on random seeds. For "
                                "daily the seed is a date, YYYYMMDD, and by default today's."},
};

enum {
    GAME_COMMANDS = COMMAND_BIT(COMMAND_NONE) | COMMAND_BIT(COMMAND_PLAY) |
                    COMMAND_BIT(COMMAND_CLASSIC) | COMMAND_BIT(COMMAND_SPEEDRUN) |
                    COMMAND_BIT(COMMAND_OPEN),
    MAZE_COMMANDS = COMMAND_BIT(COMMAND_PLAY) | COMMAND_BIT(COMMAND_CLASSIC) |
                    COMMAND_BIT(COMMAND_GENERATE) | COMMAND_BIT(COMMAND_SOLVE) |
                    COMMAND_BIT(COMMAND_SIMULATE),
    END_POINT_COMMANDS = MAZE_COMMANDS | COMMAND_BIT(COMMAND_OPEN),
    ALL_COMMANDS = COMMAND_BIT(COMMAND_COUNT) - 1,
};

// Values are read in this order, so --start and --exit override the end points in a code.
const OptionSpec OPTIONS[] = {
    {.heading = "Maze options",
     .name = "--algorithm",
     .value = "NAME",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_ALGORITHM,
     .read = option_read_algorithm,
     .choice = option_algorithm_choice,
     .help = "The generator (default digger)."},
    {.name = "--size",
     .value = "WxH",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_SIZE,
     .read = option_read_size,
     .help = "Tiles, 5 to 8193 a side (default 41x41). All generators but the digger round an "
             "even side up."},
    {.name = "--cells",
     .value = "WxH",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_SIZE,
     .read = option_read_cells,
     .help = "The same as --size (2W+1)x(2H+1)."},
    {.name = "--seed",
     .value = "N",
     .commands = MAZE_COMMANDS | COMMAND_BIT(COMMAND_SPEEDRUN) | COMMAND_BIT(COMMAND_SPLITS),
     .settles = SETTLES_SEED,
     .read = option_read_seed,
     .help = "0 to 2^64-1. Left out, it is random, and shown."},
    {.name = "--loops",
     .value = "P",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_LOOPS,
     .read = option_read_loops,
     .help = "Percent of dead ends opened into loops (default 0)."},
    {.name = "--season",
     .value = "NAME",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_SEASON,
     .read = option_read_season,
     .choice = option_season_choice,
     .help = "The look (default spring)."},
    {.name = "--items",
     .commands = MAZE_COMMANDS & ~COMMAND_BIT(COMMAND_CLASSIC),
     .settles = SETTLES_ITEMS,
     .field = offsetof(Options, maze.recipe.items),
     .help = "Add carrots and the season's items: keys and gates in summer, tunnels and mud in "
             "autumn, ice in winter."},
    {.name = "--lantern",
     .commands = MAZE_COMMANDS & ~COMMAND_BIT(COMMAND_CLASSIC),
     .settles = SETTLES_LANTERN,
     .field = offsetof(Options, maze.recipe.lantern),
     .help = "Light the maze only around the rabbit."},
    {.name = "--code",
     .value = "CODE",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_MAZE,
     .read = option_read_code,
     .help = "The short code of a generated maze, in place of the options above."},
    {.name = "--file",
     .value = "PATH",
     .commands = MAZE_COMMANDS,
     .settles = SETTLES_MAZE,
     .read = option_read_file,
     .help = "A maze file, in place of the options above; - is standard input."},
    {.name = "--start",
     .value = "X,Y",
     .commands = END_POINT_COMMANDS,
     .read = option_read_start,
     .help = "Start on this tile, counted from 0,0 at the top left."},
    {.name = "--exit",
     .value = "X,Y",
     .commands = END_POINT_COMMANDS,
     .read = option_read_exit,
     .help = "Make this tile the only exit."},

    {.heading = "Game options",
     .name = "--data-dir",
     .value = "DIR",
     .commands = GAME_COMMANDS,
     .field = offsetof(Options, data_folder),
     .help = "Keep settings and records in this folder."},
    {.name = "--window",
     .value = "WxH",
     .commands = GAME_COMMANDS,
     .read = option_read_window,
     .help = "The size of the window."},
    {.name = "--fullscreen",
     .commands = GAME_COMMANDS,
     .field = offsetof(Options, fullscreen),
     .help = "Fill the screen."},
    {.name = "--lang",
     .value = "CODE",
     .commands = GAME_COMMANDS,
     .field = offsetof(Options, language),
     .help = "The language, such as en."},
    {.name = "--verbose",
     .commands = GAME_COMMANDS,
     .field = offsetof(Options, verbose),
     .help = "Say on standard error what the game is doing."},

    {.heading = "Options of generate and splits",
     .name = "--output",
     .short_name = "-o",
     .value = "FILE",
     .commands = COMMAND_BIT(COMMAND_GENERATE) | COMMAND_BIT(COMMAND_SPLITS),
     .required_by = COMMAND_BIT(COMMAND_SPLITS),
     .field = offsetof(Options, output),
     .help = "Write to FILE.txt, FILE.png or the worksheet FILE.svg. The default is text on "
             "standard output. For splits: write to FILE.lss."},
    {.name = "--solution",
     .commands = COMMAND_BIT(COMMAND_GENERATE),
     .field = offsetof(Options, solution),
     .help = "For generate: draw the shortest route."},
    {.name = "--data-dir",
     .value = "DIR",
     .commands = COMMAND_BIT(COMMAND_SPLITS),
     .field = offsetof(Options, data_folder),
     .help = "For splits: read the records in this folder."},

    {.heading = "Options of solve and simulate",
     .name = "--inputs",
     .value = "FILE",
     .commands = COMMAND_BIT(COMMAND_SIMULATE),
     .required_by = COMMAND_BIT(COMMAND_SIMULATE),
     .field = offsetof(Options, inputs),
     .help = "For simulate: lines of TICKS DIRECTIONS, such as \"120 L\", \"30 UR\" and \"10 -\". "
             "A second is 120 ticks; - is standard input."},
    {.name = "--replay",
     .value = "FILE",
     .commands = COMMAND_BIT(COMMAND_SOLVE) | COMMAND_BIT(COMMAND_SIMULATE),
     .field = offsetof(Options, replay),
     .help = "Save the run as a replay, such as run.warren: the bot's for solve, that of the "
             "inputs for simulate. With -, the replay is all that is printed."},

    {.heading = "Other options",
     .name = "--help",
     .short_name = "-h",
     .commands = ALL_COMMANDS,
     .field = offsetof(Options, help),
     .help = "Show the commands and options."},
    {.name = "--version",
     .commands = ALL_COMMANDS,
     .field = offsetof(Options, version),
     .help = "Show the version."},
};

const size_t OPTION_COUNT = COUNT_OF(OPTIONS);
_Static_assert(COUNT_OF(OPTIONS) <= OPTION_MAX_COUNT, "the parser keeps a slot for each option");

bool option_belongs_to(const OptionSpec *option, Program program)
{
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (COMMANDS[command].program == program && (option->commands & COMMAND_BIT(command))) {
            return true;
        }
    }
    return false;
}

ChoiceList choices_list(const char *(*choice)(int32_t index))
{
    ChoiceList list = {{0}};
    for (int32_t i = 0; choice(i); i++) {
        if (i > 0) {
            SDL_strlcat(list.text, choice(i + 1) ? ", " : " or ", sizeof list.text);
        }
        SDL_strlcat(list.text, choice(i), sizeof list.text);
    }
    return list;
}
