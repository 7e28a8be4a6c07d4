// Choosing a maze, beside a picture of it. Free play and the classic mode share the screen.
#include "common/seed.h"
#include "scenes/keypad.h"
#include "scenes/presets.h"
#include "scenes/scenes.h"
#include "view/board.h"
#include "view/map.h"
#include "view/menu.h"
#include "view/page.h"

enum {
    ID_PLAY,
    ID_PRESET,
    ID_WIDTH,
    ID_HEIGHT,
    ID_ALGORITHM,
    ID_LOOPS,
    ID_SEASON,
    ID_ITEMS,
    ID_SEED,
    ID_CODE
};

enum {
    COLUMN_WIDTH = 580,
    PREVIEW_SIDE = 400,
    SAMPLE_SIDE = 91,       // tiles that fit in the preview
    PREVIEW_TILES = 160000, // past this, the preview is a sample, as digging would be felt
    NOTE_HEIGHT = 50,
    BOARD_MARGIN = 24, // for its frame and the exit's mark
    LOOPS_STEP = 10,
    ROW_HEIGHT = 43,
    CLASSIC_ROW_HEIGHT = 55,
    NIGHT = SEASON_COUNT, // offered as a fifth season: winter, by lantern
};

typedef struct {
    Menu menu;
    RunMode mode;
    MazeRecipe recipe;
    int32_t asking; // the id of the field that the keypad is open for
    Maze preview;   // owned; empty if the recipe makes no maze
    bool is_sample;
    Map map;
    Board board; // in place of the map, in the classic mode
} Setup;

static Rect panel(void)
{
    return page_panel(1100, 612);
}

static Rect preview_room(void)
{
    const Rect content = page_content(panel());
    return (Rect){rect_right(content) - PREVIEW_SIDE, content.y, PREVIEW_SIDE,
                  content.h - NOTE_HEIGHT};
}

static bool is_classic(const Setup *setup)
{
    return setup->mode == RUN_MODE_CLASSIC;
}

static int32_t *side_of(Setup *setup, int32_t id)
{
    return id == ID_WIDTH ? &setup->recipe.width : &setup->recipe.height;
}

static void step_value(Setup *setup, int32_t id, int32_t step)
{
    MazeRecipe *recipe = &setup->recipe;
    const int32_t side_step = algorithm_uses_cells(recipe->algorithm) ? 2 * step : step;
    recipe->ends = (MazeEnds){0};
    if (id == ID_PRESET) {
        preset_step(recipe, setup->mode, step);
    } else if (id == ID_WIDTH || id == ID_HEIGHT) {
        int32_t *side = side_of(setup, id);
        *side = SDL_clamp(*side + side_step, MAZE_MIN_GENERATED_SIDE, MAZE_MAX_SIDE);
    } else if (id == ID_ALGORITHM) {
        do {
            recipe->algorithm =
                (Algorithm)menu_cycle((int32_t)recipe->algorithm, step, ALGORITHM_COUNT);
        } while (is_classic(setup) && !algorithm_uses_cells(recipe->algorithm));
    } else if (id == ID_LOOPS) {
        recipe->loops = SDL_clamp(recipe->loops + step * LOOPS_STEP, 0, MAZE_MAX_LOOPS);
    } else if (id == ID_SEASON) {
        const int32_t choice =
            menu_cycle(recipe->lantern ? NIGHT : (int32_t)recipe->season, step, NIGHT + 1);
        recipe->season = choice == NIGHT ? SEASON_WINTER : (Season)choice;
        recipe->lantern = choice == NIGHT;
    } else if (id == ID_ITEMS) {
        recipe->items = !recipe->items;
    } else {
        recipe->seed = id == ID_SEED ? recipe->seed + (uint64_t)step : seed_fresh();
    }
}

static const char *accept_code(Setup *setup, const char *text)
{
    MazeRecipe recipe;
    Error error;
    if (!code_read(&recipe, text, &error)) {
        return "setup.bad_code";
    }
    if (is_classic(setup) && (!algorithm_uses_cells(recipe.algorithm) || recipe.items)) {
        return "setup.not_classic";
    }
    setup->recipe = recipe;
    return NULL;
}

static const char *accept(void *owner, const char *text)
{
    Setup *setup = owner;
    if (setup->asking == ID_CODE) {
        return accept_code(setup, text);
    }
    uint64_t number = 0;
    const bool is_number = keypad_number(text, &number);
    const uint64_t tiles = is_classic(setup) ? 2 * SDL_min(number, MAZE_MAX_SIDE) + 1 : number;
    if (setup->asking == ID_SEED) {
        if (!is_number) {
            return "setup.bad_seed";
        }
        setup->recipe.seed = number;
    } else if (!is_number || tiles < MAZE_MIN_GENERATED_SIDE || tiles > MAZE_MAX_SIDE) {
        return is_classic(setup) ? "setup.bad_cells" : "setup.bad_side";
    } else {
        *side_of(setup, setup->asking) = (int32_t)tiles;
    }
    setup->recipe.ends = (MazeEnds){0};
    return NULL;
}

static const char *field_key(const Setup *setup, int32_t id)
{
    if (id == ID_WIDTH) {
        return is_classic(setup) ? "setup.columns" : "setup.width";
    }
    if (id == ID_HEIGHT) {
        return is_classic(setup) ? "setup.rows" : "setup.height";
    }
    return id == ID_SEED ? "setup.seed" : "setup.code";
}

static MenuItem *add_field(Setup *setup, const View *view, int32_t id)
{
    return menu_add(&setup->menu, id, ITEM_FIELD, phrase(view, field_key(setup, id)));
}

static void list_items(Setup *setup, const View *view)
{
    Menu *menu = &setup->menu;
    const MazeRecipe *recipe = &setup->recipe;
    const Point size = recipe_size(recipe);
    const int32_t unit = is_classic(setup) ? 2 : 1;
    const Words code = setup->preview.tiles ? code_words(recipe) : (Words){""};
    Rect column = page_content(panel());
    column.w = COLUMN_WIDTH;
    menu_begin(menu, column);
    menu->next_row.h = is_classic(setup) ? CLASSIC_ROW_HEIGHT : ROW_HEIGHT;
    menu_set_value(menu_add(menu, ID_PRESET, ITEM_CHOICE, phrase(view, "setup.size")), "%s",
                   phrase(view, preset_key(recipe, setup->mode)));
    menu_set_value(add_field(setup, view, ID_WIDTH), "%d", size.x / unit);
    menu_set_value(add_field(setup, view, ID_HEIGHT), "%d", size.y / unit);
    menu_set_value(menu_add(menu, ID_ALGORITHM, ITEM_CHOICE, phrase(view, "setup.algorithm")), "%s",
                   phrase_of(view, "algorithm", algorithm_name(recipe->algorithm)));
    menu_set_value(menu_add(menu, ID_LOOPS, ITEM_CHOICE, phrase(view, "setup.loops")), "%d%%",
                   recipe->loops);
    if (!is_classic(setup)) {
        const char *season = season_name(recipe->season);
        menu_set_value(menu_add(menu, ID_SEASON, ITEM_CHOICE, phrase(view, "setup.season")), "%s",
                       phrase_of(view, "season", recipe->lantern ? "night" : season));
        menu_add(menu, ID_ITEMS, ITEM_TOGGLE, phrase_of(view, "items", season))->on = recipe->items;
    }
    menu_set_value(add_field(setup, view, ID_SEED), "%s", seed_words(recipe->seed).text);
    menu_set_value(add_field(setup, view, ID_CODE), "%s", code.text);
    menu_add_cell(menu, ID_PLAY, ITEM_BUTTON, phrase(view, "setup.play"), 0, 2)->icon =
        SPRITE_ICON_PLAY;
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), 1, 2);
}

static void refresh(void *self, Game *game, Reply reply)
{
    (void)reply;
    Setup *setup = self;
    MazeRecipe shown = setup->recipe;
    Error error;
    setup->is_sample = shown.width * shown.height > PREVIEW_TILES;
    if (setup->is_sample) {
        shown.width = SDL_min(shown.width, SAMPLE_SIDE);
        shown.height = SDL_min(shown.height, SAMPLE_SIDE);
        shown.ends = (MazeEnds){0};
    }
    maze_destroy(&setup->preview);
    if (recipe_check(&setup->recipe, &error) && maze_generate(&setup->preview, &shown, &error)) {
        settings_remember_recipe(&game->settings, is_classic(setup), &setup->recipe);
        game_settings_changed(game);
    }
    setup->map = map_of(&setup->preview, NULL, false, &game->view.large_map);
    list_items(setup, &game->view);
}

static SceneChange use_clipboard(Setup *setup, Game *game, PressKind kind)
{
    if (kind == PRESS_COPY) {
        game_copy_text(game, menu_item(&setup->menu, ID_CODE)->value);
        return scene_stay();
    }
    char *pasted = host_pasted_text();
    const char *complaint = accept_code(setup, pasted ? pasted : "");
    SDL_free(pasted);
    if (complaint) {
        game_tell(game, complaint, NULL);
    }
    refresh(setup, game, REPLY_NONE);
    return scene_stay();
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Setup *setup = self;
    if (controls->press.kind == PRESS_COPY || controls->press.kind == PRESS_PASTE) {
        return use_clipboard(setup, game, controls->press.kind);
    }
    const MenuEvent event = game_tick_menu(game, &setup->menu, controls);
    if (event.kind == MENU_STEPPED) {
        step_value(setup, event.id, event.step);
        refresh(setup, game, REPLY_NONE);
    } else if (event.id == MENU_BACK_ID) {
        return scene_pop(REPLY_NONE);
    } else if (event.id == ID_PLAY && setup->preview.tiles) {
        return digging_start(game, (Wish){.mode = setup->mode, .maze.recipe = setup->recipe});
    } else if (event.id > ID_PLAY) {
        setup->asking = event.id;
        return scene_push(keypad_scene((KeypadQuestion){
            field_key(setup, event.id), event.id == ID_CODE ? CODE_ALPHABET : KEYPAD_DIGITS,
            menu_item(&setup->menu, event.id)->value, accept, setup}));
    }
    return scene_stay();
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const Setup *setup = self;
    const Rect room = preview_room();
    const Rect note = {room.x, rect_bottom(room) + 20, room.w, 0};
    page_draw(view, panel(), phrase(view, is_classic(setup) ? "mode.classic" : "mode.free_play"));
    menu_draw(&setup->menu, view);
    if (!setup->preview.tiles) {
        atlas_draw(&view->atlas, SPRITE_ICON_WARNING, (Vec){rect_centre(room).x, room.y + 140});
        const char *cause = setup->recipe.ends.has_start || setup->recipe.ends.has_exit
                                ? "setup.bad_code"
                                : "setup.too_thin";
        page_draw_note(view, phrase(view, cause), (Rect){room.x, room.y + 190, room.w, 0});
        return;
    }
    if (is_classic(setup)) {
        backdrop_draw(&setup->map.cache->backdrop, view,
                      (Painter){board_paint_on_panel, &setup->board}, room, view->canvas.origin);
    } else {
        map_draw(&setup->map, view, rect_centre(room), (Vec){room.w, room.h},
                 (MapMarks){.rabbit = tile_middle(setup->preview.start)});
    }
    page_draw_note(view,
                   setup->is_sample
                       ? phrase(view, "setup.sample")
                       : phrase_of(view, "about", algorithm_name(setup->recipe.algorithm)),
                   note);
}

static void destroy(void *self, Game *game)
{
    (void)game;
    Setup *setup = self;
    maze_destroy(&setup->preview);
}

Scene setup_scene(Game *game, RunMode mode)
{
    static const SceneType TYPE = {
        .name = "setup",
        .tick = tick,
        .draw = draw,
        .enter = refresh,
        .rest = scene_rest_of_menu,
        .destroy = destroy,
    };
    Setup *setup = SDL_calloc(1, sizeof *setup);
    if (setup) {
        setup->mode = mode;
        setup->board = (Board){&setup->preview, rect_inset(preview_room(), BOARD_MARGIN)};
        setup->recipe = settings_recipe(&game->settings, is_classic(setup), seed_fresh());
    }
    return (Scene){&TYPE, setup};
}
