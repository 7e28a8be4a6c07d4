#include "warren/playback.h"

#include "run_parts.h"
#include "warren/bot.h"
#include "warren/replay.h"

Playback playback_start(const Run *run, const InputLog *inputs)
{
    return (Playback){.run = run, .inputs = inputs, .level = run_level_start(run, 0)};
}

bool playback_is_over(const Playback *playback)
{
    return playback->cursor.span >= playback->inputs->count ||
           run_ends_with(playback->run, playback->current, &playback->level);
}

RunEvents playback_step(Playback *playback)
{
    if (playback_is_over(playback)) {
        return (RunEvents){0};
    }
    input_log_next(playback->inputs, &playback->cursor, &playback->input);
    return run_tick(playback->run, &playback->current, &playback->level, &playback->ticks,
                    playback->input);
}

void playback_seek(Playback *playback, uint32_t ticks)
{
    if (ticks < playback->ticks) {
        *playback = playback_start(playback->run, playback->inputs);
    }
    while (playback->ticks < ticks && !playback_is_over(playback)) {
        playback_step(playback);
    }
}

static bool play_course(Run *run, int32_t course, Error *error)
{
    // The run cuts to a later maze only on its first tick there, which needs an input already.
    const Level start = run_level_start(run, course);
    Bot *bot = bot_create(&start, error);
    if (!bot) {
        return false;
    }
    run_step(run, bot_next_input(bot, &start));
    while (!run->level.finished && run->ticks <= REPLAY_MAX_TICKS) {
        run_step(run, bot_next_input(bot, &run->level));
    }
    bot_destroy(bot);
    return replay_check_ticks(run->ticks, error) &&
           (!run->inputs_lost || error_set(error, "not enough memory for the bot's inputs"));
}

Run *playback_record_bot(const Run *run, Error *error)
{
    Run *played = run_create_like(run, error);
    if (!played) {
        return NULL;
    }
    played->modifiers = MODIFIER_BOT;
    for (int32_t course = 0; course < played->course_count; course++) {
        if (!play_course(played, course, error)) {
            run_destroy(played);
            return NULL;
        }
    }
    return played;
}
