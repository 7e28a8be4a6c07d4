// settings.ini as people edit it.
#include "common/file_write.h"
#include "game/harness.h"
#include "support/memory_sink.h"

typedef struct {
    uint32_t count;
    Error last;
} Problems;

static void note(void *listener, const Error *problem)
{
    Problems *problems = listener;
    *problems = (Problems){problems->count + 1, *problem};
}

static Settings parse(const char *text, Problems *problems)
{
    *problems = (Problems){0};
    return settings_parse(text_from(text), (ProblemSink){note, problems});
}

static Settings parse_cleanly(const char *text)
{
    Problems problems;
    const Settings settings = parse(text, &problems);
    assert_string_equal(problems.last.message, "");
    return settings;
}

static Settings expected(void)
{
    Settings settings = settings_default();
    settings.vsync = false;
    settings.input.dead_zone = 40;
    return settings;
}

#define assert_same(a, b) assert_memory_equal(&(a), &(b), sizeof(Settings))

static void test_spelling_and_layout_do_not_matter(void **state)
{
    (void)state;
    static const char *const TEXTS[] = {
        "vsync = off\ndead_zone = 40\n",
        "vsync=off\r\ndead_zone=40",
        "vsync = off\rdead_zone = 40\r",
        "VSync = OFF\nDEAD_ZONE = 40\n",
        "[display]\n\tvsync\t=\tno \n\n[pad]\n    dead_zone : 40 %\n",
        "vsync = \"false\"\ndead_zone = 40%\n",
        "vsync = 'off'\ndead_zone = '40'\n",
        "; mine\nvsync = 0 ; tears\n# too\ndead_zone = 40 # worn\n",
        "vsync = off\t; tears\ndead_zone = 40\t# worn\n",
        "dead_zone = 10\nvsync = off\ndead_zone = 40\n",
        "\xC2\xA0vsync\xC2\xA0= \xC2\xA0 off\xC2\xA0\ndead_zone = 40\n",
    };
    const Settings wanted = expected();
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        const Settings settings = parse_cleanly(TEXTS[i]);
        assert_same(settings, wanted);
    }
}

static void test_a_bad_line_costs_only_itself_and_is_named(void **state)
{
    (void)state;
    const Words overlong = words("rumble = %0250d", 0);
    const char *const lines[][2] = {
        {"what is this", "NAME = VALUE"},
        {"= 3", "NAME = VALUE"},
        {"rumbel = off", "no setting called rumbel"},
        {"rumble = maybe", "off or on"},
        {"rumble =", "off or on"},
        {"frame_cap = 99999999999999999999", "20 to 1000"},
        {"maze_width = -7", "5 to 8193"},
        {"maze_width = 20.5", "5 to 8193"},
        {"hint_key = Banana", "name of a key"},
        {"hint_button = start", "fixed job"},
        {"language =", "language must be"},
        {"language =;en", "language must be"},
        {"livesplit_host = \"'pc'\"", "livesplit_host must be"},
        {overlong.text, "longer than"},
    };
    const Settings wanted = expected();
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        Problems problems;
        const Settings settings =
            parse(words("vsync = off\n%s\ndead_zone = 40", lines[i][0]).text, &problems);
        assert_same(settings, wanted);
        assert_int_equal(problems.count, 1);
        assert_true(text_starts_with(text_from(problems.last.message), "line 2: "));
        if (!strstr(problems.last.message, lines[i][1])) {
            fail_msg("\"%s\" lacks \"%s\"", problems.last.message, lines[i][1]);
        }
    }
}

static void test_a_comment_may_be_of_any_length(void **state)
{
    (void)state;
    assert_false(parse_cleanly(words("; %0250d rumble = off\nvsync = off", 0).text).vsync);
    assert_false(parse_cleanly(words("vsync = off ; %0250d", 0).text).vsync);
}

static void test_a_default_key_gives_way_and_a_written_one_does_not(void **state)
{
    (void)state;
    Problems problems;
    const Bindings bindings = parse("hint_key = w\nmap_key = W", &problems).input.bindings;
    assert_int_equal(bindings.controls[ACTION_HINT][SLOT_KEY], SDL_SCANCODE_W);
    assert_int_equal(bindings.controls[ACTION_UP][SLOT_OTHER_KEY], CONTROL_NONE);
    assert_int_equal(bindings.controls[ACTION_MAP][SLOT_KEY], SDL_SCANCODE_M);
    assert_string_equal(problems.last.message, "line 2: W is taken by hint_key already");
}

static Memory merge(const char *text, const Settings *now)
{
    Problems problems;
    const Settings before = parse(text, &problems);
    Memory memory = {0};
    settings_merge(text_from(text), &before, now, memory_sink(&memory));
    return memory;
}

static void test_every_key_and_button_reads_back(void **state)
{
    (void)state;
    for (BindingSlot slot = SLOT_OTHER_KEY; slot <= SLOT_BUTTON; slot++) {
        const Control count = slot == SLOT_BUTTON ? SDL_CONTROLLER_BUTTON_MAX : SDL_NUM_SCANCODES;
        for (Control control = 1; control < count; control++) {
            Settings settings = settings_default();
            Action other;
            bindings_assign(&settings.input.bindings, ACTION_UP, slot, control, &other);
            const Memory written = merge("up_other_key = W ; mine", &settings);
            const Settings read = parse_cleanly(written.bytes);
            free(written.bytes);
            assert_same(read, settings);
        }
    }
}

static void test_saving_keeps_comments_order_and_bad_lines(void **state)
{
    (void)state;
    const Settings now = expected();
    const Memory written = merge("# mine\n[pad]\nDead_Zone = 10\t; worn\nrumbel = off\n\n"
                                 "RUMBLE=yes\nvsync = on   # tears\nhint_key = # ; hash",
                                 &now);
    assert_true(text_starts_with(memory_text(written),
                                 "# mine\n[pad]\ndead_zone = 40\t; worn\nrumbel = off\n\n"
                                 "RUMBLE=yes\nvsync = off   # tears\nhint_key = H ; hash\n"));
    const Memory again = merge(written.bytes, &now);
    assert_string_equal(again.bytes, written.bytes);
    free(written.bytes);
    free(again.bytes);
}

static void test_files_from_notepad_are_read(void **state)
{
    (void)state;
    static const char UTF16[] = "\xFF\xFEv\0s\0y\0n\0c\0=\0n\0o\0\r\0\n";
    const Path path = save_file("settings.ini", "\xEF\xBB\xBFvsync = off\r\n");
    start_at_intro();
    assert_false(the_game()->settings.vsync);
    stop();
    Error error;
    assert_true(file_write(path.text, UTF16, sizeof UTF16, &error));
    start_at_intro();
    assert_false(the_game()->settings.vsync);
    assert_int_equal(the_game()->notices.count, 0);
}

static void test_a_line_that_lost_a_conflict_does_not_win_after_a_save(void **state)
{
    (void)state;
    save_file("settings.ini", "up_key = Q\nmap_key = Q\n");
    start_at_intro();
    Bindings wanted = bindings_default();
    the_game()->settings.input.bindings = wanted;
    game_settings_changed(the_game());
    start_at_intro();
    assert_memory_equal(&the_game()->settings.input.bindings, &wanted, sizeof wanted);
}

static void test_a_bad_line_is_told_on_screen(void **state)
{
    (void)state;
    save_file("settings.ini", "vsync = off\nlanguage = Klingon\n");
    start_at_intro();
    assert_true(is_told("notice.settings_line"));
    assert_false(the_game()->settings.vsync);
}

static void test_an_edit_made_while_the_game_runs_is_kept(void **state)
{
    (void)state;
    save_file("settings.ini", "dead_zone = 10\n");
    start_at_intro();
    save_file("settings.ini", "dead_zone = 40\n");
    tap_key(SDL_SCANCODE_F11);
    start_at_intro();
    assert_int_equal(the_game()->settings.input.dead_zone, 40);
    assert_true(the_game()->settings.full_screen);
}

static void test_a_file_that_cannot_be_read_is_told_of_and_left(void **state)
{
    (void)state;
    const Path path = data_path("settings.ini");
    assert_true(system_make_folder(path.text));
    start_at_intro();
    assert_true(is_told("notice.settings_line"));
    tap_key(SDL_SCANCODE_F11);
    WAIT_UNTIL(is_told("notice.settings_not_saved"));
    assert_int_equal(system_examine(path.text).kind, PATH_FOLDER);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_spelling_and_layout_do_not_matter),
        cmocka_unit_test(test_a_bad_line_costs_only_itself_and_is_named),
        cmocka_unit_test(test_a_comment_may_be_of_any_length),
        cmocka_unit_test(test_a_default_key_gives_way_and_a_written_one_does_not),
        cmocka_unit_test(test_every_key_and_button_reads_back),
        cmocka_unit_test(test_saving_keeps_comments_order_and_bad_lines),
        GAME_TEST(test_files_from_notepad_are_read),
        GAME_TEST(test_a_line_that_lost_a_conflict_does_not_win_after_a_save),
        GAME_TEST(test_a_bad_line_is_told_on_screen),
        GAME_TEST(test_an_edit_made_while_the_game_runs_is_kept),
        GAME_TEST(test_a_file_that_cannot_be_read_is_told_of_and_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
