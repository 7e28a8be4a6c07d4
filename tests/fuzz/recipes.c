// Codes, options, and the recipes that they stand for.
#include "common/option_table.h"
#include "fuzz/fuzz.h"
#include "warren/code.h"

enum { MOST_DUG_TILES = 48 * 48, MOST_ARGUMENTS = 24 };

static void check_code_round_trip(const MazeRecipe *recipe, MazeRecipe *again)
{
    char code[CODE_CAPACITY];
    char code_again[CODE_CAPACITY];
    code_write(code, recipe);
    REQUIRE(code_read(again, code, &fuzz_error));
    code_write(code_again, again);
    REQUIRE(strcmp(code, code_again) == 0);
    REQUIRE(again->algorithm == recipe->algorithm && again->seed == recipe->seed);
    REQUIRE(point_equal(recipe_size(again), recipe_size(recipe)));
}

static bool run_code(Text input)
{
    char *text = string_of(input);
    MazeRecipe recipe;
    const bool read = code_read(&recipe, text, &fuzz_error);
    free(text);
    if (!read) {
        return fuzz_refused();
    }
    REQUIRE(recipe_check(&recipe, &fuzz_error));
    check_code_round_trip(&recipe, &(MazeRecipe){0});
    return true;
}

static void seed_code(Sink seeds, const char *root)
{
    (void)root;
    for (uint32_t i = 0; i < SEED_RECIPES; i++) {
        Course course = seed_course(i);
        char code[CODE_CAPACITY];
        course.recipe.seed <<= 5 * i;
        course.recipe.ends = (MazeEnds){i % 3 == 1, i % 4 == 1, {3, 1}, {1, 3}};
        code_write(code, &course.recipe);
        sink_print(seeds, code);
        maze_destroy(&course.maze);
    }
}

static MazeRecipe take_recipe(Text *input)
{
    MazeRecipe recipe = {0};
    const uint64_t flags = take_bytes(input, 1);
    recipe.season = flags % SEASON_COUNT;
    recipe.items = flags & 4;
    recipe.lantern = flags & 8;
    recipe.ends.has_start = flags & 16;
    recipe.ends.has_exit = flags & 32;
    recipe.algorithm = take_bytes(input, 1) % ALGORITHM_COUNT;
    int32_t *const bytes[] = {&recipe.width,        &recipe.height,       &recipe.loops,
                              &recipe.ends.start.x, &recipe.ends.start.y, &recipe.ends.exit.x,
                              &recipe.ends.exit.y};
    for (size_t i = 0; i < COUNT_OF(bytes); i++) {
        *bytes[i] = (int32_t)take_bytes(input, 1);
    }
    recipe.seed = take_bytes(input, sizeof recipe.seed);
    return recipe;
}

// What a code can ask for, without its check characters in the way. Every such maze can be won.
static bool run_recipe(Text input)
{
    const MazeRecipe recipe = take_recipe(&input);
    if (recipe.width * recipe.height > MOST_DUG_TILES) {
        return false;
    }
    Maze maze;
    if (!maze_generate(&maze, &recipe, &fuzz_error)) {
        return fuzz_refused();
    }
    MazeRecipe from_code;
    Maze again;
    check_code_round_trip(&recipe, &from_code);
    REQUIRE(maze_generate(&again, &from_code, &fuzz_error));
    REQUIRE(maze_hash(&again) == maze_hash(&maze));

    Trap trap;
    REQUIRE(maze_find_trap(&trap, &maze, &fuzz_error) && !trap.found);
    Level level = level_start(&maze);
    level.needs_carrots = recipe.seed % 2;
    REQUIRE(check_bot_finishes(level));
    maze_destroy(&again);
    maze_destroy(&maze);
    return true;
}

static void seed_recipe(Sink seeds, const char *root)
{
    (void)root;
    for (int i = 0; i < SEED_RECIPES; i++) {
        const uint8_t ends = i % ALGORITHM_COUNT == ALGORITHM_PRIM ? 16 + 32 : 0;
        const uint8_t bytes[] = {ends + i, i, 9 + i, 15, 8 * i, 3, 3, 5, 7, i};
        sink_write(seeds, bytes, sizeof bytes);
    }
}

static bool check_options(Program program, int count, char *const *arguments)
{
    Options options = {.window_width = -1};
    fuzz_error.message[0] = '\0';
    if (!options_parse(program, count, arguments, &options, &fuzz_error)) {
        REQUIRE(options.window_width == -1);
        return fuzz_refused();
    }
    if (options.help || options.version) {
        return true;
    }
    REQUIRE(COMMANDS[options.command].program == program);
    REQUIRE(options.window_width >= 0 && (options.window_width > 0) == (options.window_height > 0));
    REQUIRE(category_check_plan(options.plan, &fuzz_error));
    const MazeRecipe *recipe = &options.maze.recipe;
    if (recipe_check(recipe, &fuzz_error) && !recipe->ends.has_start && !recipe->ends.has_exit) {
        check_code_round_trip(recipe, &(MazeRecipe){0});
    }
    return true;
}

// Arguments with spaces between, for both programs.
static bool run_options(Text input)
{
    char *arguments[MOST_ARGUMENTS + 1] = {string_of(text_from("warren"))};
    int count = 1;
    while (input.size > 0 && count < MOST_ARGUMENTS) {
        arguments[count++] = string_of(take_part(&input, ' '));
    }
    const bool by_game = check_options(PROGRAM_GAME, count, arguments);
    const bool by_cli = check_options(PROGRAM_CLI, count, arguments);
    while (count > 0) {
        free(arguments[--count]);
    }
    return by_game || by_cli;
}

static void seed_options(Sink seeds, const char *root)
{
    (void)root;
    static const char *const LINES[] = {
        "play --algorithm prim --size 21x15 --seed 7 --loops 30 --season winter --items --lantern",
        "classic --cells 8x8 --start 1,1 --exit 3,3 --window=640x360 --fullscreen",
        "speedrun sprint --seed 18446744073709551615 --lang zh_CN --verbose --data-dir saves",
        "-- maze.txt",
        "generate --file - -o maze.svg --solution",
        "simulate --seed 1 --inputs moves.txt --replay run.warren",
        "verify run.warren",
        "splits daily -o daily.lss",
        "solve --help",
    };
    for (size_t i = 0; i < COUNT_OF(LINES); i++) {
        sink_print(seeds, LINES[i]);
    }
    Course course = seed_course(SEED_RECIPES - 1);
    char code[CODE_CAPACITY];
    code_write(code, &course.recipe);
    sink_format(seeds, "solve --code %s", code);
    maze_destroy(&course.maze);
}

const FuzzTarget FUZZ_CODE = {"code", run_code, seed_code};
const FuzzTarget FUZZ_RECIPE = {"recipe", run_recipe, seed_recipe};
const FuzzTarget FUZZ_OPTIONS = {"options", run_options, seed_options};
