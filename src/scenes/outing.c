#include "scenes/outing.h"

#include "common/seed.h"
#include "scenes/describe.h"
#include "scenes/wish.h"
#include "view/menu.h"

enum { DEEP_TICKS = 15 * TICKS_PER_SECOND, SAVE_TICKS = TICKS_PER_SECOND };

static uint64_t milliseconds_since(Microseconds then, const Game *game)
{
    return (uint64_t)((game->now - then) / MICROSECONDS_PER_MILLISECOND);
}

static void save(const Outing *outing, Game *game)
{
    if (game->records && outing->followed) {
        records_save(game->records, outing->run);
    }
}

static void begin(Outing *outing, Game *game)
{
    if (game->records && !outing->followed) {
        records_begin(game->records, outing->prepared);
        outing->prepared = NULL;
    }
    outing->followed = true;
    const Course *course = outing_course(outing);
    if (outing_is_speedrun(outing)) {
        game_log(game, "seed: %s", seed_words(outing->run->plan.seed).text);
    } else if (course->generated) {
        game_log(game, "seed: %s, code: %s", seed_words(course->recipe.seed).text,
                 code_words(&course->recipe).text);
    }
}

void outing_enter(Outing *outing, Game *game)
{
    if (outing->started) {
        outing->run->pauses++;
        outing->run->paused_milliseconds += milliseconds_since(outing->last_tick, game);
        outing->last_tick = game->now; // the next pause may come before the next tick
    } else if (!outing->followed) {
        begin(outing, game);
    }
}

void outing_destroy(Outing *outing, Game *game)
{
    if (game && outing->started) {
        save(outing, game);
    }
    run_destroy(outing->run);
    run_destroy(outing->rival);
    records_unprepare(outing->prepared);
    *outing = (Outing){0};
}

const Course *outing_course(const Outing *outing)
{
    return &outing->run->courses[outing->run->current];
}

bool outing_is_speedrun(const Outing *outing)
{
    return outing->run->plan.category != CATEGORY_NONE;
}

bool outing_is_deep(const Outing *outing)
{
    return outing->run->ticks >= DEEP_TICKS;
}

bool outing_pauses(Outing *outing, Game *game, const Controls *controls)
{
    const bool clock_runs = outing->started != 0;
    if (!controls_pressed(controls, ACTION_PAUSE) && !controls->interrupted &&
        !(controls->stalled && clock_runs) &&
        !(controls->focus_lost && game->settings.pause_on_focus_loss)) {
        return false;
    }
    outing->restart_ticks = 0;
    save(outing, game);
    return true;
}

bool outing_wants_restart(Outing *outing, Game *game, const Controls *controls)
{
    const bool pressed = controls_pressed(controls, ACTION_RESTART);
    const bool holding = outing->restart_ticks > 0 && controls_held(controls, ACTION_RESTART);
    if (outing->restart_ticks > 0 && !pressed && !holding) {
        game_tell(game, "maze.hold_longer", NULL);
    }
    outing->restart_ticks = pressed || holding ? outing->restart_ticks + 1 : 0;
    return outing->restart_ticks >= (outing_is_deep(outing) ? HOLD_TICKS : 1);
}

// If there is no memory for new mazes, the old ones are played again.
static bool draw_new_seed(Outing *outing, Game *game)
{
    const Wish wish = {WISH_SPEEDRUN, .plan = seed_fresh_plan(outing->run->plan.category)};
    Outing fresh;
    Error error;
    if (wish_grant(&wish, &game->adventure, &fresh, &error) != STATUS_DONE) {
        return false;
    }
    if (game->records) {
        records_abandon(game->records, outing->run);
    }
    outing_destroy(outing, NULL);
    *outing = fresh;
    begin(outing, game);
    return true;
}

bool outing_restart(Outing *outing, Game *game, Reply reply)
{
    game_log(game, "restart");
    if (reply == REPLY_RESTART && outing->run->plan.random_seed && draw_new_seed(outing, game)) {
        return true;
    }
    if (game->records) {
        records_restart(game->records, outing->run);
    }
    run_restart(outing->run);
    outing->started = 0;
    outing->earlier_wall = 0;
    outing->restart_ticks = 0;
    return false;
}

void outing_ticked(Outing *outing, Game *game)
{
    Run *run = outing->run;
    if (!outing->started) {
        outing->started = game->now - MICROSECONDS_PER_SECOND / TICKS_PER_SECOND;
    }
    outing->last_tick = game->now;
    run->wall_milliseconds = outing->earlier_wall + milliseconds_since(outing->started, game);
    run->modifiers |= game->settings.gentle ? MODIFIER_GENTLE : 0;
    if (run->ticks % SAVE_TICKS == 0) {
        save(outing, game);
    }
}

void outing_finish(Outing *outing, Game *game)
{
    outing->best = (BestTimes){0};
    outing->started = 0;
    if (outing->level != NO_LEVEL) {
        outing->stars = adventure_stars(&game->adventure, outing->level, &outing->run->level);
        // Hints and the gentle mode are there to be used, but the bot's stars are not the player's.
        outing->stars &= outing->run->modifiers & MODIFIER_AUTO_WALKED ? STAR_FINISHED : STARS_ALL;
        // The journey goes on even with nowhere to save it.
        game->progress.levels[outing->level].stars |= outing->stars;
    }
    if (game->records) {
        records_best(game->records, &outing->best);
        records_finish(game->records, outing->run, outing->shortest_steps, outing->stars);
    }
    game_log(game, "finished: %u ticks, %u steps", outing->run->ticks, outing->run->level.steps);
    game_rumble(game, (Rumble){.strength = 0.5, .milliseconds = 250});
    audio_play(&game->audio, SOUND_WIN);
}

void outing_copy_code(const Outing *outing, Game *game)
{
    const Course *course = outing_course(outing);
    if (outing_is_speedrun(outing)) {
        game_copy_text(game, seed_words(outing->run->plan.seed).text);
    } else if (course->generated) {
        game_copy_text(game, code_words(&course->recipe).text);
    }
}
