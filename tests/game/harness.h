// Plays the real game in this process, with no display and with made-up time. Events wait in SDL's
// queue until time passes. SDL is global, so there is one game at a time and no handle to it.
#pragma once

#include "app/app.h"
#include "support/check.h"
#include "view/stage.h"

// Each test gets an empty data folder, and fails if the game asks for a phrase that is missing.
#define GAME_TEST(test) cmocka_unit_test_setup_teardown(test, harness_set_up, harness_tear_down)
int harness_set_up(void **state);
int harness_tear_down(void **state);

// harness.c: the game, its files, its time and its picture.

// Closes any game that is open, and starts one with arguments such as "play --seed 1". The window
// is small unless they have --window. Returns after the first frame.
void start(const char *format, ...) PRINTF_LIKE(1, 2);
// The same for a maze as text, with a command such as "play" or "classic --window 640x360".
void start_in(const char *maze, const char *command);
void start_at_intro(void);
void stop(void);

App *the_app(void);
Game *the_game(void);
// Of the maze that is open, also under a pause or a win.
Run *the_run(void);
// "" once the game has quit.
const char *scene_name(void);
#define assert_scene(name) assert_string_equal(scene_name(), name)
// Whether the phrase for `key` is among the notices, whatever fills its {1}.
bool is_told(const char *key);

// For the settings of a test that may switch LiveSplit on: to this address no call is ever made.
#define NO_LIVESPLIT_HOST "livesplit_host = 0.0.0.0\n"

// Ends in a separator.
const char *data_folder(void);
Path data_path(const char *name);
Path save_file(const char *name, const char *text);

enum { SECOND = MICROSECONDS_PER_SECOND, MILLISECOND = MICROSECONDS_PER_MILLISECOND };

void pass_ticks(uint32_t count);
// Calls the game only when it has asked to be called, as main() does. Returns how often that was.
uint32_t pass_time(Microseconds duration);
// One call, after that long, whatever the game has asked for.
void pass_frame(Microseconds duration);

// Runs ticks until it holds, and gives background jobs the real time that they need.
#define WAIT_UNTIL(condition)                                                                      \
    for (Wait waiting = {#condition, 0, 0}; !(condition);)                                         \
    wait_a_tick(&waiting)
typedef struct {
    const char *what;
    uint32_t ticks;
    uint64_t began;
} Wait;
void wait_a_tick(Wait *wait);
// Until it is on top and no fade is left.
void wait_for_scene(const char *name);

// What was drawn last, as RGB24. It is good until the test ends.
const SDL_Surface *screen(void);
// These two draw the game as it stands, with no tick.
void redraw(void);
const SDL_Surface *fresh_screen(void);
uint32_t pixel_at(const SDL_Surface *picture, int32_t x, int32_t y);
// `area` is in page coordinates, or NULL for everywhere.
uint32_t count_differences(const SDL_Surface *a, const SDL_Surface *b, const Rect *area);
uint32_t count_colour(const SDL_Surface *picture, Colour colour, const Rect *area);

// sights.c: what the game shows and keeps.

// Long stretches of play are far quicker unseen. No direction may be held.
void set_drawing(bool on);
// Of the maze or the replay that is on screen. Waits for one that is still being fetched.
const Stage *the_stage(void);
// Whether the screen has that text as one label, which the digits of a running clock are not.
bool is_shown(const char *text);
// `filling` is for the phrase's {1}, and may be NULL.
bool is_phrase_shown(const char *key, const char *filling);
// Until the records have acted on all that they were told, and the scene has their answer.
void wait_for_records(void);
LeaderboardReport report_for(RunPlan plan);
// The one file in that folder of the data folder.
Path only_file_in(const char *folder);
// Writes the bot's run over the mazes of another as a replay.
Path save_bot_replay(const Run *run);

// devices.c: single events. Only the functions that say "tap" or "click" let time pass.

void send_event(SDL_Event event);
void send_window_event(SDL_WindowEventID what);
void resize_window(int32_t width, int32_t height);
void drop_file(const char *path);

void key_down(SDL_Scancode key);
void key_up(SDL_Scancode key);
void tap_key(SDL_Scancode key);
void tap_key_with(SDL_Keymod modifier, SDL_Scancode key);
void type_text(const char *text);

// In page coordinates.
void move_mouse(Vec place);
void set_mouse_button(bool down);
void click(Vec place);

// A virtual controller, which SDL treats as a real one. It stays until the game is stopped.
SDL_Joystick *plug_in_pad(void);
void unplug_pad(SDL_Joystick *pad);
void set_button(SDL_Joystick *pad, SDL_GameControllerButton button, bool down);
void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button);
// In percent of its travel, right and down.
void set_stick(SDL_Joystick *pad, int32_t x, int32_t y);
// How often any pad has been told to shake since the last call.
uint32_t take_rumbles(void);

// player.c: what a player does, with the device in hand.

// With the mouse, whatever a mouse cannot do is done by keys.
typedef enum { BY_KEYS, BY_DPAD, BY_STICK, BY_MOUSE } Device;

// Each start() goes back to the keys. Plugs in a pad if it takes one.
void use_device(Device wanted);
SDL_Joystick *the_pad(void);

// Direction bits; all others are let go. No time passes.
void hold_directions(uint8_t directions);
// Holds them for that many ticks, and lets go.
void walk(uint8_t directions, uint32_t ticks);
// By the control that the game's prompts show.
void set_action(Action action, bool down);
void tap_action(Action action);
// The same for an action that the screen must have a prompt for. The mouse clicks that.
void follow_prompt(Action action);

// The top scene's state must begin with its Menu.
const Menu *the_menu(void);
// By the key of its label's phrase. Fails the test if there is none.
const MenuItem *item_for(const char *key);
const MenuItem *item_with_label(const char *label);
const MenuItem *item_with_icon(Sprite icon);
void focus_item(const MenuItem *item);
// Holds on for an item that needs it.
void choose_item(const MenuItem *item);
void choose(const char *key);
// Moves a choice or a field by one, with `way` -1 or 1.
void step_item(const char *key, int32_t way);

// Skips the intro, if that is on.
void reach_meadow(void);
// From the intro or the meadow, by way of the meadow's menu.
void open_from_menu(const char *gate_key, const char *scene);
// Starts the game, and goes to the leaderboard that was played last.
void open_leaderboard(void);
// From where the rabbit first stands in the meadow.
void go_through_gate(const char *gate_key, const char *scene);
// Plays as the bot would for that many ticks, or until this maze is finished.
void steer(uint32_t ticks);
// Plays until this maze is finished. A classic maze must be at its start.
void steer_to_exit(void);
// Plays the first `count` mazes of a new attempt in exactly their par times, plus that many ticks
// for each. `dawdles` may be NULL.
void play_par(int32_t count, const uint32_t *dawdles);
#define play_sprint(...) play_par(3, (const uint32_t[3]){__VA_ARGS__})
