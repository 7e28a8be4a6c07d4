// Shown while a large maze is dug, a file is read or a saved run is played back.
#include "common/paths.h"
#include "scenes/scenes.h"
#include "view/actor.h"
#include "view/meadow.h"
#include "view/page.h"
#include "view/prompt.h"

enum { QUIET_TICKS = TICKS_PER_SECOND / 5 }; // most work is over before there is anything to say

// The job has this to itself, and may outlive the scene.
typedef struct {
    Wish wish; // with the game's records on loan, to continue a run
    Path file;
    Adventure adventure;
    Outing outing;
    ExitStatus status;
    Error error;
} Work;

typedef struct {
    Work *work; // owned
    Job *job;
    uint32_t ticks;
    Actor rabbit;
    Particles dust;
} Digging;

Scene outing_scene(Outing outing)
{
    if (outing.is_replay) {
        return replay_scene_of_file(outing.run);
    }
    const Scene scene =
        outing.mode == RUN_MODE_CLASSIC ? classic_scene(outing) : maze_scene(outing);
    if (!scene.self) {
        outing_destroy(&outing, NULL);
    }
    return scene;
}

static void do_work(void *data)
{
    Work *work = data;
    work->status = wish_grant(&work->wish, &work->adventure, &work->outing, &work->error);
}

static void dispose_of_work(void *data)
{
    Work *work = data;
    outing_destroy(&work->outing, NULL);
    SDL_free(work);
}

static void wait_for_work(Digging *digging, Game *game)
{
    job_finish(digging->job);
    digging->job = NULL;
    if (digging->work->wish.records) {
        game->records = digging->work->wish.records;
    }
}

static SceneChange use_work(Work *work, Game *game, SceneChange on_failure)
{
    if (work->status != STATUS_DONE) {
        game_warn(game, "notice.cannot_play", work->error.message);
        return on_failure;
    }
    const Scene next = outing_scene(work->outing);
    work->outing = (Outing){0};
    return scene_fade_to(next);
}

static void tick_idly(void *self)
{
    Digging *digging = self;
    const double turn = digging->ticks / 70.0;
    digging->ticks++;
    actor_hop_to(&digging->rabbit, (Vec){PAGE_CENTRE_X + (SDL_sin(turn) > 0 ? 400 : -400), 530},
                 &digging->dust);
    particles_tick(&digging->dust);
}

static SceneChange tick(void *self, Game *game, const Controls *controls)
{
    Digging *digging = self;
    if (job_is_done(digging->job)) {
        wait_for_work(digging, game);
        return use_work(digging->work, game, scene_pop(REPLY_NONE));
    }
    tick_idly(digging);
    const bool gives_up = controls_pressed(controls, ACTION_BACK) && !digging->work->wish.records;
    return gives_up ? scene_pop(REPLY_NONE) : scene_stay();
}

static void draw(const void *self, View *view, double blend)
{
    static const Prompt BACK = {ACTION_BACK, "prompt.back"};
    const Digging *digging = self;
    meadow_draw(view, NULL);
    actor_show(&digging->rabbit, &view->anims, blend);
    particles_show(&digging->dust, &view->anims, blend);
    anim_list_draw(&view->anims, &view->atlas);
    if (digging->ticks >= QUIET_TICKS) {
        page_draw_panel(view, rect_around((Vec){PAGE_CENTRE_X, 220}, 560, 112),
                        phrase(view, "digging.title"));
        if (!digging->work->wish.records) {
            prompt_draw_bar(view, &BACK, 1, page_prompt_anchor(view), ALIGN_CENTRE);
        }
    }
}

static void destroy(void *self, Game *game)
{
    Digging *digging = self;
    if (digging->work->wish.records) {
        wait_for_work(digging, game);
    }
    job_abandon(digging->job, dispose_of_work, digging->work);
}

static const SceneType TYPE = {
    .name = "digging",
    .tick = tick,
    .draw = draw,
    .tick_idly = tick_idly,
    .destroy = destroy,
};

bool scene_is_digging(const SceneType *type)
{
    return type == &TYPE;
}

static SceneChange work_in_background(Game *game, const Work *wanted)
{
    Digging *digging = SDL_calloc(1, sizeof *digging);
    Work *work = digging ? SDL_malloc(sizeof *work) : NULL;
    if (!work) {
        SDL_free(digging);
        run_destroy(wanted->wish.rival);
        return scene_stay();
    }
    *work = *wanted;
    if (wanted->wish.maze.file) {
        path_format(&work->file, "%s", wanted->wish.maze.file);
        work->wish.maze.file = work->file.text;
    }
    if (work->wish.records) {
        game->records = NULL;
    }
    digging->work = work;
    digging->rabbit = actor_at((Vec){PAGE_CENTRE_X - 260, 530});
    digging->job = job_start(do_work, work);
    return scene_push((Scene){&TYPE, digging});
}

SceneChange digging_start(Game *game, Wish wish)
{
    Work work = {wish, .adventure = game->adventure};
    if (!wish_is_quick(&wish)) {
        return work_in_background(game, &work);
    }
    do_work(&work);
    return use_work(&work, game, scene_stay());
}
