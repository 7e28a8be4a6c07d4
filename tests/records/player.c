// Usage: player FOLDER LEGS FATAL_WRITE
// Continues the run on offer, if any, plays that many legs, and prints a dot for each that has
// been saved. It kills itself at the write of that number, unless it is 0.
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)

#include "records/player.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "records/disk.h"
#include "records/play.h"

static long writes_left;

static bool guard(void)
{
    if (--writes_left == 0) {
        kill(getpid(), SIGKILL);
    }
    return true;
}

static void play_leg(Records *records, Run *run)
{
    wander(run, LEG_TICKS);
    if (run->ticks < LEGS_PER_RUN * LEG_TICKS) {
        records_save(records, run);
    } else {
        records_finish(records, run, 0, 0);
        records_restart(records, run);
        run_restart(run);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        return 2;
    }
    writes_left = strtol(argv[3], NULL, 10);
    disk_guard(guard);
    Records *records = open_records(argv[1]);
    Run *run;
    if (offered_ticks(records) > 0) {
        run = continue_run(records).run;
    } else {
        run = run_from_file(PLAYER_SEED);
        begin_run(records, run, NO_LEVEL);
    }
    for (long legs = strtol(argv[2], NULL, 10); legs > 0; legs--) {
        play_leg(records, run);
        // Other copies may keep the database busy for long. The save is then tried again.
        while (settle(records) == RECORDS_BUSY) {
            sleep(1);
        }
        putchar(settle(records) == RECORDS_FINE ? '.' : '!');
        fflush(stdout);
    }
    close_records(records);
    run_destroy(run);
    return 0;
}
