// Usage: bench_game [PART]
// Times the real game's frames in this process, at 60 a second of made-up time, with the software
// renderer and no display. Times are the game thread's processor time. PART is the name of one of
// the functions listed in main().
#include <stdlib.h>
#include <time.h>

#include "game/harness.h"
#include "records/play.h"
#include "warren/random.h"

enum { FRAMES = 240, FRAME = SECOND / 60 + 1, TRIES = 21, ATTEMPTS = 100000 };

static const SDL_Point WINDOWS[] = {{1280, 720}, {1920, 1080}, {3840, 2160}};

static double read_clock(clockid_t clock)
{
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e3 + (double)time.tv_nsec / 1e6;
}

static double used_milliseconds(void)
{
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_times(double *times, size_t count)
{
    qsort(times, count, sizeof *times, compare);
    printf(" %6.2f / %6.2f", times[count / 2], times[count - 1]);
}

// A still screen is drawn every frame too, as it is while the mouse moves over it.
static void time_frames(void (*before_frame)(int frame))
{
    double times[FRAMES];
    double total = 0;
    for (int frame = 0; frame < FRAMES; frame++) {
        if (before_frame) {
            before_frame(frame);
        }
        the_game()->needs_drawing = true;
        const double start = used_milliseconds();
        pass_frame(FRAME);
        times[frame] = used_milliseconds() - start;
        total += times[frame];
    }
    print_times(times, FRAMES);
    printf(" / %.3f |", total / FRAMES * 60 / 1000);
}

// The first frame in a window, which scales the art and paints all of it, is timed apart.
static void measure(const char *name, void (*before_frame)(int frame))
{
    double first[COUNT_OF(WINDOWS)];
    printf("| %-28s |", name);
    for (size_t i = 0; i < COUNT_OF(WINDOWS); i++) {
        resize_window(WINDOWS[i].x, WINDOWS[i].y);
        the_game()->view.canvas.generation++;
        const double start = used_milliseconds();
        pass_frame(FRAME);
        first[i] = used_milliseconds() - start;
        time_frames(before_frame);
    }
    printf(" %3.0f / %3.0f / %3.0f |\n", first[0], first[1], first[2]);
    fflush(stdout);
}

static void print_heading(void)
{
    printf("\nFrames: median ms / worst ms / cores at 60 a second; first frames in ms\n"
           "| Scene | 720p | 1080p | 4K | First frames |\n|---|--:|--:|--:|--:|\n");
}

static void pace_about(int frame)
{
    hold_directions(frame / 20 % 2 ? DIRECTION_LEFT : DIRECTION_RIGHT);
}

// In the smallest maze there is nowhere to walk to but out.
static void walk_by_bot(int frame)
{
    const Run *run = the_run();
    const bool small = run->level.maze->width < 9;
    if (small) {
        pace_about(frame);
    } else if (frame == 0 && !(run->modifiers & MODIFIER_AUTO_WALKED)) {
        tap_action(ACTION_AUTO_WALK);
        WAIT_UNTIL(run->modifiers & MODIFIER_AUTO_WALKED);
    }
    assert_false(run_is_finished(run));
}

static void menus(void **state)
{
    static const char *const GATES[][2] = {{"mode.adventure", "journey"},
                                           {"mode.free_play", "setup"},
                                           {"mode.speedrun", "speedrun"},
                                           {"mode.records", "records"},
                                           {"mode.settings", "settings"}};
    (void)state;
    print_heading();
    start_at_intro();
    measure("intro, then meadow", NULL);
    measure("meadow, walking", pace_about);
    for (size_t i = 0; i < COUNT_OF(GATES); i++) {
        start_at_intro();
        open_from_menu(GATES[i][0], GATES[i][1]);
        measure(GATES[i][1], NULL);
    }
}

static void play(const char *command, const char *scene)
{
    start("%s", command);
    wait_for_scene(scene);
}

static void mazes(void **state)
{
    static const char *const SIZES[] = {"5x5", "8193x8193"};
    (void)state;
    print_heading();
    for (size_t size = 0; size < COUNT_OF(SIZES); size++) {
        const Words maze = words("--algorithm backtracker --size %s --seed 31", SIZES[size]);
        for (Season season = 0; season < SEASON_COUNT; season++) {
            play(words("play %s --season %s --items", maze.text, season_name(season)).text, "maze");
            measure(words("%s, %s", season_name(season), SIZES[size]).text, walk_by_bot);
        }
        tap_action(ACTION_MAP);
        measure(words("big map, %s", SIZES[size]).text, walk_by_bot);
        the_run()->courses[0].maze.lantern = true;
        tap_action(ACTION_MAP);
        measure(words("lantern, %s", SIZES[size]).text, walk_by_bot);
        play(words("classic %s", maze.text).text, "classic");
        measure(words("classic, %s", SIZES[size]).text, pace_about);
    }
}

static void runs(void **state)
{
    (void)state;
    print_heading();
    save_file("settings.ini", "ghost = bot\ninput_display = on\n");
    play("speedrun marathon --seed 31", "maze");
    measure("speedrun with a ghost", walk_by_bot);
    tap_action(ACTION_PAUSE);
    measure("pause", NULL);
    play("play --size 21x21 --seed 31", "maze");
    steer_to_exit();
    measure("win", NULL);
    play("speedrun sprint --seed 31", "maze");
    tap_action(ACTION_AUTO_WALK);
    wait_for_scene("win");
    measure("a speedrun's results", NULL);
    tap_action(ACTION_MAP);
    measure("replay", NULL);
}

static void time_launch(const char *command)
{
    double times[TRIES];
    for (size_t i = 0; i < TRIES; i++) {
        stop();
        const double before = used_milliseconds();
        start("%s --window 1280x720", command);
        times[i] = used_milliseconds() - before;
    }
    printf("| launch: %-28s |", command[0] ? command : "to the intro");
    print_times(times, TRIES);
    printf(" |\n");
}

static void time_restart(const char *command)
{
    double times[TRIES];
    start("%s --window 1280x720", command);
    wait_for_scene("maze");
    for (size_t i = 0; i < TRIES; i++) {
        walk(DIRECTION_LEFT, 10);
        pass_time(SECOND / 10);
        const double before = used_milliseconds();
        key_down(SDL_SCANCODE_R);
        pass_frame(FRAME);
        times[i] = used_milliseconds() - before;
        key_up(SDL_SCANCODE_R);
        assert_int_equal(the_run()->ticks, 0);
    }
    printf("| restart: %-27s |", command);
    print_times(times, TRIES);
    printf(" |\n");
}

static void starts(void **state)
{
    (void)state;
    printf("\n| Up to the first frame | Median ms / worst ms |\n|---|--:|\n");
    time_launch("");
    time_launch("play");
    time_launch("speedrun marathon");
    time_restart("play");
    time_restart("play --algorithm eller --size 8193x8193");
    time_restart("speedrun sprint");
    time_restart("speedrun marathon");
}

static void fill_records(void)
{
    Records *records = open_records(data_folder());
    Run *run = sprint_on(31, false);
    Random random = random_start(31);
    for (uint32_t i = 0; i < ATTEMPTS; i++) {
        const uint32_t last = 1000 + random_below(&random, 2 * ATTEMPTS - i) / 100;
        add_sprint(records, run, (Sprint){.segments = {1000, 1000, last}});
        if (i % 1000 == 999) {
            settle(records);
        }
    }
    close_records(records);
    run_destroy(run);
}

static bool shows_rows(void)
{
    pass_frame(FRAME);
    return menu_item(the_menu(), 0)->id == 0;
}

// By the wall clock, as the work is another thread's.
static void many_records(void **state)
{
    (void)state;
    fill_records();
    start("--window 1280x720");
    WAIT_UNTIL(records_status(the_game()->records).opened);
    open_from_menu("mode.records", "records");
    choose("records.speedruns");
    WAIT_UNTIL(shows_rows());
    focus_item(menu_item(the_menu(), 0));
    const double before = read_clock(CLOCK_MONOTONIC);
    tap_action(ACTION_CONFIRM);
    while (!shows_rows()) {
        SDL_Delay(1);
    }
    assert_scene("leaderboard");
    printf("\nA leaderboard of %d attempts is on screen after %.0f ms\n", ATTEMPTS,
           read_clock(CLOCK_MONOTONIC) - before);
    print_heading();
    measure("that leaderboard", NULL);
}

int main(int count, char *arguments[])
{
    const struct CMUnitTest parts[] = {GAME_TEST(menus), GAME_TEST(mazes), GAME_TEST(runs),
                                       GAME_TEST(starts), GAME_TEST(many_records)};
    if (count > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    return cmocka_run_group_tests(parts, NULL, NULL);
}
