// What run.c shares with categories, playbacks and replays.
#pragma once

#include "warren/run.h"

void courses_destroy(Course *courses, int32_t count);
// As run_create(), with a plan and a message.
Run *run_create_planned(RunPlan plan, Course *courses, int32_t count, Error *error);

// One tick over the run's courses. The place is passed in, as a playback has one of its own.
RunEvents run_tick(const Run *run, int32_t *current, Level *level, uint32_t *ticks,
                   TickInput input);
// Whether that place is the end.
bool run_ends_with(const Run *run, int32_t current, const Level *level);
