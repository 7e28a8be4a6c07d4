// The rabbit as it is seen. The rules say where it is; this says which way it faces, where it is
// in its hop, and when it blinks.
#pragma once

#include "view/particles.h"
#include "warren/level.h"

typedef enum { FACING_DOWN, FACING_UP, FACING_LEFT, FACING_RIGHT, FACING_COUNT } Facing;

typedef enum { POSE_IDLE, POSE_HOP, POSE_CHEER, POSE_DIVE } Pose;

typedef struct {
    Vec previous, position; // its feet at the last two ticks
    Facing facing;
    Pose pose;
    uint32_t pose_ticks;
    bool hidden;
    bool ghostly;
} Actor;

Actor actor_at(Vec position);
// `heading` is what the player holds, which a wall may not allow. `dust` may be NULL.
void actor_tick(Actor *actor, Vec position, Point heading, Particles *dust);
// The same for the rabbit of a level, which may be sliding or in a tunnel.
void actor_follow(Actor *actor, const Level *level, TickInput input, Particles *dust);
// One tick of hopping to `goal` by itself. True once it is there.
bool actor_hop_to(Actor *actor, Vec goal, Particles *dust);
// One tick of cheering or diving, on the spot. True once a pose that ends has ended.
bool actor_perform(Actor *actor, Pose pose);
// True in the one tick of each hop when its feet come down.
bool actor_lands(const Actor *actor);
uint32_t actor_cheer_ticks(void);

Vec actor_position(const Actor *actor, double blend);
void actor_show(const Actor *actor, AnimList *list, double blend);
