"""Keys with their gates, and tunnels. Whatever belongs together shares a shape and a colour."""

import re

from .flora import carrot
from .palette import (BARK, CREAM, GROUND_SHADOW, HOLE, KEY_TONES, LILAC, ORANGE, PALE_WOOD, PINK,
                      SILVER, TEAL, WHITE, WOOD)
from .shapes import box, heart, oval, pair, polar, polygon, puff
from .svg import Tone, both_sides, cel, clip, cord, fill, inked, line, place

SLATE = Tone("#a9a6b2", "#878394", "#cfccd4", "#494358")
# All of these reach about 10 from their middle.
KEY_SHAPES = (
    heart(0, 0.6, 10.5),
    polygon([(-10, -6.5), (-4.6, -1.6), (0, -10), (4.6, -1.6), (10, -6.5), (7.6, 7.6),
             (-7.6, 7.6)]),
    "M1 -10A7.4 7.4 0 1 0 9.6 3A10 10 0 1 1 1 -10Z",
    oval(0, -5.2, 4.9) + oval(-5.6, 2.8, 4.9) + oval(5.6, 2.8, 4.9) + oval(0, 0, 3)
    + polygon([(0, 0), (2.4, 10.5), (-2.4, 10.5)]),
)
TUNNEL_MARKS = (
    (oval(0, 0, 8.6), Tone("#3468ee", "#274cc0", "#93b6ff", "#1a2668")),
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


def _lock(kind: int) -> str:
    keyhole = fill(oval(0, -1, 1.7) + polygon([(0, -2), (1.5, 3.6), (-1.5, 3.6)]), HOLE)
    return place(cel(KEY_SHAPES[kind], KEY_TONES[kind], 1.6, 1.2, 1)
                 + place(keyhole, *((-5, 2.4) if kind == 2 else (0, 0.4))), scale=1.16)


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


def _gateway(reach: float, knob: Tone) -> str:
    """Two posts, `reach` from the middle, and the hoop between them."""
    hoop = f"M{-reach} -24C{-reach} -50 {reach} -50 {reach} -24"
    return cord(hoop, WOOD.light, WOOD.line, 3.6, 1.2) + both_sides(_post(reach, 18, 40, knob))


def _shut_gate(reach: float, tone: Tone, emblem: str) -> str:
    """It faces the player whichever way the path runs: edge on, it would be a mere stick."""
    plate = cel(oval(0, 0, 16.5), Tone(CREAM, PALE_WOOD.base, WHITE, tone.line), 1.6, width=1.4)
    pickets = "".join(_picket(step * reach * 0.34, 15, 50 - step * step * 2.2, tone)
                      for step in range(-2, 3))
    rails = cord(f"M{-reach} -15H{reach}M{-reach} 8H{reach}", PALE_WOOD.base, WOOD.line, 3.6, 1.1)
    return (fill(box(-reach - 3, 11, reach + 4, 23, 5), GROUND_SHADOW, 0.22)
            + _haloed(pickets + rails + _gateway(reach, tone)) + place(plate + emblem, 0, -5))


def gate(reach: float, kind: int) -> str:
    return _shut_gate(reach, KEY_TONES[kind], _lock(kind))


def carrot_gate(reach: float) -> str:
    return _shut_gate(reach, ORANGE, place(carrot(), 0, 0, 32, 0.66))


def open_gate(reach: float) -> str:
    """The same gateway, with its two leaves thrown wide."""
    paint = Tone(CREAM, PALE_WOOD.base, WHITE, WOOD.line)
    pickets = "".join(_picket(step * 8.4, 13 + step * 2, 29 + step * 4.5, paint)
                      for step in (1, 2, 3))
    rails = cord("M0 -10L28 -12M0 7L28 13", WOOD.light, WOOD.line, 2.6, 1)
    swung = place(pickets + rails, reach + 1.5, scale=0.6, scale_y=1)
    return (both_sides(fill(oval(reach + 7, 19, 14, 3.5), GROUND_SHADOW, 0.2))
            + _haloed(both_sides(swung) + _gateway(reach, PALE_WOOD)))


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
