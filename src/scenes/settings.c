// The settings screen. Its rows come from the table of settings, so a new setting needs only a
// place in a tab and its phrases.
#include "scenes/scenes.h"
#include "view/menu.h"
#include "view/page.h"

// Below these, an id is a SettingId.
enum { ID_LANGUAGE = SETTING_COUNT, ID_BINDINGS, FIRST_TAB_ID };

enum { MOST_ROWS = 5 };

typedef struct {
    const char *phrase_key;
    size_t count;
    int32_t rows[MOST_ROWS];
} Tab;

static const Tab TABS[] = {
    {"settings.game",
     4,
     {ID_LANGUAGE, SETTING_MINIMAP, SETTING_GENTLE, SETTING_PAUSE_ON_FOCUS_LOSS}},
    {"settings.display",
     5,
     {SETTING_FULL_SCREEN, SETTING_VSYNC, SETTING_FRAME_CAP, SETTING_REDUCED_MOTION,
      SETTING_HIGH_CONTRAST}},
    {"settings.sound", 2, {SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME}},
    {"settings.controls",
     4,
     {ID_BINDINGS, SETTING_DEAD_ZONE, SETTING_SWAP_CONFIRM, SETTING_RUMBLE}},
    {"mode.speedrun", 3, {SETTING_GHOST, SETTING_INPUT_DISPLAY, SETTING_LIVESPLIT}},
};

typedef struct {
    Menu menu;
    int32_t tab;
    bool linked; // to LiveSplit
} SettingsScene;

static Rect panel(void)
{
    return page_panel_for_rows(880, MOST_ROWS + 3);
}

static const char *row_name(int32_t id)
{
    if (id < SETTING_COUNT) {
        return SETTINGS[id].name;
    }
    return id == ID_LANGUAGE ? "language" : "bindings";
}

static void add_setting(Menu *menu, Game *game, SettingId id, const char *label)
{
    // --fullscreen and the window manager change the window without changing the setting.
    const int32_t value = id == SETTING_FULL_SCREEN ? window_is_full_screen(&game->window)
                                                    : setting_get(&game->settings, id);
    const char *word = setting_word(id, value);
    MenuItem *item =
        menu_add(menu, (int32_t)id, setting_is_switch(id) ? ITEM_TOGGLE : ITEM_CHOICE, label);
    item->on = value != 0;
    if (word) {
        menu_set_value(item, "%s", phrase_of(&game->view, "value", word));
    } else {
        menu_set_value(item, "%d%s", value, SETTINGS[id].unit ? SETTINGS[id].unit : "");
    }
}

static void add_row(Menu *menu, Game *game, int32_t id)
{
    const char *label = phrase_of(&game->view, "setting", row_name(id));
    if (id == ID_LANGUAGE) {
        const int32_t index = languages_find(&game->languages, game->settings.language);
        menu_set_value(menu_add(menu, id, ITEM_CHOICE, label), "%s",
                       index < 0 ? phrase(&game->view, "value.auto")
                                 : game->languages.items[index].name);
    } else if (id == ID_BINDINGS) {
        menu_add(menu, id, ITEM_BUTTON, label);
    } else if (id != SETTING_LIVESPLIT || livesplit_is_available()) {
        add_setting(menu, game, (SettingId)id, label);
    }
}

static void list_items(void *self, Game *game, Reply reply)
{
    (void)reply;
    SettingsScene *scene = self;
    Menu *menu = &scene->menu;
    const Rect content = page_content(panel());
    const int32_t tabs = COUNT_OF(TABS);
    menu_begin(menu, content);
    for (int32_t i = 0; i < tabs; i++) {
        menu_add_cell(menu, FIRST_TAB_ID + i, ITEM_TAB, phrase(&game->view, TABS[i].phrase_key), i,
                      tabs)
            ->on = i == scene->tab;
    }
    menu->next_row.y += 10;
    for (size_t i = 0; i < TABS[scene->tab].count; i++) {
        add_row(menu, game, TABS[scene->tab].rows[i]);
    }
    menu->next_row.y = rect_bottom(content) - MENU_ROW_HEIGHT;
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(&game->view, "prompt.back"), 1, 3);
}

// The system's own language comes before the first of the list.
static void step_language(Game *game, int32_t step)
{
    const LanguageList *list = &game->languages;
    const int32_t index =
        menu_cycle(languages_find(list, game->settings.language) + 1, step, list->count + 1) - 1;
    game_choose_language(game, index < 0 ? LANGUAGE_AUTO : list->items[index].code);
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    SettingsScene *scene = self;
    const bool linked = livesplit_is_connected(game->livesplit);
    game->needs_drawing |= linked != scene->linked;
    scene->linked = linked;
    const MenuEvent event = game_tick_menu(game, &scene->menu, controls);
    if (event.id == MENU_BACK_ID) {
        return scene_pop(REPLY_NONE);
    }
    if (event.id == ID_BINDINGS) {
        return scene_push(bindings_scene());
    }
    if (event.id >= FIRST_TAB_ID) {
        scene->tab = event.id - FIRST_TAB_ID;
    } else if (event.id == ID_LANGUAGE) {
        step_language(game, event.step);
    } else if (event.id == SETTING_FULL_SCREEN) {
        game_toggle_full_screen(game);
    } else if (event.id != MENU_NO_ID) {
        setting_step(&game->settings, (SettingId)event.id, event.step);
        game_settings_changed(game);
    }
    if (controls->press.kind != PRESS_NONE) {
        list_items(scene, game, REPLY_NONE);
    }
    return scene_stay();
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const SettingsScene *scene = self;
    const Rect content = page_content(panel());
    const int32_t focus = menu_focused(&scene->menu)->id;
    page_draw(view, panel(), phrase(view, "mode.settings"));
    menu_draw(&scene->menu, view);
    if (focus >= 0 && focus < FIRST_TAB_ID) {
        const bool linked = focus == SETTING_LIVESPLIT && scene->linked;
        page_draw_line(view,
                       linked ? phrase(view, "settings.linked")
                              : phrase_of(view, "about", row_name(focus)),
                       (Rect){content.x, rect_bottom(content) - MENU_ROW_STEP - 20, content.w, 0});
    }
}

Scene settings_scene(void)
{
    static const SceneType TYPE = {
        .name = "settings",
        .tick = tick,
        .draw = draw,
        .enter = list_items,
        .rest = scene_rest_of_menu,
    };
    SettingsScene *scene = SDL_calloc(1, sizeof *scene);
    if (scene) {
        scene->menu.focus = FIRST_TAB_ID;
    }
    return (Scene){&TYPE, scene};
}
