// An ice field is a clearing across the route, strewn with firs and patches of bare ground. The
// tiles around it stay as they were, and those that are open are its doors. Layouts are tried at
// random in a small maze of their own. One is sound if each door leads to the next without a trap,
// all the way round: the maze is then as well joined as before. Of those, the hardest wins.
#include "furnish.h"
#include "grid.h"
#include "warren/route.h"

enum {
    FIELD_WIDTH = 9, // both with the ring of doors
    FIELD_HEIGHT = 7,
    MOST_DOORS = 2 * (FIELD_WIDTH + FIELD_HEIGHT),
    STEPS_PER_FIELD = 30,
    MOST_FIELDS = 32,
    TRIES = 200,
    FIR_PERCENT = 15,
    BARE_PERCENT = 7,
};

typedef struct {
    Point corner; // in the large maze; all other points are in `trial`
    Maze trial;
    Point doors[MOST_DOORS];
    int32_t door_count;
    Point way_in, way_out; // the doors that the route used
} Field;

static uint32_t index_in_maze(const Furnisher *furnisher, const Field *field, int32_t cell)
{
    return (uint32_t)maze_index(furnisher->maze, field->corner.x + cell % FIELD_WIDTH,
                                field->corner.y + cell / FIELD_WIDTH);
}

static Point point_of(int32_t cell)
{
    return (Point){cell % FIELD_WIDTH, cell / FIELD_WIDTH};
}

static Point on_route(const Furnisher *furnisher, const Field *field, uint32_t step)
{
    const Point tile = grid_point(furnisher->maze, furnisher->route[step]);
    return (Point){tile.x - field->corner.x, tile.y - field->corner.y};
}

// Lays the field around a step of the route. False if it does not fit there.
static bool survey(const Furnisher *furnisher, Field *field, uint32_t step)
{
    const Maze *maze = furnisher->maze;
    const Point middle = grid_point(maze, furnisher->route[step]);
    // At even coordinates, the ring lies along the walls of a maze of cells.
    field->corner =
        (Point){int_clamp((middle.x - FIELD_WIDTH / 2 + 1) & ~1, 0, maze->width - FIELD_WIDTH),
                int_clamp((middle.y - FIELD_HEIGHT / 2 + 1) & ~1, 0, maze->height - FIELD_HEIGHT)};
    field->door_count = 0;
    for (int32_t cell = 0; cell < FIELD_WIDTH * FIELD_HEIGHT; cell++) {
        const uint32_t index = index_in_maze(furnisher, field, cell);
        if (furnisher->notes[index] == NOTE_ICE_FIELD || index == furnisher->route[0] ||
            maze->tiles[index] == TILE_EXIT) {
            return false;
        }
        const Point at = point_of(cell);
        const bool at_side = at.x == 0 || at.x == FIELD_WIDTH - 1;
        const bool at_end = at.y == 0 || at.y == FIELD_HEIGHT - 1;
        maze_set_tile(&field->trial, at.x, at.y, maze->tiles[index]);
        if (at_side != at_end && maze->tiles[index] != TILE_WALL) {
            field->doors[field->door_count++] = at;
        }
    }
    uint32_t in = step;
    uint32_t out = step;
    while (grid_is_inner(&field->trial, on_route(furnisher, field, in))) {
        in--;
    }
    while (grid_is_inner(&field->trial, on_route(furnisher, field, out))) {
        out++;
    }
    field->way_in = on_route(furnisher, field, in);
    field->way_out = on_route(furnisher, field, out);
    return in != out;
}

static void strew(Maze *trial, Random random)
{
    for (int32_t y = 1; y < FIELD_HEIGHT - 1; y++) {
        for (int32_t x = 1; x < FIELD_WIDTH - 1; x++) {
            const uint32_t draw = random_below(&random, 100);
            const Tile open = draw < FIR_PERCENT + BARE_PERCENT ? TILE_FLOOR : TILE_ICE;
            maze_set_tile(trial, x, y, draw < FIR_PERCENT ? TILE_WALL : open);
        }
    }
}

// The turns on the way from one door to another, plus one; 0 if there is a trap or no way.
static uint32_t cross(Furnisher *furnisher, Maze *trial, Point from, Point to)
{
    Error ignored;
    Trap trap = {0};
    Route route = {0};
    trial->start = from;
    maze_set_tile(trial, to.x, to.y, TILE_EXIT);
    furnisher->queue.failed |= !maze_find_trap(&trap, trial, &ignored) ||
                               (!trap.found && !route_find(&route, trial, from, &ignored));
    maze_set_tile(trial, to.x, to.y, TILE_FLOOR);
    uint32_t legs = route.found;
    for (uint32_t step = 1; step < route.steps; step++) {
        legs += route.moves[step] != route.moves[step - 1];
    }
    route_destroy(&route);
    return legs;
}

static bool is_sound(Furnisher *furnisher, Field *field)
{
    bool sound = true;
    for (int32_t i = 0; sound && i < field->door_count; i++) {
        const Point next = field->doors[(i + 1) % field->door_count];
        sound = cross(furnisher, &field->trial, field->doors[i], next) > 0;
    }
    return sound;
}

static bool lay_field(Furnisher *furnisher, Field *field)
{
    uint32_t most_legs = 0;
    Random best = {0};
    for (int32_t i = 0; i < TRIES; i++) {
        const Random layout = random_start(random_next(&furnisher->random));
        strew(&field->trial, layout);
        const uint32_t legs = cross(furnisher, &field->trial, field->way_in, field->way_out);
        if (legs > most_legs && is_sound(furnisher, field)) {
            most_legs = legs;
            best = layout;
        }
    }
    if (most_legs == 0) {
        return false;
    }
    strew(&field->trial, best);
    for (int32_t cell = 0; cell < FIELD_WIDTH * FIELD_HEIGHT; cell++) {
        const uint32_t index = index_in_maze(furnisher, field, cell);
        furnisher->maze->tiles[index] = *grid_at(&field->trial, point_of(cell).x, point_of(cell).y);
        furnisher->notes[index] = NOTE_ICE_FIELD;
    }
    return true;
}

void furnish_ice_fields(Furnisher *furnisher)
{
    enum { PLACES_TRIED = 8 }; // in each part
    if (furnisher->maze->width < FIELD_WIDTH || furnisher->maze->height < FIELD_HEIGHT) {
        return;
    }
    Field field = {0};
    Error ignored;
    if (!maze_create(&field.trial, FIELD_WIDTH, FIELD_HEIGHT, &ignored)) {
        furnisher->queue.failed = true;
        return;
    }
    field.trial.items.any = true;
    const uint32_t parts = furnish_count_parts(furnisher, STEPS_PER_FIELD, MOST_FIELDS);
    for (uint32_t part = 0; part < parts; part++) {
        const Stretch stretch = furnish_part(furnisher, part, parts);
        bool laid = false;
        for (int32_t i = 0; i < PLACES_TRIED && !laid; i++) {
            const uint32_t step =
                stretch.first + random_below(&furnisher->random, stretch.end - stretch.first);
            laid = survey(furnisher, &field, step) && lay_field(furnisher, &field);
        }
    }
    maze_destroy(&field.trial);
}
