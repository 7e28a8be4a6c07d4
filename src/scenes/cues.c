#include "scenes/cues.h"

void cues_sound(Game *game, const Stage *stage, const Level *level, LevelEvents events)
{
    (void)level;
    audio_play_music(&game->audio, MUSIC_SPRING);
    if (actor_lands(&stage->rabbit)) {
        audio_play(&game->audio, SOUND_HOP_PATH);
    }
    if (events.bumped) {
        audio_play(&game->audio, SOUND_BUMP);
    }
}
