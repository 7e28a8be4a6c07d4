"""The meadow's sky and trees, and its strips, which repeat sideways."""

import math
from random import Random

from .flora import berry, daisy, flower, stalk, stone, tuft, tulip
from .hedge import clump
from .looks import SPRING
from .palette import (BARK, CREAM, EARTH, GOLD, GRASS, GRASS_SHADOW, HOLE, LAWN, LEAF, LILAC, PATH,
                      PINK, RED, WHITE)
from .shapes import Point, blade, blob, box, leaf, oval, polar, polygon, puff
from .svg import Tone, both_sides, cel, clip, fill, inked, line, mix, place, tiled

HILLS_WIDTH = 640
HEDGE_WIDTH = 256
PATH_WIDTH = 320
FRONT_WIDTH = 320
LOW_LEAVES = Tone("#3b8742", "#2c703d", "#5aa84c", LEAF.line)


def sun() -> str:
    tone = Tone("#ffe066", "#ffc93f", "#fff4b0", "#e89a2c")
    rays = "".join(leaf(*polar(30, turn), 27 if turn % 60 else 22, turn, 0.36)
                   for turn in range(0, 360, 30))
    face = (both_sides(line("M8 -2q5 -7 10 0", GOLD.line, 2.2)
                       + fill(oval(21, 7, 5.5, 3.6), "#ffa66b"))
            + line("M-8 8q8 9 16 0", GOLD.line, 2.2))
    return (inked(rays, "#ffd54d", "#f0ad38", 1.1)
            + cel(oval(0, 0, 35), tone, 4, 3, 1.4, place(face, turn=-8)))


def cloud(kind: int) -> str:
    billows = (((-56, 8, 17), (-28, -4, 25), (8, -12, 30), (40, 2, 22), (64, 11, 14)),
               ((-40, 7, 14), (-15, -6, 23), (18, -1, 19), (42, 9, 12)),
               ((-25, 5, 11), (-3, -4, 17), (22, 4, 12)))[kind]
    (left, y, radius), right = billows[0], billows[-1][0]
    shape = "".join(oval(*billow) for billow in billows) + box(left, 0, right, y + radius)
    folds = "".join(f"M{x - size * 0.7} {y + size * 0.3}q{size * 0.5} {size * 0.55} {size * 1.2} "
                    f"{size * 0.2}" for x, y, size in billows[1:-1:2])
    tone = Tone(WHITE, "#dcecfa", WHITE, "#8fbbe3")
    return cel(shape, tone, 6, width=1.2, inside=line(folds, tone.shade, 2))


def foliage(left: int, top: int, right: int, bottom: int, tone: Tone, radius: float = 13) -> str:
    """Clumps of leaves over an area, the upper ones overlapping the lower."""
    random = Random(left * top)
    step = round(radius * 1.75)
    rows = enumerate(range(bottom, top, -round(radius * 1.3)))
    return "".join(clump(x + random.uniform(-4, 4), y + random.uniform(-3, 3),
                         radius * random.uniform(0.85, 1.1), tone, random.randrange(999))
                   for row, y in rows for x in range(left + row % 2 * step // 2, right, step))


def tree(blossom: bool) -> str:
    """An apple tree, or a cherry tree in flower."""
    tone = (Tone("#fbbfd0", "#f09db8", "#ffe9ef", "#a14d6e") if blossom
            else Tone("#69b94c", "#4c9f45", "#a5de68", LEAF.line))
    trunk = ("M-24 0Q-12 -12 -13 -48Q-14 -78 -46 -112L-32 -120Q-12 -98 0 -84"
             "Q16 -98 32 -124L46 -116Q15 -78 14 -48Q13 -12 26 0Z")
    grain = (line("M-6 -34q-1 -10 -2 -20M7 -40v-10M-14 -86l-8 -9", BARK.shade, 1.5)
             + inked(oval(1, -64, 4, 6), HOLE, BARK.light, 1.4))
    drawing = cel(trunk, BARK, 6, 3, 1.6, grain)
    far = tone._replace(base=tone.shade, shade=mix(tone.shade, tone.line, 0.25))
    drawing += cel(puff(0, -138, 66, 34, 12, 3), far, 5, width=1.6)
    boughs = ((0, -194, 52, 36), (-50, -146, 42, 36), (50, -150, 42, 36), (0, -156, 46, 32))
    drawing += line("".join(puff(*bough, 11, bough[1]) for bough in boughs), tone.line, 3.2)
    for x, y, rx, ry in boughs:
        shape = puff(x, y, rx, ry, 11, y)
        leaves = clip(shape, foliage(x - rx + 12, y - ry + 8, x + rx, y + ry - 12, tone, 14),
                      (-3, -8))
        drawing += cel(shape, tone._replace(line=far.shade), 8, 4, 0.6, leaves)
    for x, y in ((-66, -150), (-38, -128), (-28, -196), (10, -212), (30, -184), (-8, -160),
                 (22, -140), (68, -158), (54, -128)):
        drawing += (flower(x, y, 6.5, PINK._replace(base=WHITE, line=tone.shade)) if blossom
                    else line(f"M{x} {y - 5}l1.5 -4", BARK.line, 1.4) + berry(x, y, 6))
    return drawing


def _wave(x: float, width: int, *harmonics: tuple[int, float, float]) -> float:
    """A sum of sines, each as cycles, height and phase, that repeats with the strip."""
    return sum(height * math.sin(2 * math.pi * cycles * x / width + phase)
               for cycles, height, phase in harmonics)


def _far_tree(x: float, y: float, size: float, tone: Tone) -> str:
    crown = cel(puff(0, -14, 8, 9, 7, round(x)), tone, 3, 0, 0.7)
    return place(line("M0 2V-8", tone.line, 2) + crown, x, y, scale=size)


def _cottage() -> str:
    walls = Tone(CREAM, "#e8dcc4", WHITE, "#8f9a86")
    roof = Tone("#e8917c", "#d27a6c", WHITE, "#a8726a")
    return (cel(box(4, -22, 8, -12), walls, 1, width=0.7)
            + cel(box(-11, -11, 11, 1), walls, 1.5, width=0.7)
            + cel("M-14 -10L-8 -19H8L14 -10Z", roof, 1.5, width=0.7)
            + fill(box(-6.5, -6.5, -2, 1, 1), roof.line) + fill(box(2, -7, 7, -3), "#8fbbe3"))


def _fields() -> str:
    """A patchwork of crops, with a hedgerow along each side."""
    drawing = ""
    for left, width, colour in ((40, 84, "#d9e592"), (124, 70, "#98d18c"), (330, 96, "#e9e49a")):
        sides = [f"M{x} -95q-8 35 -52 75" for x in range(left, left + width + 1, width // 7)]
        plot = f"M{left} -95h{width}q-8 35 -52 75h{-width}q44 -40 52 -75Z"
        drawing += (fill(plot, colour) + line("".join(sides), mix(colour, "#6aa64b", 0.2), 1.4)
                    + line(plot, "#7dbd80", 2.4))
    return drawing


def _hill(level: float, harmonics: tuple[tuple[int, float, float], ...], colour: str,
          woods: tuple[Point, ...] = (), crops: str = "") -> str:
    """A range of hills; `woods` holds the x and the size of each tree on its ridge."""
    def ridge(x: float) -> float:
        return level + _wave(x, HILLS_WIDTH, *harmonics)

    edge = mix(colour, "#2f7f70", 0.3)
    wood = Tone(mix(colour, "#3f9f5c", 0.55), mix(colour, "#2f8556", 0.7), colour,
                mix(edge, LEAF.line, 0.4))
    shape = polygon([*((x, ridge(x)) for x in range(-20, HILLS_WIDTH + 24, 4)),
                     (HILLS_WIDTH + 20, 20), (-20, 20)])
    return (cel(shape, Tone(colour, colour, mix(colour, CREAM, 0.3), edge), 0, 5, 1, crops)
            + "".join(_far_tree(x, ridge(x) + 5, size, wood) for x, size in woods))


def hills() -> str:
    return (_hill(-86, ((2, 11, 0.9), (3, 7, 2.2), (5, 3, 0)), "#a3d2dc")
            + _hill(-62, ((1, 8, 3.4), (2, 10, 3.6)), "#addc9a",
                    ((186, 0.7), (200, 0.9), (338, 0.9), (354, 0.7), (502, 0.8), (545, 0.9)),
                    _fields())
            + place(_cottage(), 524, -50)
            + _hill(-30, ((1, 5, 0.5), (3, 6, 1.1)), GRASS, ((92, 1.2), (114, 0.9), (300, 1.1))))


def hedge() -> str:
    random = Random(4)
    shape = box(-40, -58, HEDGE_WIDTH + 40, -8)
    bumps = [(x, random.uniform(-2, 2), random.uniform(13, 16)) for x in range(0, HEDGE_WIDTH, 16)]
    for shift in (-HEDGE_WIDTH, 0, HEDGE_WIDTH):
        shape += "".join(oval(x + shift, -8 + y / 2, 9.5, 8) for x, y, _ in bumps)
        shape += "".join(oval(x + shift, -56 + y, size + 4, size) for x, y, size in bumps[::2])
    middle = Tone("#489a45", "#37823f", "#74be54", LEAF.line)
    leaves = fill(box(-40, -80, HEDGE_WIDTH + 40, 4), SPRING.front.shade)
    for row, (y, tone) in enumerate(((-15, LOW_LEAVES), (-29, middle), (-43, SPRING.top),
                                     (-60, SPRING.top))):
        leaves += tiled("".join(
            clump((step + row / 2) * HEDGE_WIDTH / 12, y + random.uniform(-3, 3),
                  random.uniform(13.5, 15.5), tone, row * 12 + step)
            for step in range(12)), HEDGE_WIDTH)
    ink = SPRING.top.line
    blooms = (daisy(30, -48, 6, ink) + daisy(43, -39, 4.4, ink) + flower(112, -30, 5.4)
              + flower(150, -54, 5.6) + flower(161, -45, 4.2) + daisy(218, -33, 5.4, ink)
              + berry(84, -55, 2.8) + berry(90, -53, 2.8) + berry(86, -49, 2.8))
    grass = "".join(tuft(x, 5, 11, LAWN.line, x) for x in (22, 75, 131, 170, 232))
    return (place(fill(shape, GRASS_SHADOW, 0.18), 4, 8) + line(shape, ink, 3.6)
            + fill(shape, SPRING.top.light) + clip(shape, clip(shape, leaves, (1.5, 3.5)))
            + blooms + grass)


def path() -> str:
    def edge(x: float, side: int) -> float:
        return side * 39 + _wave(x, PATH_WIDTH, (1, 2.6, side), (3, 1.6, side * 2), (7, 0.7, 0))

    span = range(-12, PATH_WIDTH + 16, 4)
    shape = polygon([(x, edge(x, -1)) for x in span] + [(x, edge(x, 1)) for x in reversed(span)])
    dark = mix(PATH, EARTH.base, 0.2)
    random = Random(2)
    marks = (fill(blob(90, 12, 34, 7, 1) + blob(240, -12, 28, 6, 2), mix(PATH, WHITE, 0.2))
             + line("M30 -14q9 -2 18 0M150 20q8 -2 16 0M158 25h9M272 14q7 -2 13 0", dark, 1.4)
             + "".join(fill(oval(x, random.uniform(-28, 30), size, size * 0.65), dark)
                       for x in range(8, PATH_WIDTH, 23) for size in [random.uniform(1.2, 2.6)]))
    pebble = Tone("#e3d3b8", "#c9b08a", CREAM, "#b89a6c")
    verge = "".join(tuft(x, edge(x, side) + 3, random.uniform(8, 12), LAWN.line, x)
                    for side, places in ((-1, (24, 118, 131, 226, 290)), (1, (62, 74, 180, 268)))
                    for x in places)
    return (inked(shape, dark, LAWN.shade, 2.2)
            + clip(shape, place(fill(shape, PATH), 0, 4) + marks)
            + stone(196, -24, 5, 3.4, 1, pebble) + stone(205, -21, 2.8, 2, 2, pebble)
            + stone(44, 26, 4, 2.8, 3, pebble) + verge)


def front() -> str:
    random = Random(6)

    def grass(height: float, colour: str, ink: str) -> str:
        shape = "".join(blade(x + random.uniform(-3, 3), 4, height * random.uniform(0.6, 1.1)
                              + _wave(x, FRONT_WIDTH, (2, 7, height)), random.uniform(-11, 11), 11)
                        for x in range(0, FRONT_WIDTH, 8))
        return tiled(line(shape, ink, 1.8), FRONT_WIDTH) + tiled(fill(shape, colour), FRONT_WIDTH)

    blooms = (stalk(52, 0, 42, -4) + daisy(48, -43, 10, LAWN.line) + stalk(168, 0, 34, 3)
              + place(tulip(0, 0, RED), 171, -36, 6, 1.5) + stalk(262, 0, 36, -2)
              + flower(260, -37, 8, LILAC))
    return grass(40, "#8cc65a", "#70ae4e") + blooms + grass(25, "#62b04a", "#3d8640")
