// Usage: bench_engine COLUMNSxROWS [WORD]
// Times the engine's jobs in this process: all of them, or those with the word in their name.
// docs/performance.md has the method and the figures.
#include <stdio.h>
#include <string.h>

#include "samples.h"
#include "store/maze_file.h"
#include "store/maze_png.h"
#include "warren/bot.h"
#include "warren/maze_text.h"
#include "warren/run.h"
#include "warren/worksheet.h"
#include "yardstick.h"

enum {
    BUDGET_CELLS = 1000 * 1000, // the size that the budgets are for
    HUGE_CELLS = 4 * BUDGET_CELLS,
    SHORTEST_TIMING = 5 * 1000 * 1000, // nanoseconds; a quicker job is repeated
};

typedef struct {
    const char *name;
    bool (*run)(Course *course, int32_t variant, Error *error);
    int32_t variant;
    double budget; // in yardsticks, or 0
} Job;

// Moves on to another seed, or the processor would learn a small maze's branches by heart.
static bool generate(Course *course, int32_t variant, Error *error)
{
    course->recipe.seed += UINT64_C(1) << 32;
    MazeRecipe recipe = course->recipe;
    recipe.algorithm = (Algorithm)(variant % ALGORITHM_COUNT);
    recipe.loops = variant / ALGORITHM_COUNT;
    Maze maze = {0};
    const bool ok = maze_generate(&maze, &recipe, error);
    maze_destroy(&maze);
    return ok;
}

static bool find_route(Course *course, int32_t variant, Error *error)
{
    (void)variant;
    Route route = {0};
    const bool ok = route_find(&route, &course->maze, course->maze.start, error);
    route_destroy(&route);
    return ok;
}

static bool survey(Course *course, int32_t variant, Error *error)
{
    (void)variant;
    return maze_survey(&(MazeSurvey){0}, &course->maze, error);
}

static bool find_par(Course *course, int32_t variant, Error *error)
{
    (void)variant;
    Level level = level_start(&course->maze);
    Bot *bot = bot_create(&level, error);
    while (bot && !level.finished) {
        level_step(&level, bot_next_input(bot, &level));
    }
    bot_destroy(bot);
    return level.finished;
}

static bool read_file(Course *course, int32_t sample, Error *error)
{
    const MazeEnds ends = {true, true, course->maze.start, course->maze.exit};
    Maze maze = {0};
    const bool ok = maze_file_read(&maze, sample_path((Sample)sample), &ends, error);
    maze_destroy(&maze);
    return ok;
}

static void discard(void *destination, const void *bytes, size_t size)
{
    (void)destination;
    (void)bytes;
    (void)size;
}

static bool write_file(Course *course, int32_t format, Error *error)
{
    const Sink sink = {.write = discard};
    if (format == MAZE_FORMAT_SVG) {
        worksheet_write(sink, course, NULL, "");
        return true;
    }
    return format == MAZE_FORMAT_PNG ? maze_png_write(sink, &course->maze, NULL, error)
                                     : maze_text_write(sink, &course->maze, NULL, error);
}

static const Job JOBS[] = {
    {"generate digger", generate, ALGORITHM_DIGGER, 0},
    {"generate backtracker", generate, ALGORITHM_BACKTRACKER, 1.4},
    {"generate kruskal", generate, ALGORITHM_KRUSKAL, 4},
    {"generate prim", generate, ALGORITHM_PRIM, 2.7},
    {"generate wilson", generate, ALGORITHM_WILSON, 2.5},
    {"generate eller", generate, ALGORITHM_ELLER, 1.25},
    {"generate with 50% loops", generate, ALGORITHM_BACKTRACKER + 50 * ALGORITHM_COUNT, 0},
    {"solve route", find_route, 0, 0.75},
    {"solve survey", survey, 0, 0},
    {"solve par", find_par, 0, 0},
    {"read tiles", read_file, SAMPLE_TILES, 0},
    {"read cells", read_file, SAMPLE_CELLS, 0},
    {"read moving-ai", read_file, SAMPLE_MOVING_AI, 0},
    {"read png", read_file, SAMPLE_PNG, 0},
    {"write text", write_file, MAZE_FORMAT_TEXT, 0},
    {"write png", write_file, MAZE_FORMAT_PNG, 0},
    {"write svg", write_file, MAZE_FORMAT_SVG, 0},
};

static double time_once(const Job *job, Course course)
{
    Error error;
    const double before = cpu_nanoseconds();
    double taken = 0;
    int32_t runs = 0;
    while (taken < SHORTEST_TIMING) {
        for (const int32_t target = 2 * runs + 1; runs < target; runs++) {
            require(job->run(&course, job->variant, &error), &error);
        }
        taken = cpu_nanoseconds() - before;
    }
    return taken / runs;
}

// The mean over seeds, as a route's cost varies much among them, of the best of several tries.
static double time_job(const Job *job, MazeRecipe recipe)
{
    const bool is_huge = recipe_cells(&recipe) > HUGE_CELLS;
    const uint32_t seeds = is_huge ? 2 : 8;
    const int32_t tries = is_huge ? 1 : 3;
    double total = 0;
    for (recipe.seed = 1; recipe.seed <= seeds; recipe.seed++) {
        Course course = {.generated = true, .recipe = recipe};
        Error error;
        require(maze_generate(&course.maze, &recipe, &error), &error);
        double best = time_once(job, course);
        for (int32_t try = 1; try < tries; try++) {
            const double taken = time_once(job, course);
            best = taken < best ? taken : best;
        }
        total += best;
        maze_destroy(&course.maze);
    }
    return total / seeds;
}

static void report_job(const Job *job, MazeRecipe recipe, double yardstick)
{
    if (job->run == generate && job->variant == ALGORITHM_DIGGER) {
        recipe.algorithm = ALGORITHM_DIGGER;
        if (!recipe_check(&recipe, &(Error){0})) {
            printf("%-24s too thin\n", job->name);
            return;
        }
        recipe.algorithm = ALGORITHM_BACKTRACKER;
    }
    const double taken = time_job(job, recipe);
    const double per_cell = taken / recipe_cells(&recipe);
    printf("%-24s %10.3f %10.1f %10.2f", job->name, taken / 1e6, per_cell, per_cell / yardstick);
    if (job->budget > 0 && recipe_cells(&recipe) == BUDGET_CELLS) {
        printf(" %7.2f%s", job->budget, per_cell / yardstick > job->budget ? " OVER" : "");
    }
    putchar('\n');
    fflush(stdout);
}

// What verifying a replay costs: every tick through a run, with a new input five times a second.
static void report_hour_of_play(void)
{
    enum { TICKS = 3600 * TICKS_PER_SECOND, TICKS_HELD = TICKS_PER_SECOND / 5 };
    Course course = {.recipe = sample_recipe("100x100")};
    Error error;
    require(maze_generate(&course.maze, &course.recipe, &error), &error);
    Run *run = run_create((RunPlan){0}, &course, 1, &(Error){0});
    require(run != NULL, &(Error){"not enough memory"});
    const double before = cpu_nanoseconds();
    for (uint32_t span = 0; run->ticks < TICKS; span++) {
        const TickInput input = {(uint8_t)(span * span / 7 % 16)};
        for (int32_t tick = 0; tick < TICKS_HELD; tick++) {
            run_step(run, input);
        }
        require(!run_is_finished(run), &(Error){"the run ended early"});
    }
    printf("%-24s %10.3f\n", "an hour of play", (cpu_nanoseconds() - before) / 1e6);
    run_destroy(run);
}

int main(int argc, char **argv)
{
    require(argc == 2 || argc == 3, &(Error){"usage: bench_engine COLUMNSxROWS [WORD]"});
    const MazeRecipe recipe = sample_recipe(argv[1]);
    const char *word = argc == 3 ? argv[2] : "";
    const double yardstick = yardstick_measure();
    printf("%s cells; a yardstick is %.2f ns a cell\n", argv[1], yardstick);
    printf("%-24s %10s %10s %10s %7s\n", "", "ms", "ns a cell", "yardsticks", "budget");
    bool has_samples = false;
    for (const Job *job = JOBS; job < JOBS + COUNT_OF(JOBS); job++) {
        if (!strstr(job->name, word)) {
            continue;
        }
        if (job->run == read_file && !has_samples) {
            samples_write(&recipe);
            has_samples = true;
        }
        report_job(job, recipe, yardstick);
    }
    samples_remove();
    if (argc == 2) {
        report_hour_of_play();
    }
    return 0;
}
