"""The colours of each look of the maze, and what a season draws in them."""

from collections.abc import Callable
from typing import NamedTuple

from .palette import (AMBER, EARTH, FIR, GRASS_AUTUMN, GRASS_SUMMER, GRASS_WINTER, GROUND_SHADOW,
                      LAWN, PATH, PATH_AUTUMN, PATH_CONTRAST, PATH_SUMMER, PATH_WINTER)
from .svg import Tone


class Look(NamedTuple):
    top: Tone  # a hedge's top face; its line goes round the whole hedge
    front: Tone
    floor: str
    lawn: Tone
    shadow: str
    shadow_opacity: float
    plain: bool = False  # no leaves and no decor
    snowy: bool = False  # no blades of grass along the path
    grit: str = EARTH.base  # tints the path's speckles


class Season(NamedTuple):
    look: Look
    wall: Callable[[int, int], str]  # the piece for a mask and a variant
    wall_decor: list[str]
    path_decor: list[str]
    grass_decor: list[str]
    home: str
    hole: str


SPRING = Look(
    top=Tone("#55a847", "#429443", "#8ed05c", "#1f4d31"),
    front=Tone("#2f7640", "#25603a", "#3d8945", "#1f4d31"),
    floor=PATH, lawn=LAWN, shadow=GROUND_SHADOW, shadow_opacity=0.2)

SUMMER = Look(
    top=Tone("#6c9f30", "#4c802c", "#b9d44e", "#2c471c"),
    front=Tone("#557f29", "#2f5222", "#8fb53a", "#2c471c"),
    floor=PATH_SUMMER, lawn=Tone(GRASS_SUMMER, "#b9c255", "#e2e17c", "#8fa23c"),
    shadow="#a85a14", shadow_opacity=0.26)

AUTUMN = Look(
    top=AMBER._replace(line="#4d1d1b"),
    front=Tone("#7d3226", "#55231f", "#9c4429", "#4d1d1b"),
    floor=PATH_AUTUMN, lawn=Tone(GRASS_AUTUMN, "#a8a357", "#d0c878", "#878442"),
    shadow="#6b2c1a", shadow_opacity=0.22)

WINTER = Look(
    top=FIR, front=Tone("#1c3f56", "#18324d", FIR.base, FIR.line),
    floor=PATH_WINTER, lawn=Tone(GRASS_WINTER, "#8a8ccb", "#aeafe3", "#6c6fb4"),
    shadow="#35307f", shadow_opacity=0.24, snowy=True, grit="#7679c4")

CONTRAST = Look(
    top=Tone("#14211a", "#14211a", "#ffe14d", "#050a07"),
    front=Tone("#050a07", "#050a07", "#050a07", "#050a07"),
    floor=PATH_CONTRAST, lawn=LAWN, shadow="#000000", shadow_opacity=0.08, plain=True)
