// Dust, confetti and sparkles: short animations that drift and then vanish.
#pragma once

#include "view/anim.h"

enum { PARTICLES_MAX = 96, CONFETTI_TICKS = 480 /* from a win until all has settled */ };

typedef struct {
    Anim anim;
    Vec velocity;   // pixels a tick
    double gravity; // added to the velocity each tick
    uint32_t lifetime;
} Particle;

// Zeroed, it is empty.
typedef struct {
    Particle items[PARTICLES_MAX];
    size_t count;
    bool muddy;     // what is kicked up
    uint32_t draws; // random numbers used so far
} Particles;

void particles_add_dust(Particles *particles, Vec position);
void particles_add_confetti(Particles *particles, Vec position);
void particles_add_sparkles(Particles *particles, Vec position);
// One that stays where it is, for the wake of a rabbit that has had a carrot.
void particles_add_glint(Particles *particles, Vec position);
void particles_tick(Particles *particles);
void particles_show(const Particles *particles, AnimList *list, double blend);
