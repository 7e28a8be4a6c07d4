"""The maze sheet. Each look becomes maze-<name>@<scale>x.png, with the same layout."""

import math
from collections.abc import Callable
from functools import partial
from random import Random

from . import autumn, hedge, spring, summer, winter
from .looks import CONTRAST, Look, Season
from .palette import WHITE
from .shapes import blade, box, oval
from .sprite import Bounds, Sprite, frames
from .svg import fill, inked, mix, place

# Nothing is trimmed, since every look must have the same layout.
PIECE = (0, 0, 64, 64)
HEDGE_DECOR = (0, -22, 64, 54)
GROUND_DECOR = (6, 8, 58, 56)

LOOKS: dict[str, Callable[[], Season]] = {
    "spring": spring.season, "summer": summer.season, "autumn": autumn.season,
    "winter": winter.season, "contrast": partial(spring.season, CONTRAST)}


def _speckles(look: Look, seed: int) -> str:
    random = Random(seed)
    dark, darker = mix(look.floor, look.grit, 0.2), mix(look.floor, look.grit, 0.5)
    light = mix(look.floor, WHITE, 0.35)
    return "".join(fill(oval(random.uniform(10, 54), random.uniform(12, 52), size, size * 0.65),
                        colour)
                   for size, colour in ((2, dark), (1.3, darker), (2.2, light), (1.4, dark)))


def path_patch(look: Look, mask: int) -> str:
    """The path's tiles, with a wavy edge that the lawn's blades grow over."""
    data = ""
    tufts = ""
    for x, y in hedge.QUADRANTS:
        if not hedge.covers(mask, x, y):
            continue
        upright, level = not hedge.covers(mask, -x, y), not hedge.covers(mask, x, -y)
        left, right = sorted((x * (5 if upright else -1), x * 70))
        top, bottom = sorted((y * (5 if level else -1), y * 70))
        data += box(left, top, right, bottom, 11 if upright and level else 0)
        for along in (19, 32, 45) if upright and level else (6, 19, 32, 45):
            radius = 9 + math.cos(along) * 1.2
            data += oval(x * along, y * 9, radius + 2, radius - 1.5) if level else ""
            data += oval(x * 9, y * along, radius - 1.5, radius + 2) if upright else ""
        if level:
            tufts += "".join(blade(x * 20 + step * 2.6, 2 if y < 0 else -1, 8 - abs(step),
                                   step * 3, 2.6) for step in (-1, 0, 1))
        if upright and not level:
            tufts += "".join(blade(x * -7 + step * 2.6, y * 14 + 3, 8 - abs(step), step * 3, 2.6)
                             for step in (-1, 0, 1))
    if look.plain:
        return place(fill(data, look.floor), 32, 32)
    if look.snowy:
        return place(inked(data, look.floor, mix(look.floor, WHITE, 0.45), 1.8), 32, 32)
    return place(inked(data, look.floor, look.lawn.shade, 1.5)
                 + fill(tufts, mix(look.lawn.shade, look.lawn.line, 0.5)), 32, 32)


def sprites(name: str) -> list[Sprite]:
    season = LOOKS[name]()
    look = season.look

    def decor(stem: str, drawings: list[str], bounds: Bounds) -> list[Sprite]:
        return frames(stem, ("" if look.plain else svg for svg in drawings), bounds, exact=True)

    litter = [_speckles(look, index) + svg for index, svg in enumerate(season.path_decor)]
    return [
        *(Sprite(f"HEDGE_{variant * 16 + mask}", season.wall(mask, variant), PIECE, True, mask + 1)
          for variant in range(3) for mask in range(16)),
        *frames("HEDGE_SHADOW", (hedge.shadow(look, mask) for mask in range(16)), PIECE, True),
        *decor("HEDGE_DECOR", season.wall_decor, HEDGE_DECOR),
        *decor("PATH_DECOR", litter, GROUND_DECOR),
        *decor("GRASS_DECOR", season.grass_decor, GROUND_DECOR),
        *frames("PATH_PATCH", (path_patch(look, mask) for mask in range(16)), PIECE, exact=True),
        Sprite("BURROW", season.home, (-74, -104, 76, 18), exact=True),
        Sprite("BURROW_HOLE", season.hole, (-30, -30, 30, 22), exact=True),
    ]
