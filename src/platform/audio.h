// Effects and music, through SDL2_mixer. The game says what it wants to hear, and the mixer
// follows as soon as it can. Every call is safe on a zeroed Audio, on one that is still opening
// and on one that found no device: there is just no sound. All calls belong to the main thread.
#pragma once

#include <stdint.h>

#include "common/paths.h"

typedef enum {
    SOUND_HOP_PATH,
    SOUND_HOP_GRASS,
    SOUND_HOP_MUD,
    SOUND_HOP_SNOW,
    SOUND_SLIDE,
    SOUND_BUMP,
    SOUND_CARROT,
    SOUND_KEY,
    SOUND_GATE_OPEN,
    SOUND_GATE_LOCKED,
    SOUND_TUNNEL,
    SOUND_HINT,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_MENU_BACK,
    SOUND_SPLIT,
    SOUND_GOLD_SPLIT,
    SOUND_STAR,
    SOUND_WIN,
    SOUND_COUNT
} Sound;

typedef enum {
    MUSIC_NONE,
    MUSIC_MEADOW,
    MUSIC_SPRING,
    MUSIC_SUMMER,
    MUSIC_AUTUMN,
    MUSIC_WINTER,
    MUSIC_COUNT
} Music;

typedef struct Mixer Mixer;

typedef struct {
    Mixer *mixer;                           // owned; NULL when there is no sound
    int32_t music_percent, effects_percent; // zero, so silent, until audio_set_volumes()
    Music music;
    bool resting;
} Audio;

// For launch: says if a file is missing, and reads none. `assets` ends in a separator.
bool audio_check_assets(const char *assets, Error *error);

// Call it after the first frame. It returns before the sounds have loaded, and keeps the volumes
// and the music that were set earlier. SDL2_mixer allows one open Audio at a time.
void audio_open(Audio *audio, const char *assets);
// Once a frame.
void audio_update(Audio *audio);
// True until audio_update() has seen the loading end, well or badly.
bool audio_is_opening(const Audio *audio);
// Before SDL_Quit(). Leaves a zeroed Audio.
void audio_close(Audio *audio);

// The setters are cheap enough to call every frame. Volumes run from 0, silence, to 100.
void audio_set_volumes(Audio *audio, int32_t music_percent, int32_t effects_percent);
// Fades over to `music`, which loops. Asking for what is playing changes nothing.
void audio_play_music(Audio *audio, Music music);
// For a paused or minimised game: the music waits where it is. Effects still play.
void audio_set_resting(Audio *audio, bool resting);

void audio_play(Audio *audio, Sound sound);
