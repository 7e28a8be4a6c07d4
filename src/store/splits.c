// All that goes into the XML is numbers, dates and the names of categories, so nothing in it needs
// escaping. Text from the player or from a file would.
#include "store/splits.h"

#include <inttypes.h>

#include "common/file_write.h"
#include "common/paths.h"
#include "store/records/bests.h"
#include "store/records/db.h"

typedef struct {
    Leaderboard board;
    SplitBests bests;
    const Attempt *attempts; // borrowed; oldest first
    size_t attempt_count;
} History;

// As .NET writes a TimeSpan, which would read 25:00:00 as 25 days. A time of 0 is left out.
static void write_time(Sink sink, const char *clock, uint64_t milliseconds)
{
    if (milliseconds == 0) {
        return;
    }
    const uint64_t minutes = milliseconds / 60000;
    const uint64_t hours = minutes / 60;
    sink_format(sink, "<%s>", clock);
    if (hours >= 24) {
        sink_format(sink, "%" PRIu64 ".", hours / 24);
    }
    sink_format(sink, "%02d:%02d:%02d.%03d0000</%s>", (int)(hours % 24), (int)(minutes % 60),
                (int)(milliseconds / 1000 % 60), (int)(milliseconds % 1000), clock);
}

static void write_game_time(Sink sink, uint32_t ticks)
{
    write_time(sink, "GameTime", ticks_to_milliseconds(ticks));
}

static void write_category(Sink sink, RunPlan plan)
{
    sink_format(sink, "  <CategoryName>%s", category_name(plan.category));
    if (plan.random_seed) {
        sink_print(sink, " (random seed)");
    } else if (category_seeding(plan.category) != SEEDING_NONE) {
        sink_format(sink, " (seed %" PRIu64 ")", plan.seed);
    }
    sink_print(sink, "</CategoryName>\n");
}

// Attempts that are not ranked go without times, or LiveSplit would make bests of them.
static void write_attempts(Sink sink, const History *history)
{
    sink_print(sink, "  <AttemptHistory>\n");
    for (size_t i = 0; i < history->attempt_count; i++) {
        const Attempt *attempt = &history->attempts[i];
        sink_format(sink, "    <Attempt id=\"%" PRIu32 "\"", (uint32_t)i + 1);
        sink_format(sink, " started=\"%s\" isStartedSynced=\"False\"", attempt->started);
        sink_format(sink, " ended=\"%s\" isEndedSynced=\"False\">", attempt->ended);
        if (attempt->ranked && attempt->finished) {
            write_time(sink, "RealTime", attempt->wall_milliseconds);
            write_game_time(sink, attempt->ticks);
        }
        sink_print(sink, "</Attempt>\n");
    }
    sink_print(sink, "  </AttemptHistory>\n");
}

static void write_segment(Sink sink, const History *history, int32_t maze)
{
    sink_format(sink, "    <Segment>\n      <Name>Maze %" PRId32 "</Name>\n", maze + 1);
    sink_print(sink, "      <Icon />\n      <SplitTimes><SplitTime name=\"Personal Best\">");
    write_game_time(sink, history->bests.splits[maze]);
    sink_print(sink, "</SplitTime></SplitTimes>\n      <BestSegmentTime>");
    write_game_time(sink, history->bests.segments[maze]);
    sink_print(sink, "</BestSegmentTime>\n      <SegmentHistory>\n");
    for (size_t i = 0; i < history->attempt_count; i++) {
        const uint32_t ticks = segment_ticks(history->attempts[i].splits, maze);
        if (history->attempts[i].ranked && ticks > 0) {
            sink_format(sink, "        <Time id=\"%" PRIu32 "\">", (uint32_t)i + 1);
            write_game_time(sink, ticks);
            sink_print(sink, "</Time>\n");
        }
    }
    sink_print(sink, "      </SegmentHistory>\n    </Segment>\n");
}

static bool write_file(const char *path, const History *history, Error *error)
{
    OutputFile file;
    if (!output_open(&file, path, error)) {
        return false;
    }
    const Sink sink = output_sink(&file);
    sink_print(sink, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<Run version=\"1.7.0\">\n"
                     "  <GameIcon />\n  <GameName>Warren</GameName>\n");
    write_category(sink, history->board.plan);
    sink_print(sink, "  <Metadata>\n    <Run id=\"\" />\n    <Platform usesEmulator=\"False\" />\n"
                     "    <Region />\n    <Variables />\n  </Metadata>\n"
                     "  <Offset>00:00:00</Offset>\n");
    sink_format(sink, "  <AttemptCount>%" PRIu32 "</AttemptCount>\n", history->bests.attempts);
    write_attempts(sink, history);
    sink_print(sink, "  <Segments>\n");
    for (int32_t i = 0; i < category_course_count(history->board.plan.category); i++) {
        write_segment(sink, history, i);
    }
    sink_print(sink, "  </Segments>\n  <AutoSplitterSettings />\n</Run>\n");
    return output_commit(&file, error);
}

bool splits_export(Sql *db, Leaderboard board, const char *path, uint32_t *attempts, Error *error)
{
    // All is read first, so that a slow destination does not keep the game from saving.
    Bytes list = {0};
    records_db_begin(db, RECORDS_READ);
    const SplitBests bests = records_db_split_bests(db, board);
    records_db_attempts(db, board, &list);
    sql_end(db);
    const History history = {board, bests, (const void *)list.data, list.size / sizeof(Attempt)};
    const bool written = db->fault.problem == RECORDS_FINE
                             ? write_file(path, &history, error)
                             : error_set(error, "%s", db->fault.detail.message);
    if (written) {
        *attempts = bests.attempts;
    }
    bytes_destroy(&list);
    return written;
}

bool splits_export_from(const char *folder, Leaderboard board, const char *path, uint32_t *attempts,
                        Error *error)
{
    Sql db = {0}; // while it is closed, every query is empty
    Path database;
    if (!path_format(&database, "%s" RECORDS_FILE_NAME, folder) ||
        system_examine(database.text).kind != PATH_MISSING) {
        sql_open(&db, folder, RECORDS_FILE_NAME, SQLITE_OPEN_READONLY, RECORDS_PATIENCE);
    }
    const bool written = splits_export(&db, board, path, attempts, error);
    sql_close(&db);
    return written;
}
