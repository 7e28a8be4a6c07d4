// How an attempt changes the bests. The game's thread counts its own attempts with these, and so
// need not wait for the database, which is kept by the same ones.
#pragma once

#include "store/records/stored_run.h"
#include "store/records_speedrun.h"

// `result` is the id of a finished attempt, and 0 for one that was given up.
void split_bests_add(SplitBests *bests, const RunTally *attempt, RunId result);
// What one finished run amounts to.
LevelProgress level_progress_of(const RunTally *result);
// The order does not matter, nor does adding the same twice.
void level_progress_add(LevelProgress *progress, LevelProgress more);

// From the times of all ranked finishes, in order of play.
void plot_make(Plot *plot, const uint32_t *ticks, uint32_t count);
