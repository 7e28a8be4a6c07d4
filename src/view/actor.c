#include "view/actor.h"

#include <math.h>

#include "view/tiles.h"

enum { LANDING_TICK = 32, SLIDING_TICK = 34, FEET_BELOW_CENTRE = 6 };

static const double HOP_HOME_SPEED = 2.5; // pixels a tick

// Push off, rise, hang, fall, land, crouch.
static const AnimStep HOP_STEPS[] = {{0, 4}, {1, 5}, {2, 6}, {3, 7},
                                     {4, 5}, {5, 5}, {6, 5}, {7, 5}};
static const uint8_t HOP_SHADOWS[] = {0, 1, 2, 2, 2, 1, 0, 0};
// Breathe, blink, breathe, twitch an ear, blink twice.
static const AnimStep IDLE_STEPS[] = {
    {0, 80}, {1, 50}, {0, 30}, {2, 4}, {3, 9}, {2, 4},  {0, 60}, {1, 60},
    {0, 40}, {4, 9},  {5, 9},  {4, 9}, {5, 9}, {0, 70}, {1, 60}, {0, 30},
    {2, 4},  {3, 8},  {0, 16}, {2, 4}, {3, 8}, {2, 4},  {0, 40}, {1, 60},
};
static const AnimStep CHEER_STEPS[] = {{0, 14}, {1, 9}, {2, 10}, {3, 14}, {4, 10}, {5, 10}};
static const AnimStep DIVE_STEPS[] = {{0, 8}, {1, 7}, {2, 7}, {3, 7}, {4, 8}, {5, 12}};

// The right side is the left, flipped.
static const AnimDef HOPS[FACING_COUNT] = {
    [FACING_DOWN] = {SPRITE_RABBIT_DOWN_HOP_0, ANIM_STEPS(HOP_STEPS), .loops = true},
    [FACING_UP] = {SPRITE_RABBIT_UP_HOP_0, ANIM_STEPS(HOP_STEPS), .loops = true},
    [FACING_LEFT] = {SPRITE_RABBIT_SIDE_HOP_0, ANIM_STEPS(HOP_STEPS), .loops = true},
    [FACING_RIGHT] = {SPRITE_RABBIT_SIDE_HOP_0, ANIM_STEPS(HOP_STEPS), .loops = true},
};
static const AnimDef IDLES[FACING_COUNT] = {
    [FACING_DOWN] = {SPRITE_RABBIT_DOWN_IDLE_0, ANIM_STEPS(IDLE_STEPS), .loops = true},
    [FACING_UP] = {SPRITE_RABBIT_UP_IDLE_0, ANIM_STEPS(IDLE_STEPS), .loops = true},
    [FACING_LEFT] = {SPRITE_RABBIT_SIDE_IDLE_0, ANIM_STEPS(IDLE_STEPS), .loops = true},
    [FACING_RIGHT] = {SPRITE_RABBIT_SIDE_IDLE_0, ANIM_STEPS(IDLE_STEPS), .loops = true},
};
static const AnimDef CHEER = {SPRITE_RABBIT_CHEER_0, ANIM_STEPS(CHEER_STEPS), .loops = true};
static const AnimDef DIVE = {SPRITE_RABBIT_DIVE_0, ANIM_STEPS(DIVE_STEPS), .loops = false};

Actor actor_at(Vec position)
{
    return (Actor){.previous = position, .position = position};
}

static Anim current_anim(const Actor *actor)
{
    const AnimDef *const defs[] = {[POSE_IDLE] = &IDLES[actor->facing],
                                   [POSE_HOP] = &HOPS[actor->facing],
                                   [POSE_CHEER] = &CHEER,
                                   [POSE_DIVE] = &DIVE};
    return (Anim){.def = defs[actor->pose],
                  .ticks = actor->pose_ticks,
                  .hidden = actor->hidden,
                  .flipped = actor->facing == FACING_RIGHT,
                  .faded = actor->ghostly};
}

static void take_pose(Actor *actor, Pose pose)
{
    actor->pose_ticks = pose == actor->pose ? actor->pose_ticks + 1 : 0;
    actor->pose = pose;
}

static Facing turn(Facing facing, Point heading, Vec motion)
{
    // Of two held directions, it faces the one that a wall leaves it.
    if (heading.x != 0 && heading.y != 0 && (motion.x == 0) != (motion.y == 0)) {
        heading = motion.x == 0 ? (Point){0, heading.y} : (Point){heading.x, 0};
    }
    const Facing vertical = heading.y < 0 ? FACING_UP : FACING_DOWN;
    if (heading.y != 0 && (heading.x == 0 || facing == vertical)) {
        return vertical;
    }
    return heading.x == 0 ? facing : (heading.x < 0 ? FACING_LEFT : FACING_RIGHT);
}

void actor_tick(Actor *actor, Vec position, Point heading, Particles *dust)
{
    const Vec motion = {position.x - actor->position.x, position.y - actor->position.y};
    actor->previous = actor->position;
    actor->position = position;
    actor->facing = turn(actor->facing, heading, motion);

    const uint32_t hop_ticks = anim_duration(HOPS);
    if (motion.x != 0 || motion.y != 0) {
        take_pose(actor, POSE_HOP);
        actor->pose_ticks %= hop_ticks;
    } else if (actor->pose == POSE_HOP && actor->pose_ticks + 1 < hop_ticks) {
        // It has no inertia, so it must not hang in the air either: come down at once.
        actor->pose_ticks = SDL_max(actor->pose_ticks + 1, LANDING_TICK);
    } else {
        take_pose(actor, POSE_IDLE);
    }
    if (dust && actor->pose == POSE_HOP && actor->pose_ticks % LANDING_TICK == 0) {
        particles_add_dust(dust, vec_add(position, (Vec){-4 * motion.x, -4 * motion.y}));
    }
}

// It comes up as it went down, backwards.
static void follow_trip(Actor *actor, Trip trip, Vec position)
{
    const bool rising = trip.ticks >= TRIP_RISING_TICKS;
    const double depth = rising
                             ? (double)(TRIP_TICKS - trip.ticks) / (TRIP_TICKS - TRIP_RISING_TICKS)
                             : (double)trip.ticks / TRIP_DIVED_TICKS;
    actor->previous = rising ? position : actor->position;
    actor->position = position;
    actor->pose = POSE_DIVE;
    actor->pose_ticks = (uint32_t)(depth * anim_duration(&DIVE));
    actor->hidden = depth > 1;
}

void actor_follow(Actor *actor, const Level *level, TickInput input, Particles *dust)
{
    const Vec position = world_position(level->position);
    actor->hidden = false;
    if (level->trip.active) {
        follow_trip(actor, level->trip, position);
    } else if (level->slide.active) {
        actor_tick(actor, position, point_step((Point){0, 0}, level->slide.way), NULL);
        actor->pose = POSE_HOP;
        actor->pose_ticks = SLIDING_TICK;
    } else {
        actor_tick(actor, position, input_heading(input), dust);
    }
}

bool actor_hop_to(Actor *actor, Vec goal, Particles *dust)
{
    const Vec way = {goal.x - actor->position.x, goal.y - actor->position.y};
    const double distance = hypot(way.x, way.y);
    const Point heading =
        fabs(way.x) > fabs(way.y) ? (Point){way.x < 0 ? -1 : 1, 0} : (Point){0, way.y < 0 ? -1 : 1};
    const bool arrives = distance <= HOP_HOME_SPEED;
    actor_tick(actor, arrives ? goal : vec_mix(actor->position, goal, HOP_HOME_SPEED / distance),
               heading, dust);
    return arrives;
}

bool actor_perform(Actor *actor, Pose pose)
{
    actor->previous = actor->position;
    take_pose(actor, pose);
    const Anim anim = current_anim(actor);
    return anim_is_over(&anim);
}

bool actor_lands(const Actor *actor)
{
    return actor->pose == POSE_HOP && actor->pose_ticks == LANDING_TICK;
}

uint32_t actor_cheer_ticks(void)
{
    return anim_duration(&CHEER);
}

Vec actor_position(const Actor *actor, double blend)
{
    return vec_mix(actor->previous, actor->position, blend);
}

void actor_show(const Actor *actor, AnimList *list, double blend)
{
    Anim anim = current_anim(actor);
    anim.position = actor_position(actor, blend);
    anim.depth = anim.position.y;
    anim.position.y += FEET_BELOW_CENTRE;
    anim_list_add(list, anim);
    if (!actor->hidden && !actor->ghostly && actor->pose != POSE_DIVE) {
        const uint32_t height = actor->pose == POSE_HOP ? HOP_SHADOWS[anim_frame(&anim)] : 0;
        anim_list_add_still(list, (AnimEntry){.sprite = sprite_frame(SPRITE_SHADOW_0, height),
                                              .position = anim.position,
                                              .depth = DEPTH_GROUND});
    }
}
