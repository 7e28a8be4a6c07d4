// An outing is a run that is being played, with all that goes with one whatever its rules: real
// time, saving, pausing and restarting. The maze scene and the classic scene each have one.
#pragma once

#include "scenes/game.h"
#include "scenes/scene.h"

typedef struct {
    Run *run; // owned
    RunMode mode;
    int32_t level;              // of the adventure, or NO_LEVEL
    uint32_t star_ticks, stars; // that level's time for a star, and the Star bits of a finished run
    Run *rival;                 // owned; a replay to race against, or NULL
    bool is_replay;             // the run is finished, and only to be watched
    char name[RECORDS_NAME_CAPACITY]; // of the maze's file, or empty
    uint32_t shortest_steps;

    PreparedRun *prepared;  // owned, until the records take it
    bool followed;          // by the records
    Microseconds started;   // real time at the first move of this sitting, or 0
    Microseconds last_tick; // real time at the last tick, or at the end of a later pause
    uint64_t earlier_wall;  // milliseconds, from before it was continued
    uint32_t restart_ticks; // for which the restart button has been held
    BestTimes best;         // from before this attempt; known once it is finished
} Outing;

// Call on entering the scene. Whatever took the player away from it counts as a pause.
void outing_enter(Outing *outing, Game *game);
// A run in progress stays saved, to be offered at the next launch. `game` may be NULL before
// outing_enter().
void outing_destroy(Outing *outing, Game *game);

const Course *outing_course(const Outing *outing);
bool outing_is_speedrun(const Outing *outing);
// Whether there is enough to lose that giving it up should take a long hold.
bool outing_is_deep(const Outing *outing);

// Call first in each tick. If this is true, push the pause scene and do no more.
bool outing_pauses(Outing *outing, Game *game, const Controls *controls);
bool outing_wants_restart(Outing *outing, Game *game, const Controls *controls);
// True if it has other mazes now.
bool outing_restart(Outing *outing, Game *game, Reply reply);
// Call after each tick of the run.
void outing_ticked(Outing *outing, Game *game);
void outing_finish(Outing *outing, Game *game);

void outing_copy_code(const Outing *outing, Game *game);
