// Lengths are in hundredths of a millimetre.
#include "warren/worksheet.h"

#include <stdlib.h>

#include "warren/code.h"
#include "warren/random.h"
#include "warren/text.h"
#include "worksheet_parts.h"

enum {
    MILLIMETRE = 100,
    ART_SIDE = 100, // of the square in which each picture is drawn
    // The width of A4 and the height of Letter, less a printer's margins.
    PAGE_SHORT = 190 * MILLIMETRE,
    PAGE_LONG = 254 * MILLIMETRE,
    PADDING = 5 * MILLIMETRE,
    HEADER = 19 * MILLIMETRE,
    FOOTER = 13 * MILLIMETRE,
    FIGURE = 22 * MILLIMETRE, // rabbit or burrow, when beside the maze
    LABEL = 24 * MILLIMETRE,  // and the words next to it
    MOST_TILE = 24 * MILLIMETRE,
    ROOMY_TILE = 7 * MILLIMETRE,     // from here on the figures stand in the maze itself
    FLOWERING_TILE = 3 * MILLIMETRE, // below this a blossom would be a speck
    OUTLINED_TILE = 2 * MILLIMETRE,  // below this a hedge is a plain line
    GARDEN_LEFT = 22 * MILLIMETRE,
    GARDEN_HEIGHT = 7 * MILLIMETRE,
    MOST_NAME = 40, // bytes, so that wide characters count for more
};

// What stands in the maze. Sizes are in percent of a tile.
enum {
    MARK_PERCENT = 130,
    LEAST_MARK = 250,
    BLOSSOM_PERCENT = 90,
    ROOMY_BLOSSOM_PERCENT = 55,
    TILES_PER_BLOSSOM = 6,
    ROOMY_TILES_PER_BLOSSOM = 2,
};

// The words. A label is a mark and a word, measured from its left end on the baseline.
enum {
    TITLE_FONT = 720,
    LABEL_FONT = 480,
    SMALL_FONT = 380,
    TITLE_BASELINE = HEADER - 6 * MILLIMETRE,
    NAME_LINE = 60 * MILLIMETRE,
    NAME_LINE_STROKE = 20,
    NAME_GAP = 2 * MILLIMETRE,
    LABEL_GAP = MILLIMETRE,       // on the right of a figure
    LABEL_SLACK = 3 * MILLIMETRE, // what the words leave empty of LABEL
    LABEL_MARK = 450,
    LABEL_MARK_LEFT = 250,
    LABEL_MARK_RISE = 170,
    LABEL_WORD_LEFT = 6 * MILLIMETRE,
};

// As SVG spells them, with lengths in tiles.
#define HEDGE_DARK "#2c6a34"
#define HEDGE_FRONT "#63ad52"
#define HEDGE_TOP "#a9dd82"
#define HEDGE_OUTLINE_WIDTH ".56"
#define HEDGE_WIDTH ".42"
#define HEDGE_TOP_WIDTH ".38"
#define HEDGE_FOOT_DROP ".07"
#define HEDGE_TOP_DROP "-.02"
#define ROUTE_COLOUR "#ee7420"
#define ROUTE_WIDTH ".26"
#define TINY_ROUTE_WIDTH ".7"

typedef struct {
    const Maze *maze;
    Point page;
    Point corner, size; // of the maze
    int32_t tile;       // rounded down
} Layout;

static bool is_low(const Maze *maze, Point tile)
{
    return 2 * tile.y >= maze->height;
}

// Centres the maze, leaving `above` and `below` free for figures.
static Layout fit(const Maze *maze, int32_t above, int32_t below)
{
    const bool is_wide = 3 * maze->width > 4 * maze->height; // wider than 4 to 3
    const Point page = is_wide ? (Point){PAGE_LONG, PAGE_SHORT} : (Point){PAGE_SHORT, PAGE_LONG};
    const int32_t room = page.y - HEADER - FOOTER - above - below;
    const int32_t by_height = (int32_t)((int64_t)room * maze->width / maze->height);
    const int32_t most = int_clamp(MOST_TILE * maze->width, 1, page.x - 2 * PADDING);
    const int32_t width = int_clamp(by_height, 1, most);
    const int32_t height =
        int_clamp((int32_t)((int64_t)width * maze->height / maze->width), 1, room);
    return (Layout){.maze = maze,
                    .page = page,
                    .corner = {(page.x - width) / 2, HEADER + above + (room - height) / 2},
                    .size = {width, height},
                    .tile = width / maze->width};
}

static Layout lay_out(const Maze *maze)
{
    const Layout full = fit(maze, 0, 0);
    const int32_t low = is_low(maze, maze->start) + is_low(maze, maze->exit);
    return full.tile >= ROOMY_TILE ? full : fit(maze, low < 2 ? FIGURE : 0, low > 0 ? FIGURE : 0);
}

static Point middle_of(const Layout *layout, Point tile)
{
    return (Point){layout->corner.x + layout->size.x * (2 * tile.x + 1) / (2 * layout->maze->width),
                   layout->corner.y +
                       layout->size.y * (2 * tile.y + 1) / (2 * layout->maze->height)};
}

static void place(Sink sink, const char *id, Point middle, int32_t size)
{
    sink_format(sink, "<use xlink:href='#%s' transform='translate(%d %d) scale(%d.%02d)'/>\n", id,
                middle.x, middle.y, size / ART_SIDE, size % ART_SIDE);
}

static void write_hedge_layer(Sink sink, const char *drop, const char *colour, const char *width)
{
    sink_format(sink,
                "<use xlink:href='#hedges' y='%s' fill='%s' stroke='%s' stroke-width='%s'/>\n",
                drop, colour, colour, width);
}

// A maze always gets the same ones. None is white, which would pass for a gap.
static void write_blossoms(Sink sink, const Layout *layout)
{
    static const char *const KINDS[] = {"violet", "rose", "leaves", "leaves", "leaves"};
    const Maze *maze = layout->maze;
    const bool is_roomy = layout->tile >= ROOMY_TILE;
    const uint32_t tiles_for_each = is_roomy ? ROOMY_TILES_PER_BLOSSOM : TILES_PER_BLOSSOM;
    const int32_t size = layout->tile * (is_roomy ? ROOMY_BLOSSOM_PERCENT : BLOSSOM_PERCENT) / 100;
    Random random = random_start(maze_hash(maze));
    for (int32_t y = 0; y < maze->height; y++) {
        for (int32_t x = 0; x < maze->width; x++) {
            const uint32_t kind = random_below(&random, tiles_for_each * (uint32_t)COUNT_OF(KINDS));
            if (kind < COUNT_OF(KINDS) && maze_is_wall(maze, x, y)) {
                place(sink, KINDS[kind], middle_of(layout, (Point){x, y}), size);
            }
        }
    }
}

static void write_maze(Sink sink, const Layout *layout, const Route *solution)
{
    sink_format(sink,
                "<svg x='%d' y='%d' width='%d' height='%d' viewBox='-.5 -.5 %d %d' "
                "stroke-linecap='round' stroke-linejoin='round'>\n",
                layout->corner.x, layout->corner.y, layout->size.x, layout->size.y,
                layout->maze->width, layout->maze->height);
    const bool is_outlined = layout->tile >= OUTLINED_TILE;
    sink_format(sink, "<g fill='%s' stroke='%s' stroke-width='%s'><g id='hedges'>\n", HEDGE_DARK,
                HEDGE_DARK, is_outlined ? HEDGE_OUTLINE_WIDTH : HEDGE_WIDTH);
    worksheet_write_hedges(sink, layout->maze);
    sink_print(sink, "</g></g>\n");
    if (is_outlined) {
        // The same lines again, each over the last: the foot, the front and the sunlit top.
        write_hedge_layer(sink, HEDGE_FOOT_DROP, HEDGE_DARK, HEDGE_OUTLINE_WIDTH);
        write_hedge_layer(sink, HEDGE_FOOT_DROP, HEDGE_FRONT, HEDGE_WIDTH);
        write_hedge_layer(sink, HEDGE_TOP_DROP, HEDGE_TOP, HEDGE_TOP_WIDTH);
    }
    if (solution) {
        sink_format(sink, "<g id='solution' fill='none' stroke='%s' stroke-width='%s'>\n",
                    ROUTE_COLOUR, is_outlined ? ROUTE_WIDTH : TINY_ROUTE_WIDTH);
        worksheet_write_route(sink, solution);
        sink_print(sink, "</g>\n");
    }
    sink_print(sink, "</svg>\n");
}

// Above or below the maze, as near its mark as there is room, with a label towards the middle.
static void write_figure(Sink sink, const Layout *layout, Point tile, int32_t x, bool is_rabbit)
{
    const int32_t y = is_low(layout->maze, tile) ? layout->corner.y + layout->size.y + FIGURE / 2
                                                 : layout->corner.y - FIGURE / 2;
    place(sink, is_rabbit ? "rabbit" : "burrow", (Point){x, y}, FIGURE - MILLIMETRE);
    const bool is_right = 2 * x <= layout->page.x;
    const int32_t reach = is_rabbit ? FIGURE / 3 : FIGURE / 2; // the rabbit is narrow
    const int32_t left = is_right ? x + reach + LABEL_GAP : x - reach - LABEL + LABEL_SLACK;
    const int32_t line = y + FIGURE / 3;
    place(sink, is_rabbit ? "start" : "exit",
          (Point){left + LABEL_MARK_LEFT, line - LABEL_MARK_RISE}, LABEL_MARK);
    sink_format(sink, "<text x='%d' y='%d' font-size='%d'>%s</text>\n", left + LABEL_WORD_LEFT,
                line, LABEL_FONT, is_rabbit ? "Start" : "Home");
}

static void write_figures_beside(Sink sink, const Layout *layout)
{
    const Maze *maze = layout->maze;
    const int32_t left = PADDING + FIGURE / 2;
    const int32_t right = layout->page.x - left;
    int32_t rabbit = int_clamp(middle_of(layout, maze->start).x, left, right);
    int32_t burrow = int_clamp(middle_of(layout, maze->exit).x, left, right);
    if (is_low(maze, maze->start) == is_low(maze, maze->exit) &&
        abs(rabbit - burrow) < FIGURE + 2 * LABEL) {
        const bool rabbit_leads = rabbit <= burrow;
        rabbit = rabbit_leads ? left : right;
        burrow = rabbit_leads ? right : left;
    }
    write_figure(sink, layout, maze->start, rabbit, true);
    write_figure(sink, layout, maze->exit, burrow, false);
}

static void write_ends(Sink sink, const Layout *layout)
{
    const Maze *maze = layout->maze;
    const bool is_roomy = layout->tile >= ROOMY_TILE;
    const int32_t size = int_clamp(layout->tile * MARK_PERCENT / 100, LEAST_MARK, INT32_MAX);
    for (int32_t y = 0; y < maze->height; y++) {
        const uint8_t *row = &maze->tiles[maze_index(maze, 0, y)];
        for (int32_t x = 0; x < maze->width; x++) {
            if (row[x] == TILE_EXIT) {
                place(sink, is_roomy ? "burrow" : "exit", middle_of(layout, (Point){x, y}), size);
            }
        }
    }
    place(sink, is_roomy ? "rabbit" : "start", middle_of(layout, maze->start), size);
    if (!is_roomy) {
        write_figures_beside(sink, layout);
    }
}

// Whatever the name holds, it stays text and the file stays XML.
static void write_name(Sink sink, const char *name)
{
    Text rest = text_from(name);
    while (rest.size > 0 && rest.bytes - name < MOST_NAME) {
        const char *bytes = rest.bytes;
        const uint32_t character = text_next_character(&rest);
        if (character < ' ' || (character >= CHARACTER_MALFORMED && character <= 0xFFFF)) {
            sink_print(sink, "?");
        } else if (character == '<' || character == '>' || character == '&') {
            sink_format(sink, "&#%u;", character);
        } else {
            sink_write(sink, bytes, (size_t)(rest.bytes - bytes));
        }
    }
    sink_print(sink, rest.size > 0 ? "..." : "");
}

static void write_words(Sink sink, Point page, const Course *course, const Route *solution,
                        const char *name)
{
    const int32_t right = page.x - PADDING;
    const int32_t bottom = page.y - PADDING;
    sink_format(sink, "<text x='%d' y='%d' font-size='%d'>%s</text>\n", PADDING, TITLE_BASELINE,
                TITLE_FONT, solution ? "The way home" : "Help the rabbit home!");
    sink_format(sink, "<g font-size='%d'>\n<text x='%d' y='%d' text-anchor='end'>", SMALL_FONT,
                solution ? right : right - NAME_LINE - NAME_GAP, TITLE_BASELINE);
    if (solution) {
        sink_format(sink, "%u steps</text>\n", solution->steps);
    } else {
        sink_format(sink, "Name</text>\n<path d='M%d %dh-%d' stroke='%s' stroke-width='%d'/>\n",
                    right, TITLE_BASELINE, NAME_LINE, WORKSHEET_INK, NAME_LINE_STROKE);
    }
    sink_format(sink, "<text x='%d' y='%d'>Warren</text>\n", PADDING, bottom);
    sink_format(sink, "<text x='%d' y='%d' text-anchor='end'>", right, bottom);
    if (course->generated) {
        char code[CODE_CAPACITY];
        code_write(code, &course->recipe);
        sink_format(sink, "Maze code: %s", code);
    } else {
        write_name(sink, name);
    }
    sink_print(sink, "</text>\n</g>\n");
}

void worksheet_write(Sink sink, const Course *course, const Route *solution, const char *name)
{
    const Layout layout = lay_out(&course->maze);
    const Point page = layout.page;
    sink_format(sink,
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                "<svg xmlns=\"http://www.w3.org/2000/svg\" "
                "xmlns:xlink=\"http://www.w3.org/1999/xlink\" width=\"%dmm\" height=\"%dmm\" "
                "viewBox=\"0 0 %d %d\">\n<title>A maze from Warren</title>\n"
                "<style>@page { size: %s; margin: 10mm }</style>\n<defs>\n",
                page.x / MILLIMETRE, page.y / MILLIMETRE, page.x, page.y,
                page.x > page.y ? "landscape" : "portrait");
    worksheet_write_art(sink);
    sink_print(sink, "</defs>\n<rect width='100%' height='100%' fill='#fff'/>\n"
                     "<g font-family='Quicksand, Nunito, Trebuchet MS, sans-serif' "
                     "font-weight='bold' fill='" WORKSHEET_INK "'>\n");
    write_words(sink, page, course, solution, name);
    write_maze(sink, &layout, solution);
    if (layout.tile >= FLOWERING_TILE) {
        write_blossoms(sink, &layout);
    }
    write_ends(sink, &layout);
    place(sink, "garden", (Point){GARDEN_LEFT, page.y - PADDING}, GARDEN_HEIGHT);
    sink_print(sink, "</g>\n</svg>\n");
}
