// A data folder for each test, and a look at its database from outside the game.
#pragma once

#include <sqlite3.h>

#include "common/file_read.h"
#include "common/paths.h"
#include "support/check.h"

// The test finds the folder's name, which ends in a separator, in `*state`.
#define TEST_IN_FOLDER(test) cmocka_unit_test_setup_teardown(test, folder_set_up, folder_tear_down)
int folder_set_up(void **state);
int folder_tear_down(void **state);

// In the working directory, with a name that begins with `prefix`.
Path folder_create(const char *prefix);
// Removes the files that the records make.
void folder_empty(const char *folder);
void folder_remove(const char *folder);

Path database_path(const char *folder);
sqlite3 *database_open(const char *folder);
void database_run(const char *folder, const char *statements);
int64_t database_number(const char *folder, const char *query);
Contents database_bytes(const char *folder);
// Destroys `before`.
void assert_database_unchanged(const char *folder, Contents *before);
// For a file of less than 4 KiB.
void assert_file_has(const char *path, const char *part);
