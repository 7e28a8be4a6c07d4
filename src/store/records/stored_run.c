#include "store/records/stored_run.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "warren/random.h"

StoredRun *stored_run_create(const Run *run, RunMode mode, const char *name, int32_t level)
{
    StoredRun *stored = calloc(1, sizeof *stored);
    if (!stored) {
        return NULL;
    }
    stored->mode = mode;
    stored->plan = run->plan;
    stored->level = level;
    stored->rules_version = RULES_VERSION;
    stored->category_version = CATEGORY_VERSION;
    SDL_utf8strlcpy(stored->name, name ? name : "", sizeof stored->name);
    stored->maze_count = run->course_count;
    for (int32_t i = 0; i < run->course_count; i++) {
        const Course *course = &run->courses[i];
        StoredMaze *maze = &stored->mazes[i];
        maze->hash = maze_hash(&course->maze);
        maze->width = course->maze.width;
        maze->height = course->maze.height;
        if (course->generated) {
            code_write(maze->code, &course->recipe);
        } else if (!pack_maze(&maze->text, &course->maze)) {
            stored_run_destroy(stored);
            return NULL;
        }
    }
    return stored;
}

// Replaces borrowed bytes with a copy of them, or with nothing. False if memory runs out.
static bool make_own(Bytes *bytes, bool wanted)
{
    const Bytes borrowed = *bytes;
    *bytes = (Bytes){0};
    return !wanted || bytes_append(bytes, borrowed.data, borrowed.size);
}

StoredRun *stored_run_copy(const StoredRun *stored, bool playable)
{
    StoredRun *copy = malloc(sizeof *copy);
    if (!copy) {
        return NULL;
    }
    *copy = *stored;
    bool whole = make_own(&copy->inputs, playable);
    for (int32_t i = 0; i < copy->maze_count; i++) {
        whole &= make_own(&copy->mazes[i].text, playable);
    }
    if (!whole) {
        stored_run_destroy(copy);
        return NULL;
    }
    return copy;
}

void stored_run_destroy(StoredRun *stored)
{
    if (!stored) {
        return;
    }
    for (int32_t i = 0; i < stored->maze_count; i++) {
        bytes_destroy(&stored->mazes[i].text);
    }
    bytes_destroy(&stored->inputs);
    free(stored);
}

void stored_run_restart(StoredRun *stored)
{
    stored->plan.random_seed = false;
    stored->tally = (RunTally){0};
    bytes_destroy(&stored->inputs);
}

RunTally run_tally(const Run *run)
{
    RunTally tally = {
        .ticks = run->ticks,
        .steps = run->level.steps,
        .modifiers = run->modifiers,
        .pauses = run->pauses,
        .paused_milliseconds = run->paused_milliseconds,
        .wall_milliseconds = run->wall_milliseconds,
        .date = (int64_t)time(NULL),
    };
    memcpy(tally.splits, run->splits, sizeof tally.splits);
    return tally;
}

int64_t stored_run_subject(const StoredRun *stored)
{
    uint64_t subject = stored->mazes[0].hash;
    for (int32_t i = 1; i < stored->maze_count; i++) {
        Random mixer = random_start(subject);
        subject = random_next(&mixer) ^ stored->mazes[i].hash;
    }
    return (int64_t)subject;
}

bool stored_run_is_assisted(const StoredRun *stored)
{
    return (stored->tally.modifiers & MODIFIERS_ASSISTED) != 0;
}

bool stored_run_is_speedrun(const StoredRun *stored)
{
    return stored->plan.category != CATEGORY_NONE;
}

bool stored_run_is_attempt(const StoredRun *stored)
{
    return stored_run_is_speedrun(stored) && stored->tally.ticks > 0;
}

Leaderboard stored_run_board(const StoredRun *stored)
{
    return (Leaderboard){leaderboard_of(stored->plan).plan, stored->rules_version,
                         stored->category_version};
}

RunSummary stored_run_summary(const StoredRun *stored)
{
    RunSummary summary = {
        .mode = stored->mode,
        .plan = stored->plan,
        .level = stored->level,
        .rules_version = stored->rules_version,
        .width = stored->mazes[0].width,
        .height = stored->mazes[0].height,
        .ticks = stored->tally.ticks,
        .shortest_steps = stored->tally.shortest_steps,
        .date = stored->tally.date,
    };
    memcpy(summary.code, stored->mazes[0].code, sizeof summary.code);
    memcpy(summary.name, stored->name, sizeof summary.name);
    return summary;
}

static bool rebuild_course(Course *course, const StoredMaze *stored, Error *error)
{
    course->generated = stored->code[0] != '\0';
    const bool built = course->generated ? code_read(&course->recipe, stored->code, error) &&
                                               maze_generate(&course->maze, &course->recipe, error)
                                         : unpack_maze(&course->maze, &stored->text, error);
    return built && (maze_hash(&course->maze) == stored->hash ||
                     error_set(error, "the maze is not the one that was played"));
}

static Run *rebuild_courses(const StoredRun *stored, Error *error)
{
    Course courses[RUN_MAX_COURSES] = {0};
    bool built = stored->maze_count > 0 || error_set(error, "the run has no maze");
    for (int32_t i = 0; built && i < stored->maze_count; i++) {
        built = rebuild_course(&courses[i], &stored->mazes[i], error);
    }
    if (!built) {
        courses_destroy(courses, stored->maze_count);
        return NULL;
    }
    return run_create(stored->plan, courses, stored->maze_count, error);
}

static bool rerun(Run *run, const InputLog *inputs, const RunTally *tally, Error *error)
{
    InputCursor cursor = {0};
    TickInput input;
    uint32_t used = 0;
    // Bounded by the tally, as one damaged number could ask for a year of ticks.
    for (; used <= tally->ticks && input_log_next(inputs, &cursor, &input); used++) {
        run_step(run, input);
    }
    if (used != tally->ticks || run->ticks != used || run->level.steps != tally->steps) {
        return error_set(error, "the inputs do not lead to where the run was");
    }
    return true;
}

Run *stored_run_rebuild(const StoredRun *stored, Error *error)
{
    if (stored->rules_version != RULES_VERSION) {
        error_set(error, "the run was played under version %lu of the rules, and this is %d",
                  (unsigned long)stored->rules_version, RULES_VERSION);
        return NULL;
    }
    Run *run = rebuild_courses(stored, error);
    InputLog inputs = {0};
    bool rebuilt = run && unpack_inputs(&inputs, &stored->inputs, error);
    if (rebuilt && stored->mode == RUN_MODE_CLASSIC) {
        run->inputs = inputs;
        run->ticks = stored->tally.ticks;
        run->level.steps = stored->tally.steps;
    } else if (rebuilt) {
        rebuilt = rerun(run, &inputs, &stored->tally, error);
        input_log_destroy(&inputs);
    }
    if (!rebuilt) {
        run_destroy(run);
        return NULL;
    }
    run->modifiers = stored->tally.modifiers;
    run->pauses = stored->tally.pauses;
    run->paused_milliseconds = stored->tally.paused_milliseconds;
    run->wall_milliseconds = stored->tally.wall_milliseconds;
    return run;
}
