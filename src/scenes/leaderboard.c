// One leaderboard: its top ten, each of which can be watched, and the runner's progress.
#include "common/seed.h"
#include "scenes/scenes.h"
#include "store/splits.h"
#include "view/page.h"
#include "view/plot.h"
#include "view/table.h"

// Below these, an id is a place.
enum { ID_RANKED = LEADERBOARD_PLACES, ID_ASSISTED, ID_RUN, ID_EXPORT };

enum { TABLE_WIDTH = 600, ROW_HEIGHT = 31, TABS_HEIGHT = 40, PLOT_HEIGHT = 330 };

typedef struct {
    Menu menu;
    Leaderboard board;
    bool assisted;
    bool waiting, exporting;
    Path export_path;
    LeaderboardReport report;
} LeaderboardScene;

static Rect panel(void)
{
    return page_panel(1160, 640);
}

static const TopTen *top_ten(const LeaderboardScene *scene)
{
    return scene->assisted ? &scene->report.assisted : &scene->report.ranked;
}

static bool is_past_day(RunPlan plan)
{
    return category_seeding(plan.category) == SEEDING_DATE &&
           plan.seed != seed_fresh_plan(plan.category).seed;
}

static void list_items(LeaderboardScene *scene, const View *view)
{
    Menu *menu = &scene->menu;
    const Rect content = page_content(panel());
    menu_begin(menu, (Rect){content.x, content.y - 8, TABLE_WIDTH, 0});
    menu->next_row.h = TABS_HEIGHT;
    menu_add_cell(menu, ID_RANKED, ITEM_TAB, phrase(view, "records.top_ten"), 0, 2)->on =
        !scene->assisted;
    menu_add_cell(menu, ID_ASSISTED, ITEM_TAB, phrase(view, "records.assisted"), 1, 2)->on =
        scene->assisted;
    menu->next_row.y += TABLE_HEADING_HEIGHT + 2;
    menu->next_row.h = ROW_HEIGHT + 2;
    for (int32_t i = 0; i < top_ten(scene)->count; i++) {
        menu_add(menu, i, ITEM_BUTTON, "");
    }
    menu->next_row = (Rect){content.x, rect_bottom(content) - 42, content.w, MENU_ROW_HEIGHT};
    if (!is_past_day(scene->board.plan)) {
        menu_add_cell(menu, ID_RUN, ITEM_BUTTON, phrase(view, "speedrun.start"), 0, 3)->icon =
            SPRITE_ICON_FLAG;
    }
    menu_add_cell(menu, ID_EXPORT, ITEM_BUTTON, phrase(view, "records.export"), 1, 3);
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), 2, 3);
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    LeaderboardScene *scene = self;
    audio_play_music(&game->audio, MUSIC_MEADOW);
    scene->waiting = game->records != NULL;
    if (game->records) {
        records_ask_report(game->records, scene->board);
    }
    list_items(scene, &game->view);
}

static void take_answers(LeaderboardScene *scene, Game *game)
{
    if (scene->waiting && records_report(game->records, &scene->report)) {
        scene->waiting = false;
        list_items(scene, &game->view);
    }
    Error error;
    const AnswerState answer =
        scene->exporting ? records_export(game->records, &error) : ANSWER_AWAITED;
    if (answer == ANSWER_READY) {
        game_tell_saved(game, &scene->export_path);
    } else if (answer == ANSWER_FAILED) {
        game_warn(game, "notice.problem", error.message);
    }
    scene->exporting &= answer == ANSWER_AWAITED;
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    LeaderboardScene *scene = self;
    const RunPlan plan = scene->board.plan;
    take_answers(scene, game);
    const int32_t id = game_tick_menu(game, &scene->menu, controls).id;
    if (id == ID_RANKED || id == ID_ASSISTED) {
        scene->assisted = id == ID_ASSISTED;
        list_items(scene, &game->view);
    } else if (id == ID_EXPORT) {
        if (!scene->exporting && game_new_file(game, "splits", file_stem_words(plan).text,
                                               SPLITS_EXTENSION, &scene->export_path)) {
            records_ask_export(game->records, scene->board, scene->export_path.text);
            scene->exporting = true;
        }
    } else if (id == ID_RUN) {
        return speedrun_start(game, plan);
    } else if (id >= 0) {
        return scene_push(replay_scene_of_record(game, top_ten(scene)->places[id].run));
    }
    return id == MENU_BACK_ID ? scene_pop(REPLY_NONE) : scene_stay();
}

static uint32_t rest(const void *self)
{
    const LeaderboardScene *scene = self;
    return scene->waiting || scene->exporting ? REST_NONE : REST_FOR_EVER;
}

static void draw_progress(const LeaderboardScene *scene, View *view, Rect side)
{
    const Plot *plot = &scene->report.plot;
    const SplitBests *bests = &scene->report.bests;
    PlotDot dots[PLOT_MAX_POINTS];
    for (int32_t i = 0; i < plot->count; i++) {
        const PlotPoint point = plot->points[i];
        dots[i] = (PlotDot){plot->finishes > 1 ? point.number / (plot->finishes - 1.0) : 0.5,
                            point.ticks, point.new_best};
    }
    page_draw_line(view, phrase(view, "records.progress"), (Rect){side.x, side.y + 10, side.w, 0});
    if (plot->count > 0) {
        plot_draw(view, (Rect){side.x, side.y + 32, side.w, PLOT_HEIGHT}, dots,
                  (size_t)plot->count);
    } else {
        atlas_draw_centred(&view->atlas, SPRITE_RABBIT_SLEEP,
                           (Vec){rect_centre(side).x, side.y + 190});
    }
    const int32_t courses = category_course_count(scene->board.plan.category);
    Rect row = {side.x + 60, side.y + PLOT_HEIGHT + 56, side.w - 120, 0};
    page_draw_fact(view, "records.attempts", words("%u", bests->attempts).text, &row);
    page_draw_fact(view, "records.finishes", words("%u", plot->finishes).text, &row);
    page_draw_fact(view, "splits.sum_of_best",
                   best_words(sum_of_best(bests->segments, courses)).text, &row);
}

// Only on the board of random seeds does the seed tell one run from another.
static void draw_places(const LeaderboardScene *scene, View *view, Rect table)
{
    const bool by_seed = scene->board.plan.random_seed;
    const Column columns[] = {
        {NULL, 14, 36, ALIGN_RIGHT},
        {"records.time", 60, 120, ALIGN_RIGHT},
        {by_seed ? "setup.seed" : "results.to_best", 196, 150, ALIGN_RIGHT},
        {"splits.pauses", 356, 80, ALIGN_RIGHT},
        {"records.day", 446, 136, ALIGN_RIGHT},
    };
    const Place *places = top_ten(scene)->places;
    table_draw_heading(view, columns, COUNT_OF(columns), table);
    for (int32_t i = 0; i < top_ten(scene)->count; i++) {
        const Words gap = delta_words(places[i].ticks, i > 0 ? places[0].ticks : 0, 3);
        const Words cells[] = {words("%d", i + 1), time_words(places[i].ticks, 3),
                               by_seed ? seed_words(places[i].seed) : gap,
                               words("%u", places[i].pauses), date_words(places[i].date)};
        table_draw_row(view, columns, cells, COUNT_OF(columns), menu_item(&scene->menu, i)->rect);
    }
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const LeaderboardScene *scene = self;
    const RunPlan plan = scene->board.plan;
    const Rect content = page_content(panel());
    const Rect table = {content.x, content.y + TABS_HEIGHT, TABLE_WIDTH, 0};
    const int32_t focus = menu_focused(&scene->menu)->id;
    const bool on_run = focus >= 0 && focus < LEADERBOARD_PLACES;
    const Prompt prompts[] = {{ACTION_CONFIRM, on_run ? "win.replay" : "prompt.choose"},
                              {ACTION_BACK, "prompt.back"}};
    const Words title =
        joined_words(category_words(view, plan.category), board_words(view, plan).text);
    page_draw_with(view, panel(), title.text, prompts, COUNT_OF(prompts));
    menu_draw(&scene->menu, view);
    if (top_ten(scene)->count > 0) {
        draw_places(scene, view, table);
    } else if (!scene->waiting) {
        page_draw_note(view, phrase(view, "records.no_runs"),
                       (Rect){table.x, table.y + 170, table.w, 0});
    }
    draw_progress(scene, view,
                  (Rect){content.x + TABLE_WIDTH + 32, content.y, content.w - TABLE_WIDTH - 32, 0});
}

Scene leaderboard_scene(Leaderboard board)
{
    static const SceneType TYPE = {
        .name = "leaderboard",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = rest,
    };
    LeaderboardScene *scene = SDL_calloc(1, sizeof *scene);
    if (scene) {
        scene->board = board;
    }
    return (Scene){&TYPE, scene};
}

Scene leaderboard_scene_of_run(const Run *run)
{
    const Scene opened = leaderboard_scene(leaderboard_of(run->plan));
    LeaderboardScene *scene = opened.self;
    if (scene) {
        scene->assisted = run_standing(run->modifiers) == STANDING_ASSISTED;
    }
    return opened;
}
