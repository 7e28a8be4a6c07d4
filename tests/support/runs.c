#include "support/runs.h"

#include "support/mazes.h"
#include "warren/bot.h"

static Error error;

static Run *run_of_course(Course course)
{
    Run *run = run_create((RunPlan){0}, &course, 1, &(Error){0});
    assert_non_null(run);
    return run;
}

Run *run_of_maze(Maze maze)
{
    return run_of_course((Course){.maze = maze});
}

Run *run_of_recipe(MazeRecipe recipe)
{
    return run_of_course((Course){maze_from_recipe(recipe), .generated = true, .recipe = recipe});
}

Run *run_of_plan(RunPlan plan)
{
    Run *run = category_create_run(plan, &error);
    assert_non_null(run);
    return run;
}

static void play_well(Run *run, uint32_t ticks)
{
    Bot *bot = bot_create(&run->level, &error);
    assert_non_null(bot);
    for (; ticks > 0 && !run->level.finished; ticks--) {
        run_step(run, bot_next_input(bot, &run->level));
    }
    bot_destroy(bot);
}

Run *run_play_carelessly(Run *run, uint64_t seed)
{
    Random random = random_start(seed);
    while (!run_is_finished(run)) {
        const TickInput stray = {(uint8_t)random_below(&random, 16)};
        for (uint32_t ticks = 1 + random_below(&random, 40); ticks > 0; ticks--) {
            run_step(run, stray);
        }
        play_well(run, random_below(&random, 300));
    }
    run->wall_milliseconds = ticks_to_milliseconds(run->ticks);
    return run;
}

Memory replay_of(const Run *run)
{
    Memory memory = {0};
    assert_true(replay_write(memory_sink(&memory), run, &error));
    return memory;
}
