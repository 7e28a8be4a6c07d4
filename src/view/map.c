#include "view/map.h"

#include "view/palette.h"

enum {
    FRAME = 8,
    PADDING = 6,    // keeps a mark in the border clear of the frame
    MARK_REACH = 8, // of an item's mark beyond its tile
    SMALLEST_TILE = 4,
    LARGEST_TILE = 48,
    ROOMY_TILE = 20, // from this size on, marks are large
    MARK_SIZES = 2,  // each mark has a small frame and a large one
};

static const Colour IN_VIEW = (Colour)0x3C8CF0;

Map map_of(const Maze *maze, const Trail *trail, bool explored_only, MapCache *cache)
{
    backdrop_forget(&cache->backdrop);
    return (Map){maze, trail, explored_only, cache, .level = NULL};
}

void map_touch(const Map *map, TileRange tiles)
{
    const double side = map->cache->tile_side;
    const Rect area = {tiles.first.x * side, tiles.first.y * side,
                       (tiles.last.x - tiles.first.x + 1) * side,
                       (tiles.last.y - tiles.first.y + 1) * side};
    backdrop_touch(&map->cache->backdrop, rect_inset(area, map->maze->items.any ? -MARK_REACH : 0));
}

static double tile_side_for(const Map *map, const Canvas *canvas, Vec room)
{
    const double edges = 2 * (FRAME + PADDING);
    const double fitting =
        fmin((room.x - edges) / map->maze->width, (room.y - edges) / map->maze->height);
    const double pixels = floor(SDL_clamp(fitting, SMALLEST_TILE, LARGEST_TILE) * canvas->scale);
    return fmax(pixels, 1) / canvas->scale;
}

Vec map_size(const Map *map, const Canvas *canvas, Vec room)
{
    const double side = tile_side_for(map, canvas, room);
    const double edges = 2 * (FRAME + PADDING);
    return (Vec){fmin(room.x, map->maze->width * side + edges),
                 fmin(room.y, map->maze->height * side + edges)};
}

static bool is_shown(const Map *map, int32_t x, int32_t y)
{
    return maze_contains(map->maze, x, y) &&
           (!map->explored_only || trail_mark(map->trail, x, y) & MARK_SEEN);
}

static Colour tile_colour(const Map *map, const View *view, int32_t x, int32_t y)
{
    static const Colour UNKNOWN = (Colour)0xE3D3B1;
    if (!is_shown(map, x, y)) {
        return UNKNOWN;
    }
    switch (maze_tile(map->maze, x, y)) {
    case TILE_WALL:
        return palette_of(view, map->maze->season).map_wall;
    case TILE_EXIT:
        return COLOUR_GOLD;
    case TILE_MUD:
        return COLOUR_MAP_MUD;
    case TILE_ICE:
        return COLOUR_MAP_ICE;
    default:
        return COLOUR_MAP_FLOOR;
    }
}

static Sprite mark_of(const Map *map, Sprite first, int32_t kind)
{
    return sprite_frame(first, (uint32_t)kind * MARK_SIZES + (map->cache->tile_side >= ROOMY_TILE));
}

static Sprite item_mark(const Map *map, Point tile)
{
    const Tile item = maze_tile(map->maze, tile.x, tile.y);
    const Tile family = tile_family(item);
    if (family == TILE_TUNNEL) {
        return mark_of(map, SPRITE_MAP_TUNNEL_0, tile_kind(item));
    }
    if ((family != TILE_CARROT && family != TILE_KEY && family != TILE_GATE) ||
        (map->level && !level_has_item(map->level, tile))) {
        return SPRITE_NONE;
    }
    if (family == TILE_CARROT) {
        return mark_of(map, SPRITE_MAP_CARROT_0, 0);
    }
    return mark_of(map, family == TILE_KEY ? SPRITE_MAP_KEY_0 : SPRITE_MAP_GATE_0, tile_kind(item));
}

static void paint_items(const Map *map, View *view, Rect area)
{
    const double side = map->cache->tile_side;
    const TileRange tiles = tiles_under(rect_inset(area, -MARK_REACH), side);
    for (int32_t y = tiles.first.y; y <= tiles.last.y; y++) {
        for (int32_t x = tiles.first.x; x <= tiles.last.x; x++) {
            if (is_shown(map, x, y)) {
                atlas_draw(&view->atlas, item_mark(map, (Point){x, y}),
                           (Vec){(x + 0.5) * side, (y + 0.5) * side});
            }
        }
    }
}

static void paint_trail(const Map *map, const Canvas *canvas, int32_t x, int32_t y)
{
    const uint8_t sides = trail_mark(map->trail, x, y) & MARK_SIDES;
    const double side = map->cache->tile_side;
    const double gap = floor(side * canvas->scale * 0.34) / canvas->scale;
    if (sides & (DIRECTION_LEFT | DIRECTION_RIGHT)) {
        const double from = sides & DIRECTION_LEFT ? 0 : gap;
        const double to = sides & DIRECTION_RIGHT ? side : side - gap;
        canvas_fill(canvas, (Rect){x * side + from, y * side + gap, to - from, side - 2 * gap},
                    COLOUR_MAP_TRAIL);
    }
    if (sides & (DIRECTION_UP | DIRECTION_DOWN)) {
        const double from = sides & DIRECTION_UP ? 0 : gap;
        const double to = sides & DIRECTION_DOWN ? side : side - gap;
        canvas_fill(canvas, (Rect){x * side + gap, y * side + from, side - 2 * gap, to - from},
                    COLOUR_MAP_TRAIL);
    }
}

static void paint(const void *subject, View *view, Rect area)
{
    const Map *map = subject;
    const double side = map->cache->tile_side;
    const TileRange tiles = tiles_under(area, side);
    for (int32_t y = tiles.first.y; y <= tiles.last.y; y++) {
        for (int32_t x = tiles.first.x, end = x; x <= tiles.last.x; x = end) {
            const Colour colour = tile_colour(map, view, x, y);
            while (end <= tiles.last.x && tile_colour(map, view, end, y) == colour) {
                end++;
            }
            canvas_fill(&view->canvas, (Rect){x * side, y * side, (end - x) * side, side}, colour);
        }
        for (int32_t x = tiles.first.x; map->trail && x <= tiles.last.x; x++) {
            paint_trail(map, &view->canvas, x, y);
        }
    }
    if (map->maze->items.any) {
        paint_items(map, view, area);
    }
}

// Where the picture begins on one axis, to keep `focus` in the middle as far as its ends allow.
static double scrolled_start(double from, double length, double picture, double focus)
{
    const double lowest = from + length - PADDING - picture;
    return fmin(from + PADDING, fmax(lowest, from + length / 2 - focus));
}

// An exit that has scrolled out of sight is shown by a pointer at the edge.
static void draw_exit(const Map *map, View *view, Rect inside, Vec exit)
{
    const Rect room = rect_inset(inside, PADDING);
    const Vec kept = {SDL_clamp(exit.x, room.x, rect_right(room)),
                      SDL_clamp(exit.y, room.y, rect_bottom(room))};
    const Vec beyond = {exit.x - kept.x, exit.y - kept.y};
    Sprite sprite = mark_of(map, SPRITE_MAP_EXIT_0, 0);
    if (fabs(beyond.x) > fabs(beyond.y)) {
        sprite = beyond.x < 0 ? SPRITE_MAP_POINTER_LEFT : SPRITE_MAP_POINTER_RIGHT;
    } else if (beyond.y != 0) {
        sprite = beyond.y < 0 ? SPRITE_MAP_POINTER_UP : SPRITE_MAP_POINTER_DOWN;
    }
    atlas_draw(&view->atlas, sprite, kept);
}

static Vec place_on_map(Vec start, double shrink, Vec world)
{
    return (Vec){start.x + world.x * shrink, start.y + world.y * shrink};
}

// Of the maze within its border. A view of all of that needs no outline.
static bool is_only_part(const Maze *maze, Rect area)
{
    const Point last = {maze->width - 2, maze->height - 2};
    return area.w > 0 && !(rect_contains(area, tile_middle((Point){1, 1})) &&
                           rect_contains(area, tile_middle(last)));
}

void map_draw(const Map *map, View *view, Vec centre, Vec room, MapMarks marks)
{
    const Canvas *canvas = &view->canvas;
    const double side = tile_side_for(map, canvas, room);
    if (side != map->cache->tile_side) {
        map->cache->tile_side = side;
        backdrop_clear(&map->cache->backdrop);
    }
    const Vec size = map_size(map, canvas, room);
    const Rect frame = rect_around(centre, size.x, size.y);
    const Rect inside = rect_inset(frame, FRAME);
    const double shrink = side / TILE_PIXELS;
    const Vec start = {
        scrolled_start(inside.x, inside.w, map->maze->width * side, marks.rabbit.x * shrink),
        scrolled_start(inside.y, inside.h, map->maze->height * side, marks.rabbit.y * shrink),
    };
    // The picture reaches under the frame, whose inner edge is soft.
    backdrop_draw(&map->cache->backdrop, view, (Painter){paint, map}, rect_inset(inside, -2),
                  canvas_point(canvas, start));

    canvas_clip(canvas, inside);
    if (is_only_part(map->maze, marks.in_view)) {
        const Vec corner = place_on_map(start, shrink, (Vec){marks.in_view.x, marks.in_view.y});
        const Rect seen = {corner.x, corner.y, marks.in_view.w * shrink, marks.in_view.h * shrink};
        // Whole, and in no wall's colour: a lone line would be taken for one.
        canvas_outline(canvas, rect_intersection(seen, rect_inset(inside, 2)), 2, IN_VIEW);
    }
    if (marks.ghost) {
        atlas_draw(&view->atlas, mark_of(map, SPRITE_MAP_GHOST_0, 0),
                   place_on_map(start, shrink, *marks.ghost));
    }
    canvas_unclip(canvas);
    atlas_draw_panel(&view->atlas, SPRITE_MAP_FRAME, frame);
    draw_exit(map, view, inside, place_on_map(start, shrink, tile_middle(map->maze->exit)));
    atlas_draw(&view->atlas, mark_of(map, SPRITE_MAP_RABBIT_0, 0),
               place_on_map(start, shrink, marks.rabbit));
}
