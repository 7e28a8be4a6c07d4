"""Keys with their gates, and tunnels. Whatever belongs together shares a shape and a colour."""

import re

from .palette import (BARK, CREAM, GROUND_SHADOW, HOLE, KEY_TONES, LILAC, ORANGE, PALE_WOOD, PINK,
                      SILVER, TEAL, WHITE, WOOD)
from .shapes import box, heart, oval, pair, polar, polygon, puff, star
from .svg import Tone, both_sides, cel, clip, cord, fill, inked, line, place

SLATE = Tone("#a9a6b2", "#878394", "#cfccd4", "#494358")
# All of these reach about 10 from their middle.
KEY_SHAPES = (
    heart(0, 0.6, 10.5),
    star(0, 0.8, 11.5, 5.8),
    "M1 -10A7.4 7.4 0 1 0 9.6 3A10 10 0 1 1 1 -10Z",
    oval(0, -5.2, 4.9) + oval(-5.6, 2.8, 4.9) + oval(5.6, 2.8, 4.9) + oval(0, 0, 3)
    + polygon([(0, 0), (2.4, 10.5), (-2.4, 10.5)]),
)
TUNNEL_MARKS = (
    (oval(0, 0, 8.6), ORANGE),
    (polygon([(0, -10), (10, 7.5), (-10, 7.5)]), TEAL),
    (box(-7.6, -7.6, 7.6, 7.6, 1), LILAC._replace(base="#ab7cf0", shade="#8558d1")),
    (polygon([(0, -11), (8.6, 0), (0, 11), (-8.6, 0)]), PINK._replace(base="#ff8fbe")),
    (box(-9.5, -3.4, 9.5, 3.4, 1) + box(-3.4, -9.5, 3.4, 9.5, 1),
     Tone("#c3e83f", "#93bf2c", "#ecffa0", "#44591a")),
    (polygon([(-9.5, -8.5), (0, -2.6), (9.5, -8.5), (9.5, 8.5), (0, 2.6), (-9.5, 8.5)]),
     SILVER._replace(base=WHITE)),
)


def key(kind: int) -> str:
    tone, bow = KEY_TONES[kind], KEY_SHAPES[kind]
    shaft = box(-2.3, -2, 2.3, 21, 2) + box(0, 15.5, 8.5, 19.5, 1) + box(0, 9, 7, 12.6, 1)

    def posed(lower: str, upper: str) -> str:
        return place(lower, 1, 0, -32) + place(upper, -4.4, -8, -12, 1.08)

    return (posed(line(shaft, WHITE, 5.6), line(bow, WHITE, 5.4))
            + posed(cel(shaft, tone, 1.4, 1), cel(bow, tone, 2, 1.6)))


def _plate(kind: int) -> str:
    tone, shape = KEY_TONES[kind], KEY_SHAPES[kind]
    keyhole = fill(oval(0, -1, 1.7) + polygon([(0, -2), (1.5, 3.6), (-1.5, 3.6)]), HOLE)
    return (cel(oval(0, 0, 16.5), Tone(CREAM, PALE_WOOD.base, WHITE, tone.line), 1.6, width=1.4)
            + place(cel(shape, tone, 1.6, 1.2, 1)
                    + place(keyhole, *((-5, 2.4) if kind == 2 else (0, 0.4))), scale=1.16))


def _post(x: float, y: float, height: float, knob: Tone = PALE_WOOD) -> str:
    return place(cel(box(-4.5, -height, 4.5, 0, 2), WOOD, 2.6, 1.4)
                 + cel(oval(0, -height - 2, 4.8), knob, 1.5, 1.2), x, y)


def _picket(x: float, y: float, height: float, tone: Tone) -> str:
    shape = polygon([(-4, 0), (-4, 4 - height), (0, -height), (4, 4 - height), (4, 0)])
    return place(cel(shape, tone, 2.2, 1.4, 1.1), x, y)


def _haloed(drawing: str) -> str:
    """A white edge, like a key's, sets a gate off from walls of its own colour."""
    white = re.sub(r'(fill|stroke)="#\w+"', rf'\1="{WHITE}"', drawing)
    return "".join(place(white, *polar(1.5, turn)) for turn in range(0, 360, 45)) + drawing


def gate_across(kind: int) -> str:
    tone = KEY_TONES[kind]
    pickets = "".join(_picket(x, 15, 47 - x * x / 42, tone) for x in (-19, -9.5, 0, 9.5, 19))
    rails = cord("M-26 -14H26M-26 7H26", PALE_WOOD.base, WOOD.line, 3.6, 1.1)
    return (fill(box(-31, 11, 32, 23, 5), GROUND_SHADOW, 0.22)
            + _haloed(pickets + rails + _post(-28, 18, 42, tone) + _post(28, 18, 42, tone))
            + place(_plate(kind), 0, -5))


def gate_along(kind: int) -> str:
    """It stands a little askew, so that its pickets show."""
    tone = KEY_TONES[kind]
    pickets = "".join(_picket(step * 6.6, 6 + step * 6, 41, tone) for step in range(-2, 3))
    return (fill("M-22 -18L-8 -22L30 22L14 26Z", GROUND_SHADOW, 0.22)
            + _haloed(_post(-18, -13, 31, tone) + pickets + _post(19, 24, 30, tone))
            + place(_plate(kind), 0, -11, scale=0.9))


def gate_across_open() -> str:
    swung = "".join(_picket(24 + step * 0.8, 8 - step * 7, 17, PALE_WOOD) for step in (2, 1, 0))
    return both_sides(fill(oval(27, 18, 7, 3), GROUND_SHADOW, 0.2) + swung + _post(28, 18, 18))


def gate_along_open() -> str:
    def swung(x: float, y: float) -> str:
        return (cord(f"M{x} {y - 6}h{-x * 2.6}", WOOD.base, WOOD.line, 2.4, 1)
                + "".join(_picket(x * step, y, 14, PALE_WOOD) for step in (0.15, -0.7, -1.55))
                + _post(x, y + 1, 13))

    return swung(-12, -23) + swung(12, 27)


def tunnel(twin: int) -> str:
    """A shaft with a stone kerb, where the way out has a bank of earth."""
    mark, tone = TUNNEL_MARKS[twin]
    mouth = oval(0, -0.5, 17, 11.5)
    joints = "".join(f"M0 0L{pair(polar(32, turn))}" for turn in range(18, 360, 36))
    kerb = cel(puff(0, 0, 26, 18.5, 10, 2, 1.1), SLATE, 2.6, 1.4, 1.3,
               place(line(joints, SLATE.line, 1), scale_y=0.75))
    depths = fill(oval(0, 3, 16, 10), "#4a2d28") + fill(oval(0, 6, 14, 9), HOLE)
    shaft = cord(mouth, tone.base, tone.line, 6.4) + fill(mouth, BARK.shade) + clip(mouth, depths)
    sign = line(mark, WHITE, 6.4) + cel(mark, tone, 2, 1.4, 1.5)
    return (fill(oval(1.5, 0, 29, 20), GROUND_SHADOW, 0.2) + place(kerb + shaft, 0, -3)
            + place(sign, 0, -20, scale=0.95))


def map_key(kind: int) -> str:
    tone = KEY_TONES[kind]
    return place(inked(KEY_SHAPES[kind], tone.base, tone.line, 2), scale=0.52)


def map_gate(kind: int) -> str:
    tone = KEY_TONES[kind]
    return (inked(box(-5.5, -5.5, 5.5, 5.5, 1), tone.shade, tone.line)
            + place(fill(KEY_SHAPES[kind], WHITE), scale=0.42))


def map_tunnel(twin: int) -> str:
    mark, tone = TUNNEL_MARKS[twin]
    return fill(oval(0, 0, 6.8), HOLE) + place(fill(mark, tone.base), scale=0.46)
