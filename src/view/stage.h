// One maze on screen: scenery, rabbit, effects, camera and maps. It follows a Level tick by tick
// and never changes it.
#pragma once

#include "view/actor.h"
#include "view/map.h"
#include "view/scenery.h"
#include "warren/level.h"

enum { STAGE_HINT_TILES = 10, STAGE_HINT_TICKS = 4 * TICKS_PER_SECOND };

typedef enum { MINIMAP_WHOLE, MINIMAP_EXPLORED, MINIMAP_OFF } MinimapMode;

typedef enum { ENDING_NOT_YET, ENDING_HOPPING, ENDING_DIVING, ENDING_HOME } Ending;

// Its parts point at each other, so a stage stays where it was opened.
typedef struct {
    Level level; // as of the last tick
    Trail trail;
    Scenery scenery;
    Backdrop *backdrop; // borrowed from the view
    Map minimap, big_map;
    MinimapMode minimap_mode;
    bool big_map_open;

    Actor rabbit;
    Actor ghost;
    bool has_ghost;
    Particles particles;
    Point hint[STAGE_HINT_TILES];
    size_t hint_length;
    uint32_t hint_ticks;
    Sprite wanted;         // what would open the gate or the exit that the rabbit ran into
    uint32_t wanted_ticks; // left, to show that
    uint32_t ticks;

    Ending ending;
    Vec previous_focus,
        focus; // what the camera follows: the rabbit, but for tunnels and the ending
} Stage;

// The stage must be zeroed or open. Opening it again starts afresh.
void stage_open(Stage *stage, View *view, const Level *level, MinimapMode minimap_mode);
// The same in the middle of a run, with all that it has left behind. Returns the run at that tick.
Playback stage_open_at(Stage *stage, View *view, const Run *run, uint32_t ticks,
                       MinimapMode minimap_mode);
// On to the next maze of a run, with the maps as they were.
void stage_cut_to(Stage *stage, View *view, const Level *level);
void stage_close(Stage *stage);
void stage_set_minimap(Stage *stage, MinimapMode mode);

// Call after each tick of the level, and go on calling after stage_end().
void stage_tick(Stage *stage, const Level *level, TickInput input, LevelEvents events);
// Sends the rabbit home.
void stage_end(Stage *stage);
// NULL takes the ghost away.
void stage_tick_ghost(Stage *stage, const Level *level, TickInput input);
void stage_show_hint(Stage *stage, const Point *tiles, size_t count);

// Where the rabbit goes in at the end.
Vec stage_home(const Stage *stage);

// The camera keeps rabbit and exit clear of `hud`, which is in a corner of the screen.
void stage_draw(const Stage *stage, View *view, Rect hud, double blend);
// Where on the page the rabbit's home is.
Vec stage_door_on_page(const Stage *stage, const View *view, Rect hud);
