#include "samples.h"

#include "common/file_write.h"
#include "store/maze_file.h"

MazeRecipe sample_recipe(const char *cells)
{
    char *rest;
    const int16_t columns = (int16_t)strtol(cells, &rest, 10);
    const int16_t rows = (int16_t)(*rest == 'x' ? strtol(rest + 1, NULL, 10) : 0);
    const MazeRecipe recipe = {ALGORITHM_BACKTRACKER, 2 * columns + 1, 2 * rows + 1, .seed = 1};
    Error error;
    require(recipe_check(&recipe, &error), &error);
    return recipe;
}

double recipe_cells(const MazeRecipe *recipe)
{
    return (recipe->width - 1) * (recipe->height - 1) / 4.0;
}

const char *sample_path(Sample sample)
{
    static const char *const PATHS[SAMPLE_COUNT] = {"sample-tiles.txt", "sample-cells.txt",
                                                    "sample-moving-ai.map", "sample.png"};
    return PATHS[sample];
}

static const char *spell_tile(Sample sample, const Maze *maze, int32_t x, int32_t y)
{
    // By the parity of y, then of x, then floor or wall.
    static const char *const AMONG_CELLS[2][2][2] = {{{"+", "+"}, {"   ", "---"}},
                                                     {{" ", "|"}, {"   ", "   "}}};
    const bool is_wall = maze_is_wall(maze, x, y);
    if (sample == SAMPLE_CELLS) {
        return AMONG_CELLS[y % 2][x % 2][is_wall];
    }
    return is_wall ? "@" : ".";
}

// The forms that Warren reads but does not write.
static void write_foreign(Sample sample, const Maze *maze)
{
    Error error;
    OutputFile output;
    require(output_open(&output, sample_path(sample), &error), &error);
    const Sink sink = output_sink(&output);
    if (sample == SAMPLE_MOVING_AI) {
        sink_format(sink, "type octile\nheight %d\nwidth %d\nmap\n", maze->height, maze->width);
    }
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            sink_print(sink, spell_tile(sample, maze, x, y));
        }
        sink_print(sink, "\n");
    }
    require(output_commit(&output, &error), &error);
}

static void write_own(Sample sample, MazeFormat format, const Course *course)
{
    Error error;
    const MazeExport export = {.format = format, .course = course};
    require(maze_file_write(sample_path(sample), &export, &error), &error);
}

void samples_write(const MazeRecipe *recipe)
{
    Error error;
    Course course = {.generated = true, .recipe = *recipe};
    require(maze_generate(&course.maze, recipe, &error), &error);
    write_own(SAMPLE_TILES, MAZE_FORMAT_TEXT, &course);
    write_own(SAMPLE_PNG, MAZE_FORMAT_PNG, &course);
    write_foreign(SAMPLE_CELLS, &course.maze);
    write_foreign(SAMPLE_MOVING_AI, &course.maze);
    maze_destroy(&course.maze);
}

void samples_remove(void)
{
    for (Sample sample = 0; sample < SAMPLE_COUNT; sample++) {
        remove(sample_path(sample));
    }
}
