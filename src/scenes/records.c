// Two lists: the best time in each maze that has been finished, and the speedrun leaderboards.
#include "scenes/scenes.h"
#include "view/page.h"
#include "view/table.h"

enum { ROWS = 7 };

// Below these, an id is a row of the page.
enum { ID_PAGE = ROWS, ID_MAZES, ID_SPEEDRUNS };

typedef struct {
    Menu menu;
    bool speedruns; // which list is open
    uint32_t first;
    bool waiting;
    RecordsPage mazes;
    LeaderboardPage boards;
} RecordsScene;

static const Column MAZE_COLUMNS[] = {
    {"records.maze", 64, 300, ALIGN_LEFT},   {"records.size", 380, 130, ALIGN_CENTRE},
    {"records.best", 520, 130, ALIGN_RIGHT}, {"records.assisted", 660, 140, ALIGN_RIGHT},
    {"records.plays", 810, 80, ALIGN_RIGHT}, {"records.date", 910, 140, ALIGN_RIGHT},
};
static const Column BOARD_COLUMNS[] = {
    {"speedrun.category", 64, 220, ALIGN_LEFT}, {"speedrun.mazes", 300, 300, ALIGN_LEFT},
    {"records.best", 610, 140, ALIGN_RIGHT},    {"records.attempts", 770, 120, ALIGN_RIGHT},
    {"records.date", 910, 140, ALIGN_RIGHT},
};

static Rect panel(void)
{
    const Rect rows = page_panel_for_rows(1160, ROWS + 2);
    return page_panel(rows.w, rows.h + TABLE_HEADING_HEIGHT);
}

static int32_t rows_shown(const RecordsScene *scene)
{
    return (int32_t)SDL_min(scene->speedruns ? scene->boards.count : scene->mazes.count, ROWS);
}

static int32_t page_count(const RecordsScene *scene)
{
    return (int32_t)((scene->speedruns ? scene->boards.total : scene->mazes.total) + ROWS - 1) /
           ROWS;
}

static void list_items(RecordsScene *scene, const View *view)
{
    Menu *menu = &scene->menu;
    const Rect content = page_content(panel());
    menu_begin(menu, content);
    menu_add_cell(menu, ID_MAZES, ITEM_TAB, phrase(view, "records.mazes"), 0, 2)->on =
        !scene->speedruns;
    menu_add_cell(menu, ID_SPEEDRUNS, ITEM_TAB, phrase(view, "records.speedruns"), 1, 2)->on =
        scene->speedruns;
    menu->next_row.y += TABLE_HEADING_HEIGHT;
    for (int32_t i = 0; i < rows_shown(scene); i++) {
        menu_add(menu, i, ITEM_BUTTON, "");
    }
    menu->next_row.y = rect_bottom(content) - MENU_ROW_HEIGHT;
    const bool paged = page_count(scene) > 1;
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), paged ? 0 : 1, 3);
    if (paged) {
        menu_set_value(menu_add_cell(menu, ID_PAGE, ITEM_CHOICE, "", 1, 3), "%u / %d",
                       scene->first / ROWS + 1, page_count(scene));
    }
}

static void ask(void *self, Game *game, Reply reply)
{
    (void)reply;
    RecordsScene *scene = self;
    audio_play_music(&game->audio, MUSIC_MEADOW);
    scene->waiting = game->records != NULL;
    if (game->records && scene->speedruns) {
        records_ask_leaderboards(game->records, scene->first);
    } else if (game->records) {
        records_ask_page(game->records, scene->first);
    }
    list_items(scene, &game->view);
}

// NULL unless the focus is on a maze.
static const RecordsRow *focused_maze(const RecordsScene *scene)
{
    const int32_t focus = menu_focused(&scene->menu)->id;
    return !scene->speedruns && focus >= 0 && focus < ROWS ? &scene->mazes.rows[focus] : NULL;
}

static RunId replay_of(const RecordsRow *row)
{
    if (!row || row->latest.mode != RUN_MODE_RABBIT) {
        return 0;
    }
    return row->best.unassisted.plays > 0 ? row->best.unassisted.run : row->best.assisted.run;
}

// A maze from a file lives on in its replay, from where it can be raced.
static SceneChange play_again(Game *game, const RecordsRow *row)
{
    Wish wish = {.mode = row->latest.mode};
    Error error;
    if (code_read(&wish.maze.recipe, row->latest.code, &error)) {
        return digging_start(game, wish);
    }
    if (replay_of(row)) {
        return scene_push(replay_scene_of_record(game, replay_of(row)));
    }
    game_tell(game, "records.from_file", row->latest.name);
    return scene_stay();
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    RecordsScene *scene = self;
    if (scene->waiting && (scene->speedruns ? records_leaderboards(game->records, &scene->boards)
                                            : records_page(game->records, &scene->mazes))) {
        scene->waiting = false;
        list_items(scene, &game->view);
    }
    const RecordsRow *maze = focused_maze(scene);
    if (controls->press.kind == PRESS_COPY && maze) {
        game_copy_text(game, maze->latest.code);
    }
    if (controls_pressed(controls, ACTION_MAP) && replay_of(maze)) {
        return scene_push(replay_scene_of_record(game, replay_of(maze)));
    }
    const int32_t focus = menu_focused(&scene->menu)->id;
    const MenuEvent event = game_tick_menu(game, &scene->menu, controls);
    // Left and right turn the page from any of its rows too.
    const int32_t sideways = focus >= 0 && focus < ROWS ? controls_menu_way(controls).x : 0;
    const int32_t turn = event.id == ID_PAGE ? event.step : sideways;
    if (turn != 0 && page_count(scene) > 1) {
        scene->first =
            ROWS * (uint32_t)menu_cycle((int32_t)scene->first / ROWS, turn, page_count(scene));
        ask(scene, game, REPLY_NONE);
    } else if (event.id >= ID_MAZES) {
        scene->speedruns = event.id == ID_SPEEDRUNS;
        scene->first = 0;
        ask(scene, game, REPLY_NONE);
    } else if (event.id >= 0) {
        return scene->speedruns ? scene_push(leaderboard_scene(scene->boards.rows[event.id].board))
                                : play_again(game, &scene->mazes.rows[event.id]);
    }
    return event.id == MENU_BACK_ID ? scene_pop(REPLY_NONE) : scene_stay();
}

static uint32_t rest(const void *self)
{
    const RecordsScene *scene = self;
    return scene->waiting ? REST_NONE : REST_FOR_EVER;
}

static Sprite draw_maze(View *view, const RecordsRow *row, Rect rect)
{
    const RunSummary *maze = &row->latest;
    const Words cells[] = {
        words("%s", maze->code[0] ? maze->code : maze->name),
        size_words(maze->mode, maze->width, maze->height),
        best_words(row->best.unassisted.ticks),
        best_words(row->best.assisted.ticks),
        words("%u", row->best.unassisted.plays + row->best.assisted.plays),
        date_words(maze->date),
    };
    table_draw_row(view, MAZE_COLUMNS, cells, COUNT_OF(cells), rect);
    return maze->mode == RUN_MODE_CLASSIC ? SPRITE_ICON_CLASSIC : SPRITE_ICON_MAZE;
}

static Sprite draw_board(View *view, const LeaderboardRow *row, Rect rect)
{
    const Words cells[] = {
        words("%s", category_words(view, row->board.plan.category)),
        board_words(view, row->board.plan),
        best_words(row->best_ticks),
        words("%u", row->attempts),
        date_words(row->date),
    };
    table_draw_row(view, BOARD_COLUMNS, cells, COUNT_OF(cells), rect);
    return SPRITE_ICON_STOPWATCH;
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const RecordsScene *scene = self;
    Rect table = page_content(panel());
    table.y += MENU_ROW_STEP + 2;
    page_draw_list(view, panel(), phrase(view, "mode.records"),
                   replay_of(focused_maze(scene)) != 0);
    menu_draw(&scene->menu, view);
    if (rows_shown(scene) > 0) {
        table_draw_heading(view, scene->speedruns ? BOARD_COLUMNS : MAZE_COLUMNS,
                           scene->speedruns ? COUNT_OF(BOARD_COLUMNS) : COUNT_OF(MAZE_COLUMNS),
                           table);
    } else if (!scene->waiting) {
        atlas_draw_centred(&view->atlas, SPRITE_RABBIT_SLEEP, (Vec){PAGE_CENTRE_X, table.y + 150});
        page_draw_note(view, phrase(view, scene->speedruns ? "records.no_runs" : "records.none"),
                       (Rect){table.x, table.y + 240, table.w, 0});
    }
    for (int32_t i = 0; i < rows_shown(scene); i++) {
        const Rect rect = menu_item(&scene->menu, i)->rect;
        const Sprite icon = scene->speedruns ? draw_board(view, &scene->boards.rows[i], rect)
                                             : draw_maze(view, &scene->mazes.rows[i], rect);
        atlas_draw(&view->atlas, icon, (Vec){rect.x + 36, rect_centre(rect).y - 2});
    }
}

Scene records_scene(void)
{
    static const SceneType TYPE = {
        .name = "records",
        .tick = tick,
        .draw = draw,
        .enter = ask,
        .rest = rest,
    };
    return (Scene){&TYPE, SDL_calloc(1, sizeof(RecordsScene))};
}
