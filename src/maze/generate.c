#include "warren/generate.h"

#include <assert.h>

#include "furnish.h"
#include "generators.h"

typedef struct {
    const char *name;
    bool (*carve)(Maze *maze, Random random);
    bool uses_cells;
} Generator;

static const Generator GENERATORS[ALGORITHM_COUNT] = {
    [ALGORITHM_DIGGER] = {"digger", digger_carve, false},
    [ALGORITHM_BACKTRACKER] = {"backtracker", backtracker_carve, true},
    [ALGORITHM_KRUSKAL] = {"kruskal", kruskal_carve, true},
    [ALGORITHM_PRIM] = {"prim", prim_carve, true},
    [ALGORITHM_WILSON] = {"wilson", wilson_carve, true},
    [ALGORITHM_ELLER] = {"eller", eller_carve, true},
};

static const Generator *generator_for(Algorithm algorithm)
{
    assert((uint32_t)algorithm < ALGORITHM_COUNT);
    return &GENERATORS[algorithm];
}

const char *algorithm_name(Algorithm algorithm)
{
    return generator_for(algorithm)->name;
}

bool algorithm_uses_cells(Algorithm algorithm)
{
    return generator_for(algorithm)->uses_cells;
}

bool recipe_check(const MazeRecipe *recipe, Error *error)
{
    if ((uint32_t)recipe->algorithm >= ALGORITHM_COUNT) {
        return error_set(error, "there is no algorithm number %d", (int)recipe->algorithm);
    }
    const int32_t shorter = recipe->width < recipe->height ? recipe->width : recipe->height;
    const int32_t longer = recipe->width < recipe->height ? recipe->height : recipe->width;
    if (shorter < MAZE_MIN_GENERATED_SIDE || longer > MAZE_MAX_SIDE) {
        return error_set(error, "the size is %dx%d tiles; a side must be %d to %d", recipe->width,
                         recipe->height, MAZE_MIN_GENERATED_SIDE, MAZE_MAX_SIDE);
    }
    if (recipe->algorithm == ALGORITHM_DIGGER && longer > shorter * DIGGER_MAX_ASPECT) {
        return error_set(error,
                         "the digger needs sides at most %d to 1 apart, and %dx%d is thinner; "
                         "any other algorithm can make it",
                         DIGGER_MAX_ASPECT, recipe->width, recipe->height);
    }
    if ((uint32_t)recipe->season >= SEASON_COUNT) {
        return error_set(error, "there is no season number %d", (int)recipe->season);
    }
    if (recipe->loops < 0 || recipe->loops > MAZE_MAX_LOOPS) {
        return error_set(error, "loops is %d percent; it must be 0 to %d", recipe->loops,
                         MAZE_MAX_LOOPS);
    }
    return true;
}

Point recipe_size(const MazeRecipe *recipe)
{
    const int32_t odd = algorithm_uses_cells(recipe->algorithm);
    return (Point){recipe->width | odd, recipe->height | odd};
}

static bool carve(Maze *maze, const MazeRecipe *recipe, Error *error)
{
    if (!generator_for(recipe->algorithm)->carve(maze, random_start(recipe->seed))) {
        return error_set(error, "not enough memory to generate a maze of %dx%d tiles", maze->width,
                         maze->height);
    }
    if (algorithm_uses_cells(recipe->algorithm)) {
        maze->start = (Point){1, 1};
        maze->exit = (Point){maze->width - 2, maze->height - 2};
    }
    if (recipe->loops > 0) {
        loops_open(maze, recipe->loops, random_start(~recipe->seed));
    }
    maze_set_tile(maze, maze->exit.x, maze->exit.y, TILE_EXIT);
    return true;
}

static bool add_items(Maze *maze, const MazeRecipe *recipe, Error *error)
{
    Random seeder = random_start(recipe->seed);
    if (!furnish(maze, recipe->season, random_start(random_next(&seeder)))) {
        return error_set(error, "not enough memory to add items to a maze of %dx%d tiles",
                         maze->width, maze->height);
    }
    return maze_list_items(maze, error);
}

bool maze_generate(Maze *maze, const MazeRecipe *recipe, Error *error)
{
    if (!recipe_check(recipe, error)) {
        return false;
    }
    const Point size = recipe_size(recipe);
    Maze made;
    if (!maze_ends_fit(&recipe->ends, size, error) || !maze_create(&made, size.x, size.y, error)) {
        return false;
    }
    if (!carve(&made, recipe, error) || !maze_move_ends(&made, &recipe->ends, error) ||
        (recipe->items && !add_items(&made, recipe, error))) {
        maze_destroy(&made);
        return false;
    }
    made.season = recipe->season;
    made.lantern = recipe->lantern;
    *maze = made;
    return true;
}
