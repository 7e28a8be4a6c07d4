#include "view/board.h"

#include "view/palette.h"
#include "view/scatter.h"
#include "view/tiles.h"

enum { FRAME = 16, GRASS_DECOR = 8, SMALLEST_MARK = 6 };

static const Colour PLAYER_RED = (Colour)0xE0202A;

// Where the cells lie. While a cell is a few real pixels or more, it is a whole number of them.
typedef struct {
    Rect rect;
    double cell, wall;
} Grid;

static Grid grid_of(const Board *board, const Canvas *canvas)
{
    const Point cells = {board->maze->width / 2, board->maze->height / 2};
    const double fitting = fmin(board->room.w / cells.x, board->room.h / cells.y);
    const double pixels = fmin(fitting, BOARD_USUAL_CELL) * canvas->scale;
    const double cell = (pixels >= 2 ? floor(pixels) : pixels) / canvas->scale;
    Grid grid = {rect_around(rect_centre(board->room), cell * cells.x, cell * cells.y), cell,
                 fmax(1, floor(pixels / 9)) / canvas->scale};
    grid.rect.x = floor((grid.rect.x - grid.wall / 2) * canvas->scale) / canvas->scale;
    grid.rect.y = floor((grid.rect.y - grid.wall / 2) * canvas->scale) / canvas->scale;
    return grid;
}

// A mark in a cell, between its walls, that stays visible however small the cells are.
static Rect mark_rect(Grid grid, Point tile, double share)
{
    const Point cell = {tile.x / 2, tile.y / 2};
    const double side = fmax(SMALLEST_MARK * share, 2 * round((grid.cell - grid.wall) * share / 2));
    return rect_around((Vec){grid.rect.x + (cell.x + 0.5) * grid.cell + grid.wall / 2,
                             grid.rect.y + (cell.y + 0.5) * grid.cell + grid.wall / 2},
                       side, side);
}

static void paint_lawn(View *view, Rect area, Palette palette)
{
    atlas_set_look(&view->atlas, palette.look);
    canvas_fill(&view->canvas, area, palette.grass);
    const TileRange tiles = tiles_under(area, TILE_PIXELS);
    for (int32_t y = tiles.first.y; y <= tiles.last.y; y++) {
        for (int32_t x = tiles.first.x; x <= tiles.last.x; x++) {
            atlas_draw(&view->atlas,
                       sprite_frame(SPRITE_GRASS_DECOR_0, scatter(x, y, 0) % GRASS_DECOR),
                       tile_corner(x, y));
        }
    }
}

// Each cell draws the walls above it and to its left. Cells smaller than two pixels are sampled,
// so that the largest maze costs no more than one that fills the screen.
static void paint_walls(const Maze *maze, View *view, Grid grid, Rect area)
{
    const Colour colour = view->high_contrast ? COLOUR_NIGHT : COLOUR_INK;
    const int32_t skip = (int32_t)ceil(2 / (grid.cell * view->canvas.scale) - 0.001);
    const double length = grid.cell * skip + grid.wall;
    area = rect_inset((Rect){area.x - grid.rect.x, area.y - grid.rect.y, area.w, area.h}, -length);
    const TileRange near = tiles_under(area, grid.cell * skip);
    for (int32_t row = near.first.y * skip; row <= near.last.y * skip; row += skip) {
        for (int32_t column = near.first.x * skip; column <= near.last.x * skip; column += skip) {
            const Vec corner = {grid.rect.x + column * grid.cell, grid.rect.y + row * grid.cell};
            const Point above = {2 * column + 1, 2 * row};
            const Point beside = {2 * column, 2 * row + 1};
            if (maze_contains(maze, above.x, above.y) && maze_is_wall(maze, above.x, above.y)) {
                canvas_fill(&view->canvas, (Rect){corner.x, corner.y, length, grid.wall}, colour);
            }
            if (maze_contains(maze, beside.x, beside.y) && maze_is_wall(maze, beside.x, beside.y)) {
                canvas_fill(&view->canvas, (Rect){corner.x, corner.y, grid.wall, length}, colour);
            }
            if (maze_tile(maze, above.x, beside.y) == TILE_EXIT) {
                canvas_fill(&view->canvas, mark_rect(grid, (Point){above.x, beside.y}, 1),
                            COLOUR_GOLD);
            }
        }
    }
}

static void paint_maze(const Board *board, View *view, Rect area)
{
    const Grid grid = grid_of(board, &view->canvas);
    const Rect frame = rect_inset(
        (Rect){grid.rect.x, grid.rect.y, grid.rect.w + grid.wall, grid.rect.h + grid.wall}, -FRAME);
    canvas_fill(&view->canvas, rect_inset(frame, 6),
                view->high_contrast ? COLOUR_PATH_CONTRAST : COLOUR_MAP_FLOOR);
    atlas_draw_panel(&view->atlas, SPRITE_MAP_FRAME, frame);
    paint_walls(board->maze, view, grid, area);
    // Where cells are small, the mark would cover the walls around it, so it goes beside the board.
    Vec mark = rect_centre(mark_rect(grid, board->maze->exit, 1));
    if (grid.cell < BOARD_USUAL_CELL * 0.75) {
        canvas_fill(&view->canvas, mark_rect(grid, board->maze->exit, 1), COLOUR_GOLD);
        mark.x = rect_right(frame) - FRAME / 4.0;
    }
    atlas_draw(&view->atlas, SPRITE_MAP_EXIT_0, mark);
}

void board_paint(const void *subject, View *view, Rect area)
{
    const Board *board = subject;
    paint_lawn(view, area, palette_of(view, board->maze->season));
    paint_maze(board, view, area);
}

void board_paint_on_panel(const void *subject, View *view, Rect area)
{
    const Board *board = subject;
    canvas_fill(&view->canvas, area, COLOUR_PARCHMENT);
    paint_maze(board, view, area);
    board_draw_player(board, view, board->maze->start);
}

void board_draw_player(const Board *board, View *view, Point tile)
{
    canvas_fill(&view->canvas, mark_rect(grid_of(board, &view->canvas), tile, 0.8), PLAYER_RED);
}

void board_draw_hint(const Board *board, View *view, Point tile)
{
    canvas_fill(&view->canvas, mark_rect(grid_of(board, &view->canvas), tile, 0.35),
                COLOUR_MAP_WALL);
}

Vec board_place(const Board *board, const View *view, Point tile)
{
    return rect_centre(mark_rect(grid_of(board, &view->canvas), tile, 1));
}
