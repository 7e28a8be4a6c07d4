#include "records/folder.h"

#include <string.h>

#include "common/seed.h"

enum { PATIENCE = 60000 }; // milliseconds

Path folder_create(const char *prefix)
{
    Path folder;
    assert_true(path_format(&folder, "%s-%lu/", prefix, (unsigned long)seed_fresh()));
    assert_true(system_make_folder(folder.text));
    return folder;
}

void folder_empty(const char *folder)
{
    static const char *const ENDINGS[] = {"db",     "db-journal", "db-wal", "db-shm",
                                          "0.lock", "1.lock",     "2.lock", "3.lock"};
    for (size_t i = 0; i < COUNT_OF(ENDINGS); i++) {
        Path file;
        assert_true(path_format(&file, "%srecords.%s", folder, ENDINGS[i]));
        system_remove(file.text);
    }
}

void folder_remove(const char *folder)
{
    folder_empty(folder);
    system_remove(folder);
}

int folder_set_up(void **state)
{
    static Path folder;
    folder = folder_create("warren-records");
    *state = folder.text;
    return 0;
}

int folder_tear_down(void **state)
{
    folder_remove(*state);
    return 0;
}

Path database_path(const char *folder)
{
    Path path;
    assert_true(path_format(&path, "./%srecords.db", folder));
    return path;
}

sqlite3 *database_open(const char *folder)
{
    const Path path = database_path(folder);
    sqlite3 *db;
    assert_int_equal(sqlite3_open(path.text, &db), SQLITE_OK);
    sqlite3_busy_timeout(db, PATIENCE);
    return db;
}

void database_run(const char *folder, const char *statements)
{
    sqlite3 *db = database_open(folder);
    if (sqlite3_exec(db, statements, NULL, NULL, NULL) != SQLITE_OK) {
        fail_msg("%s: %s", statements, sqlite3_errmsg(db));
    }
    sqlite3_close(db);
}

int64_t database_number(const char *folder, const char *query)
{
    sqlite3 *db = database_open(folder);
    sqlite3_stmt *statement;
    assert_int_equal(sqlite3_prepare_v2(db, query, -1, &statement, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_step(statement), SQLITE_ROW);
    const int64_t number = sqlite3_column_int64(statement, 0);
    sqlite3_finalize(statement);
    sqlite3_close(db);
    return number;
}

Contents database_bytes(const char *folder)
{
    const Path path = database_path(folder);
    Contents contents;
    Error error;
    assert_true(file_read(path.text, INT32_MAX, NULL, &contents, &error));
    return contents;
}

void assert_database_unchanged(const char *folder, Contents *before)
{
    Contents after = database_bytes(folder);
    assert_int_equal(after.size, before->size);
    assert_memory_equal(after.bytes, before->bytes, after.size);
    contents_destroy(&after);
    contents_destroy(before);
}

void assert_file_has(const char *path, const char *part)
{
    char text[4096] = {0};
    FILE *file = system_open(path, "rb");
    assert_non_null(file);
    assert_in_range(fread(text, 1, sizeof text - 1, file), 1, sizeof text - 2);
    fclose(file);
    assert_non_null(strstr(text, part));
}
