// Runs and mazes in words, the same on every screen.
#pragma once

#include "scenes/outing.h"

// With a dot between them, unless the second is empty.
Words joined_words(const char *first, const char *second);
Words seed_words(uint64_t seed);
Words code_words(const MazeRecipe *recipe);
// A time to the thousandth, or a dash for 0, which is none.
Words best_words(uint32_t ticks);
// A maze's size in tiles, told as the mode counts it: the classic mode in cells.
Words size_words(RunMode mode, int32_t width, int32_t height);
const char *category_words(const View *view, Category category);
// Which of a category's leaderboards: "Random seeds", "Seed 7" or a date. May be empty.
Words board_words(const View *view, RunPlan plan);
enum { STAR_COUNT = 3 }; // a level

// Of all that can be had: "12 / 72".
Words stars_words(const AdventureProgress *progress);
// Its number and its title.
Words level_words(const View *view, int32_t level, const char *name);
// Of one of a run's mazes: its level's title, or else just "Maze".
const char *course_title(const View *view, const Adventure *adventure, const Run *run,
                         int32_t course);
// To begin a file's name with, such as "sprint-7". It is the same in every language.
Words file_stem_words(RunPlan plan);
// A level's title, a speedrun's category and seed, or a maze's size and its code or file.
Words outing_words(const View *view, const Outing *outing);
