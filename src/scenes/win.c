// The card that slides in over a finished maze, while the rabbit hops home beneath it.
#include <math.h>

#include "scenes/scenes.h"
#include "view/actor.h"
#include "view/page.h"
#include "view/prompt.h"

enum {
    CARD_WIDTH = 470,
    CARD_HEIGHT = 540,
    CARD_GAP = 300, // from the page's middle to the card's
    SLIDE_START = 30,
    SLIDE_TICKS = 50,
    BUTTON_HEIGHT = 52,
    STAR_TICKS = 36, // from one to the next
    STARS_START = SLIDE_START + SLIDE_TICKS + 10,
    STARS_END = STARS_START + STAR_COUNT * STAR_TICKS,
    CHEER_TICKS = 6 * TICKS_PER_SECOND,
};

typedef struct {
    const Outing *outing; // borrowed
    double side;          // of the page: -1 or 1
    uint32_t ticks;
    Actor rabbit;
} Win;

static Rect card_rect(const Win *win)
{
    return rect_around((Vec){PAGE_CENTRE_X + win->side * CARD_GAP, PAGE_CENTRE_Y - 16}, CARD_WIDTH,
                       CARD_HEIGHT);
}

// The buttons have no focus to move, as a direction is often still held when the card appears.
static Rect button_rect(Rect card, bool is_retry)
{
    const Rect content = page_content(card);
    const double width = content.w / 2 - 5;
    return (Rect){is_retry ? content.x : rect_right(content) - width,
                  rect_bottom(content) - BUTTON_HEIGHT, width, BUTTON_HEIGHT};
}

static void tick_idly(void *self)
{
    Win *win = self;
    if (++win->ticks < CHEER_TICKS || win->rabbit.pose_ticks % actor_cheer_ticks() != 0) {
        actor_perform(&win->rabbit, POSE_CHEER);
    }
}

static uint32_t star_start(int32_t index)
{
    return (uint32_t)(STARS_START + index * STAR_TICKS);
}

// The adventure's next level. Not at once, or the last push towards the exit would skip the stars.
static bool offers_next(const Win *win)
{
    const int32_t level = win->outing->level;
    return level != NO_LEVEL && level + 1 < ADVENTURE_LEVELS && win->ticks >= STARS_END;
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Win *win = self;
    tick_idly(win);
    for (int32_t i = 0; i < STAR_COUNT; i++) {
        if (win->ticks == star_start(i) && win->outing->stars >> i & 1) {
            audio_play(&game->audio, SOUND_STAR);
        }
    }
    if (offers_next(win) && controls_pressed(controls, ACTION_RIGHT)) {
        return digging_start(game, (Wish){WISH_LEVEL, .level = win->outing->level + 1});
    }
    return win_choose(win->outing, game, controls);
}

SceneChange win_choose(const Outing *outing, Game *game, const Controls *controls)
{
    if (controls->press.kind == PRESS_COPY) {
        outing_copy_code(outing, game);
    }
    if (controls_pressed(controls, ACTION_RESTART)) {
        return scene_pop(REPLY_RESTART);
    }
    if (controls_pressed(controls, ACTION_MAP) && outing->mode == RUN_MODE_RABBIT) {
        return scene_push(replay_scene_of_win(outing->run));
    }
    if (controls_pressed(controls, ACTION_CONFIRM) || controls_pressed(controls, ACTION_PAUSE)) {
        const bool journey_ends = outing->level == ADVENTURE_LEVELS - 1;
        return scene_fade_to(journey_ends ? ending_scene(game) : pregame_scene(game));
    }
    return scene_stay();
}

static uint32_t rest(const void *self)
{
    const Win *win = self;
    return win->ticks < CHEER_TICKS + actor_cheer_ticks() ? REST_NONE : REST_FOR_EVER;
}

static bool is_perfect(const Outing *outing)
{
    if (outing->level != NO_LEVEL) {
        return outing->stars == STARS_ALL;
    }
    return outing->run->level.steps <= outing->shortest_steps &&
           !(outing->run->modifiers & MODIFIER_AUTO_WALKED);
}

static Words verdict(const Outing *outing, const View *view)
{
    const Run *run = outing->run;
    const bool assisted = run->modifiers & MODIFIERS_ASSISTED;
    const BestTime best = assisted ? outing->best.assisted : outing->best.unassisted;
    if (best.plays == 0) {
        return phrase_with(view, assisted ? "win.assisted" : "win.first", NULL, NULL);
    }
    const char *beaten = assisted ? "win.new_assisted_best" : "win.new_best";
    const char *standing = assisted ? "win.assisted_best" : "win.best";
    return phrase_with(view, run->ticks < best.ticks ? beaten : standing,
                       time_words(best.ticks, 3).text, NULL);
}

static void draw_route_bar(View *view, Rect row, const char *key, uint32_t steps, double share,
                           Colour colour)
{
    LabelStyle style = {.size = 20, .colour = COLOUR_INK};
    label_draw(&view->labels, phrase(view, key), (Vec){row.x, row.y}, style);
    style.align = ALIGN_RIGHT;
    label_draw(&view->labels, phrase_with(view, "win.steps", words("%u", steps).text, NULL).text,
               (Vec){rect_right(row), row.y}, style);
    page_draw_meter(view, (Rect){row.x, row.y + 16, row.w, 18}, share, colour);
}

static void draw_routes(const Outing *outing, View *view, Rect row)
{
    // Steps are counted between tiles, so no way can be shorter than the shortest.
    const uint32_t taken = outing->run->level.steps;
    draw_route_bar(view, row, "win.your_way", taken, 1, COLOUR_ACCENT);
    row.y += 58;
    draw_route_bar(view, row, "win.shortest_way", outing->shortest_steps,
                   (double)outing->shortest_steps / SDL_max(taken, 1), COLOUR_MAP_WALL);
}

static void draw_origin(const Outing *outing, View *view, Rect row)
{
    const Course *course = outing_course(outing);
    page_draw_line(view, outing_words(view, outing).text, row);
    if (course->generated) {
        row.y += 30;
        page_draw_line(
            view, phrase_with(view, "win.seed", seed_words(course->recipe.seed).text, NULL).text,
            row);
    }
}

// Each star drops into place in its turn, over what it was for.
static void draw_stars(const Win *win, View *view, Rect row)
{
    static const Sprite REASONS[STAR_COUNT] = {SPRITE_ICON_FLAG, SPRITE_ICON_CARROT,
                                               SPRITE_ICON_CLOCK};
    const Outing *outing = win->outing;
    const Level *level = &outing->run->level;
    const Words notes[STAR_COUNT] = {
        words("%s", phrase(view, "win.finished")),
        words("%d / %d", level->carrots, level->maze->items.carrot_count),
        time_words(outing->star_ticks, 0)};
    for (int32_t i = 0; i < STAR_COUNT; i++) {
        const double x = row.x + row.w * (i + 0.5) / STAR_COUNT;
        const bool earned = outing->stars >> i & 1 && win->ticks >= star_start(i);
        const double fall =
            earned && !view->reduced_motion ? fmax(0, 1 - (win->ticks - star_start(i)) / 16.0) : 0;
        atlas_draw(&view->atlas, earned ? SPRITE_ICON_STAR : SPRITE_ICON_STAR_EMPTY,
                   (Vec){x, row.y - 4 - 30 * fall * fall});
        atlas_draw(&view->atlas, REASONS[i], (Vec){x - 36, row.y + 42});
        label_draw(&view->labels, notes[i].text, (Vec){x - 14, row.y + 42},
                   (LabelStyle){19, COLOUR_INK, .max_width = 72});
    }
}

static void draw_buttons(const Win *win, View *view, Rect card)
{
    const Rect again = button_rect(card, true);
    Rect last = button_rect(card, false);
    prompt_draw_button(view, (Prompt){ACTION_RESTART, "win.again"}, again, false);
    prompt_draw_button(view, (Prompt){ACTION_CONFIRM, "win.meadow"}, last, !offers_next(win));
    last.y = rect_bottom(card) + 6;
    if (win->outing->mode == RUN_MODE_RABBIT) {
        prompt_draw_bar(view, &(Prompt){ACTION_MAP, "win.replay"}, 1,
                        (Vec){again.x, rect_centre(last).y}, ALIGN_LEFT);
    }
    if (offers_next(win)) {
        prompt_draw_button(view, (Prompt){ACTION_RIGHT, "win.next"}, last, true);
    }
}

static void draw(const void *self, View *view, double blend)
{
    const Win *win = self;
    const Outing *outing = win->outing;
    const double slid = SDL_clamp((win->ticks + blend - SLIDE_START) / SLIDE_TICKS, 0, 1);
    if (slid == 0) {
        return;
    }
    Rect card = card_rect(win);
    card.y += view->reduced_motion ? 0 : pow(1 - slid, 3) * view->canvas.bounds.h;
    const Rect content = page_content(card);
    page_draw_panel(view, card, phrase(view, is_perfect(outing) ? "win.perfect" : "win.title"));

    Actor rabbit = view->reduced_motion ? actor_at((Vec){0, 0}) : win->rabbit;
    rabbit.previous = rabbit.position = (Vec){content.x + 44, content.y + 92};
    actor_show(&rabbit, &view->anims, blend);
    anim_list_draw(&view->anims, &view->atlas);

    const Rect beside = {content.x + 96, content.y + 90, content.w - 96, 0};
    label_draw(&view->labels, time_words(outing->run->ticks, 3).text,
               (Vec){rect_centre(beside).x, content.y + 42},
               (LabelStyle){60, COLOUR_INK, ALIGN_CENTRE, .max_width = beside.w});
    page_draw_line(view, verdict(outing, view).text, beside);
    draw_routes(outing, view, (Rect){content.x, content.y + 150, content.w, 0});

    const Rect note = {content.x, content.y + 280, content.w, 0};
    if (outing->level != NO_LEVEL) {
        draw_stars(win, view, note);
    } else {
        draw_origin(outing, view, note);
    }
    draw_buttons(win, view, card);
}

Scene win_scene(const Outing *outing, Vec door)
{
    static const SceneType TYPE = {
        .name = "win",
        .tick = tick,
        .draw = draw,
        .tick_idly = tick_idly,
        .rest = rest,
        .see_through = true,
    };
    Win *win = SDL_calloc(1, sizeof *win);
    if (win) {
        *win = (Win){outing, .side = door.x < PAGE_CENTRE_X ? 1 : -1};
    }
    return (Scene){&TYPE, win};
}
