// The adventure's levels are files, which anyone can edit. Its speedruns are of the mazes with
// these hashes and no others, so a replay needs no file to be verified.
#include <assert.h>

#include "run_parts.h"

typedef struct {
    uint64_t hash;
    bool lantern;
} Pin;

// A change here needs a new CATEGORY_VERSION.
static const Pin PINS[ADVENTURE_LEVELS] = {
    {UINT64_C(0x02FD92E977D838CD), false}, // first-hop
    {UINT64_C(0xB29B6962D9C2A58B), false}, // egg
    {UINT64_C(0xDDC34567525E939A), false}, // big-carrot
    {UINT64_C(0xE8B15BE057E97486), false}, // heart
    {UINT64_C(0x6D3BCB68BD9D8D11), false}, // butterfly
    {UINT64_C(0x7BEB8CB7EC198E25), false}, // flower
    {UINT64_C(0x19A77862DCE71B94), false}, // garden-gate
    {UINT64_C(0x4BFA23BA95D2E281), false}, // two-gardens
    {UINT64_C(0x8FBDDB336BBA98DD), false}, // old-key
    {UINT64_C(0xC5579CFF76AD406B), false}, // four-fields
    {UINT64_C(0xC25A852CFA4A02E3), false}, // farmhouse
    {UINT64_C(0x009B54ED9DB4D976), false}, // sun
    {UINT64_C(0xDDB04FB213D64739), false}, // down-the-hole
    {UINT64_C(0xD722EFFA19945627), false}, // molehills
    {UINT64_C(0x76C01DF9C9EECC62), false}, // toadstool
    {UINT64_C(0x10EB2483D56F0717), false}, // acorn
    {UINT64_C(0x839D498F8388CBE7), false}, // badgers-sett
    {UINT64_C(0xB06096B88029ABE9), false}, // maple-leaf
    {UINT64_C(0x564285536599DEFF), false}, // first-frost
    {UINT64_C(0xE628B9495975C8F5), false}, // frozen-ponds
    {UINT64_C(0xF542486F4E269E9E), false}, // snowman
    {UINT64_C(0x8425D5C3AA3B7995), false}, // fir-tree
    {UINT64_C(0xCA14C7E1BD459C87), true},  // lantern-walk
    {UINT64_C(0x43FD2D293C984696), true},  // snowflake
};

bool category_check_level(int32_t index, uint64_t hash, Error *error)
{
    assert(index >= 0 && index < ADVENTURE_LEVELS);
    return hash == PINS[index].hash ||
           error_set(error, "maze %d is not the adventure's own level %d", index + 1, index + 1);
}

Run *category_create_adventure(RunPlan plan, Course courses[ADVENTURE_LEVELS], Error *error)
{
    assert(category_is_adventure(plan.category));
    for (int32_t i = 0; i < ADVENTURE_LEVELS; i++) {
        if (!category_check_level(i, maze_hash(&courses[i].maze), error)) {
            courses_destroy(courses, ADVENTURE_LEVELS);
            return NULL;
        }
        courses[i].maze.lantern = PINS[i].lantern; // the dark is part of the race
    }
    return run_create(plan, courses, ADVENTURE_LEVELS, error);
}
