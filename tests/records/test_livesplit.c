// The link, against a server on loopback that each test starts on a port of the system's choosing.
#ifndef _XOPEN_SOURCE     // SDL2_mixer's flags may have set it
#define _XOPEN_SOURCE 700 // NOLINT(bugprone-reserved-identifier)
#endif

#include <SDL_timer.h>
#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "platform/livesplit.h"
#include "support/check.h"

#define START "reset\nstarttimer\npausegametime\nsetgametime 0\n"

static const int SMALL_BUFFER = 2048;

typedef struct {
    int door;   // bound, so that the port is ours even while nothing listens
    FILE *call; // the link's connection
    LiveSplit *link;
} Server;

static uint16_t port_of(int socket, int (*get_name)(int, struct sockaddr *, socklen_t *))
{
    struct sockaddr_in address = {0};
    socklen_t size = sizeof address;
    const bool named = get_name(socket, (struct sockaddr *)&address, &size) == 0;
    return named && address.sin_family == AF_INET ? ntohs(address.sin_port) : 0;
}

static Server open_link(bool listening)
{
    const int door = socket(AF_INET, SOCK_STREAM, 0);
    const struct sockaddr_in address = {.sin_family = AF_INET,
                                        .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    setsockopt(door, SOL_SOCKET, SO_RCVBUF, &SMALL_BUFFER, sizeof SMALL_BUFFER);
    assert_int_equal(bind(door, (const struct sockaddr *)&address, sizeof address), 0);
    assert_true(!listening || listen(door, 1) == 0);
    LiveSplit *link = livesplit_open(LIVESPLIT_DEFAULT_HOST, port_of(door, getsockname));
    assert_non_null(link);
    return (Server){door, .link = link};
}

static void await_link(const Server *server, bool connected)
{
    while (livesplit_is_connected(server->link) != connected) {
        SDL_Delay(1);
    }
}

static void answer(Server *server)
{
    assert_int_equal(listen(server->door, 1), 0);
    server->call = fdopen(accept(server->door, NULL, NULL), "r");
    assert_non_null(server->call);
    await_link(server, true);
}

static void expect(const Server *server, const char *lines)
{
    char heard[512] = {0};
    assert_int_equal(fread(heard, 1, strlen(lines), server->call), strlen(lines));
    assert_string_equal(heard, lines);
}

static void close_and_expect(const Server *server, const char *lines)
{
    livesplit_close(server->link);
    expect(server, lines);
    assert_int_equal(fgetc(server->call), EOF);
    fclose(server->call);
    close(server->door);
}

static void a_finished_run_is_sent_whole_and_stays_on_show(void **state)
{
    (void)state;
    Server server = open_link(true);
    answer(&server);
    livesplit_reset(server.link);
    livesplit_start(server.link);
    for (uint64_t milliseconds = 0; milliseconds < 250; milliseconds += 8) {
        livesplit_set_time(server.link, milliseconds);
    }
    livesplit_split(server.link, 67250, false);
    livesplit_split(server.link, 3600008, true);
    livesplit_set_time(server.link, 3601000);
    livesplit_reset(server.link);
    close_and_expect(&server,
                     START "setgametime 0.104\nsetgametime 0.200\n"
                           "setgametime 1:07.250\nsplit\nsetgametime 1:00:00.008\nsplit\n");
}

static void giving_up_and_quitting_reset_once(void **state)
{
    (void)state;
    Server server = open_link(true);
    answer(&server);
    livesplit_start(server.link);
    livesplit_reset(server.link);
    livesplit_reset(server.link);
    livesplit_split(server.link, 1000, false);
    livesplit_start(server.link);
    close_and_expect(&server, START "reset\n" START "reset\n");
}

static void a_server_that_comes_late_hears_only_the_next_run(void **state)
{
    (void)state;
    Server server = open_link(false);
    livesplit_start(server.link);
    livesplit_split(server.link, 1000, false);
    assert_false(livesplit_is_connected(server.link));
    answer(&server);
    livesplit_set_time(server.link, 1500);
    livesplit_split(server.link, 2000, true);
    livesplit_start(server.link);
    close_and_expect(&server, START "reset\n");
}

static void a_run_that_loses_its_server_is_reset_and_not_taken_up(void **state)
{
    (void)state;
    Server server = open_link(true);
    answer(&server);
    livesplit_start(server.link);
    expect(&server, START);
    fclose(server.call);
    const int again = accept(server.door, NULL, NULL);
    server.call = fdopen(again, "r");
    expect(&server, "reset\n");
    livesplit_split(server.link, 1000, false);
    livesplit_start(server.link);
    close_and_expect(&server, START "reset\n");
}

// Split number N comes at N seconds.
static void play_splits(LiveSplit *link, uint64_t count)
{
    livesplit_start(link);
    for (uint64_t split = 1; split <= count; split++) {
        livesplit_split(link, split * 1000, false);
    }
}

// Plays, with the server reading nothing, until the link's socket is full and long after.
static void stall(const Server *server)
{
    struct pollfd sender = {.events = POLLOUT};
    while (port_of(sender.fd, getsockname) != port_of(fileno(server->call), getpeername)) {
        sender.fd++;
    }
    setsockopt(sender.fd, SOL_SOCKET, SO_SNDBUF, &SMALL_BUFFER, sizeof SMALL_BUFFER);
    for (int rounds_full = 0; rounds_full < 100; rounds_full += poll(&sender, 1, 0) == 0) {
        play_splits(server->link, 50);
        SDL_Delay(1);
    }
}

static void a_stalled_server_blocks_no_call_and_gets_no_wrong_split(void **state)
{
    (void)state;
    Server server = open_link(true);
    answer(&server);
    stall(&server);
    livesplit_close(server.link);

    int splits = -1; // of the run that LiveSplit would be timing
    int seconds = 0;
    int runs_cut_short = 0;
    for (char line[64]; fgets(line, sizeof line, server.call);) {
        if (strcmp(line, "reset\n") == 0) {
            runs_cut_short += splits != 50;
            splits = -1;
        } else if (strcmp(line, "starttimer\n") == 0) {
            splits = 0;
        } else if (strcmp(line, "split\n") == 0) {
            assert_int_equal(++splits, seconds);
        } else if (strcmp(line, "pausegametime\n") != 0) {
            assert_int_equal(sscanf(line, "setgametime %d", &seconds), 1);
        }
    }
    assert_int_equal(splits, -1);
    assert_true(runs_cut_short > 1);
    fclose(server.call);
    close(server.door);
}

static void a_server_that_dies_under_a_blocked_send_ends_nothing(void **state)
{
    (void)state;
    Server server = open_link(true);
    answer(&server);
    stall(&server);
    fclose(server.call);
    answer(&server);
    close_and_expect(&server, "reset\n");
}

static void no_link_is_a_quiet_link(void **state)
{
    (void)state;
    play_splits(NULL, 1);
    livesplit_set_time(NULL, 1000);
    livesplit_reset(NULL);
    livesplit_close(NULL);
    assert_false(livesplit_is_connected(NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_finished_run_is_sent_whole_and_stays_on_show),
        cmocka_unit_test(giving_up_and_quitting_reset_once),
        cmocka_unit_test(a_server_that_comes_late_hears_only_the_next_run),
        cmocka_unit_test(a_run_that_loses_its_server_is_reset_and_not_taken_up),
        cmocka_unit_test(a_stalled_server_blocks_no_call_and_gets_no_wrong_split),
        cmocka_unit_test(a_server_that_dies_under_a_blocked_send_ends_nothing),
        cmocka_unit_test(no_link_is_a_quiet_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
