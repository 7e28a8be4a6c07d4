// The end of the journey: the rabbit is home, with its family, as the snow falls.
#include "scenes/scenes.h"
#include "view/page.h"
#include "view/particles.h"
#include "view/weather.h"

enum {
    CHEERS = 4,
    CHEER_TICKS = TICKS_PER_SECOND,
    WAIT_TICKS = 2 * TICKS_PER_SECOND, // before a button can end it: it was a long way here
};

typedef struct {
    Words stars;
    Particles confetti;
    uint32_t ticks;
} Homecoming;

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Homecoming *home = self;
    audio_play_music(&game->audio, MUSIC_MEADOW);
    if (home->ticks % CHEER_TICKS == 0 && home->ticks / CHEER_TICKS < CHEERS) {
        const double side = home->ticks / CHEER_TICKS % 2 ? 1 : -1;
        particles_add_confetti(&home->confetti, (Vec){PAGE_CENTRE_X + side * 440, 300});
        audio_play(&game->audio, SOUND_STAR);
    }
    particles_tick(&home->confetti);
    const bool leaves =
        controls_pressed(controls, ACTION_CONFIRM) || controls_pressed(controls, ACTION_PAUSE);
    return ++home->ticks > WAIT_TICKS && leaves ? scene_fade_to(pregame_scene(game)) : scene_stay();
}

static void draw_card(const Homecoming *home, View *view)
{
    const Rect panel = page_panel(860, 620);
    const Rect content = page_content(panel);
    const double y = rect_bottom(content) - 14;
    page_draw_panel(view, panel, phrase(view, "ending.title"));
    atlas_draw_centred(&view->atlas, SPRITE_ENDING, (Vec){PAGE_CENTRE_X, content.y + 190});
    page_draw_note(view, phrase(view, "ending.story"),
                   (Rect){content.x, content.y + 404, content.w, 0});
    atlas_draw(&view->atlas, SPRITE_ICON_STAR, (Vec){PAGE_CENTRE_X - 56, y});
    label_draw(&view->labels, home->stars.text, (Vec){PAGE_CENTRE_X - 26, y},
               (LabelStyle){28, .colour = COLOUR_INK});
}

static void draw(const void *self, View *view, double blend)
{
    const Homecoming *home = self;
    canvas_fill(&view->canvas, view->canvas.bounds, WINTER_NIGHT);
    if (!view->reduced_motion) {
        weather_show(SEASON_WINTER, &view->anims, view->canvas.bounds, home->ticks + blend);
        anim_list_draw(&view->anims, &view->atlas);
    }
    draw_card(home, view);
    if (!view->reduced_motion) {
        particles_show(&home->confetti, &view->anims, blend);
        anim_list_draw(&view->anims, &view->atlas);
    }
    if (home->ticks > WAIT_TICKS) {
        prompt_draw_bar(view, &(Prompt){ACTION_CONFIRM, "win.meadow"}, 1, page_prompt_anchor(view),
                        ALIGN_CENTRE);
    }
}

Scene ending_scene(const Game *game)
{
    static const SceneType TYPE = {
        .name = "ending",
        .tick = tick,
        .draw = draw,
    };
    Homecoming *home = SDL_calloc(1, sizeof *home);
    if (home) {
        home->stars = stars_words(&game->progress);
    }
    return (Scene){&TYPE, home};
}
