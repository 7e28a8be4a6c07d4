// What the records say: plain values, which pass freely between the game and the thread that
// owns the database. Times are in ticks in every mode, and dates in seconds since 1970 UTC.
#pragma once

#include "warren/code.h"
#include "warren/run.h"

enum { RECORDS_NAME_CAPACITY = 256, RECORDS_PAGE_ROWS = 16 };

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
    int64_t run; // the fastest one's id, or 0 until it is written. The first of equals wins
} BestTime;

// Of one maze, in one mode, under one version of the rules.
typedef struct {
    BestTime unassisted, assisted;
} BestTimes;

// Enough to tell the player which run is meant.
typedef struct {
    RunMode mode;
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
