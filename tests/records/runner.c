// Usage: runner FOLDER
// Leaves the sprints there that test_splits.py expects.
#include "records/play.h"

int main(int argc, char **argv)
{
    if (argc != 2) {
        return 2;
    }
    enum { SECOND = TICKS_PER_SECOND, HOUR = 3600 * SECOND };
    Records *records = open_records(argv[1]);
    Run *run = sprint_on(UINT64_MAX, false);
    add_sprint(records, run, (Sprint){.segments = {10 * SECOND, 10 * SECOND, 10 * SECOND}});
    add_sprint(records, run, (Sprint){.segments = {8 * SECOND + 41}});
    add_sprint(records, run,
               (Sprint){.segments = {SECOND, SECOND, SECOND}, .modifiers = MODIFIER_HINTED});
    add_sprint(records, run, (Sprint){.segments = {9 * SECOND, 11 * SECOND, 9 * SECOND}});
    run_destroy(run);
    run = sprint_on(1, true);
    add_sprint(records, run, (Sprint){.segments = {61 * SECOND, HOUR, 24 * HOUR}});
    run_destroy(run);
    close_records(records);
    return 0;
}
