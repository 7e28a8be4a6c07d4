// Mazes as text and as pictures. One that is accepted can be written, read back and played.
#include <SDL_stdinc.h>

#include "fuzz/fuzz.h"
#include "store/maze_png.h"
#include "warren/maze_picture.h"
#include "warren/maze_text.h"

static const MazeEnds OWN_ENDS = {0};

typedef bool MazeWriter(Sink sink, const Maze *maze, const Route *solution, Error *error);
typedef bool MazeReader(Maze *maze, Text bytes, const MazeEnds *ends, Error *error);

static void check_round_trip(const Maze *maze, const Route *solution, MazeWriter *write,
                             MazeReader *read)
{
    Memory file = {0};
    Maze again;
    REQUIRE(write(memory_sink(&file), maze, solution, &fuzz_error));
    REQUIRE(read(&again, memory_text(file), &OWN_ENDS, &fuzz_error));
    REQUIRE(maze_hash(&again) == maze_hash(maze));
    REQUIRE(again.season == maze->season && again.lantern == maze->lantern);
    maze_destroy(&again);
    free(file.bytes);
}

// Destroys the maze, and returns true.
static bool check_maze(Maze *maze)
{
    REQUIRE(maze_tile(maze, maze->start.x, maze->start.y) == TILE_FLOOR);
    REQUIRE(maze_tile(maze, maze->exit.x, maze->exit.y) == TILE_EXIT);
    Route route;
    Trap trap;
    REQUIRE(route_find(&route, maze, maze->start, &fuzz_error));
    REQUIRE(maze_find_trap(&trap, maze, &fuzz_error));
    REQUIRE(route.found || trap.found);
    check_round_trip(maze, route.found ? &route : NULL, maze_text_write, maze_text_read);

    Level level = level_start(maze);
    REQUIRE(check_bot_finishes(level) == route.found);
    level.needs_carrots = true;
    if (maze->items.carrot_count > 0) {
        check_bot_finishes(level);
    }
    route_destroy(&route);
    maze_destroy(maze);
    return true;
}

static bool run_text(Text input)
{
    Maze maze;
    if (!maze_text_read(&maze, input, &OWN_ENDS, &fuzz_error)) {
        return fuzz_refused();
    }
    REQUIRE(maze_text_check_beginning((Text){input.bytes, input.size / 2}, &fuzz_error));
    return check_maze(&maze);
}

static void seed_written(Sink seeds, MazeWriter *write, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        Course course = seed_course(i);
        Memory file = {0};
        REQUIRE(write(memory_sink(&file), &course.maze, NULL, &fuzz_error));
        seed_memory(seeds, &file);
        maze_destroy(&course.maze);
    }
}

static void seed_text(Sink seeds, const char *root)
{
    seed_written(seeds, maze_text_write, SEED_RECIPES);
    seed_file(seeds, root, "assets/levels/two-gardens.txt");
    seed_file(seeds, root, "assets/levels/molehills.txt");
    seed_file(seeds, root, "assets/levels/first-frost.txt");
    sink_print(seeds, "warren winter\n########\n#Sw=1~c#\n#=W==x=#\n#1=cX=E#\n########\n");
    sink_print(seeds,
               "o---o---o---o\n| G   G |   |\no   o---o   o\n| S         |\no---o---o---o\n");
    sink_print(seeds, "+  +--+\r\n|     |\r\n+--+  +\r\n");
    sink_print(seeds, "type octile\nheight 2\nwidth 4\nmap\n@..T\n@S.@\n");
    sink_print(seeds, "3 5\n  █████\n  █A.B█\n  █████\n");
}

// Without this, libpng would turn down nearly every change for its checksum alone.
static void mend_checksums(uint8_t *bytes, size_t size)
{
    enum { SIGNATURE = 8, FIELD = 4 }; // a chunk is its length, type, data and checksum
    for (size_t at = SIGNATURE; at + 3 * FIELD <= size;) {
        size_t length = 0;
        for (size_t i = 0; i < FIELD; i++) {
            length = length << 8 | bytes[at++];
        }
        if (length > size - at - 2 * FIELD) {
            return;
        }
        const uint32_t sum = SDL_crc32(0, bytes + at, FIELD + length);
        at += FIELD + length;
        for (size_t i = FIELD; i-- > 0;) {
            bytes[at++] = (uint8_t)(sum >> (8 * i));
        }
    }
}

static bool run_png(Text input)
{
    char *bytes = string_of(input);
    mend_checksums((uint8_t *)bytes, input.size);
    Maze maze;
    const bool read = maze_png_read(&maze, (Text){bytes, input.size}, &OWN_ENDS, &fuzz_error);
    free(bytes);
    return read ? check_maze(&maze) : fuzz_refused();
}

static void seed_png(Sink seeds, const char *root)
{
    (void)root;
    seed_written(seeds, maze_png_write, SEED_RECIPES - SEASON_COUNT);
}

// A byte for the width, and one for each pixel: a picture without the compression in the way.
static bool run_picture(Text input)
{
    const size_t width = take_bytes(&input, 1);
    if (width == 0 || input.size < width) {
        return false;
    }
    const bool blurred = (uint8_t)input.bytes[0] > INT8_MAX;
    const Picture picture = {(int32_t)width, (int32_t)(input.size / width), width,
                             (uint8_t *)string_of(input), blurred};
    for (size_t i = 0; i < input.size; i++) {
        const uint8_t ink = picture.inks[i] % (blurred ? INK_ROUTE + 2 : INK_ROUTE);
        picture.inks[i] = ink < INK_ROUTE ? ink : (uint8_t)(ink - INK_ROUTE + INK_FAINT_WALL);
    }
    Maze maze;
    const bool read = maze_picture_read(&maze, &picture, &OWN_ENDS, &fuzz_error);
    free(picture.inks);
    return read ? check_maze(&maze) : fuzz_refused();
}

static void seed_picture(Sink seeds, const char *root)
{
    (void)root;
    for (uint32_t i = 0; i < 4; i++) {
        Course course = seed_course(i);
        const int32_t width = course.maze.width * (int32_t)(1 + i);
        const int32_t height = course.maze.height * (int32_t)(1 + i);
        uint8_t bytes[4096] = {(uint8_t)width};
        REQUIRE(width * height < (int32_t)sizeof bytes);
        maze_picture_paint(&(Picture){width, height, (size_t)width, bytes + 1, false}, &course.maze,
                           NULL);
        sink_write(seeds, bytes, 1 + (size_t)(width * height));
        maze_destroy(&course.maze);
    }
    // Thin walls: '0' is wall and '1' floor.
    sink_print(seeds, "\x0b"
                      "01111000000"
                      "01111111110"
                      "01111111110"
                      "01111111110"
                      "01111111110"
                      "00000011110"
                      "01111111110"
                      "01111111110"
                      "01111111110"
                      "01111111110"
                      "01111000000");
}

const FuzzTarget FUZZ_MAZE_TEXT = {"maze_text", run_text, seed_text};
const FuzzTarget FUZZ_MAZE_PNG = {"maze_png", run_png, seed_png};
const FuzzTarget FUZZ_PICTURE = {"picture", run_picture, seed_picture};
