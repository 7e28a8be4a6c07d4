#include <stdio.h>

#include "support/mazes.h"
#include "support/memory_sink.h"
#include "warren/maze_text.h"

#define AI_HEADER "type octile\nheight 2\nwidth 4\nmap\n"

typedef struct {
    const char *text;
    const char *expected; // a picture of the maze, or the message
    MazeEnds ends;
} Case;

#define CASE(from, to) ((Case){.text = (from), .expected = (to)})
#define CHECK_ALL(check, cases)                                                                    \
    for (size_t i = 0; i < COUNT_OF(cases); i++) {                                                 \
        check((cases)[i]);                                                                         \
    }

static void check_reads(Case given)
{
    Maze maze;
    Error error;
    if (!maze_text_read(&maze, text_from(given.text), &given.ends, &error)) {
        fail_msg("%s\n%s", given.text, error.message);
    }
    Maze expected = maze_from_picture(given.expected);
    if (maze_hash(&maze) != maze_hash(&expected)) {
        fail_msg("%s\nis not read as %s", given.text, given.expected);
    }
    maze_destroy(&maze);
    maze_destroy(&expected);
}

static void check_refuses(Case given)
{
    Maze maze = {.width = -1};
    Error error;
    assert_false(maze_text_read(&maze, text_from(given.text), &given.ends, &error));
    assert_int_equal(maze.width, -1);
    if (!text_starts_with(text_from(error.message), given.expected)) {
        fail_msg("expected \"%s\", not \"%s\"", given.expected, error.message);
    }
}

static void tiles_have_many_spellings(void **state)
{
    (void)state;
    const char *const walls[] = {"#", "*", "█"};
    const char *const floors[] = {" ", ".", "\xC2\xA0"};
    const char *const markers[] = {"SE", "SF", "ST", "SG", "AB", "sg", "pg"};
    for (size_t i = 0; i < COUNT_OF(walls) * COUNT_OF(floors) * COUNT_OF(markers); i++) {
        const char *wall = walls[i % COUNT_OF(walls)];
        const char *floor = floors[i / COUNT_OF(walls) % COUNT_OF(floors)];
        const char *marker = markers[i / COUNT_OF(walls) / COUNT_OF(floors)];
        char text[64];
        snprintf(text, sizeof text, "%s%c%s\n%s%s%c\n%s%s%s\n", wall, marker[1], wall, wall, floor,
                 marker[0], wall, wall, wall);
        check_reads(CASE(text, "#E#/# S/###/"));
    }
}

static void tiles_may_be_untidy(void **state)
{
    (void)state;
    const char *plain = "#####/#S E#/#####/";
    const Case cases[] = {
        CASE("3 5  \n#####\n#S E#\n#####", plain),
        CASE("5 3\n#####\n#S E#\n#####\n", plain),
        CASE("\n\n  #####  \n\n  #S E#\t\n  #####\n \n", plain),
        CASE("S.#\n#..\n.#E\n", "S #/#  / #E/"),
        // An editor has stripped the opening from the end of a row.
        CASE("#####\n#\n# ###\n", "#####/#   S/#E###/"),
        // What short rows lack is not an opening if no floor leads there.
        CASE("# #\n# ###\n#   #\n### #\n", "#S###/# ###/#   #/###E#/"),
        CASE("2 4\nS#\n E\n", "S#  / E  /"),
    };
    CHECK_ALL(check_reads, cases)
}

static void cells_have_any_pitch(void **state)
{
    (void)state;
    const char *plain = "#####/#S  #/### #/#E  #/#####/";
    const Case cases[] = {
        CASE("+-+-+\n|p  |\n+-+ +\n|g  |\n+-+-+\n", plain),
        CASE("+--+--+\n|S    |\n+--+  +\n| E   |\n+--+--+\n", plain),
        CASE("o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n", plain),
        CASE("  +-+-+ \n\n  |S  |\n  +-- |\n  |E  |\n  +---+", plain),
        CASE("+  +--+\n|     |\n+--+  +\n|\n+--+--+\n", "#S###/#   #/### #/#   E/#####/"),
        CASE("o---o---o\n| G   G |\no   o   o\n| S | G |\no---o---o\n",
             "#####/#E E#/# # #/#S#E#/#####/"),
    };
    CHECK_ALL(check_reads, cases)
}

static void moving_ai_letters_are_ground(void **state)
{
    (void)state;
    check_reads(CASE(AI_HEADER "@.GO\nTS.W\n", "#S #/# E#/"));
    check_reads(CASE("type octile\r\nwidth 3\r\nheight 1\r\nmap\r\n...", "S E/"));
}

static void ends_are_options_then_markers_then_openings_then_corners(void **state)
{
    (void)state;
    const MazeEnds both = {true, true, {3, 1}, {2, 1}};
    const MazeEnds start = {.has_start = true, .start = {1, 0}};
    const MazeEnds exit = {.has_exit = true, .exit = {1, 0}};
    const Case cases[] = {
        {"# ###\n#S E#\n### #\n", "# ###/# ES#/### #/", both},
        {"#####\n#SSG#\n##E##\n", "#####/# ES#/## ##/", both},
        {"# ###\n#S E#\n### #\n", "#S###/#  E#/### #/", start},
        {"# ###\n#   #\n### #\n", "#E###/#   #/###S#/", exit},
        CASE("# ###\n#S E#\n### #\n", "# ###/#S E#/### #/"),
        CASE("## ##\n#   #\n## ##\n", "##S##/#   #/##E##/"),
        CASE("## ##\n#   #\n##S##\n", "##E##/#   #/##S##/"),
        CASE("## ##\n#S  #\n#####\n", "##E##/#S  #/#####/"),
        CASE("#####\n#   #\n#####\n", "#####/#S E#/#####/"),
        CASE("# # #\n    #\n#####\n", "#S# #/   E#/#####/"),
    };
    CHECK_ALL(check_reads, cases)
}

static void a_refusal_names_the_cause_and_the_place(void **state)
{
    (void)state;
    const Case cases[] = {
        CASE(" \n\n", "the file is empty"),
        CASE("\n  ███\n  █S?\n", "line 3, column 5: unexpected '?'"),
        CASE("####\n#\tE#\n", "line 2, column 2: unexpected tab"),
        CASE("##\xDB\n", "line 1, column 3: unexpected byte that is not UTF-8"),
        CASE("#é#\n", "line 1, column 2: unexpected character U+00E9"),
        CASE("#SS#E\n", "line 1, column 3: 'S' is a second start"),
        CASE("#SET#\n", "line 1, column 4: both 'E' and 'T' mark exits"),
        CASE("#S*E#\n", "line 1, column 3: '*' is mixed"),
        CASE("S #\n\n# E\n", "line 2 is blank"),
        CASE("4 5\n#####\n#S E#\n", "line 1 promises 4 rows, but there are 2"),
        CASE("4 5\n", "line 1 gives a size, but no maze follows"),
        CASE("###\n# #\n###\n", "the maze has too little floor"),
        CASE("+--+--+\n|S | E|\n", "line 2: the maze ends without a bottom wall"),
        CASE("+--+--+\n|GS|  |\n+--+--+\n", "line 2, column 3: the start shares its cell"),
        CASE("+--+--+\n|S  |E|\n+--+--+\n", "line 2, column 5: unexpected '|'"),
        CASE("+--+--+\n|S   E| |\n+--+--+\n", "line 2, column 8: the row goes on"),
        CASE("+--+--+\n|S   E|\n+--+\n", "line 3, column 5: the row of posts stops short"),
        CASE(AI_HEADER "....\n..x.\n", "line 6, column 3: unexpected 'x'"),
        CASE(AI_HEADER "....\n...\n", "line 6 has 3 tiles, but the width is 4"),
        CASE(AI_HEADER "....\n", "the map ends after 1 of its 2 rows"),
        CASE(AI_HEADER "....\n....\n....\n", "line 7: the map goes on past its height"),
        CASE("type octile\nheight 8194\n", "line 2: the height is \"8194\"; it must be 1 to 8193"),
        CASE("type octile\nheight 2\nmap\n", "line 3: the map begins before its width"),
        {"#S E#\n", "the start 0,0 is in a wall", {.has_start = true}},
        {"#S E#\n", "the exit 5,0 is outside", {.has_exit = true, .exit = {5, 0}}},
        {"#S E#\n", "the start and the exit are both", {.has_exit = true, .exit = {1, 0}}},
    };
    CHECK_ALL(check_refuses, cases)
}

static bool reads_repeated(const char *piece, int32_t count)
{
    Memory memory = {0};
    for (int32_t i = 0; i < count; i++) {
        sink_print(memory_sink(&memory), piece);
    }
    Maze maze = {0};
    Error error;
    const bool read = maze_text_read(&maze, memory_text(memory), &(MazeEnds){0}, &error);
    assert_true(read || strstr(error.message, "8193"));
    maze_destroy(&maze);
    free(memory.bytes);
    return read;
}

static void items_are_read_only_under_a_header(void **state)
{
    (void)state;
    const Case read[] = {
        CASE("warren spring\nSc~=wZ1 1E\n", "Sc~=wZ1 1E/"),
        CASE("\r\n  Warren  LANTERN winter \r\n\r\n  #S=#\r\n  #E=#", "#S=#/#E=#/"),
        CASE("warren\n1 1\nS E\n", "1 1/S E/"),
        CASE("warren summer\nc..c\n", "cSEc/"),
    };
    CHECK_ALL(check_reads, read);
    const Case refused[] = {
        CASE("ScE\n", "line 1, column 2: unexpected 'c'; expected # for wall, a space for floor, "
                      "S for the start or E for an exit; items need a first line"),
        CASE("warren fall\nSE\n", "line 1: unexpected \"fall\""),
        CASE("warren spring winter\nSE\n", "line 1: unexpected \"winter\""),
        CASE("warren spring\n\n", "line 1 gives a look, but no maze follows"),
        CASE("warren spring\nS7E\n", "line 2, column 2: unexpected '7'"),
        CASE("warren spring\nS2E\n", "tunnel 2 has only the hole at 1,0"),
        CASE("warren spring\nS222E\n", "tunnel 2 has a third hole at 3,0"),
        CASE("warren "
             "spring\nScccccccccccccccccccccccccccccccccE\n#cccccccccccccccccccccccccccccccc##",
             "the carrot at 32,1 is one too many; the most is 64"),
        {"warren spring\nS=E\n",
         "the start 1,0 is on an item",
         {.has_start = true, .start = {1, 0}}},
    };
    CHECK_ALL(check_refuses, refused);
}

static void the_limit_is_exact(void **state)
{
    (void)state;
    assert_true(reads_repeated(".", MAZE_MAX_SIDE));
    assert_false(reads_repeated(".", MAZE_MAX_SIDE + 1));
    assert_true(reads_repeated(".\n", MAZE_MAX_SIDE));
    assert_false(reads_repeated(".\n", MAZE_MAX_SIDE + 1));
}

static void damaged_text_gives_a_sound_maze_or_a_message(void **state)
{
    (void)state;
    const char *const samples[] = {"3 5\n#####\n#S.E \n#####\n", AI_HEADER "@..@\n@..@\n",
                                   "o---o---o\n| S     |\no---o   o\n| G     |\no---o---o\n"};
    const char damage[] = "#*. SEG+o-|@\n\r\t19\xE2\xC2\xA0";
    Random random = random_start(1);
    for (size_t round = 0; round < 30000; round++) {
        Memory memory = {0};
        sink_print(memory_sink(&memory), samples[round % COUNT_OF(samples)]);
        for (uint32_t left = 1 + random_below(&random, 4); left > 0; left--) {
            const uint32_t place = random_below(&random, (uint32_t)memory.size);
            memory.bytes[place] = damage[random_below(&random, sizeof damage)];
        }
        memory.size -= random_below(&random, 6);
        Maze maze = {0};
        Error error = {""};
        if (maze_text_read(&maze, memory_text(memory), &(MazeEnds){0}, &error)) {
            assert_int_equal(maze_tile(&maze, maze.start.x, maze.start.y), TILE_FLOOR);
            assert_int_equal(maze_tile(&maze, maze.exit.x, maze.exit.y), TILE_EXIT);
        } else {
            assert_true(error.message[0] != '\0');
        }
        maze_destroy(&maze);
        free(memory.bytes);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_have_many_spellings),
        cmocka_unit_test(tiles_may_be_untidy),
        cmocka_unit_test(cells_have_any_pitch),
        cmocka_unit_test(moving_ai_letters_are_ground),
        cmocka_unit_test(ends_are_options_then_markers_then_openings_then_corners),
        cmocka_unit_test(a_refusal_names_the_cause_and_the_place),
        cmocka_unit_test(items_are_read_only_under_a_header),
        cmocka_unit_test(the_limit_is_exact),
        cmocka_unit_test(damaged_text_gives_a_sound_maze_or_a_message),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
