#include "support/check.h"
#include "support/mazes.h"

static uint64_t hash_of(const char *picture)
{
    Maze maze = maze_from_picture(picture);
    const uint64_t hash = maze_hash(&maze);
    maze_destroy(&maze);
    return hash;
}

static bool is_cells(const char *picture)
{
    Maze maze = maze_from_picture(picture);
    const bool result = maze_is_made_of_cells(&maze);
    maze_destroy(&maze);
    return result;
}

static void random_numbers_are_splitmix64(void **state)
{
    (void)state;
    Random random = random_start(0);
    assert_int_equal(random_next(&random), UINT64_C(0xE220A8397B1DCDAF));
    assert_int_equal(random_next(&random), UINT64_C(0x6E789E6AA1B965F4));
}

// Scaling 32 bits to this limit without drawing again would give multiples of 3 half the time.
static void bounded_numbers_have_no_bias(void **state)
{
    (void)state;
    const uint32_t limit = UINT32_C(3) << 30;
    Random random = random_start(1);
    int multiples = 0;
    for (int draw = 0; draw < 30000; draw++) {
        const uint32_t number = random_below(&random, limit);
        assert_true(number < limit);
        multiples += number % 3 == 0;
    }
    assert_in_range(multiples, 9700, 10300);
}

static void a_side_past_the_limits_is_refused(void **state)
{
    (void)state;
    Maze maze = {0};
    Error error;
    assert_false(maze_create(&maze, 0, 5, &error));
    assert_false(maze_create(&maze, 5, 8194, &error));
    assert_string_equal(error.message, "the maze is 5x8194 tiles; a side must be 1 to 8193");
}

static void a_copy_is_equal_and_apart(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("#S/E /");
    Maze copy;
    Error error;
    assert_true(maze_copy(&copy, &maze, &error));
    maze_destroy(&maze);
    assert_int_equal(maze_hash(&copy), hash_of("#S/E /"));
    assert_true(point_equal(copy.exit, (Point){0, 1}));
    maze_destroy(&copy);
}

static void a_new_exit_replaces_all_the_old_ones(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("ES #E/");
    Error error;
    assert_false(maze_move_ends(&maze, &(MazeEnds){true, true, {2, 0}, {3, 0}}, &error));
    assert_int_equal(maze_hash(&maze), hash_of("ES #E/"));
    assert_true(maze_move_ends(&maze, &(MazeEnds){true, true, {0, 0}, {2, 0}}, &error));
    assert_int_equal(maze_hash(&maze), hash_of("S E# /"));
    maze_destroy(&maze);
}

static void the_hash_sees_size_start_and_every_tile(void **state)
{
    (void)state;
    assert_int_not_equal(hash_of("S E/"), hash_of(" SE/"));
    assert_int_not_equal(hash_of("S  E/"), hash_of("S / E/"));
    Maze maze = maze_from_recipe((MazeRecipe){ALGORITHM_DIGGER, 70, 6, .seed = 1});
    const uint64_t hash = maze_hash(&maze);
    for (int32_t y = 0; y < maze.height; y++) {
        for (int32_t x = 0; x < maze.width; x++) {
            const Tile tile = maze_tile(&maze, x, y);
            maze_set_tile(&maze, x, y, (tile + 1) % 3);
            assert_int_not_equal(maze_hash(&maze), hash);
            maze_set_tile(&maze, x, y, tile);
        }
    }
    maze_destroy(&maze);
}

static void cells_need_a_border_posts_and_ends_on_cells(void **state)
{
    (void)state;
    assert_true(is_cells("#####/#S  #/# # #/#  E#/#####/"));
    assert_false(is_cells("#####/#S  #/#   #/#  E#/#####/"));
    assert_false(is_cells("# ###/#S  #/# # #/#  E#/#####/"));
    assert_false(is_cells("#####/# S #/# # #/#  E#/#####/"));
    assert_false(is_cells("#####/#S  #/# # #/# E #/#####/"));
    assert_false(is_cells("#####/#S ##/# # #/#  E#/#####/"));
    assert_false(is_cells("######/#S E##/######/"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_numbers_are_splitmix64),
        cmocka_unit_test(bounded_numbers_have_no_bias),
        cmocka_unit_test(a_side_past_the_limits_is_refused),
        cmocka_unit_test(a_copy_is_equal_and_apart),
        cmocka_unit_test(a_new_exit_replaces_all_the_old_ones),
        cmocka_unit_test(the_hash_sees_size_start_and_every_tile),
        cmocka_unit_test(cells_need_a_border_posts_and_ends_on_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
