"""What the player works a menu with, and the pictures of a pad's controls."""

from .flora import carrot
from .palette import INK, LEAF, ORANGE, WHITE, WOOD
from .shapes import box, oval, polygon
from .sprite import Sprite, around
from .svg import Tone, cel, clip, fill, inked, line, place
from .ui_frames import KEY

TRACK_OFF = Tone("#dccba9", "#c2ac85", WHITE, "#82634a")
SLATE = Tone("#7d7488", "#5f566e", "#a79fb3", "#352d40")


def four_ways(name: str, upward: str, radius: int) -> list[Sprite]:
    return [Sprite(f"{name}_{way}", place(upward, turn=90 * index), around(radius))
            for index, way in enumerate(("UP", "RIGHT", "DOWN", "LEFT"))]


def rounded(data: str, tone: Tone, radius: float, width: float = 1.3) -> str:
    """An outlined polygon, grown by `radius` so that its corners are soft."""
    return (line(data, tone.line, 2 * (radius + width))
            + inked(data, tone.shade, tone.shade, radius)
            + place(inked(data, tone.base, tone.base, radius - 0.8), -0.3, -0.75))


def toggle(on: bool) -> str:
    """The knob's side and the mark beside it tell the state without colour."""
    tone = LEAF._replace(base=LEAF.shade, shade="#388540") if on else TRACK_OFF
    track = box(-25, -12, 25, 12, 12)
    mark = (line("M-17 0.5L-12.5 5L-5 -4", WHITE, 3) if on
            else line(oval(12, 0.5, 4.4), tone.line, 2.2))
    knob = cel(oval(13 if on else -13, -0.5, 12.5), KEY, 2.4, width=1.5)
    return (inked(track, tone.shade, tone.line, 1.5)
            + clip(track, place(fill(track, tone.base), 1, 2.6)) + mark + knob)


def _raised(data: str, depth: float = 2.6) -> str:
    """A pad's button, whose face is a little above the anchor."""
    top, foot = -1, depth - 1
    return (place(line(data, KEY.line, 3), 0, top)
            + place(inked(data, KEY.shade, KEY.line, 1.5), 0, foot)
            + place(fill(data, KEY.base), 0, top))


def dpad() -> str:
    cross = box(-8.5, -23, 8.5, 23, 4) + box(-23, -8.5, 23, 8.5, 4)
    arrow = inked(polygon([(0, -18), (3.4, -13.5), (-3.4, -13.5)]), INK, INK, 0.8)
    arrows = "".join(place(arrow, 0, -1, 90 * step) for step in range(4))
    return _raised(cross, 3.4) + arrows + fill(oval(0, -1, 3.8), "#eadfc6")


def stick() -> str:
    arrow = inked(polygon([(0, -21.4), (3, -18), (-3, -18)]), INK, INK, 0.7)
    arrows = "".join(place(arrow, 0, -1, 90 * step) for step in range(4))
    return (_raised(oval(0, 0, 24.5)) + arrows + fill(oval(0.8, 1.4, 14), KEY.shade)
            + cel(oval(0, -1.5, 12.5), SLATE, 2.4, 1.4)
            + cel(oval(0, -2, 7), SLATE._replace(line=SLATE.light), -2, width=0.8))


def sprites() -> list[Sprite]:
    button = _raised(oval(0, 0, 13.8))
    start = line("M-5.5 -5.5H5.5M-5.5 -1H5.5M-5.5 3.5H5.5", INK, 2)
    back = line(box(-6.5, -6.5, 2, 0.5, 1), INK, 1.7) + inked(box(-1.4, -2.2, 5.8, 3.8, 0.4),
                                                              KEY.base, INK, 1.7)
    chevron = rounded(polygon([(-4, 0), (3, -6), (3, 6)]), ORANGE._replace(line=WOOD.line), 2.2)
    drawings = {
        "POINTER_0": place(carrot(), -3, 0, -90, 0.95),
        "CHEVRON": chevron,
        "TOGGLE_ON": toggle(True),
        "TOGGLE_OFF": toggle(False),
        "PAD_BUTTON": button,
        "PAD_DPAD": dpad(),
        "PAD_STICK": stick(),
        "PAD_START": button + start,
        "PAD_BACK": button + back,
    }
    return [*(Sprite(name, svg, around(40)) for name, svg in drawings.items()),
            *four_ways("GLYPH", line("M0 6V-5.5M-5 -1L0 -6L5 -1", INK, 2.6), 10)]
