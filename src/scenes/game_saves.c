// Keeps the saves going and reports their trouble, and names the files that the player asks for.
#include "scenes/game.h"

#include <time.h>

#include "common/paths.h"

static const char *const RECORDS_PHRASES[RECORDS_PROBLEM_COUNT] = {
    [RECORDS_DAMAGED] = "notice.records_damaged",
    [RECORDS_FOREIGN] = "notice.records_damaged",
    [RECORDS_NEWER] = "notice.records_newer",
    [RECORDS_READ_ONLY] = "notice.records_read_only",
    [RECORDS_DISK_FULL] = "notice.records_disk_full",
    [RECORDS_BUSY] = "notice.records_busy",
    [RECORDS_FAILED] = "notice.cannot_save",
};

static const char *const HOST_PHRASES[HOST_TROUBLE_COUNT] = {
    [HOST_CANNOT_PLAY] = "notice.cannot_play",
    [HOST_NO_STORAGE] = "notice.no_storage",
    [HOST_OTHER_TAB] = "notice.other_tab",
    [HOST_NO_CLIPBOARD] = "notice.no_clipboard",
};

void game_keep_saving(Game *game)
{
    Error error;
    if (!settings_file_update(&game->settings_file, &game->settings, &error)) {
        game_warn(game, "notice.settings_not_saved", error.message);
    }
    for (HostTrouble trouble; host_take_trouble(&trouble, &error);) {
        game_warn(game, HOST_PHRASES[trouble], error.message);
    }
    if (game->records) {
        const RecordsFault fault = records_status(game->records).fault;
        if (fault.problem != game->records_fault && fault.problem != RECORDS_FINE) {
            game_warn(game, RECORDS_PHRASES[fault.problem], fault.detail.message);
        }
        game->records_fault = fault.problem;
        records_adventure(game->records, &game->progress);
    }
}

bool game_new_file(Game *game, const char *folder, const char *stem, const char *extension,
                   Path *path)
{
    Path made;
    Error error = {"there is no data folder"};
    if (!game->data.text[0] || !path_format(path, "%s%s", game->data.text, folder) ||
        !paths_find_data(path->text, &made, &error)) {
        game_warn(game, "notice.problem", error.message);
        return false;
    }
    char stamp[sizeof "YYYYMMDD-HHMMSS"] = "";
    const time_t now = time(NULL);
    strftime(stamp, sizeof stamp, "%Y%m%d-%H%M%S", localtime(&now));
    path_format(path, "%s%s-%s.%s", made.text, stem, stamp, extension);
    for (int32_t number = 2; system_examine(path->text).kind == PATH_FILE; number++) {
        path_format(path, "%s%s-%s-%d.%s", made.text, stem, stamp, number, extension);
    }
    return true;
}

void game_tell_saved(Game *game, const Path *path)
{
    game_log(game, "saved: %s", path->text);
    game_tell(game, "notice.saved", host_deliver_file(path->text));
}
