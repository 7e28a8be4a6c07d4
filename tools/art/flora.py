"""Small growing things, shared by the maze, the meadow and the menus."""

from random import Random

from .palette import (BARK, BLUE, CREAM, FIR, GOLD, LAWN, LEAF, ORANGE, PETAL, PINK, RED, RUST,
                      SNOW, STONE, WHITE, WOOD)
from .shapes import blade, blob, box, leaf, oval, pair, polar, puff, symmetric
from .svg import Tone, cel, clip, cord, fill, inked, line, mix, place


def veined_leaf(x: float, y: float, length: float, bearing: float, tone: Tone = LEAF,
                width: float = 0.8) -> str:
    shape = leaf(0, 0, length, 0)
    half = f"M0 0C{pair((length * 0.42, -length * 0.1))} {pair((length * 0.42, -length * 0.7))} " \
           f"0 {-length}Z"
    return place(inked(shape, tone.base, tone.line, width) + fill(half, tone.shade), x, y, bearing)


def flower(x: float, y: float, radius: float, tone: Tone = PINK, petals: int = 5,
           heart: Tone = GOLD) -> str:
    size = radius * min(0.44, 2.3 / petals)
    bearings = [x * 31 + y * 17 + index * 360 / petals for index in range(petals)]
    ring = oval(0, 0, radius * 0.6) + "".join(
        oval(*polar(radius - size, bearing), size) for bearing in bearings)
    gaps = "".join(f"M0 0L{pair(polar(radius * 0.7, bearing + 180 / petals))}"
                   for bearing in bearings)
    return place(inked(ring, tone.base, tone.line, 0.7) + line(gaps, tone.shade, radius * 0.12)
                 + fill(oval(0, 0, radius * 0.36), heart.shade)
                 + fill(oval(-radius * 0.05, -radius * 0.07, radius * 0.27), heart.base), x, y)


def daisy(x: float, y: float, radius: float, ink: str = PETAL.line) -> str:
    return flower(x, y, radius, PETAL._replace(line=ink), 8)


def rose(x: float, y: float, radius: float, tone: Tone = RED) -> str:
    swirl = line("M0 0q1.6 -0.4 1 -1.6q-2.4 -1.4 -3 1.2q0.4 3 3.6 2"
                 "q2.4 -1.4 1.4 -4M-3.6 1.4q1 2.6 3.6 2.6", tone.shade, 0.9)
    return place(cel(puff(0, 0, 4.6, 4.6, 6, 2, 0.7), tone, 1, 1, 0.7) + swirl, x, y,
                 scale=radius / 5)


def berry(x: float, y: float, radius: float, tone: Tone = RED) -> str:
    shine = fill(oval(x - radius * 0.35, y - radius * 0.4, radius * 0.28), "#ffe9dc")
    return cel(oval(x, y, radius), tone, radius * 0.35, width=0.7) + shine


def bluebell(x: float, y: float, turn: float = 0, tone: Tone = BLUE) -> str:
    """An arching stem of three bells, rooted at (x, y)."""
    bell = cel("M0 0C2.6 0 2.4 3 3.6 5.2L1.5 4.6L0 6L-1.5 4.6L-3.6 5.2"
               "C-2.4 3 -2.6 0 0 0Z", tone, 1, 0.9, 0.6)
    stem = line("M0 0Q-2 -15 7 -17", LEAF.line, 1.1)
    return place(stem + place(bell, -1, -9, 35) + place(bell, 2, -9, -35)
                 + place(bell, 6, -17, -25), x, y, turn)


def tulip(x: float, y: float, tone: Tone) -> str:
    cup = "M-4.5 -6L-2 -3.5L0 -7L2 -3.5L4.5 -6C6 1 3 3.5 0 3.5C-3 3.5 -6 1 -4.5 -6Z"
    return place(cel(cup, tone, 1.6, 1, 0.8), x, y)


def stalk(x: float, y: float, height: float, lean: float = 0) -> str:
    """A leafy stem from (x, y) to (x + lean, y - height)."""
    tone = LEAF._replace(line="#47883e")
    return (line(f"M{x} {y}q0 {-height / 2} {lean} {-height}", tone.line, 1.4)
            + veined_leaf(x, y, height * 0.5, -48, tone, 0.5)
            + veined_leaf(x, y - 1, height * 0.45, 52, tone, 0.5))


def tuft(x: float, y: float, height: float, colour: str = LAWN.line, seed: int = 0) -> str:
    random = Random(seed)
    return fill("".join(
        blade(x + step * height * 0.2, y, height * random.uniform(0.8, 1.1) * (1 - abs(step) * 0.2),
              step * height * 0.4 + random.uniform(-1, 1), height * 0.24)
        for step in (-1, 0, 1)), colour)


def clover(x: float, y: float, radius: float, tone: Tone = LEAF) -> str:
    heart = "M0 0C-6 -3 -4 -8 0 -5.6C4 -8 6 -3 0 0Z"
    part = inked(heart, tone.base, tone.line, 0.6) + line("M0 -1V-3.6", tone.light, 0.9)
    return place(line("M0 0q0 6 3 8", tone.line, 1)
                 + "".join(place(part, turn=turn) for turn in (0, 120, 240)),
                 x, y, x * 7 % 40 - 20, radius / 6)


def mushroom(x: float, y: float, scale: float = 1, tone: Tone = RED) -> str:
    stem = cel("M-2.4 -8H2.4L3.4 -1Q0 1.4 -3.4 -1Z",
               Tone(CREAM, "#e6cfa8", WHITE, "#7d5a44"), 1.4, width=0.9)
    spots = oval(-4, -10.5, 1.6, 1.3) + oval(1.4, -13.2, 1.7, 1.2) + oval(5, -9.2, 1.3, 1.1)
    cap = cel("M-8.5 -8C-8 -17.5 8 -17.5 8.5 -8C8 -5.2 -8 -5.2 -8.5 -8Z", tone, 1.6,
              width=0.9, inside=fill(spots, CREAM))
    return place(stem + cap, x, y, scale=scale)


def stone(x: float, y: float, rx: float, ry: float, seed: int = 0, tone: Tone = STONE) -> str:
    return cel(blob(x, y, rx, ry, seed), tone, ry * 0.4, ry * 0.2, min(1.1, 0.4 + rx * 0.06))


def ladybird(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    dark = "#33202e"
    spots = oval(-2.6, -1, 1.1) + oval(2.6, -1, 1.1) + oval(-2, 2.8, 1) + oval(2, 2.8, 1)
    return place(line("M-1 -7l-1.6 -2.4M1 -7l1.6 -2.4", dark, 0.7)
                 + fill(oval(0, -5.2, 3.2, 2.8), dark)
                 + fill(oval(-1.4, -6.6, 0.7) + oval(1.4, -6.6, 0.7), WHITE)
                 + cel(oval(0, 0.5, 5, 5.4), RED._replace(line=dark), 1.2, 1, 0.8,
                       fill(spots, dark) + line("M0 -5V6", dark, 0.7)), x, y, turn, scale)


def carrot() -> str:
    """A carrot 46 long, with its tip down and its middle at 0,0."""
    tops = "".join(veined_leaf(0, -10, length, bearing, width=1.1)
                   for length, bearing in ((12, -36), (12, 36), (14, 0)))
    root = "M0 -11C5 -11 7.8 -9 7.4 -4.5C6.8 3 3.6 15 1.2 20Q0 22 -1.2 20" \
           "C-3.6 15 -6.8 3 -7.4 -4.5C-7.8 -9 -5 -11 0 -11Z"
    marks = (fill("M3.6 -11Q5 2 -1 22H9V-11Z", ORANGE.shade)
             + line("M-4.4 -6.5Q-4.4 -3 -3.8 0", ORANGE.light, 1.6)
             + line("M7 -3Q4 -2 2 -2.6M-6 4Q-3 5 -1.4 4.4M4 10.5H1", "#bd5418", 1))
    return tops + cel(root, ORANGE, 0, inside=marks)


def maple_leaf(x: float, y: float, radius: float, turn: float, tone: Tone) -> str:
    shape = symmetric("M0 -10 L2.8 -5.6 L4 -6.4 L3.6 -2 L9 -4.6 L7.6 -0.6 L9 0.6 L4.6 3.4 L5.4 6 "
                      "L0 4.6")
    veins = line("M0 9V-5M-5 -1L0 3L5 -1", mix(tone.shade, tone.line, 0.4), 1)
    return place(inked(shape, tone.base, tone.line, 0.8) + veins, x, y, turn, radius / 10)


def snowflake(x: float, y: float, radius: float, turn: float = 0) -> str:
    arms = "".join(place(line("M0 0V-10M-3 -8L0 -5.4L3 -8", WHITE, 1.9), turn=bearing)
                   for bearing in range(0, 360, 60))
    return place(arms, x, y, turn, radius / 10)


def sunflower(x: float, y: float, radius: float, tone: Tone = GOLD) -> str:
    def ring(start: int) -> str:
        return "".join(leaf(*polar(3, start + turn), 7.4, start + turn, 0.36)
                       for turn in range(0, 360, 36))

    seeds = fill("".join(oval(*polar(2.4, turn), 0.55) for turn in range(0, 360, 60)), WOOD.base)
    return place(line(ring(18) + ring(0), tone.line, 1.3) + fill(ring(18), tone.shade)
                 + fill(ring(0), tone.base)
                 + cel(oval(0, 0, 4.3), BARK._replace(base=BARK.shade, shade=BARK.line), 1,
                       width=0.4, inside=seeds), x, y, x * 7 % 24 - 12, radius / 10)


def cob(x: float, y: float, turn: float, scale: float = 1) -> str:
    """An ear of corn 20 long, growing from (x, y)."""
    kernels = line("M-1.3 -20V0M1.3 -20V0" + "".join(f"M-4 {-row}h8" for row in range(5, 20, 3)),
                   GOLD.shade, 0.6)
    husk = inked(leaf(0, 1, 14, -20, 0.24) + leaf(0, 1, 13, 22, 0.26), "#a9cf52", "#3a5a20", 0.7)
    return place(cel(oval(0, -10.5, 3.9, 9.5), GOLD._replace(base="#ffe267"), 1, 0, 0.7, kernels)
                 + husk, x, y, turn, scale)


def pumpkin(x: float, y: float, scale: float = 1) -> str:
    ribs = line(oval(0, -7, 3.6, 7.6) + "M-6 -13Q-10 -7 -6 -1M6 -13Q10 -7 6 -1", RUST.base, 0.9)
    body = oval(-4, -7, 7) + oval(4, -7, 7) + oval(0, -7, 5, 7.4)
    return place(cord("M0 -13q0 -3 2 -4", LEAF.shade, LEAF.line, 2, 0.7)
                 + cel(body, ORANGE, 2, 1.2, 1, ribs), x, y, scale=scale)


def acorn(x: float, y: float, turn: float = 0, scale: float = 1) -> str:
    return place(cel("M-3.4 -1H3.4Q4 5 0 6.4Q-4 5 -3.4 -1Z", WOOD, 1, 0.8, 0.7)
                 + line("M0 -4l1 -2.4", BARK.line, 1.2)
                 + cel("M-4.4 0C-4.4 -6 4.4 -6 4.4 0Z", BARK, 1, 0, 0.7), x, y, turn, scale)


def fir(x: float, y: float, height: float, tone: Tone = FIR, snow: Tone = SNOW,
        seed: int = 0) -> str:
    """Three tiers of boughs, each with snow on its shoulders, standing at (x, y)."""
    random = Random(seed)
    drawing = ""
    for top, foot, half in ((-30, -2, 21), (-40, -16, 16.5), (-50, -30, 11)):
        hem = [(half * share, foot + 2.5 * (1 - share ** 2)) for share in (1, 0.5, 0, -0.5, -1)]
        bough = (f"M0 {top}Q{half * 0.4} {foot - 8} {half} {foot}"
                 + "".join(f"Q{pair((a + half * 0.25, b - 3.5))} {pair((a, b))}"
                           for a, b in hem[1:])
                 + f"Q{-half * 0.4} {foot - 8} 0 {top}Z")
        cap = box(-30, -60, 30, foot - 8.5) + "".join(
            oval(half * share, foot - 8.5, half * 0.24, random.uniform(2.4, 4.6))
            for share in (-0.62, -0.2, 0.22, 0.64))
        drawing += cel(bough, tone, 2.4, width=1.2, inside=fill(cap, snow.shade)
                       + clip(bough, fill(cap, snow.base), (-4, 0)))
    return place(drawing, x, y, scale=height / 50)


def crown(x: float, y: float, radius: float, tone: Tone, seed: int = 0) -> str:
    """The top of a broad-leaved tree."""
    random = Random(seed)
    spots = [polar(radius * 0.5, turn + random.uniform(-25, 25), 0, -radius * 0.1)
             for turn in range(0, 360, 72)]
    leaves = "".join(fill(leaf(a, b, 3 + radius * 0.16, random.uniform(140, 220), 0.5),
                          tone.light if a + b < 0 else tone.shade) for a, b in spots)
    return place(cel(puff(0, 0, radius, radius * 0.86, 9, seed, 0.62), tone, radius * 0.28,
                     radius * 0.14, 0.9, leaves), x, y)
