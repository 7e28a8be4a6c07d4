// The map of the adventure: a card for each season, with a stop on its path for each maze.
#include <math.h>

#include "scenes/scenes.h"
#include "view/actor.h"
#include "view/page.h"

enum { CARD_WIDTH = 270, CARD_PITCH = 276, CARDS_X = 91, CARDS_Y = 84, STOP_REACH = 34 };

// On their cards, as the art has them. Spring and autumn climb, and the other two descend.
static const Vec STOPS[2][ADVENTURE_LEVELS_PER_SEASON] = {
    {{70, 420}, {195, 375}, {75, 305}, {195, 245}, {75, 175}, {195, 110}},
    {{70, 110}, {195, 165}, {75, 235}, {195, 300}, {75, 365}, {190, 420}},
};

typedef struct {
    const Adventure *adventure;        // borrowed
    const AdventureProgress *progress; // borrowed
    int32_t chosen;
} Journey;

// The first level that lacks one of these stars, or the count of levels.
static int32_t first_without(const AdventureProgress *progress, uint32_t stars)
{
    int32_t level = 0;
    while (level < ADVENTURE_LEVELS && (progress->levels[level].stars & stars) == stars) {
        level++;
    }
    return level;
}

int32_t journey_next_level(const Game *game)
{
    const int32_t unfinished = first_without(&game->progress, STAR_FINISHED);
    const int32_t imperfect = first_without(&game->progress, STARS_ALL);
    if (unfinished < ADVENTURE_LEVELS) {
        return unfinished;
    }
    return imperfect < ADVENTURE_LEVELS ? imperfect : 0;
}

static int32_t last_open(const Journey *journey)
{
    return SDL_min(first_without(journey->progress, STAR_FINISHED), ADVENTURE_LEVELS - 1);
}

static Vec stop_place(int32_t level)
{
    const int32_t card = level / ADVENTURE_LEVELS_PER_SEASON;
    return vec_add(STOPS[card % 2][level % ADVENTURE_LEVELS_PER_SEASON],
                   (Vec){CARDS_X + card * CARD_PITCH, CARDS_Y});
}

// Right goes on along the path and left goes back. Up and down do as the path does.
static int32_t stop_towards(const Journey *journey, Point way)
{
    const bool climbs = journey->chosen / ADVENTURE_LEVELS_PER_SEASON % 2 == 0;
    const int32_t step = way.x + (climbs ? -way.y : way.y);
    return SDL_clamp(journey->chosen + step, 0, last_open(journey));
}

static int32_t stop_under(const Journey *journey, Vec pointer)
{
    for (int32_t level = 0; level <= last_open(journey); level++) {
        if (hypot(pointer.x - stop_place(level).x, pointer.y - stop_place(level).y) < STOP_REACH) {
            return level;
        }
    }
    return NO_LEVEL;
}

// 0 unless the records have a run of the chosen level.
static uint32_t best_ticks(const Journey *journey)
{
    const LevelProgress *progress = &journey->progress->levels[journey->chosen];
    return progress->ticks ? progress->ticks : progress->assisted_ticks;
}

static void enter(void *self, Game *game, Reply reply)
{
    (void)self;
    (void)reply;
    audio_play_music(&game->audio, MUSIC_MEADOW);
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Journey *journey = self;
    const bool clicked = controls->press.kind == PRESS_CLICK;
    const int32_t pointed =
        clicked || controls->pointer_moved
            ? stop_under(journey, canvas_from_window(&game->view.canvas, controls->pointer))
            : NO_LEVEL;
    const int32_t chosen =
        pointed != NO_LEVEL ? pointed : stop_towards(journey, controls_menu_way(controls));
    if (chosen != journey->chosen) {
        journey->chosen = chosen;
        game->needs_drawing = true;
        audio_play(&game->audio, SOUND_MENU_MOVE);
    }
    if (controls_pressed(controls, ACTION_CONFIRM) || (clicked && pointed != NO_LEVEL)) {
        audio_play(&game->audio, SOUND_MENU_CHOOSE);
        return digging_start(game, (Wish){WISH_LEVEL, .level = chosen});
    }
    if (controls_pressed(controls, ACTION_MAP) && best_ticks(journey) > 0) {
        return scene_push(replay_scene_of_level(game, chosen));
    }
    if (controls_pressed(controls, ACTION_BACK) || controls_pressed(controls, ACTION_PAUSE)) {
        audio_play(&game->audio, SOUND_MENU_BACK);
        return scene_pop(REPLY_NONE);
    }
    return scene_stay();
}

static uint32_t rest(const void *self)
{
    (void)self;
    return REST_FOR_EVER;
}

static void draw_stop(const Journey *journey, View *view, int32_t level)
{
    const Vec place = stop_place(level);
    const uint32_t stars = journey->progress->levels[level].stars;
    if (level > last_open(journey)) {
        atlas_draw(&view->atlas, SPRITE_STOP_LOCKED, place);
        return;
    }
    if (level == journey->chosen) {
        atlas_draw(&view->atlas, SPRITE_STOP_FOCUS, place);
    }
    atlas_draw(&view->atlas, SPRITE_STOP, place);
    label_draw(&view->labels, words("%d", level + 1).text, (Vec){place.x, place.y - 3},
               (LabelStyle){24, COLOUR_INK, .align = ALIGN_CENTRE});
    for (int32_t i = 0; stars && i < STAR_COUNT; i++) {
        atlas_draw(&view->atlas, stars >> i & 1 ? SPRITE_STAR_SMALL : SPRITE_STAR_SMALL_EMPTY,
                   (Vec){place.x + 18 * (i - 1), place.y + (i == 1 ? 27 : 23)});
    }
}

static void draw_facts(const Journey *journey, View *view, Rect content)
{
    const AdventureLevel *level = &journey->adventure->levels[journey->chosen];
    const double y = rect_bottom(content) - 14;
    label_draw(&view->labels, level_words(view, journey->chosen, level->name).text,
               (Vec){content.x + 20, y},
               (LabelStyle){30, COLOUR_INK, .face = FACE_TITLE, .max_width = 520});
    Rect row = {rect_right(content) - 470, y - 12, 250, 0};
    page_draw_fact(view, "records.best", best_words(best_ticks(journey)).text, &row);
    page_draw_fact(view, "journey.star_time", time_words(level->star_ticks, 0).text, &row);
    atlas_draw(&view->atlas, SPRITE_ICON_STAR, (Vec){rect_right(content) - 150, y});
    label_draw(&view->labels, stars_words(journey->progress).text,
               (Vec){rect_right(content) - 20, y},
               (LabelStyle){28, COLOUR_INK, .align = ALIGN_RIGHT});
}

static void draw(const void *self, View *view, double blend)
{
    const Journey *journey = self;
    const Rect panel = {56, 12, 1168, 640};
    page_draw_list(view, panel, "", best_ticks(journey) > 0);
    label_draw(&view->labels, phrase(view, "mode.adventure"), (Vec){PAGE_CENTRE_X, panel.y + 44},
               (LabelStyle){36, COLOUR_INK, ALIGN_CENTRE, .face = FACE_TITLE});
    for (Season season = 0; season < SEASON_COUNT; season++) {
        const Vec corner = {CARDS_X + season * CARD_PITCH, CARDS_Y};
        atlas_draw(&view->atlas, sprite_frame(SPRITE_SEASON_CARD_0, season), corner);
        page_draw_board(view, phrase_of(view, "season", season_name(season)),
                        vec_add(corner, (Vec){CARD_WIDTH / 2.0, 28}));
    }
    for (int32_t level = 0; level < ADVENTURE_LEVELS; level++) {
        draw_stop(journey, view, level);
    }
    const Vec stop = stop_place(journey->chosen);
    const int32_t card = journey->chosen / ADVENTURE_LEVELS_PER_SEASON;
    const bool on_left = stop.x < CARDS_X + card * CARD_PITCH + CARD_WIDTH / 2.0;
    const Actor rabbit = actor_at(vec_add(stop, (Vec){on_left ? -46 : 46, 8}));
    actor_show(&rabbit, &view->anims, blend);
    anim_list_draw(&view->anims, &view->atlas);
    draw_facts(journey, view, page_content(panel));
}

Scene journey_scene(Game *game)
{
    static const SceneType TYPE = {
        .name = "journey",
        .tick = tick,
        .draw = draw,
        .enter = enter,
        .rest = rest,
    };
    Journey *journey = SDL_calloc(1, sizeof *journey);
    if (journey) {
        *journey = (Journey){&game->adventure, &game->progress, journey_next_level(game)};
    }
    return (Scene){&TYPE, journey};
}
