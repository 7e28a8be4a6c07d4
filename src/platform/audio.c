#include "platform/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <assert.h>

#include "common/assets.h"
#include "common/job.h"
#include "platform/host.h"
#include "warren/random.h"

enum {
    SAMPLE_RATE = 48000,   // of every file, so that the mixer never resamples
    BUFFER_SAMPLES = 1024, // 21 ms
    FADE_MS = 250,
    REPEAT_GAP_MS = 30, // copies of a sound that start closer than this only add up to a loud one
    HOP_TAKES = 3,
    HOP_VOLUME_SPREAD = MIX_MAX_VOLUME / 4,
};

typedef struct {
    const char *name;
    bool is_hop; // has several takes, in files numbered from 1
} SoundFile;

static const SoundFile SOUND_FILES[SOUND_COUNT] = {
    [SOUND_HOP_PATH] = {"hop-path", true},
    [SOUND_HOP_GRASS] = {"hop-grass", true},
    [SOUND_HOP_MUD] = {"hop-mud", true},
    [SOUND_HOP_SNOW] = {"hop-snow", true},
    [SOUND_SLIDE] = {.name = "slide"},
    [SOUND_BUMP] = {.name = "bump"},
    [SOUND_CARROT] = {.name = "carrot"},
    [SOUND_KEY] = {.name = "key"},
    [SOUND_GATE_OPEN] = {.name = "gate-open"},
    [SOUND_GATE_LOCKED] = {.name = "gate-locked"},
    [SOUND_TUNNEL] = {.name = "tunnel"},
    [SOUND_HINT] = {.name = "hint"},
    [SOUND_MENU_MOVE] = {.name = "menu-move"},
    [SOUND_MENU_CHOOSE] = {.name = "menu-choose"},
    [SOUND_MENU_BACK] = {.name = "menu-back"},
    [SOUND_SPLIT] = {.name = "split"},
    [SOUND_GOLD_SPLIT] = {.name = "gold-split"},
    [SOUND_STAR] = {.name = "star"},
    [SOUND_WIN] = {.name = "win"},
};

static const char *const MUSIC_NAMES[MUSIC_COUNT] = {
    [MUSIC_MEADOW] = "meadow", [MUSIC_SPRING] = "spring", [MUSIC_SUMMER] = "summer",
    [MUSIC_AUTUMN] = "autumn", [MUSIC_WINTER] = "winter",
};

typedef struct {
    Mix_Chunk *takes[HOP_TAKES]; // owned; NULL where a file would not load
    uint32_t last_take;
    uint64_t next_allowed_ms;
} Effect;

// Until `ready`, the job alone touches the fields below it, and SDL2_mixer.
struct Mixer {
    Job *job;
    bool ready;
    Path assets;
    bool has_device;
    Effect effects[SOUND_COUNT];
    Mix_Music *tracks[MUSIC_COUNT]; // owned; decoded as they play
    Music started;                  // the last track to have begun
    Random random;
};

static uint32_t take_count(Sound sound)
{
    return SOUND_FILES[sound].is_hop ? HOP_TAKES : 1;
}

static Path sound_path(const char *assets, Sound sound, uint32_t take)
{
    Path path;
    const SoundFile *file = &SOUND_FILES[sound];
    if (file->is_hop) {
        path_format(&path, "%ssounds/%s-%u.ogg", assets, file->name, (unsigned)take + 1);
    } else {
        path_format(&path, "%ssounds/%s.ogg", assets, file->name);
    }
    return path;
}

static Path music_path(const char *assets, Music music)
{
    Path path;
    path_format(&path, "%ssounds/music-%s.ogg", assets, MUSIC_NAMES[music]);
    return path;
}

bool audio_check_assets(const char *assets, Error *error)
{
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (uint32_t take = 0; take < take_count(sound); take++) {
            const Path path = sound_path(assets, sound, take);
            if (!asset_check(&path, error)) {
                return false;
            }
        }
    }
    for (Music music = MUSIC_MEADOW; music < MUSIC_COUNT; music++) {
        const Path path = music_path(assets, music);
        if (!asset_check(&path, error)) {
            return false;
        }
    }
    return true;
}

static bool open_device(void)
{
    return Mix_OpenAudioDevice(SAMPLE_RATE, AUDIO_S16SYS, 1, BUFFER_SAMPLES, NULL, 0) == 0;
}

static void load_missing_music(Mixer *mixer)
{
    for (Music music = MUSIC_MEADOW; music < MUSIC_COUNT; music++) {
        if (!mixer->tracks[music]) {
            const Path path = music_path(mixer->assets.text, music);
            mixer->tracks[music] = Mix_LoadMUS(path.text);
        }
    }
}

static void load(void *data)
{
    Mixer *mixer = data;
#ifndef _WIN32
    mixer->has_device = open_device();
#endif
    if (!mixer->has_device) {
        return;
    }
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        for (uint32_t take = 0; take < take_count(sound); take++) {
            const Path path = sound_path(mixer->assets.text, sound, take);
            mixer->effects[sound].takes[take] = Mix_LoadWAV(path.text);
        }
    }
    load_missing_music(mixer);
}

void audio_open(Audio *audio, const char *assets)
{
    assert(!audio->mixer);
    // Not in the job: SDL counts the users of its subsystems without a lock.
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        return;
    }
    Mixer *mixer = SDL_calloc(1, sizeof *mixer);
    if (!mixer) {
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
        return;
    }
    path_format(&mixer->assets, "%s", assets);
#ifdef _WIN32
    // WASAPI needs COM, which SDL has started on this thread only.
    mixer->has_device = open_device();
#endif
    mixer->job = job_start(load, mixer);
    audio->mixer = mixer;
}

bool audio_is_opening(const Audio *audio)
{
    return audio->mixer && !audio->mixer->ready;
}

static bool is_ready(const Audio *audio)
{
    return audio->mixer && audio->mixer->ready;
}

void audio_close(Audio *audio)
{
    Mixer *mixer = audio->mixer;
    *audio = (Audio){0};
    if (!mixer) {
        return;
    }
    job_finish(mixer->job);
    if (mixer->has_device) {
        Mix_HaltMusic(); // or freeing a track would wait for its fade
        for (Music music = MUSIC_MEADOW; music < MUSIC_COUNT; music++) {
            Mix_FreeMusic(mixer->tracks[music]);
        }
        for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
            for (uint32_t take = 0; take < take_count(sound); take++) {
                Mix_FreeChunk(mixer->effects[sound].takes[take]);
            }
        }
        Mix_CloseAudio();
    }
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_free(mixer);
}

// Squared, so that the steps of a slider sound alike; rounded up, so that only 0 is silent.
static int mixer_volume(int32_t percent)
{
    return (MIX_MAX_VOLUME * percent * percent + 100 * 100 - 1) / (100 * 100);
}

static void apply_volumes(const Audio *audio)
{
    Mix_VolumeMusic(mixer_volume(audio->music_percent));
    Mix_Volume(-1, mixer_volume(audio->effects_percent));
}

// Music that nobody would hear is stopped, and so not decoded. A track starts only after the one
// before has faded, because SDL2_mixer would block until then.
static void steer_music(const Audio *audio)
{
    Mixer *mixer = audio->mixer;
    const bool audible = !audio->resting && audio->music_percent > 0;
    const bool unchanged = audio->music == mixer->started;
    if (Mix_PlayingMusic()) {
        if (!(audible && unchanged) && Mix_FadingMusic() != MIX_FADING_OUT) {
            Mix_FadeOutMusic(FADE_MS);
        }
    } else if (audible) {
        Mix_Music *track = mixer->tracks[audio->music];
        mixer->started = audio->music;
        if (track) {
            Mix_FadeInMusicPos(track, -1, FADE_MS, unchanged ? Mix_GetMusicPosition(track) : 0);
        }
    }
}

void audio_update(Audio *audio)
{
    Mixer *mixer = audio->mixer;
    if (audio_is_opening(audio) && job_is_done(mixer->job)) {
        if (!mixer->has_device) {
            audio_close(audio);
            return;
        }
        job_finish(mixer->job);
        mixer->job = NULL;
        mixer->ready = true;
        apply_volumes(audio);
    }
    if (is_ready(audio)) {
        if (host_take_late_files()) {
            load_missing_music(mixer);
        }
        steer_music(audio);
    }
}

void audio_set_volumes(Audio *audio, int32_t music_percent, int32_t effects_percent)
{
    audio->music_percent = SDL_clamp(music_percent, 0, 100);
    audio->effects_percent = SDL_clamp(effects_percent, 0, 100);
    if (is_ready(audio)) {
        apply_volumes(audio);
    }
}

void audio_play_music(Audio *audio, Music music)
{
    assert(music < MUSIC_COUNT);
    audio->music = music;
}

void audio_set_resting(Audio *audio, bool resting)
{
    audio->resting = resting;
}

// Never the same take twice running, and each time at another strength.
static Mix_Chunk *vary_hop(Effect *hop, Random *random)
{
    hop->last_take = (hop->last_take + 1 + random_below(random, HOP_TAKES - 1)) % HOP_TAKES;
    Mix_Chunk *take = hop->takes[hop->last_take];
    if (take) {
        Mix_VolumeChunk(take, MIX_MAX_VOLUME - (int)random_below(random, HOP_VOLUME_SPREAD));
    }
    return take;
}

void audio_play(Audio *audio, Sound sound)
{
    assert(sound < SOUND_COUNT);
    if (!is_ready(audio) || audio->effects_percent == 0) {
        return;
    }
    Effect *effect = &audio->mixer->effects[sound];
    const uint64_t now = SDL_GetTicks64();
    if (now < effect->next_allowed_ms) {
        return;
    }
    effect->next_allowed_ms = now + REPEAT_GAP_MS;
    Mix_Chunk *take =
        SOUND_FILES[sound].is_hop ? vary_hop(effect, &audio->mixer->random) : effect->takes[0];
    if (take) {
        Mix_PlayChannel(-1, take, 0);
    }
}
