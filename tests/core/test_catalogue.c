// Shared codes, records and replays rely on a recipe giving the same maze, and inputs the same run,
// for good. catalogue.txt holds what they give. If this test fails, mend the change: new output
// needs a new GENERATOR_VERSION or RULES_VERSION. `test_catalogue --print` writes the catalogue.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "support/check.h"
#include "support/mazes.h"
#include "warren/code.h"

enum { LINE_CAPACITY = 200 };

static const MazeRecipe RECIPES[] = {
    {.width = 5, .height = 5, .seed = 0},
    {.width = 41, .height = 41, .seed = 1},
    {.width = 41, .height = 41, .seed = 2},
    {.width = 41, .height = 41, .seed = UINT64_MAX},
    {.width = 41, .height = 41, .seed = 1, .loops = 30},
    {.width = 64, .height = 18, .seed = UINT64_C(1) << 32, .loops = 100},
    {.width = 21, .height = 301, .seed = 20270104},
    {.width = 601, .height = 901, .seed = UINT64_C(1) << 63},
};

// Sums up where random input takes the rabbit.
static uint32_t hash_of_wandering(const Maze *maze)
{
    Random random = random_start(0);
    Level level = level_start(maze);
    uint32_t hash = 0;
    for (int span = 0; span < 500; span++) {
        level_wander(&level, &random);
        hash = (hash * 31 + level.position.x) * 31 + level.position.y;
    }
    return hash;
}

// False past the last line.
static bool make_line(char line[LINE_CAPACITY], size_t number)
{
    if (number == 0) {
        return snprintf(line, LINE_CAPACITY,
                        "# generators %d, rules %d: algorithm size seed loops hash par walk code\n",
                        GENERATOR_VERSION, RULES_VERSION) > 0;
    }
    MazeRecipe recipe = RECIPES[(number - 1) % COUNT_OF(RECIPES)];
    recipe.algorithm = (Algorithm)((number - 1) / COUNT_OF(RECIPES));
    if (recipe.algorithm == ALGORITHM_COUNT) {
        return false;
    }
    Maze maze = maze_from_recipe(recipe);
    char code[CODE_CAPACITY];
    code_write(code, &recipe);
    snprintf(line, LINE_CAPACITY, "%s %dx%d %" PRIu64 " %d %016" PRIx64 " %u %08x %s\n",
             algorithm_name(recipe.algorithm), recipe.width, recipe.height, recipe.seed,
             recipe.loops, maze_hash(&maze), par_of(&maze), hash_of_wandering(&maze), code);
    maze_destroy(&maze);
    return true;
}

static void every_recipe_gives_what_the_catalogue_says(void **state)
{
    FILE *file = fopen(*state, "r");
    assert_non_null(file);
    char made[LINE_CAPACITY];
    char kept[LINE_CAPACITY];
    for (size_t number = 0; make_line(made, number); number++) {
        assert_non_null(fgets(kept, sizeof kept, file));
        assert_string_equal(made, kept);
    }
    assert_null(fgets(kept, sizeof kept, file));
    fclose(file);
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fputs("usage: test_catalogue CATALOGUE | --print\n", stderr);
        return 2;
    }
    if (strcmp(argv[1], "--print") == 0) {
        char line[LINE_CAPACITY];
        for (size_t number = 0; make_line(line, number); number++) {
            fputs(line, stdout);
        }
        return 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(every_recipe_gives_what_the_catalogue_says, argv[1]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
