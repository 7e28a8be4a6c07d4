// What one tile of a maze can be: wall, floor, an exit, or floor with an item on it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { KEY_KINDS = 4, TUNNEL_KINDS = 6 };

// Hashes and saves store these numbers: add new ones at the end.
typedef enum {
    TILE_WALL,
    TILE_FLOOR,
    TILE_EXIT,
    TILE_CARROT,
    TILE_MUD,
    TILE_ICE,
    TILE_KEY, // this and the next two are each the first of their kinds
    TILE_GATE = TILE_KEY + KEY_KINDS,
    TILE_TUNNEL = TILE_GATE + KEY_KINDS,
    TILE_COUNT = TILE_TUNNEL + TUNNEL_KINDS
} Tile;

// Bit n stands for Tile n.
typedef uint32_t TileSet;

static inline bool tile_is_item(Tile tile)
{
    return tile > TILE_EXIT;
}

// TILE_KEY for a key of any kind, and so on. Other tiles are their own family.
static inline Tile tile_family(Tile tile)
{
    if (tile >= TILE_GATE) {
        return tile >= TILE_TUNNEL ? TILE_TUNNEL : TILE_GATE;
    }
    return tile >= TILE_KEY ? TILE_KEY : tile;
}

// Which key, gate or tunnel it is, from 0. A key opens the gates of its own kind.
static inline int32_t tile_kind(Tile tile)
{
    return (int32_t)tile - (int32_t)tile_family(tile);
}

// The bit that a key adds to a set of keys, or 0 for any other tile.
static inline uint8_t tile_key_bit(Tile tile)
{
    return tile_family(tile) == TILE_KEY ? (uint8_t)(1U << tile_kind(tile)) : 0;
}

// What stops a rabbit that holds `keys`, a bit for each kind.
static inline TileSet tiles_solid(uint8_t keys, bool exit_shut)
{
    const TileSet missing = ~(TileSet)keys & ((1U << KEY_KINDS) - 1);
    return 1U << TILE_WALL | (TileSet)exit_shut << TILE_EXIT | missing << TILE_GATE;
}

static inline bool tile_is_in(Tile tile, TileSet set)
{
    return set >> tile & 1;
}
