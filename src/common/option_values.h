// How the value of each option is read. A message says what was wanted; the parser puts the
// option and the value before it.
#pragma once

#include "common/options.h"

const char *option_algorithm_choice(int32_t index);
const char *option_season_choice(int32_t index);

bool option_read_category(Options *options, const char *value, Error *error);
bool option_read_algorithm(Options *options, const char *value, Error *error);
bool option_read_season(Options *options, const char *value, Error *error);
bool option_read_size(Options *options, const char *value, Error *error);
bool option_read_cells(Options *options, const char *value, Error *error);
bool option_read_seed(Options *options, const char *value, Error *error);
bool option_read_loops(Options *options, const char *value, Error *error);
bool option_read_code(Options *options, const char *value, Error *error);
bool option_read_file(Options *options, const char *value, Error *error);
bool option_read_replay(Options *options, const char *value, Error *error);
bool option_read_start(Options *options, const char *value, Error *error);
bool option_read_exit(Options *options, const char *value, Error *error);
bool option_read_window(Options *options, const char *value, Error *error);
