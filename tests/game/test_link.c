// What the game tells LiveSplit: here a server on loopback, on a port of the system's choosing.
#include <arpa/inet.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "game/harness.h"

#define START "reset\nstarttimer\npausegametime\nsetgametime 0\n"

static int call;
static char heard[1 << 16];

static void start_linked(const char *command, const char *more_settings)
{
    const int door = socket(AF_INET, SOCK_STREAM, 0);
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    assert_int_equal(bind(door, (const struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(door, (struct sockaddr *)&address, &size), 0);
    assert_int_equal(listen(door, 1), 0);
    save_file("settings.ini", words("livesplit = on\nlivesplit_port = %d\n%s",
                                    ntohs(address.sin_port), more_settings)
                                  .text);
    start("%s", command);
    assert_int_equal(the_game()->notices.count, 0);
    WAIT_UNTIL(livesplit_is_connected(the_game()->livesplit));
    call = accept(door, NULL, NULL);
    close(door);
    SDL_zeroa(heard);
}

// False once the game has hung up.
static bool hear_more(void)
{
    const size_t size = strlen(heard);
    const ssize_t more = read(call, heard + size, sizeof heard - 1 - size);
    assert_true(more >= 0);
    return more > 0;
}

// Quits, and gives all that was sent but for the running times, which it counts.
static const char *heard_until_the_end(size_t *running_times)
{
    stop();
    while (hear_more()) {
    }
    close(call);
    *running_times = 0;
    for (char *line = heard; *line;) {
        char *next = line + strcspn(line, "\n") + 1;
        if (strcspn(line, ".") < strcspn(line, "\n") && strncmp(next, "split\n", 6) != 0) {
            memmove(line, next, strlen(next) + 1);
            ++*running_times;
        } else {
            line = next;
        }
    }
    return heard;
}

static Words split_at(uint32_t ticks)
{
    return words("setgametime %s\nsplit\n", time_words(ticks, 3).text);
}

// Made-up time is so quick that a whole run could overfill the link's queue.
static void await_split(void)
{
    while (!strstr(heard, split_at(the_run()->ticks).text)) {
        assert_true(hear_more());
    }
}

static void test_a_run_is_started_timed_and_split_and_a_pause_sends_nothing(void **state)
{
    (void)state;
    start_linked("speedrun sprint --seed 7", "");
    pass_time(SECOND);
    play_par(1, NULL);
    await_split();
    tap_action(ACTION_PAUSE);
    pass_time(SECOND);
    tap_action(ACTION_PAUSE);
    steer_to_exit();
    await_split();
    steer_to_exit();
    const Run run = *the_run();
    tap_action(ACTION_RESTART); // the result stays on show

    char expected[256];
    size_t running_times = 0;
    SDL_snprintf(expected, sizeof expected, START "%s%s%s", split_at(run.splits[0]).text,
                 split_at(run.splits[1]).text, split_at(run.splits[2]).text);
    assert_string_equal(heard_until_the_end(&running_times), expected);
    const size_t tenths = run.ticks * 10 / TICKS_PER_SECOND;
    assert_in_range(running_times, tenths - 3, tenths);
}

static void test_a_restart_a_hint_and_leaving_each_reset(void **state)
{
    (void)state;
    start_linked("speedrun sprint --seed 7", "");
    walk(DIRECTION_UP, 5);
    tap_action(ACTION_RESTART);
    walk(DIRECTION_UP, 5);
    tap_action(ACTION_HINT);
    WAIT_UNTIL(the_run()->modifiers != 0);
    steer_to_exit();
    tap_action(ACTION_PAUSE);
    choose("action.restart");
    walk(DIRECTION_UP, 5);
    tap_action(ACTION_PAUSE);
    choose("pause.meadow");
    wait_for_scene("pregame");
    size_t running_times = 0;
    assert_string_equal(heard_until_the_end(&running_times),
                        START "reset\n" START "reset\n" START "reset\n");
}

static void assert_nothing_was_sent(void)
{
    size_t running_times = 0;
    assert_string_equal(heard_until_the_end(&running_times), "");
    assert_int_equal(running_times, 0);
}

static void test_nothing_is_sent_of_assisted_runs_replays_and_free_play(void **state)
{
    (void)state;
    start_linked("speedrun sprint --seed 7", "gentle = 70");
    play_sprint(0);
    const Path replay = save_bot_replay(the_run());
    assert_nothing_was_sent();

    start_linked(replay.text, "");
    set_drawing(false);
    pass_time(20 * SECOND);
    assert_nothing_was_sent();

    start_linked("play --size 7x7", "");
    steer_to_exit();
    assert_nothing_was_sent();
}

static void test_the_settings_say_whether_it_is_connected(void **state)
{
    (void)state;
    start_linked("", "");
    open_from_menu("mode.settings", "settings");
    choose("mode.speedrun");
    focus_item(item_for("setting.livesplit"));
    assert_true(is_phrase_shown("settings.linked", NULL));
    choose("setting.livesplit");
    pass_ticks(1);
    assert_true(is_phrase_shown("about.livesplit", NULL));
    close(call);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_a_run_is_started_timed_and_split_and_a_pause_sends_nothing),
        GAME_TEST(test_a_restart_a_hint_and_leaving_each_reset),
        GAME_TEST(test_nothing_is_sent_of_assisted_runs_replays_and_free_play),
        GAME_TEST(test_the_settings_say_whether_it_is_connected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
