// What is written as text or PNG reads back as the same maze, whatever its shape.
#include "store/maze_png.h"
#include "support/mazes.h"
#include "support/memory_sink.h"
#include "warren/maze_text.h"

typedef struct {
    bool (*write)(Sink sink, const Maze *maze, const Route *solution, Error *error);
    bool (*read)(Maze *maze, Text bytes, const MazeEnds *ends, Error *error);
    int32_t rounds;
} Format;

static Format text = {maze_text_write, maze_text_read, 5000};
static Format png = {maze_png_write, maze_png_read, 200};

static void check_and_destroy(const Format *format, Maze maze, bool with_solution)
{
    Error error;
    Route route;
    assert_true(route_find(&route, &maze, maze.start, &error));
    Memory memory = {0};
    const Route *solution = with_solution && route.found ? &route : NULL;
    assert_true(format->write(memory_sink(&memory), &maze, solution, &error));
    Maze read;
    if (!format->read(&read, memory_text(memory), &(MazeEnds){0}, &error)) {
        fail_msg("%s\n%s", error.message, memory.bytes);
    }
    if (maze_hash(&read) != maze_hash(&maze)) {
        fail_msg("this reads back as another maze:\n%s", memory.bytes);
    }
    free(memory.bytes);
    route_destroy(&route);
    maze_destroy(&read);
    maze_destroy(&maze);
}

static void generated_mazes_read_back(void **state)
{
    const Format *format = *state;
    Random random = random_start(1);
    for (int32_t round = 0; round < format->rounds / 2; round++) {
        check_and_destroy(format, maze_from_recipe(recipe_random(&random, 30)), round % 2);
    }
    const MazeRecipe a_pixel_a_tile = {.algorithm = ALGORITHM_ELLER, .width = 8193, .height = 5};
    check_and_destroy(format, maze_from_recipe(a_pixel_a_tile), true);
}

static void mazes_with_no_border_and_several_exits_read_back(void **state)
{
    const Format *format = *state;
    Random random = random_start(2);
    for (int32_t round = 0; round < format->rounds; round++) {
        const uint32_t wall_percent = random_below(&random, 90);
        const Maze maze = maze_scattered(&random, 10, wall_percent, 1 + round % 3);
        check_and_destroy(format, maze, round % 2);
    }
}

static void a_damaged_picture_is_refused(void **state)
{
    (void)state;
    Maze maze = maze_from_picture("#####/#S E#/#####/");
    Memory memory = {0};
    Error error;
    assert_true(maze_png_write(memory_sink(&memory), &maze, NULL, &error));
    maze_destroy(&maze);
    for (size_t size = 0; size < memory.size; size++) {
        assert_false(maze_png_read(&maze, (Text){memory.bytes, size}, &(MazeEnds){0}, &error));
        memory.bytes[size] ^= 1;
        assert_false(maze_png_read(&maze, memory_text(memory), &(MazeEnds){0}, &error));
        assert_non_null(strstr(error.message, "picture"));
        memory.bytes[size] ^= 1;
    }
    free(memory.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(generated_mazes_read_back, &text),
        cmocka_unit_test_prestate(generated_mazes_read_back, &png),
        cmocka_unit_test_prestate(mazes_with_no_border_and_several_exits_read_back, &text),
        cmocka_unit_test_prestate(mazes_with_no_border_and_several_exits_read_back, &png),
        cmocka_unit_test(a_damaged_picture_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
