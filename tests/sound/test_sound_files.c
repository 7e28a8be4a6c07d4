// Measures the committed Oggs as SDL2_mixer decodes them, and prints the figures.
#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

#include "common/paths.h"
#include "support/check.h"

enum { RATE = 48000, EFFECT_WINDOW = RATE / 5, PASSAGE = 4 * RATE, MOST_BYTES = 1600000 };
enum { FREQUENT = -30, PLAIN = -25, REWARD = -21, MUSIC = -25 }; // LUFS

typedef struct {
    const char *name;
    int lufs;
} Expected;

static const Expected EFFECTS[] = {
    {"hop-path-1", FREQUENT},  {"hop-path-2", FREQUENT},  {"hop-path-3", FREQUENT},
    {"hop-grass-1", FREQUENT}, {"hop-grass-2", FREQUENT}, {"hop-grass-3", FREQUENT},
    {"hop-mud-1", FREQUENT},   {"hop-mud-2", FREQUENT},   {"hop-mud-3", FREQUENT},
    {"hop-snow-1", FREQUENT},  {"hop-snow-2", FREQUENT},  {"hop-snow-3", FREQUENT},
    {"slide", FREQUENT},       {"bump", FREQUENT},        {"menu-move", FREQUENT},
    {"menu-choose", PLAIN},    {"menu-back", PLAIN},      {"gate-locked", PLAIN},
    {"gate-open", PLAIN},      {"tunnel", PLAIN},         {"hint", PLAIN},
    {"split", PLAIN},          {"carrot", REWARD},        {"key", REWARD},
    {"gold-split", REWARD},    {"star", REWARD},          {"win", REWARD},
};
static const char *const PIECES[] = {"music-meadow", "music-spring", "music-summer", "music-autumn",
                                     "music-winter"};

typedef struct {
    Mix_Chunk *chunk;
    const int16_t *samples;
    int count;
    double peak;    // 1 is full scale
    double *energy; // the running total of the K-weighted samples' squares
} Decoded;

static SDL_RWops *open_sound(const char *name)
{
    Path path;
    assert_true(path_format(&path, "%ssounds/%s.ogg", ASSETS, name));
    SDL_RWops *file = SDL_RWFromFile(path.text, "rb");
    assert_non_null(file);
    return file;
}

// The filters of ITU-R BS.1770 at 48 kHz, as b0, b1, b2, a1, a2.
static double k_weight(double sample, double memory[2][2])
{
    static const double STAGES[2][5] = {
        {1.53512485958697, -2.69169618940638, 1.19839281085285, -1.69065929318241,
         0.73248077421585},
        {1, -2, 1, -1.99004745483398, 0.99007225036621},
    };
    for (int i = 0; i < 2; i++) {
        const double out = STAGES[i][0] * sample + memory[i][0];
        memory[i][0] = STAGES[i][1] * sample - STAGES[i][3] * out + memory[i][1];
        memory[i][1] = STAGES[i][2] * sample - STAGES[i][4] * out;
        sample = out;
    }
    return sample;
}

static Decoded decode(const char *name)
{
    Decoded sound = {.chunk = Mix_LoadWAV_RW(open_sound(name), 1)};
    assert_non_null(sound.chunk);
    sound.samples = (const int16_t *)sound.chunk->abuf;
    sound.count = (int)(sound.chunk->alen / sizeof(int16_t));
    sound.energy = SDL_calloc((size_t)sound.count + 1, sizeof(double));
    assert_non_null(sound.energy);
    double memory[2][2] = {{0}};
    for (int i = 0; i < sound.count; i++) {
        const double sample = sound.samples[i] / 32768.0;
        const double weighted = k_weight(sample, memory);
        sound.energy[i + 1] = sound.energy[i] + weighted * weighted;
        sound.peak = fmax(sound.peak, fabs(sample));
    }
    return sound;
}

static void decoded_destroy(Decoded *sound)
{
    Mix_FreeChunk(sound->chunk);
    SDL_free(sound->energy);
}

// In LUFS, ungated. Silence follows the end.
static double loudness(const Decoded *sound, int start, int length)
{
    const int end = SDL_min(start + length, sound->count);
    return -0.691 + 10 * log10((sound->energy[end] - sound->energy[start]) / length);
}

// How far a sample of a loop is from the line through its neighbours: large at a click.
static int kink(const Decoded *loop, int at)
{
    const int16_t *samples = loop->samples;
    const int count = loop->count;
    return SDL_abs(samples[(at + count - 1) % count] - 2 * samples[at] + samples[(at + 1) % count]);
}

// With the music's limit, any two effects and the music add up to less than full scale.
static void effects_are_even_and_begin_and_end_in_silence(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        Decoded sound = decode(EFFECTS[i].name);
        double loudest = -100;
        for (int start = 0; start < sound.count; start += RATE / 1000) {
            loudest = fmax(loudest, loudness(&sound, start, EFFECT_WINDOW));
        }
        print_message("%s: %.1f LUFS, peak %.2f\n", EFFECTS[i].name, loudest, sound.peak);
        assert_true(fabs(loudest - EFFECTS[i].lufs) < 1);
        assert_true(sound.peak < 0.3);
        assert_in_range(sound.count, RATE / 10, 5 * RATE / 2);
        assert_in_range(SDL_abs(sound.samples[0]), 0, 200);
        assert_in_range(SDL_abs(sound.samples[sound.count - 1]), 0, 50);
        decoded_destroy(&sound);
    }
}

static void music_is_long_even_and_seamless(void **state)
{
    (void)state;
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        Decoded loop = decode(PIECES[i]);
        const double whole = loudness(&loop, 0, loop.count);
        double swing = 0;
        for (int start = 0; start + PASSAGE <= loop.count; start += RATE / 4) {
            swing = fmax(swing, fabs(loudness(&loop, start, PASSAGE) - whole));
        }
        const int seam = SDL_max(kink(&loop, 0), kink(&loop, loop.count - 1));
        print_message("%s: %.1f s, %.1f LUFS, swing %.1f, peak %.2f, seam %d\n", PIECES[i],
                      (double)loop.count / RATE, whole, swing, loop.peak, seam);
        assert_true(loop.count >= 60 * RATE);
        assert_true(fabs(whole - MUSIC) < 0.5);
        assert_true(swing < 4);
        assert_true(loop.peak < 0.4);
        assert_in_range(seam, 0, 64); // 54 dB below full scale
        decoded_destroy(&loop);
    }
}

static Sint64 file_size(const char *name)
{
    SDL_RWops *file = open_sound(name);
    const Sint64 size = SDL_RWsize(file);
    SDL_RWclose(file);
    return size;
}

static void the_files_are_small(void **state)
{
    (void)state;
    Sint64 total = 0;
    for (size_t i = 0; i < COUNT_OF(EFFECTS); i++) {
        total += file_size(EFFECTS[i].name);
    }
    for (size_t i = 0; i < COUNT_OF(PIECES); i++) {
        total += file_size(PIECES[i]);
    }
    assert_in_range(total, 1, MOST_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_are_even_and_begin_and_end_in_silence),
        cmocka_unit_test(music_is_long_even_and_seamless),
        cmocka_unit_test(the_files_are_small),
    };
    SDL_SetMainReady();
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, 1, 1024, NULL, 0);
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    Mix_CloseAudio();
    SDL_Quit();
    return failures;
}
