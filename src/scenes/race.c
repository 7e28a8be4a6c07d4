#include "scenes/race.h"

void race_start(Race *race, Game *game)
{
    race->ghost.run = NULL;
    livesplit_reset(game->livesplit);
}

void race_close(Race *race, Game *game)
{
    livesplit_reset(game->livesplit);
    run_destroy(race->bot);
    run_destroy(race->best);
    *race = (Race){0};
}

Splits race_splits(const Comparison *comparison, const Run *run)
{
    const SplitBests *bests = &comparison->before;
    return (Splits){run, bests->splits, bests->segments, .attempt = bests->attempts + 1};
}

static const Run *fetch_best(Race *race, Game *game)
{
    const RunId wanted = race->comparison.before.best_run;
    if (game->records && wanted != race->best_id) {
        race->ghost.run = NULL;
        run_destroy(race->best);
        race->best = NULL;
        race->best_id = wanted;
        race->awaiting_best = wanted != 0;
        if (race->awaiting_best) {
            records_ask_run(game->records, wanted);
        }
    }
    Error ignored;
    race->awaiting_best = race->awaiting_best && game->records &&
                          records_run(game->records, &race->best, &ignored) == ANSWER_AWAITED;
    return race->best;
}

// On a random seed there is none, as it would show the way.
static const Run *choose_ghost(Race *race, Game *game, const Outing *outing)
{
    if (outing->rival || !outing_is_speedrun(outing) || outing->run->plan.random_seed) {
        return outing->rival;
    }
    if (game->settings.ghost == GHOST_BOT && !race->bot) {
        Error ignored;
        race->bot = playback_record_bot(outing->run, &ignored);
    }
    if (game->settings.ghost == GHOST_BEST) {
        return fetch_best(race, game);
    }
    return game->settings.ghost == GHOST_BOT ? race->bot : NULL;
}

static void move_ghost(Race *race, const Run *rival, const Run *run, Stage *stage)
{
    Playback *ghost = &race->ghost;
    if (rival && ghost->run != rival) {
        *ghost = playback_start(rival, &rival->inputs);
    }
    if (rival) {
        playback_seek(ghost, run->ticks);
    }
    const bool here = rival && ghost->current == run->current && !ghost->level.finished;
    stage_tick_ghost(stage, here ? &ghost->level : NULL, ghost->input);
}

static void tell_livesplit(LiveSplit *link, const Run *run, RunEvents events)
{
    const uint64_t milliseconds = ticks_to_milliseconds(run->ticks);
    if (run_standing(run->modifiers) != STANDING_RANKED) {
        livesplit_reset(link);
    } else if (events.level.finished) {
        livesplit_split(link, milliseconds, events.finished);
    } else if (run->ticks == 1) {
        livesplit_start(link);
    } else if (run->ticks > 1) {
        livesplit_set_time(link, milliseconds);
    }
}

void race_tick(Race *race, Game *game, const Outing *outing, RunEvents events, Stage *stage)
{
    const Run *run = outing->run;
    if (outing_is_speedrun(outing)) {
        if (game->records) {
            records_comparison(game->records, &race->comparison);
        }
        tell_livesplit(game->livesplit, run, events);
    }
    if (events.level.finished) {
        const Splits splits = race_splits(&race->comparison, run);
        const bool gold = splits_is_gold(&splits, run->current);
        if (gold || !events.finished) {
            audio_play(&game->audio, gold ? SOUND_GOLD_SPLIT : SOUND_SPLIT);
        }
        if (!events.finished) {
            game_log(game, "split: %u ticks", run->ticks);
        }
    }
    move_ghost(race, choose_ghost(race, game, outing), run, stage);
}
