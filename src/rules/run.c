#include "warren/run.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "run_parts.h"

void courses_destroy(Course *courses, int32_t count)
{
    for (int32_t i = 0; i < count; i++) {
        maze_destroy(&courses[i].maze);
    }
}

Run *run_create(RunPlan plan, Course *courses, int32_t count, Error *error)
{
    assert(count >= 1 && count <= RUN_MAX_COURSES);
    Run *run = calloc(1, sizeof *run);
    if (!run) {
        courses_destroy(courses, count);
        error_set(error, "not enough memory for the run");
        return NULL;
    }
    memcpy(run->courses, courses, (size_t)count * sizeof *courses);
    run->course_count = count;
    run->plan = plan;
    run->level = run_level_start(run, 0);
    return run;
}

Run *run_create_like(const Run *other, Error *error)
{
    Course courses[RUN_MAX_COURSES];
    for (int32_t i = 0; i < other->course_count; i++) {
        courses[i] = other->courses[i];
        if (!maze_copy(&courses[i].maze, &other->courses[i].maze, error)) {
            courses_destroy(courses, i);
            return NULL;
        }
    }
    return run_create(other->plan, courses, other->course_count, error);
}

void run_destroy(Run *run)
{
    if (!run) {
        return;
    }
    courses_destroy(run->courses, run->course_count);
    input_log_destroy(&run->inputs);
    free(run);
}

void run_restart(Run *run)
{
    run->plan.random_seed = false;
    run->modifiers = 0;
    run->pauses = 0;
    run->paused_milliseconds = 0;
    run->wall_milliseconds = 0;
    run->current = 0;
    run->level = run_level_start(run, 0);
    run->ticks = 0;
    memset(run->splits, 0, sizeof run->splits);
    run->inputs.count = 0;
    run->inputs_lost = false;
}

Level run_level_start(const Run *run, int32_t course)
{
    Level level = level_start(&run->courses[course].maze);
    level.needs_carrots = run->plan.category == CATEGORY_ADVENTURE_100;
    return level;
}

bool run_ends_with(const Run *run, int32_t current, const Level *level)
{
    return level->finished && current == run->course_count - 1;
}

bool run_is_finished(const Run *run)
{
    return run_ends_with(run, run->current, &run->level);
}

RunEvents run_tick(const Run *run, int32_t *current, Level *level, uint32_t *ticks, TickInput input)
{
    RunEvents events = {0};
    const bool waiting = *ticks == 0 && point_equal(input_heading(input), (Point){0, 0});
    if (waiting || run_ends_with(run, *current, level)) {
        return events;
    }
    if (level->finished) {
        *level = run_level_start(run, ++*current);
        events.next_course = true;
    }
    ++*ticks;
    events.level = level_step(level, input);
    events.finished = run_ends_with(run, *current, level);
    return events;
}

RunEvents run_step(Run *run, TickInput input)
{
    const uint32_t before = run->ticks;
    const RunEvents events = run_tick(run, &run->current, &run->level, &run->ticks, input);
    if (run->ticks != before) {
        run->inputs_lost |= !input_log_append(&run->inputs, input, 1);
        if (run->level.finished) {
            run->splits[run->current] = run->ticks;
        }
    }
    return events;
}

uint32_t segment_ticks(const uint32_t splits[RUN_MAX_COURSES], int32_t course)
{
    const uint32_t entered = course > 0 ? splits[course - 1] : 0;
    return splits[course] > entered ? splits[course] - entered : 0;
}

Standing run_standing(uint32_t modifiers)
{
    if (modifiers & MODIFIERS_UNRANKED) {
        return STANDING_UNRANKED;
    }
    return modifiers & MODIFIERS_ASSISTED ? STANDING_ASSISTED : STANDING_RANKED;
}

uint64_t ticks_to_milliseconds(uint64_t ticks)
{
    return (ticks * 1000 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
}

void time_format(char text[TIME_TEXT_CAPACITY], uint64_t milliseconds, int32_t decimals)
{
    assert(decimals >= 0 && decimals <= 3);
    const unsigned hours = (unsigned)(milliseconds / 3600000);
    const unsigned minutes = (unsigned)(milliseconds / 60000 % 60);
    const unsigned seconds = (unsigned)(milliseconds / 1000 % 60);
    const unsigned thousandths = (unsigned)(milliseconds % 1000);
    if (hours > 0) {
        snprintf(text, TIME_TEXT_CAPACITY, "%u:%02u:%02u.%03u", hours, minutes, seconds,
                 thousandths);
    } else if (minutes > 0) {
        snprintf(text, TIME_TEXT_CAPACITY, "%u:%02u.%03u", minutes, seconds, thousandths);
    } else {
        snprintf(text, TIME_TEXT_CAPACITY, "%u.%03u", seconds, thousandths);
    }
    strchr(text, '.')[decimals > 0 ? 1 + decimals : 0] = '\0';
}
