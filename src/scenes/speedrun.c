// Choosing a speedrun: its category and its seed, beside the runner's best in it.
#include "common/seed.h"
#include "scenes/keypad.h"
#include "scenes/scenes.h"
#include "view/page.h"

enum { ID_START, ID_CATEGORY, ID_SEEDING, ID_SEED, ID_GHOST, ID_LEADERBOARD };

enum { COLUMN_WIDTH = 560, ROWS = 6 };

typedef struct {
    Menu menu;
    Settings *settings; // borrowed; it remembers the choices
    RunPlan plan;       // with seed 0 if that is random
    uint64_t set_seed;  // kept while the choice is random
    bool waiting;
    LeaderboardReport report;
} Speedrun;

static Rect panel(void)
{
    return page_panel_for_rows(1040, ROWS);
}

static RunPlan chosen_plan(Speedrun *scene)
{
    const Category category = (Category)(CATEGORY_SPRINT + scene->settings->speedrun_category);
    const bool is_set =
        text_to_number(text_from(scene->settings->speedrun_seed), UINT64_MAX, &scene->set_seed);
    if (category_seeding(category) != SEEDING_CHOSEN) {
        return seed_fresh_plan(category);
    }
    return (RunPlan){category, is_set ? scene->set_seed : 0, !is_set};
}

static void choose_seed(Speedrun *scene, const char *text)
{
    SDL_strlcpy(scene->settings->speedrun_seed, text, sizeof scene->settings->speedrun_seed);
}

static void list_items(Speedrun *scene, const View *view)
{
    Menu *menu = &scene->menu;
    const RunPlan plan = scene->plan;
    const bool has_choice = category_seeding(plan.category) == SEEDING_CHOSEN;
    Rect column = page_content(panel());
    column.w = COLUMN_WIDTH;
    menu_begin(menu, column);
    menu_set_value(menu_add(menu, ID_CATEGORY, ITEM_CHOICE, phrase(view, "speedrun.category")),
                   "%s", category_words(view, plan.category));
    if (has_choice) {
        menu_set_value(menu_add(menu, ID_SEEDING, ITEM_CHOICE, phrase(view, "speedrun.mazes")),
                       "%s", phrase(view, plan.random_seed ? "speedrun.random" : "speedrun.set"));
    }
    if (has_choice && !plan.random_seed) {
        menu_set_value(menu_add(menu, ID_SEED, ITEM_FIELD, phrase(view, "setup.seed")), "%s",
                       seed_words(plan.seed).text);
    }
    if (!plan.random_seed) {
        menu_set_value(
            menu_add(menu, ID_GHOST, ITEM_CHOICE, phrase(view, "setting.ghost")), "%s",
            phrase_of(view, "value", setting_word(SETTING_GHOST, scene->settings->ghost)));
    }
    menu->next_row.y = column.y + (ROWS - 2) * MENU_ROW_STEP;
    menu_add(menu, ID_LEADERBOARD, ITEM_BUTTON, phrase(view, "speedrun.leaderboard"))->icon =
        SPRITE_ICON_TROPHY;
    menu_add_cell(menu, ID_START, ITEM_BUTTON, phrase(view, "speedrun.start"), 0, 2)->icon =
        SPRITE_ICON_FLAG;
    menu_add_cell(menu, MENU_BACK_ID, ITEM_BUTTON, phrase(view, "prompt.back"), 1, 2);
}

static void refresh(void *self, Game *game, Reply reply)
{
    (void)reply;
    Speedrun *scene = self;
    scene->plan = chosen_plan(scene);
    scene->report = (LeaderboardReport){0};
    scene->waiting = game->records != NULL;
    if (game->records) {
        records_ask_report(game->records, leaderboard_of(scene->plan));
    }
    game_settings_changed(game);
    list_items(scene, &game->view);
}

static const char *accept_seed(void *owner, const char *text)
{
    uint64_t seed = 0;
    if (!keypad_number(text, &seed)) {
        return "setup.bad_seed";
    }
    choose_seed(owner, seed_words(seed).text);
    return NULL;
}

static void step_value(Speedrun *scene, int32_t id, int32_t step)
{
    if (id == ID_SEEDING) {
        choose_seed(scene,
                    scene->plan.random_seed ? seed_words(scene->set_seed).text : SEED_RANDOM);
    } else if (id == ID_SEED) {
        choose_seed(scene, seed_words(scene->plan.seed + (uint64_t)step).text);
    } else {
        setting_step(scene->settings, id == ID_GHOST ? SETTING_GHOST : SETTING_SPEEDRUN_CATEGORY,
                     step);
    }
}

SceneChange speedrun_start(Game *game, RunPlan plan)
{
    return digging_start(
        game,
        (Wish){WISH_SPEEDRUN, .plan = plan.random_seed ? seed_fresh_plan(plan.category) : plan});
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Speedrun *scene = self;
    scene->waiting = scene->waiting && !records_report(game->records, &scene->report);
    const MenuEvent event = game_tick_menu(game, &scene->menu, controls);
    if (event.kind == MENU_STEPPED) {
        step_value(scene, event.id, event.step);
        refresh(scene, game, REPLY_NONE);
        return scene_stay();
    }
    switch (event.id) {
    case ID_START:
        return speedrun_start(game, chosen_plan(scene));
    case ID_SEED:
        return scene_push(keypad_scene((KeypadQuestion){
            "setup.seed", KEYPAD_DIGITS, scene->settings->speedrun_seed, accept_seed, scene}));
    case ID_LEADERBOARD:
        return scene_push(leaderboard_scene(leaderboard_of(scene->plan)));
    case MENU_BACK_ID:
        return scene_pop(REPLY_NONE);
    default:
        return scene_stay();
    }
}

static uint32_t rest(const void *self)
{
    const Speedrun *scene = self;
    return scene->waiting ? REST_NONE : REST_FOR_EVER;
}

static void draw(const void *self, View *view, double blend)
{
    (void)blend;
    const Speedrun *scene = self;
    const SplitBests *bests = &scene->report.bests;
    const Category category = scene->plan.category;
    const Rect content = page_content(panel());
    Rect side = {content.x + COLUMN_WIDTH + 44, content.y, content.w - COLUMN_WIDTH - 52, 0};
    page_draw(view, panel(), phrase(view, "mode.speedrun"));
    menu_draw(&scene->menu, view);
    page_draw_note(view, phrase_of(view, "about", category_name(category)),
                   (Rect){side.x, side.y + 14, side.w, 0});
    const Vec middle = {rect_centre(side).x, side.y + 136};
    if (bests->best_ticks > 0) {
        atlas_draw(&view->atlas, SPRITE_ICON_TROPHY, (Vec){middle.x, middle.y - 26});
        label_draw(&view->labels, time_words(bests->best_ticks, 3).text,
                   (Vec){middle.x, middle.y + 30},
                   (LabelStyle){52, COLOUR_INK, ALIGN_CENTRE, .max_width = side.w});
    } else if (!scene->waiting) {
        atlas_draw_centred(&view->atlas, SPRITE_RABBIT_SLEEP, middle);
    }
    page_draw_line(view, board_words(view, scene->plan).text,
                   (Rect){side.x, side.y + 210, side.w, 0});
    side.y += 262;
    page_draw_fact(view, "splits.sum_of_best",
                   best_words(sum_of_best(bests->segments, category_course_count(category))).text,
                   &side);
    page_draw_fact(view, "records.attempts", words("%u", bests->attempts).text, &side);
}

Scene speedrun_scene(Game *game)
{
    static const SceneType TYPE = {
        .name = "speedrun",
        .tick = tick,
        .draw = draw,
        .enter = refresh,
        .rest = rest,
    };
    Speedrun *scene = SDL_calloc(1, sizeof *scene);
    if (scene) {
        scene->settings = &game->settings;
        scene->set_seed = 1;
    }
    return (Scene){&TYPE, scene};
}
