// The meadow fades in, a cloud of fog rolls by, and the rabbit is there as it clears.
#include "scenes/entrances.h"
#include "scenes/scenes.h"
#include "view/actor.h"

enum { FADE_TICKS = 44, FOG_START = 24, RABBIT_APPEARS = 84, INTRO_TICKS = 180 };

static const double FIRST_DARKNESS = 0.8;

static const AnimStep FOG_STEPS[] = {{0, 11}, {1, 11}, {2, 11}, {3, 12}, {4, 12},  {5, 12},
                                     {6, 12}, {7, 13}, {8, 13}, {9, 14}, {10, 14}, {11, 14}};
static const AnimDef FOG = {SPRITE_FOG_0, ANIM_STEPS(FOG_STEPS), .loops = false};

typedef struct {
    uint32_t ticks;
} Intro;

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Intro *intro = self;
    audio_play_music(&game->audio, MUSIC_MEADOW);
    if (++intro->ticks < INTRO_TICKS && controls->press.kind == PRESS_NONE) {
        return scene_stay();
    }
    // The meadow is on screen already, so there is nothing to fade.
    return (SceneChange){CHANGE_SWAP, .next = pregame_scene(game)};
}

static void draw(const void *self, View *view, double blend)
{
    const Intro *intro = self;
    meadow_draw(view, entrances_gates());
    meadow_draw_signposts(view, 0);
    meadow_show_life(view, 0);

    Actor rabbit = actor_at(MEADOW_RABBIT_START);
    rabbit.hidden = intro->ticks < RABBIT_APPEARS;
    actor_show(&rabbit, &view->anims, blend);
    Anim fog = {&FOG, intro->ticks - FOG_START, MEADOW_RABBIT_START, .depth = DEPTH_AIR};
    fog.hidden = intro->ticks < FOG_START || anim_is_over(&fog);
    anim_list_add(&view->anims, fog);
    anim_list_draw(&view->anims, &view->atlas);

    if (intro->ticks < FADE_TICKS) {
        canvas_veil(&view->canvas, view->canvas.bounds, COLOUR_NIGHT,
                    FIRST_DARKNESS * (1 - (double)intro->ticks / FADE_TICKS));
    }
}

Scene intro_scene(void)
{
    static const SceneType TYPE = {
        .name = "intro",
        .tick = tick,
        .draw = draw,
    };
    return (Scene){&TYPE, SDL_calloc(1, sizeof(Intro))};
}
