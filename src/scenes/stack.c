#include "scenes/stack.h"

#include <assert.h>

#include "scenes/game.h"
#include "view/menu.h"

enum { FADE_TICKS = TICKS_PER_SECOND * 15 / 100 }; // each way

uint32_t scene_rest_of_menu(const void *self)
{
    const Menu *menu = self;
    return menu->hold_ticks > 0 ? REST_NONE : REST_FOR_EVER;
}

static void close_scene(Scene scene, Game *game)
{
    if (scene.self && scene.type->destroy) {
        scene.type->destroy(scene.self, game);
    }
    SDL_free(scene.self);
}

static size_t scenes_kept(const SceneStack *stack, ChangeKind kind)
{
    if (kind == CHANGE_PUSH) {
        return stack->count;
    }
    return kind == CHANGE_POP || kind == CHANGE_SWAP ? stack->count - 1 : 0;
}

static void apply(SceneStack *stack, Game *game, SceneChange change)
{
    for (const size_t kept = scenes_kept(stack, change.kind); stack->count > kept;) {
        close_scene(stack->scenes[--stack->count], game);
    }
    if (change.next.type) {
        assert(stack->count < STACK_CAPACITY);
        stack->scenes[stack->count++] = change.next;
    }
    game->needs_drawing = true;
    game->view.hotspot_count = 0;
    if (stack->count > 0) {
        const Scene top = stack->scenes[stack->count - 1];
        game_log(game, "scene: %s", top.type->name);
        if (top.type->enter) {
            top.type->enter(top.self, game, change.reply);
        }
    }
}

void stack_change(SceneStack *stack, Game *game, SceneChange change)
{
    if (change.kind == CHANGE_QUIT) {
        close_scene(stack->waiting.next, game);
        stack->waiting = scene_stay();
    }
    if (change.kind == CHANGE_NONE || (change.next.type && !change.next.self)) {
        return;
    }
    if (stack->waiting.kind != CHANGE_NONE) {
        close_scene(change.next, game);
    } else if (change.fades && stack->count > 0) {
        // The key that led out of one place must not start the clock in the next.
        input_forget_held(&game->input);
        stack->waiting = change;
    } else {
        apply(stack, game, change);
    }
}

static size_t lowest_seen(const SceneStack *stack)
{
    size_t index = stack->count - 1;
    while (index > 0 && stack->scenes[index].type->see_through) {
        index--;
    }
    return index;
}

void stack_tick(SceneStack *stack, Game *game, const Controls *controls)
{
    const bool fading_out = stack->waiting.kind != CHANGE_NONE;
    const size_t idle_end = fading_out ? stack->count : stack->count - 1;
    for (size_t i = lowest_seen(stack); i < idle_end; i++) {
        if (stack->scenes[i].type->tick_idly) {
            stack->scenes[i].type->tick_idly(stack->scenes[i].self);
        }
    }
    if (!fading_out) {
        const Scene top = stack->scenes[stack->count - 1];
        stack->darkness -= stack->darkness > 0;
        stack_change(stack, game, top.type->tick(top.self, game, controls));
    } else if (++stack->darkness >= FADE_TICKS) {
        const SceneChange change = stack->waiting;
        stack->waiting = scene_stay();
        apply(stack, game, change);
    }
}

void stack_draw(const SceneStack *stack, View *view, double blend)
{
    canvas_fit(&view->canvas);
    for (size_t i = lowest_seen(stack); i < stack->count; i++) {
        view->hotspot_count = 0;
        stack->scenes[i].type->draw(stack->scenes[i].self, view, blend);
    }
    if (stack->darkness > 0) {
        canvas_veil(&view->canvas, view->canvas.bounds, COLOUR_NIGHT,
                    (double)stack->darkness / FADE_TICKS);
    }
}

const SceneType *stack_top(const SceneStack *stack)
{
    return stack->scenes[stack->count - 1].type;
}

uint32_t stack_rest(const SceneStack *stack)
{
    const Scene top = stack->scenes[stack->count - 1];
    const bool fading = stack->darkness > 0 || stack->waiting.kind != CHANGE_NONE;
    return fading || !top.type->rest ? REST_NONE : top.type->rest(top.self);
}
