// What the game plays, through SDL's disk audio driver.
#include <SDL_mixer.h>

#include "common/file_read.h"
#include "game/rooms.h"

enum { AUDIBLE = 200, HALF_A_SECOND = 48000, CHANNELS = 256 }; // half a second is in bytes

static SDL_atomic_t bytes_mixed;
static const Mix_Chunk *played[CHANNELS]; // each once; read it only while nothing plays

static void note_sound(int channel)
{
    size_t slot = 0;
    while (played[slot] && played[slot] != Mix_GetChunk(channel)) {
        slot++;
    }
    played[slot] = Mix_GetChunk(channel);
}

static void count_bytes(void *unused, Uint8 *stream, int length) // NOLINT: SDL's signature
{
    (void)unused;
    (void)stream;
    SDL_AtomicAdd(&bytes_mixed, length);
}

static void start_recording(const char *command, int32_t music, int32_t effects)
{
    stop();
    const Path recording = data_path("sound.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", recording.text, true);
    save_file("settings.ini", words("music_volume = %d\neffects_volume = %d", music, effects).text);
    start("%s", command);
    WAIT_UNTIL(!audio_is_opening(&the_game()->audio));
    assert_non_null(the_game()->audio.mixer);
    // Made-up time is so quick that sounds would find every channel busy.
    Mix_AllocateChannels(CHANNELS);
    audio_set_volumes(&the_game()->audio, music, effects);
    Mix_SetPostMix(count_bytes, NULL);
    SDL_zeroa(played);
    Mix_ChannelFinished(note_sound);
}

static void start_recording_in(const char *look, const char *row, int32_t music, int32_t effects)
{
    const Words wall = words("%.*s", (int)SDL_strlen(row), "################");
    const Path maze = save_file(
        "maze.txt", words("warren %s\n%s\n%s\n%s\n", look, wall.text, row, wall.text).text);
    Path command;
    path_format(&command, "play --file %s", maze.text);
    start_recording(command.text, music, effects);
}

static void let_it_sound(void)
{
    SDL_AtomicSet(&bytes_mixed, 0);
    while (SDL_AtomicGet(&bytes_mixed) < HALF_A_SECOND) {
        SDL_Delay(5);
        pass_frame(0);
    }
}

static int32_t recorded_peak(void)
{
    let_it_sound();
    stop();
    const Path path = data_path("sound.raw");
    Contents recording;
    Error error;
    assert_true(file_read(path.text, 1U << 28, NULL, &recording, &error) && recording.size > 0);
    int32_t peak = 0;
    for (size_t i = 0; i < recording.size / sizeof(int16_t); i++) {
        peak = SDL_max(peak, SDL_abs(((const int16_t *)recording.bytes)[i]));
    }
    contents_destroy(&recording);
    return peak;
}

static bool was_file_played(const char *name)
{
    Path path;
    path_format(&path, "%ssounds/%s.ogg", the_game()->assets.text, name);
    Mix_Chunk *wanted = Mix_LoadWAV(path.text);
    bool found = false;
    for (size_t i = 0; wanted && played[i]; i++) {
        found |= played[i]->alen == wanted->alen &&
                 SDL_memcmp(played[i]->abuf, wanted->abuf, wanted->alen) == 0;
    }
    Mix_FreeChunk(wanted);
    return found;
}

// Cuts off all that is playing. A hop has three takes.
static bool was_played(const char *name)
{
    Mix_HaltChannel(-1);
    bool found = was_file_played(name);
    for (int32_t take = 1; take <= 3; take++) {
        found |= was_file_played(words("%s-%d", name, take).text);
    }
    return found;
}

static void test_each_event_in_a_maze_makes_its_sound(void **state)
{
    (void)state;
    static const char *const SOUNDS[] = {"hop-path",  "hop-mud", "carrot", "key",
                                         "gate-open", "tunnel",  "slide",  "win"};
    start_recording_in("autumn", "#S ~~cwW1#1 == E", 0, 100);
    pass_ticks(10);
    assert_int_equal(Mix_Playing(-1), 0);
    walk(DIRECTION_RIGHT, 5 * TICKS_PER_SECOND);
    assert_scene("win");
    let_it_sound();
    for (size_t i = 0; i < COUNT_OF(SOUNDS); i++) {
        if (!was_played(SOUNDS[i])) {
            fail_msg("%s was not played", SOUNDS[i]);
        }
    }
    assert_false(was_played("hop-snow") || was_played("gate-locked"));
    assert_true(recorded_peak() > AUDIBLE);
}

static void test_splits_golds_and_menus_make_their_sounds(void **state)
{
    (void)state;
    start_recording("speedrun sprint --seed 7", 0, 100);
    wait_for_records();
    play_par(1, (const uint32_t[]){10});
    assert_true(was_played("split") && !was_played("gold-split"));
    tap_action(ACTION_RESTART);
    play_par(1, NULL);
    assert_true(was_played("gold-split") && !was_played("menu-move"));
    tap_action(ACTION_PAUSE);
    walk(DIRECTION_DOWN, 1);
    assert_true(was_played("menu-move"));
}

static void test_a_gold_in_the_last_maze_is_heard_too(void **state)
{
    (void)state;
    start_recording("speedrun sprint --seed 7", 0, 100);
    wait_for_records();
    play_sprint(0, 0, 10);
    tap_action(ACTION_RESTART);
    play_par(2, NULL);
    assert_false(was_played("gold-split"));
    steer_to_exit();
    assert_true(was_played("gold-split"));
}

static void test_zero_volume_is_silent(void **state)
{
    (void)state;
    start_recording_in("spring", "#ScwWE", 0, 0);
    steer_to_exit();
    assert_int_equal(recorded_peak(), 0);
}

static void test_each_season_and_the_meadow_have_their_music(void **state)
{
    (void)state;
    static const Music MUSIC[] = {MUSIC_SPRING, MUSIC_SUMMER, MUSIC_AUTUMN, MUSIC_WINTER};
    for (Season season = 0; season < SEASON_COUNT; season++) {
        start("play --size 5x5 --season %s", season_name(season));
        pass_ticks(1);
        assert_int_equal(the_game()->audio.music, MUSIC[season]);
        tap_action(ACTION_PAUSE);
        assert_true(the_game()->audio.resting);
        choose("pause.meadow");
        wait_for_scene("pregame");
        assert_true(the_game()->audio.music == MUSIC_MEADOW && !the_game()->audio.resting);
    }
    start_recording_in("summer", "#S E#", 100, 0);
    pass_ticks(1);
    assert_true(recorded_peak() > AUDIBLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_each_event_in_a_maze_makes_its_sound),
        GAME_TEST(test_splits_golds_and_menus_make_their_sounds),
        GAME_TEST(test_a_gold_in_the_last_maze_is_heard_too),
        GAME_TEST(test_zero_volume_is_silent),
        GAME_TEST(test_each_season_and_the_meadow_have_their_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
