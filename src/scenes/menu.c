// The meadow's choices as a list, for whoever would rather not walk.
#include "view/menu.h"

#include "scenes/entrances.h"
#include "scenes/scenes.h"
#include "view/page.h"

// Below these, an id is the index of a gate.
enum { ID_CONTINUE = MEADOW_MAX_GATES, ID_FORGET, ID_QUIT };

enum { PANEL_WIDTH = 520 };

typedef struct {
    Menu menu;
    Rect panel;
} MeadowMenu;

static void enter(void *self, Game *game, Reply reply)
{
    (void)reply;
    MeadowMenu *scene = self;
    Menu *menu = &scene->menu;
    const View *view = &game->view;
    const MeadowGates *gates = entrances_gates();
    const bool can_continue = entrance_can_continue(game);
    scene->panel = page_panel_for_rows(PANEL_WIDTH, gates->gate_count + 1 + (can_continue ? 2 : 0));
    menu_begin(menu, page_content(scene->panel));
    for (size_t i = 0; i < gates->gate_count; i++) {
        menu_add(menu, (int32_t)i, ITEM_BUTTON, phrase(view, gates->gates[i].phrase_key))->icon =
            gates->gates[i].icon;
    }
    if (can_continue) {
        menu_add(menu, ID_CONTINUE, ITEM_BUTTON, phrase(view, "meadow.continue"));
        menu_add(menu, ID_FORGET, ITEM_BUTTON, phrase(view, "meadow.forget"))->needs_hold = true;
    }
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), 0, 2);
    menu_add_cell(menu, ID_QUIT, ITEM_BUTTON, phrase(view, "pause.quit"), 1, 2);
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    MeadowMenu *scene = self;
    const MenuEvent event = game_tick_menu(game, &scene->menu, controls);
    switch (event.id) {
    case MENU_NO_ID:
        return scene_stay();
    case MENU_BACK_ID:
        return scene_pop(REPLY_NONE);
    case ID_CONTINUE:
        return digging_start(game, (Wish){WISH_CONTINUE, .records = game->records});
    case ID_FORGET:
        records_discard(game->records);
        return scene_pop(REPLY_NONE);
    case ID_QUIT:
        return scene_quit();
    default:
        return scene_push(entrance_scene(game, (size_t)event.id));
    }
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const MeadowMenu *scene = self;
    page_draw(view, scene->panel, "Warren");
    menu_draw(&scene->menu, view);
}

Scene menu_scene(void)
{
    static const SceneType TYPE = {
        .name = "menu",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = scene_rest_of_menu,
    };
    return (Scene){&TYPE, SDL_calloc(1, sizeof(MeadowMenu))};
}
