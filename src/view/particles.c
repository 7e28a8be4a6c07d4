#include "view/particles.h"

#include "view/scatter.h"

enum { CONFETTI_COUNT = 48, SPARKLE_COUNT = 5 };

static const double AIR_DRAG = 0.978;
static const double FULL_TURN = 6.283185307179586;

static const AnimStep DUST_STEPS[] = {{0, 5}, {1, 6}, {2, 7}, {3, 7}, {4, 8}, {5, 8}};
static const AnimStep SPIN_STEPS[] = {{0, 9}, {1, 9}, {2, 9}, {3, 9}};
static const AnimStep SPARKLE_STEPS[] = {{0, 7}, {1, 8}, {2, 12}, {3, 10}, {4, 10}};

static const AnimDef DUST = {SPRITE_DUST_0, ANIM_STEPS(DUST_STEPS), .loops = false};
static const AnimDef SPLASH = {SPRITE_SPLASH_0, ANIM_STEPS(DUST_STEPS), .loops = false};
static const AnimDef SPARKLE = {SPRITE_SPARKLE_0, ANIM_STEPS(SPARKLE_STEPS), .loops = false};
static const AnimDef CONFETTI[] = {
    {SPRITE_CONFETTI_0, ANIM_STEPS(SPIN_STEPS), .loops = true},
    {SPRITE_CONFETTI_4, ANIM_STEPS(SPIN_STEPS), .loops = true},
    {SPRITE_CONFETTI_8, ANIM_STEPS(SPIN_STEPS), .loops = true},
    {SPRITE_CONFETTI_12, ANIM_STEPS(SPIN_STEPS), .loops = true},
};

static double draw_between(Particles *particles, double low, double high)
{
    return scatter_between(scatter(0, 0, ++particles->draws), low, high);
}

static void add(Particles *particles, Particle particle)
{
    if (particles->count < PARTICLES_MAX) {
        particles->items[particles->count++] = particle;
    }
}

void particles_add_dust(Particles *particles, Vec position)
{
    position.x += draw_between(particles, -4, 4);
    add(particles, (Particle){.anim = {particles->muddy ? &SPLASH : &DUST, .position = position,
                                       .depth = position.y - 1},
                              .velocity = {0, -0.1},
                              .lifetime = anim_duration(&DUST)});
}

void particles_add_confetti(Particles *particles, Vec position)
{
    for (uint32_t i = 0; i < CONFETTI_COUNT; i++) {
        const double sideways = draw_between(particles, -3.6, 3.6);
        const double upward = draw_between(particles, 0.6, 4.6);
        const double lifetime = draw_between(particles, 170, 330);
        add(particles, (Particle){.anim = {&CONFETTI[i % COUNT_OF(CONFETTI)], .ticks = i,
                                           .position = position, .depth = DEPTH_AIR},
                                  .velocity = {sideways, -upward},
                                  .gravity = 0.022,
                                  .lifetime = (uint32_t)lifetime});
    }
}

void particles_add_sparkles(Particles *particles, Vec position)
{
    for (uint32_t i = 0; i < SPARKLE_COUNT; i++) {
        const double angle = (i + draw_between(particles, 0, 0.6)) * FULL_TURN / SPARKLE_COUNT;
        add(particles, (Particle){.anim = {&SPARKLE, .position = position, .depth = DEPTH_AIR},
                                  .velocity = {1.3 * SDL_cos(angle), 1.3 * SDL_sin(angle)},
                                  .lifetime = anim_duration(&SPARKLE)});
    }
}

void particles_add_glint(Particles *particles, Vec position)
{
    const Vec place = {position.x, position.y - draw_between(particles, 0, 28)};
    add(particles, (Particle){.anim = {&SPARKLE, .position = place, .depth = position.y - 1},
                              .lifetime = anim_duration(&SPARKLE)});
}

void particles_tick(Particles *particles)
{
    size_t kept = 0;
    for (size_t i = 0; i < particles->count; i++) {
        Particle particle = particles->items[i];
        particle.anim.position = vec_add(particle.anim.position, particle.velocity);
        particle.velocity.x *= AIR_DRAG;
        particle.velocity.y = particle.velocity.y * AIR_DRAG + particle.gravity;
        if (++particle.anim.ticks < particle.lifetime) {
            particles->items[kept++] = particle;
        }
    }
    particles->count = kept;
}

void particles_show(const Particles *particles, AnimList *list, double blend)
{
    for (size_t i = 0; i < particles->count; i++) {
        Anim anim = particles->items[i].anim;
        const Vec next = vec_add(anim.position, particles->items[i].velocity);
        anim.position = vec_mix(anim.position, next, blend);
        anim_list_add(list, anim);
    }
}
