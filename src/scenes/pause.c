// The pause. It covers the maze and the map, so that nobody can study them off the clock.
#include "scenes/scenes.h"
#include "view/menu.h"
#include "view/page.h"

enum { ID_RESUME, ID_RESTART, ID_MEADOW, ID_QUIT, ID_SETTINGS };

enum { PICTURE_HEIGHT = 112, NOTE_HEIGHT = 30, GEAR_WIDTH = 64 };

typedef struct {
    Menu menu;
    const Outing *outing; // borrowed
} Pause;

static Rect panel(void)
{
    const Rect rows = page_panel_for_rows(520, 4);
    return page_panel(rows.w, rows.h + PICTURE_HEIGHT + NOTE_HEIGHT);
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    Pause *pause = self;
    Menu *menu = &pause->menu;
    const View *view = &game->view;
    Rect column = page_content(panel());
    column.y += PICTURE_HEIGHT;
    menu_begin(menu, column);
    MenuItem *resume = menu_add(menu, ID_RESUME, ITEM_BUTTON, phrase(view, "pause.resume"));
    MenuItem *restart = menu_add(menu, ID_RESTART, ITEM_BUTTON, phrase(view, "action.restart"));
    MenuItem *meadow = menu_add(menu, ID_MEADOW, ITEM_BUTTON, phrase(view, "pause.meadow"));
    resume->icon = SPRITE_ICON_PLAY;
    restart->icon = SPRITE_ICON_FLAG;
    meadow->icon = SPRITE_ICON_PAW;
    restart->needs_hold = meadow->needs_hold = outing_is_deep(pause->outing);
    menu_add(menu, ID_QUIT, ITEM_BUTTON, phrase(view, "pause.quit"));
    MenuItem *settings = menu_add(menu, ID_SETTINGS, ITEM_BUTTON, "");
    settings->icon = SPRITE_ICON_GEAR;
    settings->rect = (Rect){rect_right(column) - GEAR_WIDTH, column.y, GEAR_WIDTH, MENU_ROW_HEIGHT};
    resume->rect.w -= GEAR_WIDTH + 6;
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Pause *pause = self;
    if (controls_pressed(controls, ACTION_RESTART) && !controls->press.menu_direction &&
        !outing_is_deep(pause->outing)) {
        return scene_pop(REPLY_RESTART);
    }
    if (controls->press.kind == PRESS_COPY && !pause->outing->run->plan.random_seed) {
        outing_copy_code(pause->outing, game);
    }
    switch (game_tick_menu(game, &pause->menu, controls).id) {
    case ID_RESUME:
    case MENU_BACK_ID:
        return scene_pop(REPLY_NONE);
    case ID_RESTART:
        return scene_pop(REPLY_RESTART);
    case ID_MEADOW:
        if (game->records) {
            records_abandon(game->records, pause->outing->run);
        }
        return scene_fade_to(pregame_scene(game));
    case ID_QUIT:
        return scene_quit();
    case ID_SETTINGS:
        return scene_push(settings_scene());
    default:
        return scene_stay();
    }
}

// A random seed stays secret until the run is over, or its mazes could be looked up.
static Words note(const Outing *outing, const View *view)
{
    const Run *run = outing->run;
    if (!outing_is_speedrun(outing)) {
        return outing_words(view, outing);
    }
    const uint32_t pauses = run->pauses + (outing->started != 0);
    return words("%s · %s · %s %u", category_words(view, run->plan.category),
                 time_words(run->ticks, 3).text, phrase(view, "splits.pauses"), pauses);
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const Pause *pause = self;
    const Rect content = page_content(panel());
    page_draw(view, panel(), phrase(view, "pause.title"));
    atlas_draw_centred(&view->atlas, SPRITE_RABBIT_SLEEP,
                       (Vec){PAGE_CENTRE_X, content.y + PICTURE_HEIGHT / 2.0 - 10});
    menu_draw(&pause->menu, view);
    page_draw_line(view, note(pause->outing, view).text,
                   (Rect){content.x, rect_bottom(content) - 10, content.w, 0});
}

Scene pause_scene(const Outing *outing)
{
    static const SceneType TYPE = {
        .name = "pause",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = scene_rest_of_menu,
        .quiet = true,
    };
    Pause *pause = SDL_calloc(1, sizeof *pause);
    if (pause) {
        pause->outing = outing;
    }
    return (Scene){&TYPE, pause};
}
