#include "warren/run.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Run *run_create(Course *courses, int32_t count)
{
    assert(count >= 1 && count <= RUN_MAX_COURSES);
    Run *run = calloc(1, sizeof *run);
    if (!run) {
        for (int32_t i = 0; i < count; i++) {
            maze_destroy(&courses[i].maze);
        }
        return NULL;
    }
    memcpy(run->courses, courses, (size_t)count * sizeof *courses);
    run->course_count = count;
    run_restart(run);
    return run;
}

void run_destroy(Run *run)
{
    if (!run) {
        return;
    }
    for (int32_t i = 0; i < run->course_count; i++) {
        maze_destroy(&run->courses[i].maze);
    }
    input_log_destroy(&run->inputs);
    free(run);
}

void run_restart(Run *run)
{
    run->modifiers = 0;
    run->pauses = 0;
    run->current = 0;
    run->level = level_start(&run->courses[0].maze);
    run->ticks = 0;
    memset(run->splits, 0, sizeof run->splits);
    run->inputs.count = 0;
    run->inputs_lost = false;
}

bool run_is_finished(const Run *run)
{
    return run->level.finished && run->current == run->course_count - 1;
}

RunEvents run_step(Run *run, TickInput input)
{
    RunEvents events = {0};
    const bool waiting = run->ticks == 0 && point_equal(input_heading(input), (Point){0, 0});
    if (waiting || run_is_finished(run)) {
        return events;
    }
    if (run->level.finished) {
        run->level = level_start(&run->courses[++run->current].maze);
        events.next_course = true;
    }
    run->inputs_lost |= !input_log_append(&run->inputs, input, 1);
    run->ticks++;
    events.level = level_step(&run->level, input);
    if (run->level.finished) {
        run->splits[run->current] = run->ticks;
    }
    events.finished = run_is_finished(run);
    return events;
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
