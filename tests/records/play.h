// Runs to store, and the records' calls made to wait for their answers.
#pragma once

#include "store/records.h"

// The caller destroys the run. A maze of this size has no exit within a few seconds of its start.
Run *run_generated(uint64_t seed);
// The same maze, as if it had been read from a file.
Run *run_from_file(uint64_t seed);
// Adds that many ticks of aimless input, which depends only on the tick's number.
void wander(Run *run, uint32_t ticks);

Records *open_records(const char *folder);
// Fails the test unless all was saved.
void close_records(Records *records);
// Waits until every call so far has been acted on.
RecordsProblem settle(Records *records);

// Restarts the run, plays that many ticks, and stores that as a result.
void add_result(Records *records, Run *run, uint32_t ticks, uint32_t modifiers);
// Begins the run, plays that many ticks, and saves.
void add_progress(Records *records, Run *run, uint32_t ticks);
// Begins the run.
BestTimes best_of(Records *records, const Run *run, RunMode mode);
RecordsPage page_from(Records *records, uint32_t first);
// The ticks of the run that is offered, or 0.
uint32_t offered_ticks(Records *records);
ContinuedRun continue_run(Records *records);

// A sprint told by its times alone. It is given up in the first maze that has none.
typedef struct {
    uint32_t segments[3];
    uint32_t modifiers;
} Sprint;

// The caller destroys the run.
Run *sprint_on(uint64_t seed, bool random_seed);
// Gives the run the sprint's times, and finishes or abandons it.
RunId end_sprint(Records *records, Run *run, Sprint sprint);
// Begins the run first.
RunId add_sprint(Records *records, Run *run, Sprint sprint);
void begin_run(Records *records, const Run *run, int32_t level);
Comparison comparison_of(Records *records);
LeaderboardReport report_of(Records *records, RunPlan plan);
LeaderboardPage leaderboards_from(Records *records, uint32_t first);
// NULL on failure.
Run *fetch_run(Records *records, RunId id, Error *error);
