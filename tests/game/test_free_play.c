// Choosing a maze: sizes, kinds, seeds and codes.
#include "game/harness.h"
#include "support/mazes.h"
#include "warren/code.h"

static const MazeRecipe SHARED = {ALGORITHM_PRIM, 15, 11, 987654321, .loops = 20};
static const Rect PREVIEW = {780, 180, 360, 320};

static Words code_of(MazeRecipe recipe)
{
    Words code;
    code_write(code.text, &recipe);
    return code;
}

static void open_setup(Device device, const char *gate_key)
{
    start_at_intro();
    use_device(device);
    open_from_menu(gate_key, "setup");
}

static void type_into(const char *field_key, const char *text)
{
    choose(field_key);
    type_text(text);
    tap_key(SDL_SCANCODE_RETURN);
}

static void assert_plays(MazeRecipe recipe, const char *scene)
{
    choose("setup.play");
    wait_for_scene(scene);
    Maze expected = maze_from_recipe(recipe);
    const uint64_t hash = maze_hash(&expected);
    maze_destroy(&expected);
    assert_int_equal(maze_hash(the_run()->level.maze), hash);
}

static void choose_the_shared_maze(void)
{
    type_into("setup.width", "15");
    type_into("setup.height", "11");
    for (int32_t i = 0; i < ALGORITHM_PRIM; i++) {
        step_item("setup.algorithm", 1);
    }
    step_item("setup.loops", 1);
    step_item("setup.loops", 1);
    type_into("setup.seed", "987654321");
}

static void test_each_choice_shapes_the_maze(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    choose_the_shared_maze();
    assert_string_equal(item_for("setup.code")->value, code_of(SHARED).text);
    assert_plays(SHARED, "maze");
}

static void test_the_right_exit_digs_afresh_with_the_last_choices(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    choose_the_shared_maze();
    start_at_intro();
    hold_directions(DIRECTION_RIGHT);
    wait_for_scene("maze");
    MazeRecipe dug = the_run()->courses[0].recipe;
    assert_int_not_equal(dug.seed, SHARED.seed);
    dug.seed = SHARED.seed;
    assert_string_equal(code_of(dug).text, code_of(SHARED).text);
}

static void test_presets_grow_from_a_toddlers_to_huge(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    const View *view = &the_game()->view;
    type_into("setup.width", "5");
    type_into("setup.height", "5");
    step_item("setup.size", 1);
    assert_string_equal(item_for("setup.size")->value, phrase(view, "size.toddler"));
    while (SDL_strcmp(item_for("setup.size")->value, phrase(view, "size.huge")) != 0) {
        const int32_t width = SDL_atoi(item_for("setup.width")->value);
        step_item("setup.size", 1);
        assert_true(SDL_atoi(item_for("setup.width")->value) > width);
    }
    const int32_t width = SDL_atoi(item_for("setup.width")->value);
    choose("setup.play");
    wait_for_scene("maze");
    assert_int_equal(the_run()->level.maze->width, width);
}

static void test_the_preview_follows_the_kind(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    for (int32_t i = 0; i < ALGORITHM_COUNT; i++) {
        const SDL_Surface *before = fresh_screen();
        step_item("setup.algorithm", 1);
        assert_true(count_differences(fresh_screen(), before, &PREVIEW) > 100);
    }
}

static void test_a_code_can_be_typed_carelessly(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    Words code = code_of(SHARED);
    for (char *each = code.text; *each; each++) {
        *each = (char)(*each == '-' ? ' ' : *each == '0' ? 'o' : SDL_tolower(*each));
    }
    choose("setup.code");
    type_text(words("%sw", code.text).text);
    tap_key(SDL_SCANCODE_BACKSPACE);
    tap_key(SDL_SCANCODE_RETURN);
    assert_plays(SHARED, "maze");
}

static void test_a_code_can_be_entered_by_pad(void **state)
{
    (void)state;
    open_setup(BY_DPAD, "mode.free_play");
    choose("setup.code");
    const Words code = code_of(SHARED);
    for (const char *each = code.text; *each; each++) {
        if (*each != '-') {
            choose_item(item_with_label((char[]){*each, '\0'}));
        }
    }
    choose_item(item_with_label("Z"));
    choose("keypad.erase");
    choose("keypad.done");
    assert_plays(SHARED, "maze");
}

static void test_a_code_can_be_pasted_from_a_message(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    SDL_SetClipboardText(words(" %s\r\n", code_of(SHARED).text).text);
    tap_key_with(KMOD_LCTRL, SDL_SCANCODE_V);
    assert_string_equal(item_for("setup.code")->value, code_of(SHARED).text);

    step_item("setup.seed", 1);
    use_device(BY_DPAD);
    choose("setup.code");
    choose("keypad.paste");
    choose("keypad.done");
    assert_plays(SHARED, "maze");
}

static void assert_copies(const char *code)
{
    SDL_SetClipboardText("");
    tap_key_with(KMOD_LCTRL, SDL_SCANCODE_C);
    char *copied = SDL_GetClipboardText();
    const Words text = words("%s", copied);
    SDL_free(copied);
    assert_string_equal(text.text, code);
}

static void test_a_code_can_be_copied_before_during_and_after(void **state)
{
    (void)state;
    const Words code = code_of(SHARED);
    open_setup(BY_KEYS, "mode.free_play");
    type_into("setup.code", code.text);
    assert_copies(code.text);
    assert_plays(SHARED, "maze");
    tap_action(ACTION_PAUSE);
    assert_copies(code.text);
    choose("pause.resume");
    steer_to_exit();
    assert_copies(code.text);
}

static void test_bad_entries_are_refused_and_change_nothing(void **state)
{
    (void)state;
    Words typo = code_of(SHARED);
    typo.text[2] = typo.text[2] == '7' ? '8' : '7';
    const char *const entries[][2] = {
        {"setup.code", typo.text}, {"setup.width", "4"}, {"setup.height", "8194"},
        {"setup.width", "1 1"},    {"setup.seed", "-1"}, {"setup.seed", "18446744073709551616"},
    };
    open_setup(BY_KEYS, "mode.free_play");
    const Words before = words("%s", item_for("setup.code")->value);
    for (size_t i = 0; i < COUNT_OF(entries); i++) {
        type_into(entries[i][0], entries[i][1]);
        assert_scene("keypad");
        tap_key(SDL_SCANCODE_ESCAPE);
        assert_string_equal(item_for("setup.code")->value, before.text);
    }
    SDL_SetClipboardText("see you at eight");
    tap_key_with(KMOD_LCTRL, SDL_SCANCODE_V);
    assert_true(is_told("setup.bad_code"));
    assert_string_equal(item_for("setup.code")->value, before.text);
}

static void test_a_maze_too_thin_to_dig_is_neither_played_nor_remembered(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.free_play");
    type_into("setup.width", "8000");
    choose("setup.play");
    pass_time(SECOND);
    assert_scene("setup");
    assert_int_equal(the_game()->settings.maze_width, MAZE_DEFAULT_SIDE);
}

static void test_the_classic_mode_counts_in_cells(void **state)
{
    (void)state;
    open_setup(BY_KEYS, "mode.classic");
    SDL_SetClipboardText(code_of((MazeRecipe){ALGORITHM_DIGGER, 9, 9, .seed = 1}).text);
    tap_key_with(KMOD_LCTRL, SDL_SCANCODE_V);
    assert_true(is_told("setup.not_classic"));
    type_into("setup.columns", "6");
    type_into("setup.rows", "4");
    step_item("setup.rows", 1);
    step_item("setup.loops", 1);
    type_into("setup.seed", "7");
    assert_plays((MazeRecipe){ALGORITHM_BACKTRACKER, 13, 11, 7, .loops = 10}, "classic");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        GAME_TEST(test_each_choice_shapes_the_maze),
        GAME_TEST(test_the_right_exit_digs_afresh_with_the_last_choices),
        GAME_TEST(test_presets_grow_from_a_toddlers_to_huge),
        GAME_TEST(test_the_preview_follows_the_kind),
        GAME_TEST(test_a_code_can_be_typed_carelessly),
        GAME_TEST(test_a_code_can_be_entered_by_pad),
        GAME_TEST(test_a_code_can_be_pasted_from_a_message),
        GAME_TEST(test_a_code_can_be_copied_before_during_and_after),
        GAME_TEST(test_bad_entries_are_refused_and_change_nothing),
        GAME_TEST(test_a_maze_too_thin_to_dig_is_neither_played_nor_remembered),
        GAME_TEST(test_the_classic_mode_counts_in_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
