// Files that must be left alone, and names and locales that must make no difference.
#include <locale.h>
#include <string.h>

#include "common/file_write.h"
#include "records/folder.h"
#include "records/play.h"

enum { PAGE_SIZE = 4096 };

static void make_database(const char *folder)
{
    Run *run = run_generated(1);
    Records *records = open_records(folder);
    add_result(records, run, 100, 0);
    add_progress(records, run, 50);
    close_records(records);
    run_destroy(run);
}

static void assert_database_as_made(const char *folder)
{
    Records *records = open_records(folder);
    assert_int_equal(page_from(records, 0).rows[0].best.unassisted.ticks, 100);
    Run *run = continue_run(records).run;
    assert_int_equal(run->ticks, 50);
    close_records(records);
    run_destroy(run);
}

static void write_database(const char *folder, const void *bytes, size_t size)
{
    const Path path = database_path(folder);
    Error error;
    assert_true(file_write(path.text, bytes, size, &error));
}

// The game plays on, with best times that last until it is closed.
static void check_left_alone(const char *folder, RecordsProblem problem)
{
    Contents before = database_bytes(folder);
    Run *run = run_generated(2);
    Records *records = open_records(folder);
    assert_int_equal(settle(records), problem);
    assert_int_equal(offered_ticks(records), 0);
    add_result(records, run, 70, 0);
    assert_int_equal(best_of(records, run, RUN_MODE_RABBIT).unassisted.ticks, 70);
    add_progress(records, run, 30);
    assert_int_equal(page_from(records, 0).count, 0);
    assert_int_equal(settle(records), problem);
    Error error;
    assert_false(records_close(records, &error));
    assert_non_null(strstr(error.message, "records.db: "));
    assert_database_unchanged(folder, &before);
    run_destroy(run);
}

static void a_file_that_is_no_database_is_left_alone(void **state)
{
    static const char *const TEXTS[] = {"\n", "S", "SQLite format 3",
                                        "Dear diary, I found a maze."};
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        write_database(*state, TEXTS[i], strlen(TEXTS[i]));
        check_left_alone(*state, RECORDS_DAMAGED);
    }
}

static void a_database_cut_short_or_with_any_page_wiped_is_left_alone(void **state)
{
    make_database(*state);
    Contents whole = database_bytes(*state);
    for (size_t start = 0; start < whole.size; start += PAGE_SIZE) {
        write_database(*state, whole.bytes, start + PAGE_SIZE / 2);
        check_left_alone(*state, RECORDS_DAMAGED);

        char page[PAGE_SIZE];
        memcpy(page, whole.bytes + start, PAGE_SIZE);
        memset(whole.bytes + start, 0, PAGE_SIZE);
        write_database(*state, whole.bytes, whole.size);
        memcpy(whole.bytes + start, page, PAGE_SIZE);
        check_left_alone(*state, RECORDS_DAMAGED);
    }
    contents_destroy(&whole);
}

static void a_database_without_one_of_its_tables_is_left_alone(void **state)
{
    make_database(*state);
    database_run(*state, "DROP TABLE latest_runs");
    check_left_alone(*state, RECORDS_DAMAGED);
}

static void another_programs_database_is_left_alone(void **state)
{
    database_run(*state, "CREATE TABLE recipes (name); INSERT INTO recipes VALUES ('carrot cake')");
    check_left_alone(*state, RECORDS_FOREIGN);
}

static void a_newer_database_is_left_alone_and_so_is_its_log(void **state)
{
    make_database(*state);
    sqlite3 *db = database_open(*state);
    sqlite3_db_config(db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, (int *)NULL);
    assert_int_equal(
        sqlite3_exec(db, "PRAGMA journal_mode = WAL; PRAGMA user_version = 2", NULL, NULL, NULL),
        SQLITE_OK);
    sqlite3_close(db);
    check_left_alone(*state, RECORDS_NEWER);
    database_run(*state, "PRAGMA journal_mode = DELETE");
    check_left_alone(*state, RECORDS_NEWER);
}

static void a_database_that_becomes_newer_during_play_is_left_alone(void **state)
{
    Run *run = run_generated(1);
    Records *records = open_records(*state);
    add_progress(records, run, 100);
    settle(records);
    database_run(*state, "PRAGMA user_version = 2");
    Contents before = database_bytes(*state);
    records_finish(records, run, 0, 0);
    assert_int_equal(settle(records), RECORDS_NEWER);
    Error error;
    assert_false(records_close(records, &error));
    assert_database_unchanged(*state, &before);
    run_destroy(run);
}

static void results_are_saved_once_the_damaged_file_is_taken_away(void **state)
{
    write_database(*state, "damaged", strlen("damaged"));
    Run *run = run_generated(1);
    Records *records = open_records(*state);
    add_result(records, run, 100, 0);
    add_progress(records, run, 50);
    assert_int_equal(settle(records), RECORDS_DAMAGED);
    folder_empty(*state);
    close_records(records);
    assert_database_as_made(*state);
    run_destroy(run);
}

static void an_empty_file_becomes_a_database(void **state)
{
    write_database(*state, "", 0);
    make_database(*state);
    assert_database_as_made(*state);
}

static void any_folder_name_will_do(void **state)
{
    (void)state;
    static const char *const NAMES[] = {
        "Αλέξανδρος",
        "小兔子",
        "O'Hare 100%25 #1",
#ifndef _WIN32
        "file:a?mode=memory&",
#endif
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        const Path folder = folder_create(NAMES[i]);
        make_database(folder.text);
        const Path database = database_path(folder.text);
        assert_int_equal(system_examine(database.text).kind, PATH_FILE);
        assert_database_as_made(folder.text);
        folder_remove(folder.text);
    }
}

static void assert_stored_name(Records *records, const char *name, const char *expected)
{
    Run *run = run_from_file(1);
    records_begin(records, records_prepare(run, RUN_MODE_RABBIT, name, NO_LEVEL));
    wander(run, 10);
    records_finish(records, run, 0, 0);
    const RecordsPage page = page_from(records, 0);
    assert_string_equal(page.rows[0].latest.name, expected);
    run_destroy(run);
}

static void a_name_stays_text(void **state)
{
    static const char *const NAMES[] = {"x'); DROP TABLE runs; --", "\"?1\" %s\n", "007",
                                        "λαβύρινθος 迷宫.txt"};
    Records *records = open_records(*state);
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        assert_stored_name(records, NAMES[i], NAMES[i]);
    }
    // One that is too long is cut between characters.
    char expected[RECORDS_NAME_CAPACITY] = {0};
    memset(expected, 'a', sizeof expected - 2);
    char name[2 * RECORDS_NAME_CAPACITY];
    snprintf(name, sizeof name, "%s迷宫", expected);
    assert_stored_name(records, name, expected);
    close_records(records);
}

// A splits file is the one with fractions in it.
static void assert_export_has_a_dot(const char *folder)
{
    Path path;
    path_format(&path, "%ssprint.lss", folder);
    Run *run = sprint_on(7, false);
    Records *records = open_records(folder);
    add_sprint(records, run, (Sprint){.segments = {120, 120, 150}});
    records_ask_export(records, leaderboard_of(run->plan), path.text);
    close_records(records);
    assert_file_has(path.text, "00:00:03.2500000");
    system_remove(path.text);
    run_destroy(run);
}

static void a_decimal_comma_changes_nothing(void **state)
{
    if (!setlocale(LC_NUMERIC, "de_DE")) {
        skip();
    }
    assert_string_equal(localeconv()->decimal_point, ",");
    make_database(*state);
    assert_database_as_made(*state);
    const Path other = folder_create("warren-splits");
    assert_export_has_a_dot(other.text);
    folder_remove(other.text);
    setlocale(LC_NUMERIC, "C");
    assert_database_as_made(*state);
    assert_int_equal(
        database_number(*state,
                        "SELECT count(*) FROM runs WHERE typeof(ticks) = 'integer' "
                        "AND typeof(wall_milliseconds) = 'integer' AND typeof(date) = 'integer'"),
        2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(a_file_that_is_no_database_is_left_alone),
        TEST_IN_FOLDER(a_database_cut_short_or_with_any_page_wiped_is_left_alone),
        TEST_IN_FOLDER(a_database_without_one_of_its_tables_is_left_alone),
        TEST_IN_FOLDER(another_programs_database_is_left_alone),
        TEST_IN_FOLDER(a_newer_database_is_left_alone_and_so_is_its_log),
        TEST_IN_FOLDER(a_database_that_becomes_newer_during_play_is_left_alone),
        TEST_IN_FOLDER(results_are_saved_once_the_damaged_file_is_taken_away),
        TEST_IN_FOLDER(an_empty_file_becomes_a_database),
        cmocka_unit_test(any_folder_name_will_do),
        TEST_IN_FOLDER(a_name_stays_text),
        TEST_IN_FOLDER(a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
