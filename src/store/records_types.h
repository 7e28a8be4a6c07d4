// What the records say: plain values, which pass freely between the game and the thread that
// owns the database. Times are in ticks in every mode, and dates in seconds since 1970 UTC.
#pragma once

#include "warren/code.h"
#include "warren/run.h"

enum { RECORDS_NAME_CAPACITY = 256, RECORDS_PAGE_ROWS = 16 };
enum { NO_LEVEL = -1 };

// Names a finished run; 0 is none. A run that this copy of the game finished may go by a negative
// id as well, which it has from before it is written. Such an id is good until the next attempt
// starts, or for as long as the Comparison gives it.
typedef int64_t RunId;

// The database stores these numbers: add new ones at the end.
typedef enum { RUN_MODE_RABBIT, RUN_MODE_CLASSIC, RUN_MODE_COUNT } RunMode;

typedef enum {
    RECORDS_FINE,
    RECORDS_DAMAGED,   // the file is left as it is,
    RECORDS_FOREIGN,   // as is another program's database,
    RECORDS_NEWER,     // and one from a later release
    RECORDS_READ_ONLY, // the file or its folder cannot be written, or is not there
    RECORDS_DISK_FULL,
    RECORDS_BUSY,   // another program keeps the file locked
    RECORDS_FAILED, // anything else
    RECORDS_PROBLEM_COUNT
} RecordsProblem;

typedef struct {
    RecordsProblem problem;
    Error detail; // in English, beginning with the file's path
} RecordsFault;

typedef struct {
    uint32_t plays; // finished runs; with none, the rest is zero
    uint32_t ticks, steps;
    RunId run; // the fastest one. The first of equals wins
} BestTime;

// Of one maze, in one mode, under one version of the rules.
typedef struct {
    BestTime unassisted, assisted;
} BestTimes;

// Enough to tell the player which run is meant.
typedef struct {
    RunMode mode;
    RunPlan plan;
    int32_t level; // of the adventure, or NO_LEVEL
    uint32_t rules_version;
    int32_t width, height;            // of the first maze, in tiles
    char code[CODE_CAPACITY];         // of the first maze; empty if it came from a file
    char name[RECORDS_NAME_CAPACITY]; // that file's name
    uint32_t ticks, shortest_steps;
    int64_t date;
} RunSummary;

typedef struct {
    RunSummary latest; // the last run finished in this maze
    BestTimes best;
} RecordsRow;

// Part of the list of all mazes finished, the most recently played first.
typedef struct {
    uint32_t first, count, total; // `rows` has `count` of the `total`, from number `first` on
    RecordsRow rows[RECORDS_PAGE_ROWS];
} RecordsPage;

// The database stores these bits.
typedef enum { STAR_FINISHED = 1, STAR_CARROTS = 2, STAR_IN_TIME = 4, STARS_ALL = 7 } Star;

typedef struct {
    uint32_t stars;                 // the Star bits of all its runs together
    uint32_t ticks, assisted_ticks; // the best times, or 0
} LevelProgress;

typedef struct {
    LevelProgress levels[ADVENTURE_LEVELS];
} AdventureProgress;
