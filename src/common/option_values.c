#include "common/option_values.h"

#include <inttypes.h>
#include <string.h>

#include "common/option_table.h"
#include "common/seed.h"
#include "warren/code.h"
#include "warren/text.h"

enum { WINDOW_MIN_SIDE = 160, WINDOW_MAX_SIDE = 16384 };

static bool read_bounded(Text text, int32_t least, int32_t most, int32_t *number)
{
    uint64_t value = 0;
    if (!text_to_number(text_trim(text), (uint64_t)most, &value) || value < (uint64_t)least) {
        return false;
    }
    *number = (int32_t)value;
    return true;
}

// Two numbers with one of `separators` between them.
static bool read_pair(const char *value, const char *separators, int32_t least, int32_t most,
                      Point *pair)
{
    const Text first = {value, strcspn(value, separators)};
    const Text second = text_after(text_from(value), first.size + 1);
    return read_bounded(first, least, most, &pair->x) &&
           read_bounded(second, least, most, &pair->y);
}

static bool read_sides(const char *value, int32_t least, int32_t most, const char *unit,
                       int32_t *width, int32_t *height, Error *error)
{
    Point sides;
    if (!read_pair(value, "xX", least, most, &sides)) {
        return error_set(error, "expected WIDTHxHEIGHT, each %d to %d %s", least, most, unit);
    }
    *width = sides.x;
    *height = sides.y;
    return true;
}

static bool read_tile(const char *value, Point *tile, Error *error)
{
    return read_pair(value, ",", 0, MAZE_MAX_SIDE - 1, tile) ||
           error_set(error, "expected X,Y, each 0 to %d", MAZE_MAX_SIDE - 1);
}

const char *option_algorithm_choice(int32_t index)
{
    return index < ALGORITHM_COUNT ? algorithm_name((Algorithm)index) : NULL;
}

const char *option_season_choice(int32_t index)
{
    return index < SEASON_COUNT ? season_name((Season)index) : NULL;
}

static const char *category_choice(int32_t index)
{
    return index + 1 < CATEGORY_COUNT ? category_name((Category)(index + 1)) : NULL;
}

bool option_read_category(Options *options, const char *value, Error *error)
{
    Category category = CATEGORY_NONE;
    if (!category_from_name(text_from(value), &category) || category == CATEGORY_NONE) {
        const ChoiceList choices = choices_list(category_choice);
        return error_set(error, "unknown category \"%.*s\"; expected %s",
                         TEXT_QUOTED(text_from(value)), choices.text);
    }
    options->plan = seed_fresh_plan(category);
    return true;
}

static bool read_choice(const char *(*choice)(int32_t index), const char *value, int32_t *index,
                        Error *error)
{
    for (int32_t i = 0; choice(i); i++) {
        if (text_matches(text_from(value), choice(i))) {
            *index = i;
            return true;
        }
    }
    const ChoiceList choices = choices_list(choice);
    return error_set(error, "expected %s", choices.text);
}

bool option_read_algorithm(Options *options, const char *value, Error *error)
{
    int32_t index = 0;
    const bool known = read_choice(option_algorithm_choice, value, &index, error);
    options->maze.recipe.algorithm = (Algorithm)index;
    return known;
}

bool option_read_season(Options *options, const char *value, Error *error)
{
    int32_t index = 0;
    const bool known = read_choice(option_season_choice, value, &index, error);
    options->maze.recipe.season = (Season)index;
    return known;
}

bool option_read_size(Options *options, const char *value, Error *error)
{
    MazeRecipe *recipe = &options->maze.recipe;
    return read_sides(value, MAZE_MIN_GENERATED_SIDE, MAZE_MAX_SIDE, "tiles", &recipe->width,
                      &recipe->height, error);
}

bool option_read_cells(Options *options, const char *value, Error *error)
{
    MazeRecipe *recipe = &options->maze.recipe;
    if (!read_sides(value, MAZE_MIN_GENERATED_SIDE / 2, MAZE_MAX_SIDE / 2, "cells", &recipe->width,
                    &recipe->height, error)) {
        return false;
    }
    recipe->width = 2 * recipe->width + 1;
    recipe->height = 2 * recipe->height + 1;
    return true;
}

bool option_read_seed(Options *options, const char *value, Error *error)
{
    const Category category = options->plan.category;
    // Only today's daily run can be played, but any day's splits can be exported.
    if (options->command == COMMAND_SPEEDRUN && category_seeding(category) != SEEDING_CHOSEN) {
        return error_set(error, "%s takes no seed", category_name(category));
    }
    options->plan.random_seed = false;
    uint64_t *seed = category == CATEGORY_NONE ? &options->maze.recipe.seed : &options->plan.seed;
    if (!text_to_number(text_from(value), UINT64_MAX, seed)) {
        return error_set(error, "expected a whole number from 0 to %" PRIu64, UINT64_MAX);
    }
    return category_check_plan(options->plan, error);
}

bool option_read_loops(Options *options, const char *value, Error *error)
{
    Text number = text_from(value);
    if (number.size > 0 && value[number.size - 1] == '%') {
        number.size--;
    }
    return read_bounded(number, 0, MAZE_MAX_LOOPS, &options->maze.recipe.loops) ||
           error_set(error, "expected a whole percentage from 0 to %d", MAZE_MAX_LOOPS);
}

bool option_read_code(Options *options, const char *value, Error *error)
{
    return code_read(&options->maze.recipe, value, error);
}

bool option_read_file(Options *options, const char *value, Error *error)
{
    (void)error;
    options->maze.file = value;
    return true;
}

bool option_read_replay(Options *options, const char *value, Error *error)
{
    (void)error;
    options->replay = value;
    return true;
}

bool option_read_start(Options *options, const char *value, Error *error)
{
    options->maze.recipe.ends.has_start = true;
    return read_tile(value, &options->maze.recipe.ends.start, error);
}

bool option_read_exit(Options *options, const char *value, Error *error)
{
    options->maze.recipe.ends.has_exit = true;
    return read_tile(value, &options->maze.recipe.ends.exit, error);
}

bool option_read_window(Options *options, const char *value, Error *error)
{
    return read_sides(value, WINDOW_MIN_SIDE, WINDOW_MAX_SIDE, "pixels", &options->window_width,
                      &options->window_height, error);
}
