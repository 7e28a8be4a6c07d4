// Plays through SDL's disk driver and reads what it wrote. Time is counted in samples written,
// never by the clock, so a busy machine changes nothing.
#include <SDL.h>
#include <SDL_mixer.h>
#include <stdio.h>

#include "common/file_read.h"
#include "platform/audio.h"
#include "support/check.h"

enum { RATE = 48000, SECOND = RATE * (int)sizeof(int16_t), AUDIBLE = 500 }; // SECOND is in bytes

// The driver's default. On Windows it cannot be given both a name and a delay, as SDL_getenv()
// has one buffer there.
static const char RECORDING[] = "sdlaudio.raw";
static Audio audio;
static SDL_atomic_t bytes_mixed;

static void count_bytes(void *unused, Uint8 *stream, int length) // NOLINT: SDL's signature
{
    (void)unused;
    (void)stream;
    SDL_AtomicAdd(&bytes_mixed, length);
}

static void open_and_wait(const char *folder)
{
    audio_open(&audio, folder);
    while (audio_is_opening(&audio)) {
        SDL_Delay(1);
        audio_update(&audio);
    }
}

static void record(const char *folder, int32_t music_percent, int32_t effects_percent)
{
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    audio_set_volumes(&audio, music_percent, effects_percent);
    open_and_wait(folder);
    assert_non_null(audio.mixer);
    Mix_SetPostMix(count_bytes, NULL);
}

static void run_for(int bytes)
{
    audio_update(&audio);
    SDL_AtomicSet(&bytes_mixed, 0);
    while (SDL_AtomicGet(&bytes_mixed) < bytes) {
        SDL_Delay(1);
        audio_update(&audio);
    }
}

static Contents stop_recording(void)
{
    audio_close(&audio);
    Contents output;
    Error error;
    assert_true(file_read(RECORDING, 1U << 28, NULL, &output, &error));
    assert_int_equal(remove(RECORDING), 0);
    return output;
}

static int recorded_peak(void)
{
    Contents output = stop_recording();
    const int16_t *samples = (const int16_t *)output.bytes;
    assert_true(output.size > 0);
    int peak = 0;
    for (size_t i = 0; i < output.size / sizeof *samples; i++) {
        peak = SDL_max(peak, SDL_abs(samples[i]));
    }
    contents_destroy(&output);
    return peak;
}

static Mix_Chunk *decode_meadow(void)
{
    Path path;
    path_format(&path, "%ssounds/music-meadow.ogg", ASSETS);
    Mix_Chunk *meadow = Mix_LoadWAV(path.text);
    assert_non_null(meadow);
    return meadow;
}

// How often a recording holds the tenth of a second that begins at `start`.
static int occurrences(const Contents *output, const Uint8 *start)
{
    int count = 0;
    for (size_t at = 0; at + SECOND / 10 <= output->size; at += sizeof(int16_t)) {
        count += output->bytes[at] == (char)start[0] &&
                 SDL_memcmp(output->bytes + at, start, SECOND / 10) == 0;
    }
    return count;
}

static void play_everything(void)
{
    audio_play_music(&audio, MUSIC_SPRING);
    audio_set_resting(&audio, false);
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        audio_play(&audio, sound);
    }
    audio_update(&audio);
}

static void each_sound_is_heard(void **state)
{
    (void)state;
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        record(ASSETS, 0, 100);
        audio_play(&audio, sound);
        run_for(SECOND / 4);
        assert_in_range(recorded_peak(), AUDIBLE, INT16_MAX - 1);
    }
}

static void each_piece_is_heard_though_asked_for_before_opening(void **state)
{
    (void)state;
    for (Music music = MUSIC_MEADOW; music < MUSIC_COUNT; music++) {
        audio_play_music(&audio, music);
        record(ASSETS, 100, 0);
        run_for(SECOND / 2);
        assert_in_range(recorded_peak(), AUDIBLE, INT16_MAX - 1);
    }
}

static void only_zero_volume_is_silent(void **state)
{
    (void)state;
    const int32_t volumes[][2] = {{0, 0}, {-5, -5}, {1, 0}, {0, 1}};
    for (size_t i = 0; i < COUNT_OF(volumes); i++) {
        record(ASSETS, volumes[i][0], volumes[i][1]);
        play_everything();
        run_for(SECOND);
        const int peak = recorded_peak();
        assert_int_equal(peak > 0, volumes[i][0] > 0 || volumes[i][1] > 0);
        assert_true(peak < AUDIBLE);
    }
}

static void resting_stops_the_music_where_it_is(void **state)
{
    (void)state;
    record(ASSETS, 100, 100);
    Mix_Chunk *meadow = decode_meadow();
    audio_play_music(&audio, MUSIC_MEADOW);
    run_for(SECOND);
    audio_play_music(&audio, MUSIC_MEADOW);
    run_for(SECOND);
    audio_set_resting(&audio, true);
    run_for(SECOND / 2);
    assert_false(Mix_PlayingMusic());
    audio_set_resting(&audio, false);
    run_for(SECOND);
    assert_true(Mix_PlayingMusic());
    Contents output = stop_recording();
    assert_int_equal(occurrences(&output, meadow->abuf + SECOND / 2), 1);
    contents_destroy(&output);
    Mix_FreeChunk(meadow);
}

static void another_piece_takes_over_from_its_beginning(void **state)
{
    (void)state;
    record(ASSETS, 100, 0);
    Mix_Chunk *meadow = decode_meadow();
    const Music order[] = {MUSIC_MEADOW, MUSIC_WINTER, MUSIC_MEADOW, MUSIC_NONE};
    for (size_t i = 0; i < COUNT_OF(order); i++) {
        audio_play_music(&audio, order[i]);
        run_for(SECOND / 2);
        run_for(SECOND);
    }
    assert_false(Mix_PlayingMusic());
    Contents output = stop_recording();
    assert_int_equal(occurrences(&output, meadow->abuf + SECOND / 2), 2);
    contents_destroy(&output);
    Mix_FreeChunk(meadow);
}

static void the_loop_neither_drops_nor_adds_a_sample(void **state)
{
    (void)state;
    record(ASSETS, 100, 0);
    Mix_Chunk *meadow = decode_meadow();
    Uint8 seam[SECOND / 10];
    const size_t half = sizeof seam / 2;
    SDL_memcpy(seam, meadow->abuf + meadow->alen - half, half);
    SDL_memcpy(seam + half, meadow->abuf, half);
    audio_play_music(&audio, MUSIC_MEADOW);
    run_for(SECOND / 2);
    assert_int_equal(Mix_SetMusicPosition((double)meadow->alen / SECOND - 0.5), 0);
    run_for(SECOND);
    Contents output = stop_recording();
    assert_true(occurrences(&output, seam) > 0);
    contents_destroy(&output);
    Mix_FreeChunk(meadow);
}

static void no_device_is_harmless(void **state)
{
    (void)state;
    // The first fails as SDL starts, the second as the device opens.
    const char *const drivers[] = {"no-such-driver", "disk"};
    SDL_setenv("SDL_DISKAUDIODELAY", "", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "no-such-folder/sound.raw", 1);
    for (size_t i = 0; i < COUNT_OF(drivers); i++) {
        SDL_setenv("SDL_AUDIODRIVER", drivers[i], 1);
        play_everything();
        open_and_wait(ASSETS);
        audio_set_volumes(&audio, 100, 100);
        play_everything();
        assert_null(audio.mixer);
        assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
        audio_close(&audio);
    }
}

static void closing_while_opening_is_safe(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    audio_open(&audio, ASSETS);
    assert_true(audio_is_opening(&audio));
    audio_set_volumes(&audio, 100, 100);
    audio_play(&audio, SOUND_WIN);
    audio_close(&audio);
    assert_int_equal(SDL_WasInit(SDL_INIT_AUDIO), 0);
}

static void missing_files_are_named_and_silent(void **state)
{
    (void)state;
    Error error;
    assert_true(audio_check_assets(ASSETS, &error));
    assert_false(audio_check_assets("nowhere/", &error));
    assert_non_null(SDL_strstr(error.message, "nowhere/sounds/hop-path-1.ogg"));
    record("nowhere/", 100, 100);
    play_everything();
    run_for(SECOND / 4);
    assert_int_equal(recorded_peak(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sound_is_heard),
        cmocka_unit_test(each_piece_is_heard_though_asked_for_before_opening),
        cmocka_unit_test(only_zero_volume_is_silent),
        cmocka_unit_test(resting_stops_the_music_where_it_is),
        cmocka_unit_test(another_piece_takes_over_from_its_beginning),
        cmocka_unit_test(the_loop_neither_drops_nor_adds_a_sample),
        cmocka_unit_test(closing_while_opening_is_safe),
        cmocka_unit_test(missing_files_are_named_and_silent),
        cmocka_unit_test(no_device_is_harmless), // last: SDL cannot unset its file name
    };
    SDL_SetMainReady();
    const int failures = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failures;
}
