#include "scenes/cues.h"

void cues_play_music(Game *game, const Maze *maze)
{
    static const Music MUSIC[SEASON_COUNT] = {MUSIC_SPRING, MUSIC_SUMMER, MUSIC_AUTUMN,
                                              MUSIC_WINTER};
    audio_play_music(&game->audio, MUSIC[maze->season]);
}

static Sound hop_sound(const Stage *stage)
{
    if (stage->particles.muddy) {
        return SOUND_HOP_MUD;
    }
    return stage->level.maze->season == SEASON_WINTER ? SOUND_HOP_SNOW : SOUND_HOP_PATH;
}

void cues_sound(Game *game, const Stage *stage, LevelEvents events)
{
    const struct {
        bool happened;
        Sound sound;
    } cues[] = {
        {actor_lands(&stage->rabbit), hop_sound(stage)},
        {events.bumped, events.locked ? SOUND_GATE_LOCKED : SOUND_BUMP},
        {events.ate_carrot, SOUND_CARROT},
        {events.took_key, SOUND_KEY},
        {events.opened_gate, SOUND_GATE_OPEN},
        {events.entered_tunnel, SOUND_TUNNEL},
        {events.began_slide, SOUND_SLIDE},
    };
    cues_play_music(game, stage->level.maze);
    for (size_t i = 0; i < COUNT_OF(cues); i++) {
        if (cues[i].happened) {
            audio_play(&game->audio, cues[i].sound);
        }
    }
}
