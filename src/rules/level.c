#include "warren/level.h"

static bool is_out(const Level *level)
{
    const Point tile = rabbit_tile(level->position);
    return maze_tile(level->maze, tile.x, tile.y) == TILE_EXIT;
}

Level level_start(const Maze *maze)
{
    Level level = {.maze = maze, .position = tile_centre(maze->start)};
    level.finished = is_out(&level);
    return level;
}

LevelEvents level_step(Level *level, TickInput input)
{
    if (level->finished) {
        return (LevelEvents){0};
    }
    const Point before = level->position;
    level->position = rabbit_move(level->maze, before, input);
    level->ticks++;

    const Point from = rabbit_tile(before);
    const Point to = rabbit_tile(level->position);
    level->steps += (uint32_t)((from.x != to.x) + (from.y != to.y));
    level->finished = is_out(level);

    const bool was_against_wall = level->against_wall;
    level->against_wall =
        !point_equal(input_heading(input), (Point){0, 0}) && point_equal(before, level->position);
    return (LevelEvents){
        .bumped = level->against_wall && !was_against_wall,
        .entered_tile = !point_equal(from, to),
        .finished = level->finished,
    };
}
