"""The items sheet: what the rabbit picks up, opens and crosses, and what drifts through the air."""

from . import locks, surfaces
from .flora import carrot, maple_leaf, snowflake, veined_leaf
from .palette import (BLUE, EYE, GOLD, GROUND_SHADOW, LAMPLIGHT, LEAF, OCHRE, ORANGE, PARCHMENT,
                      PINK, RED, RUST, WHITE)
from .shapes import box, leaf, oval, star, twinkle
from .sprite import Sprite, around, frames, map_marks
from .svg import both_sides, cel, fill, glow, inked, line, place

TILE = (0, 0, 64, 64)
# From the middle of a gate to its posts: out to the hedges, or clear of a rabbit beside it.
ACROSS_REACH, ALONG_REACH = 28, 24


def bobbing_carrot(frame: int) -> str:
    lift = (0, 1.5, 3, 1.5)[frame]
    glint = inked(twinkle(-11, -14, (2.5, 4, 5.5, 4)[frame], 0.25), WHITE, GOLD.shade, 0.6)
    return (fill(oval(-2, 12, 11 - lift * 0.7, 3.6 - lift * 0.2), GROUND_SHADOW, 0.22)
            + place(carrot(), 0, -8 - lift, 26 + (0, 2, 0, -2)[frame], 0.92) + glint)


def tumble(drawing: str) -> list[str]:
    return [place(drawing, 0, 0, turn, squash, 1)
            for turn, squash in ((-30, 1), (15, 0.75), (65, 0.45), (20, 0.8))]


def flutter(spread: float) -> str:
    wings = (cel(oval(3.6, 3, 3.2), BLUE, 0.8, width=0.7)
             + cel("M0 0C1 -6 6 -9 8 -6C10 -2 5 1 0 0Z", BLUE, 1, width=0.7)
             + fill(oval(5.4, -4, 1.3), WHITE))
    return place(place(both_sides(wings), scale=spread, scale_y=1)
                 + line("M0 -3V4", EYE, 1.8) + line("M-2 -7L0 -3L2 -7", EYE, 0.6),
                 turn=-25, scale=0.9)


def lantern() -> str:
    glass = cel("M-4.4 -5H4.4Q7.6 1 4.4 7H-4.4Q-7.6 1 -4.4 -5Z",
                GOLD._replace(base=LAMPLIGHT, shade=GOLD.base), 1.4, width=0.9)
    return (glow(0, 1, 14, LAMPLIGHT) + line(oval(0, -9, 3.6), RED.line, 1.3) + glass
            + fill(leaf(0, 5.4, 9, 0, 0.45), ORANGE.base) + fill(leaf(0, 5, 5.4, 0, 0.45), WHITE)
            + cel("M-5.6 -4.6Q0 -12 5.6 -4.6Z" + box(-5.6, 6.6, 5.6, 9.6, 1), RED, 1, width=0.9))


def map_carrot() -> str:
    return place(inked(leaf(0, -2, 5, -25) + leaf(0, -2, 5, 25), LEAF.base, LEAF.line, 0.8)
                 + inked("M-2.8 -2Q0 -4 2.8 -2Q2 3 0 6.4Q-2 3 -2.8 -2Z", ORANGE.base, ORANGE.line,
                         0.9), turn=35)


def sprites() -> list[Sprite]:
    kinds, pairs = range(len(locks.KEY_SHAPES)), range(len(locks.TUNNEL_MARKS))
    petal = cel("M0 5C-6 1 -4 -6 -1.4 -5L0 -3.4L1.4 -5C4 -6 6 1 0 5Z",
                PINK._replace(base=PINK.light, shade=PINK.base, line=PINK.shade), 1.4, width=0.6)
    leaves = tumble(maple_leaf(0, 0, 8, 0, RUST)) + tumble(veined_leaf(0, 7, 14, 0, OCHRE))
    small_star = star(0, 0.7, 8, 4.2)
    return [
        *frames("CARROT", map(bobbing_carrot, range(4)), around(40)),
        *frames("KEY", map(locks.key, kinds), around(32)),
        *frames("GATE_ACROSS", (locks.gate(ACROSS_REACH, kind) for kind in kinds), around(56)),
        *frames("GATE_ALONG", (locks.gate(ALONG_REACH, kind) for kind in kinds), around(56)),
        Sprite("GATE_CARROT", locks.carrot_gate(ACROSS_REACH), around(56)),
        Sprite("GATE_ACROSS_OPEN", locks.open_gate(ACROSS_REACH), around(56)),
        Sprite("GATE_ALONG_OPEN", locks.open_gate(ALONG_REACH), around(56)),
        *frames("TUNNEL", map(locks.tunnel, pairs), around(40)),
        *frames("MUD_PATCH", map(surfaces.mud_patch, range(16)), TILE, exact=True),
        *frames("ICE_PATCH", map(surfaces.ice_patch, range(16)), TILE, exact=True),
        *frames("MUD_DECOR", surfaces.mud_decor(), TILE),
        *frames("ICE_DECOR", surfaces.ice_decor(), TILE),
        *frames("SPLASH", map(surfaces.splash, range(6)), around(28)),
        *map_marks("MAP_CARROT", [map_carrot()]),
        *map_marks("MAP_KEY", map(locks.map_key, kinds)),
        *map_marks("MAP_GATE", map(locks.map_gate, kinds)),
        *map_marks("MAP_TUNNEL", map(locks.map_tunnel, pairs)),
        *frames("PETAL", tumble(petal), around(10)),
        *frames("LEAF", leaves, around(10)),
        *frames("SNOWFLAKE", (snowflake(0, 0, 5.5, turn) for turn in (0, 15, 30, 45)), around(10)),
        *frames("FLUTTER", map(flutter, (1, 0.7, 0.3, 0.7)), around(11)),
        Sprite("LANTERN", lantern(), around(18)),
        Sprite("STAR_SMALL", cel(small_star, GOLD, 1.4, 1, 1.1), around(12)),
        Sprite("STAR_SMALL_EMPTY", inked(small_star, PARCHMENT.shade, "#96774f", 1.1), around(12)),
    ]
