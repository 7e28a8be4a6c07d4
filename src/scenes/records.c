// The best time in each maze that has been finished. Choosing a row plays that maze again.
#include "scenes/scenes.h"
#include "view/menu.h"
#include "view/page.h"
#include "view/table.h"

enum { ROWS = 7 };

// Below this, an id is a row of the page.
enum { ID_PAGE = ROWS };

typedef struct {
    Menu menu;
    uint32_t first;
    bool waiting;
    RecordsPage page;
} RecordsScene;

static const Column COLUMNS[] = {
    {"records.maze", 64, 300, ALIGN_LEFT},     {"records.size", 380, 130, ALIGN_CENTRE},
    {"records.best", 520, 130, ALIGN_RIGHT},   {"records.assisted", 660, 140, ALIGN_RIGHT},
    {"records.plays", 810, 80, ALIGN_RIGHT},   {"records.date", 910, 140, ALIGN_RIGHT},
};

static Rect panel(void)
{
    const Rect rows = page_panel_for_rows(1160, ROWS + 1);
    return page_panel(rows.w, rows.h + TABLE_HEADING_HEIGHT);
}

static uint32_t rows_shown(const RecordsScene *scene)
{
    return SDL_min(scene->page.count, ROWS);
}

static uint32_t page_count(const RecordsScene *scene)
{
    return (scene->page.total + ROWS - 1) / ROWS;
}

static void list_items(RecordsScene *scene, const View *view)
{
    Menu *menu = &scene->menu;
    const Rect content = page_content(panel());
    menu_begin(menu, (Rect){content.x, content.y + TABLE_HEADING_HEIGHT, content.w, 0});
    for (uint32_t i = 0; i < rows_shown(scene); i++) {
        menu_add(menu, (int32_t)i, ITEM_BUTTON, "");
    }
    menu->next_row.y = rect_bottom(content) - MENU_ROW_HEIGHT;
    const bool paged = page_count(scene) > 1;
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), !paged, 3);
    if (paged) {
        menu_set_value(menu_add_cell(menu, ID_PAGE, ITEM_CHOICE, "", 1, 3), "%u / %u",
                       scene->page.first / ROWS + 1, page_count(scene));
    }
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    RecordsScene *scene = self;
    scene->waiting = game->records != NULL;
    if (game->records) {
        records_ask_page(game->records, scene->first);
    }
    list_items(scene, &game->view);
}

static SceneChange play_again(Game *game, const RunSummary *summary)
{
    MazeOptions options = {0};
    Error error;
    if (!code_read(&options.recipe, summary->code, &error)) {
        game_tell(game, "records.from_file", summary->name);
        return scene_stay();
    }
    return digging_start(game, summary->mode, &options);
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    RecordsScene *scene = self;
    if (scene->waiting && records_page(game->records, &scene->page)) {
        scene->waiting = false;
        list_items(scene, &game->view);
    }
    const int32_t focus = menu_focused(&scene->menu)->id;
    const bool on_row = focus >= 0 && focus < ROWS;
    if (controls->press.kind == PRESS_COPY && on_row) {
        game_copy_text(game, scene->page.rows[focus].latest.code);
    }
    const MenuEvent event = game_tick_menu(game, &scene->menu, controls);
    const int32_t sideways = input_heading((TickInput){controls->press.menu_direction}).x;
    const int32_t turn = event.id == ID_PAGE ? event.step : (on_row ? sideways : 0);
    if (turn != 0 && page_count(scene) > 1) {
        scene->first =
            ROWS * (uint32_t)menu_cycle((int32_t)scene->first / ROWS, turn, (int32_t)page_count(scene));
        enter(scene, game, REPLY_NONE);
    } else if (event.id == MENU_BACK_ID) {
        return scene_pop(REPLY_NONE);
    } else if (event.id != MENU_NO_ID) {
        return play_again(game, &scene->page.rows[event.id].latest);
    }
    return scene_stay();
}

static uint32_t rest(const void *self)
{
    const RecordsScene *scene = self;
    return scene->waiting ? REST_NONE : REST_FOR_EVER;
}

static Words best_words(BestTime best)
{
    return best.plays > 0 ? time_words(best.ticks, 3) : words("–");
}

static void draw_row(View *view, const RecordsRow *row, Rect rect)
{
    const RunSummary *maze = &row->latest;
    const Words cells[COUNT_OF(COLUMNS)] = {
        words("%s", maze->code[0] ? maze->code : maze->name),
        size_words(maze->mode, maze->width, maze->height),
        best_words(row->best.unassisted),
        best_words(row->best.assisted),
        words("%u", row->best.unassisted.plays + row->best.assisted.plays),
        date_words(maze->date),
    };
    atlas_draw(&view->atlas, maze->mode == RUN_MODE_CLASSIC ? SPRITE_ICON_CLASSIC : SPRITE_ICON_MAZE,
               (Vec){rect.x + 36, rect_centre(rect).y - 2});
    table_draw_row(view, COLUMNS, cells, COUNT_OF(COLUMNS), rect);
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const RecordsScene *scene = self;
    const Rect content = page_content(panel());
    page_draw(view, panel(), phrase(view, "mode.records"));
    menu_draw(&scene->menu, view);
    if (rows_shown(scene) > 0) {
        table_draw_heading(view, COLUMNS, COUNT_OF(COLUMNS), content);
    } else if (!scene->waiting) {
        atlas_draw_centred(&view->atlas, SPRITE_RABBIT_SLEEP, (Vec){PAGE_CENTRE_X, content.y + 150});
        page_draw_note(view, phrase(view, "records.none"),
                       (Rect){content.x, content.y + 240, content.w, 0});
    }
    for (uint32_t i = 0; i < rows_shown(scene); i++) {
        draw_row(view, &scene->page.rows[i], scene->menu.items[i].rect);
    }
}

Scene records_scene(void)
{
    static const SceneType TYPE = {"records", tick, draw, enter, .rest = rest};
    return (Scene){&TYPE, SDL_calloc(1, sizeof(RecordsScene))};
}
