#include "game/harness.h"

#include <dirent.h>

#include "store/replay_file.h"

// A hidden window is not drawn. The game is not to hear of it, as it might pause.
void set_drawing(bool on)
{
    (on ? SDL_ShowWindow : SDL_HideWindow)(the_game()->window.handle);
    SDL_FlushEvent(SDL_WINDOWEVENT);
}

static bool shows_a_stage(void)
{
    redraw();
    return the_game()->view.backdrop.painter.paint == scenery_paint;
}

const Stage *the_stage(void)
{
    WAIT_UNTIL(shows_a_stage());
    const Painter painter = the_game()->view.backdrop.painter;
    return (const void *)((const char *)painter.subject - offsetof(Stage, scenery));
}

bool is_shown(const char *text)
{
    View *view = &the_game()->view;
    const uint64_t before = view->labels.uses;
    backdrop_forget(&view->backdrop); // which may have words painted into it
    redraw();
    for (size_t i = 0; i < LABEL_CACHE_SIZE; i++) {
        const Label *label = &view->labels.entries[i];
        if (label->last_used > before && SDL_strcmp(label->text, text) == 0) {
            return true;
        }
    }
    return false;
}

bool is_phrase_shown(const char *key, const char *filling)
{
    return is_shown(phrase_with(&the_game()->view, key, filling, NULL).text);
}

static bool records_are_settled(void)
{
    const RecordsStatus status = records_status(the_game()->records);
    return status.opened && status.settled;
}

void wait_for_records(void)
{
    WAIT_UNTIL(records_are_settled());
    pass_ticks(1);
}

LeaderboardReport report_for(RunPlan plan)
{
    LeaderboardReport report;
    records_ask_report(the_game()->records, leaderboard_of(plan));
    WAIT_UNTIL(records_report(the_game()->records, &report));
    return report;
}

Path only_file_in(const char *folder)
{
    const Path place = data_path(folder);
    DIR *files = opendir(place.text);
    assert_non_null(files);
    Path path = {0};
    size_t count = 0;
    for (const struct dirent *file = readdir(files); file; file = readdir(files)) {
        if (file->d_name[0] != '.') {
            path_format(&path, "%s/%s", place.text, file->d_name);
            count++;
        }
    }
    closedir(files);
    assert_int_equal(count, 1);
    return path;
}

Path save_bot_replay(const Run *run)
{
    const Path path = data_path("bot.warren");
    Error error;
    Run *bot = playback_record_bot(run, &error);
    assert_true(bot && replay_file_write(path.text, bot, &error));
    run_destroy(bot);
    return path;
}
