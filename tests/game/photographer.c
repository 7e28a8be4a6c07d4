// Usage: photographer screens|readme FOLDER WxH LANGUAGE
// Plays the real game and saves what it draws: every screen, to be looked over, or the pictures and
// the frames of the animation that tools/readme-pictures puts in the README.
#include "game/harness.h"
#include "platform/image.h"
#include "records/play.h"
#include "scenes/keypad.h"
#include "scenes/scenes.h"
#include "warren/playback.h"
#include "warren/random.h"

enum { FILM_FRAME = SECOND / 20, SETTINGS_TABS = 5 };

static struct {
    const char *folder, *size, *language;
    int count;
} album;

static void snap(const char *name)
{
    Path path;
    Error error;
    redraw();
    SDL_Surface *picture = window_read_pixels(&the_game()->window);
    path_format(&path, "%s/%03d-%s.png", album.folder, ++album.count, name);
    if (!image_save(picture, path.text, &error)) {
        fail_msg("%s", error.message);
    }
    SDL_FreeSurface(picture);
}

// Time passes in long frames, as few of them are looked at.
static void linger(int tenths)
{
    for (int i = 0; i < tenths; i++) {
        pass_frame(SECOND / 10);
    }
}

static void launch(const char *command)
{
    start("%s --window %s --lang %s", command, album.size, album.language);
}

static void show(Scene scene)
{
    stack_change(&the_app()->stack, the_game(), scene_push(scene));
    WAIT_UNTIL(records_status(the_game()->records).settled);
    linger(2);
}

static void let_the_bot_walk(void)
{
    tap_action(ACTION_AUTO_WALK);
    WAIT_UNTIL(the_run()->modifiers & MODIFIER_AUTO_WALKED);
}

// The bot's inputs, given as key presses, so that the run counts as a player's.
static void play_for(uint32_t ticks)
{
    const Run *run = the_run();
    Error error;
    Run *bot = playback_record_bot(run, &error);
    Playback ahead = playback_start(bot, &bot->inputs);
    playback_seek(&ahead, run->ticks);
    for (uint32_t i = 0; i < ticks && !run_is_finished(run); i++) {
        playback_step(&ahead);
        hold_directions(ahead.input.directions);
        the_app()->next_frame = INT64_MAX / 2;
        pass_ticks(1);
    }
    the_app()->next_frame = 0;
    run_destroy(bot);
}

static void open_level(int32_t level)
{
    launch("");
    stack_change(&the_app()->stack, the_game(),
                 digging_start(the_game(), (Wish){WISH_LEVEL, .level = level}));
    wait_for_scene("maze");
}

static void make_up_sprints(void)
{
    Records *records = open_records(data_folder());
    Run *run = sprint_on(7, false);
    Random random = random_start(3);
    for (uint32_t i = 0; i < 60; i++) {
        const uint32_t slack = random_below(&random, 330 - 4 * i) + 200 - 3 * i;
        add_sprint(records, run, (Sprint){.segments = {700 + slack, 780 + slack, 900 + slack}});
    }
    close_records(records);
    run_destroy(run);
}

static void play_screens(void)
{
    open_level(0);
    snap("first-level");
    play_for(UINT32_MAX);
    linger(25);
    snap("stars");
    launch("play --size 25x19 --seed 12 --season autumn --items");
    tap_action(ACTION_HINT);
    WAIT_UNTIL(the_run()->modifiers & MODIFIER_HINTED);
    linger(6);
    snap("maze");
    tap_action(ACTION_MAP);
    snap("big-map");
    tap_action(ACTION_PAUSE);
    snap("pause");
    tap_action(ACTION_BACK);
    play_for(UINT32_MAX);
    linger(14);
    snap("win");
    open_level(ADVENTURE_LEVELS - 2);
    play_for(400);
    snap("lantern");
    launch("classic --seed 3");
    let_the_bot_walk();
    linger(20);
    snap("classic");
    launch("speedrun sprint --seed 7");
    WAIT_UNTIL(records_status(the_game()->records).settled);
    play_for(1900);
    snap("speedrun");
    play_for(UINT32_MAX);
    linger(10);
    snap("results");
    tap_action(ACTION_MAP);
    linger(90);
    snap("replay");
    launch("speedrun adventure-100");
    snap("adventure-100");
    launch("play --size 15x11 --seed 5 --season summer --items");
    tap_action(ACTION_MAP);
    snap("small-big-map");
}

static void screens(void **state)
{
    (void)state;
    make_up_sprints();
    play_screens();
    launch("");
    linger(6);
    snap("intro");
    linger(10);
    snap("meadow");
    Game *game = the_game();
    const Scene menus[] = {
        menu_scene(),
        journey_scene(game),
        setup_scene(game, RUN_MODE_RABBIT),
        setup_scene(game, RUN_MODE_CLASSIC),
        speedrun_scene(game),
        leaderboard_scene(leaderboard_of((RunPlan){CATEGORY_SPRINT, .seed = 7})),
        records_scene(),
        settings_scene(),
        bindings_scene(),
        keypad_scene((KeypadQuestion){"setup.code", CODE_ALPHABET, .initial = "008D-2152"}),
        ending_scene(game)};
    for (size_t i = 0; i < COUNT_OF(menus); i++) {
        show(menus[i]);
        snap(scene_name());
        stack_change(&the_app()->stack, game, scene_pop(REPLY_NONE));
    }
    show(settings_scene());
    for (int32_t tab = 1; tab < SETTINGS_TABS; tab++) {
        walk(DIRECTION_RIGHT, 1);
        snap("settings-tab");
    }
    const MazeRecipe slow = {ALGORITHM_DIGGER, 4001, 4001, .seed = 1};
    stack_change(&the_app()->stack, game, digging_start(game, (Wish){.maze.recipe = slow}));
    linger(4);
    snap(scene_name());
    save_file("settings.ini", "high_contrast = on\nvolume = 11\n");
    launch("play --seed 12 --season summer --items --size 21x13");
    use_device(BY_DPAD);
    tap_action(ACTION_BACK);
    snap("contrast-pad-notice");
}

static void readme(void **state)
{
    static const struct {
        int32_t level;
        uint32_t ticks;
    } SEASONS[] = {{3, 330}, {7, 620}, {13, 350}, {19, 420}};
    (void)state;
    for (size_t i = 0; i < COUNT_OF(SEASONS); i++) {
        open_level(SEASONS[i].level);
        play_for(SEASONS[i].ticks);
        snap(season_name(the_run()->level.maze->season));
    }
    make_up_sprints();
    save_file("settings.ini", "ghost = bot\n");
    launch("speedrun sprint --seed 7");
    WAIT_UNTIL(records_status(the_game()->records).settled);
    play_for(1900);
    snap("speedrun");
    launch("");
    linger(20);
    snap("meadow");

    open_level(ADVENTURE_LEVELS_PER_SEASON);
    while (!run_is_finished(the_run())) {
        play_for(TICKS_PER_SECOND * FILM_FRAME / SECOND);
        snap("film");
    }
    hold_directions(0);
    for (int frame = 0; frame < 50; frame++) {
        pass_frame(FILM_FRAME);
        snap("film");
    }
}

int main(int count, char *arguments[])
{
    if (count != 5) {
        fprintf(stderr, "usage: photographer screens|readme FOLDER WxH LANGUAGE\n");
        return 2;
    }
    album.folder = arguments[2];
    album.size = arguments[3];
    album.language = arguments[4];
    const struct CMUnitTest albums[] = {GAME_TEST(screens), GAME_TEST(readme)};
    cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(albums, NULL, NULL);
}
