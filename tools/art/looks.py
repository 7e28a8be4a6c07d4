"""The looks of the maze sheet. Each becomes maze-<name>@<scale>x.png, with the same layout."""

from typing import NamedTuple

from .palette import GROUND_SHADOW, LAWN, PATH, PATH_CONTRAST
from .svg import Tone


class Look(NamedTuple):
    top: Tone  # a hedge's top face; its line goes round the whole hedge
    front: Tone
    floor: str
    lawn: Tone
    shadow: str
    shadow_opacity: float
    plain: bool = False  # no leaves and no decor


SPRING = Look(
    top=Tone("#55a847", "#429443", "#8ed05c", "#1f4d31"),
    front=Tone("#2f7640", "#25603a", "#3d8945", "#1f4d31"),
    floor=PATH, lawn=LAWN, shadow=GROUND_SHADOW, shadow_opacity=0.2)

CONTRAST = Look(
    top=Tone("#14211a", "#14211a", "#ffe14d", "#050a07"),
    front=Tone("#050a07", "#050a07", "#050a07", "#050a07"),
    floor=PATH_CONTRAST, lawn=LAWN, shadow="#000000", shadow_opacity=0.08, plain=True)

LOOKS = {"spring": SPRING, "contrast": CONTRAST}
