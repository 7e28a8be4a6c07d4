// A run is a list of mazes played against one clock, with the modifiers that applied and a log
// of every input. Each mode of the game is a different run in the same maze scene.
#pragma once

#include "warren/category.h"
#include "warren/generate.h"
#include "warren/input_log.h"
#include "warren/level.h"

enum { RUN_MAX_COURSES = 32, TIME_TEXT_CAPACITY = 24 };

// How a run was played. Modifiers decide how it ranks, never what a tick does.
typedef enum {
    MODIFIER_HINTED = 1,      // a hint was shown
    MODIFIER_AUTO_WALKED = 2, // the bot gave some of the inputs
    MODIFIER_GENTLE = 4,      // ticks came slower than 120 a second
    MODIFIER_CONTINUED = 8,   // picked up again after quitting
    MODIFIER_BOT = 16,        // the bot played all of it
    MODIFIER_SIMULATED = 32,  // the inputs came from a file
    MODIFIERS_UNRANKED = MODIFIER_CONTINUED | MODIFIER_BOT | MODIFIER_SIMULATED,
    MODIFIERS_ASSISTED = MODIFIER_HINTED | MODIFIER_AUTO_WALKED | MODIFIER_GENTLE,
} Modifier;

typedef enum {
    STANDING_RANKED,
    STANDING_ASSISTED, // ranks only among other assisted runs
    STANDING_UNRANKED,
} Standing;

// `level` points into `courses`, so a run stays where it was made.
typedef struct Run {
    RunPlan plan;
    Course courses[RUN_MAX_COURSES]; // owned
    int32_t course_count;
    uint32_t modifiers; // Modifier bits
    // The rules have no clock, so whoever plays the run fills in these three.
    uint32_t pauses;
    uint64_t paused_milliseconds;
    uint64_t wall_milliseconds; // from the first move to the last exit, pauses included

    int32_t current; // index of the course being played
    Level level;
    uint32_t ticks;                   // since the first move
    uint32_t splits[RUN_MAX_COURSES]; // `ticks` at each exit
    InputLog inputs;                  // one for each counted tick
    bool inputs_lost;                 // memory ran out, so the log has gaps
} Run;

typedef struct {
    LevelEvents level;
    bool next_course; // this tick was the first in a later maze
    bool finished;
} RunEvents;

void courses_destroy(Course *courses, int32_t count);

// Takes over the courses' mazes, also when it fails for want of memory and returns NULL.
Run *run_create(RunPlan plan, Course *courses, int32_t count, Error *error);
// A run that has yet to start, with the plan of another and copies of its courses.
Run *run_create_like(const Run *other, Error *error);
void run_destroy(Run *run);
// Back to the first maze, with the clocks, the log and the modifiers cleared. The mazes have now
// been seen, so a random seed becomes a set one.
void run_restart(Run *run);

// One of its mazes as it begins, under the rules of its category.
Level run_level_start(const Run *run, int32_t course);

// Ticks before the first move and after the last exit do not count.
RunEvents run_step(Run *run, TickInput input);
bool run_is_finished(const Run *run);
// The ticks spent in a maze, or 0 if the run did not get out of it.
uint32_t segment_ticks(const uint32_t splits[RUN_MAX_COURSES], int32_t course);
// Of a run with these Modifier bits.
Standing run_standing(uint32_t modifiers);

// Rounded to the nearest, from the total: adding up rounded ticks would drift.
uint64_t ticks_to_milliseconds(uint64_t ticks);
// "7.250", "1:07.250" or "1:01:07.250", cut to `decimals` (0 to 3) digits after the point.
void time_format(char text[TIME_TEXT_CAPACITY], uint64_t milliseconds, int32_t decimals);
