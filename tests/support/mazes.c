#include "support/mazes.h"

#include <string.h>

#include "support/check.h"
#include "warren/bot.h"

static Maze solid_maze(int32_t width, int32_t height)
{
    Maze maze = {0};
    Error error;
    assert_true(maze_create(&maze, width, height, &error));
    return maze;
}

Maze maze_from_picture(const char *picture)
{
    static const char CHARACTERS[] = "# Ec~=wxyzWXYZ123456";
    const int32_t width = (int32_t)strcspn(picture, "/");
    assert_int_equal(strlen(picture) % (width + 1), 0);
    Maze maze = solid_maze(width, (int32_t)strlen(picture) / (width + 1));
    for (int32_t y = 0; y < maze.height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const char mark = picture[y * (width + 1) + x];
            const char *known = strchr(CHARACTERS, mark);
            maze_set_tile(&maze, x, y, known ? (Tile)(known - CHARACTERS) : TILE_FLOOR);
            maze.start = mark == 'S' ? (Point){x, y} : maze.start;
            maze.exit = mark == 'E' ? (Point){x, y} : maze.exit;
        }
    }
    Error error;
    assert_true(maze_list_items(&maze, &error));
    return maze;
}

Maze maze_from_recipe(MazeRecipe recipe)
{
    Maze maze = {0};
    Error error;
    if (!maze_generate(&maze, &recipe, &error)) {
        fail_msg("%s", error.message);
    }
    return maze;
}

static Point random_point(Random *random, int32_t width, int32_t height)
{
    const int32_t x = (int32_t)random_below(random, width);
    return (Point){x, (int32_t)random_below(random, height)};
}

Maze maze_scattered(Random *random, int32_t most_side, uint32_t wall_percent, int32_t exits)
{
    const Point size = random_point(random, most_side - 1, most_side);
    Maze maze = solid_maze(size.x + 2, size.y + 1);
    for (int32_t y = 0; y < maze.height; y++) {
        for (int32_t x = 0; x < maze.width; x++) {
            const bool is_wall = random_below(random, 100) < wall_percent;
            maze_set_tile(&maze, x, y, is_wall ? TILE_WALL : TILE_FLOOR);
        }
    }
    maze.start = random_point(random, maze.width, maze.height);
    maze_set_tile(&maze, maze.start.x, maze.start.y, TILE_FLOOR);
    while (exits > 0) {
        const Point exit = random_point(random, maze.width, maze.height);
        if (!point_equal(exit, maze.start)) {
            maze.exit = exit;
            maze_set_tile(&maze, exit.x, exit.y, TILE_EXIT);
            exits--;
        }
    }
    return maze;
}

MazeRecipe recipe_random(Random *random, int32_t most_side)
{
    const int32_t sides = most_side - MAZE_MIN_GENERATED_SIDE + 1;
    const Point extra = random_point(random, sides, sides);
    MazeRecipe recipe = {.width = MAZE_MIN_GENERATED_SIDE + extra.x,
                         .height = MAZE_MIN_GENERATED_SIDE + extra.y};
    recipe.algorithm = (Algorithm)random_below(random, ALGORITHM_COUNT);
    recipe.seed = random_next(random);
    return recipe;
}

int32_t count_tiles(const Maze *maze, Tile family)
{
    int32_t count = 0;
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            count += tile_family(maze_tile(maze, x, y)) == family;
        }
    }
    return count;
}

MazeSurvey survey_of(const Maze *maze)
{
    MazeSurvey survey = {0};
    Error error;
    assert_true(maze_survey(&survey, maze, &error));
    return survey;
}

void level_wander(Level *level, Random *random)
{
    const TickInput input = {(uint8_t)random_below(random, 16)};
    for (uint32_t ticks = 1 + random_below(random, 40); ticks > 0; ticks--) {
        level_step(level, input);
    }
}

static Level play_by_bot(const Maze *maze, bool needs_carrots, uint32_t most_hours)
{
    Level level = level_start(maze);
    level.needs_carrots = needs_carrots;
    Error error;
    Bot *bot = bot_create(&level, &error);
    assert_non_null(bot);
    while (!level.finished) {
        level_step(&level, bot_next_input(bot, &level));
        assert_true(level.ticks < most_hours * TICKS_PER_HOUR);
    }
    bot_destroy(bot);
    return level;
}

Level level_by_bot(const Maze *maze, bool needs_carrots)
{
    return play_by_bot(maze, needs_carrots, 1);
}

uint32_t par_of(const Maze *maze)
{
    return play_by_bot(maze, false, 100).ticks;
}

static void check_no_trap(const Maze *maze)
{
    Trap trap;
    Error error;
    assert_true(maze_find_trap(&trap, maze, &error));
    if (trap.found) {
        fail_msg("%d,%d cannot be reached from %d,%d", maze->exit.x, maze->exit.y, trap.tile.x,
                 trap.tile.y);
    }
}

void check_always_winnable(const Maze *maze)
{
    check_no_trap(maze);
    Maze hunt;
    Error error;
    assert_true(maze_copy(&hunt, maze, &error));
    maze_set_tile(&hunt, maze->exit.x, maze->exit.y, TILE_WALL);
    for (int32_t i = 0; i < maze->items.carrot_count; i++) {
        hunt.exit = maze->items.carrots[i];
        maze_set_tile(&hunt, hunt.exit.x, hunt.exit.y, TILE_EXIT);
        check_no_trap(&hunt);
        maze_set_tile(&hunt, hunt.exit.x, hunt.exit.y, TILE_CARROT);
    }
    maze_destroy(&hunt);
}
