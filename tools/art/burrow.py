"""The rabbit's home, and the plain hole that stands in for it. Both are anchored at the door."""

from .flora import stone, tuft, veined_leaf
from .palette import (BARK, EARTH, GOLD, GROUND_SHADOW, HOLE, LEAF, ORANGE, PALE_WOOD, RED, SNOW,
                      STONE, WHITE, WOOD)
from .shapes import blob, box, heart, oval, polar, puff, scallop
from .svg import Tone, cel, clip, cord, fill, inked, line, place

TURF = Tone("#7fc653", "#5aa846", "#b0e070", LEAF.line)
CLAY = Tone("#d9a468", "#bd8450", "#ebc189", EARTH.line)
MOUND = "M-63 0C-66 -38 -42 -74 0 -74C42 -74 66 -38 63 0Q62 6 50 6H-50Q-62 6 -63 0Z"
DOORWAY = "M-19 6C-27 -14 -20 -39 0 -39C20 -39 27 -14 19 6Z"


def _chimney() -> str:
    smoke = Tone(WHITE, "#e4e6f2", WHITE, "#a9b0c4")
    bricks = line("M25 -73H40M25 -66H40M33 -80V-73M30 -73V-66M36 -66V-60", "#a8503c", 0.8)
    return (cel(box(26, -81, 39, -56, 1), Tone("#dd7d58", "#bd5f46", "#f2a47c", BARK.line), 3,
                inside=bricks)
            + cel(box(23.5, -85, 41.5, -79, 2), STONE._replace(line=BARK.line), 1.5)
            + cel(puff(37, -92, 3.6, 2.8, 5, 1) + puff(47, -97, 5, 3.6, 6, 2), smoke, 1.4,
                  width=0.7))


def _thatch(tone: Tone) -> str:
    """The grass, leaves or snow that hangs over the bank."""
    eaves = [(64, -6), (56, -13), (52, -26), (43, -36), (32, -43), (20, -50), (7, -53), (-7, -53),
             (-20, -50), (-32, -43), (-43, -36), (-52, -26), (-56, -13), (-64, -6)]
    crown = [(x * 1.0, y * 1.17) for x, y in (polar(65, turn) for turn in range(-74, 75, 18))]
    shape = scallop(eaves + crown, 0.8)
    blades = "".join(tuft(x, y, 6.5, tone.shade, x)
                     for x, y in ((-44, -44), (-12, -59), (14, -60), (48, -40), (-57, -24)))
    return (clip(MOUND, place(fill(shape, CLAY.shade), 1, 4))
            + cel(shape, tone, 3, 3.5, 1.5, "" if tone is SNOW else blades))


def _door(lit: bool) -> str:
    hall = (GOLD.shade, GOLD.base, GOLD.light) if lit else ("#4a2a20", "#73401f", "#b06e2a")
    glow = "".join(fill(oval(0, 6, radius, radius * 1.2), colour)
                   for radius, colour in zip((25, 18, 11), hall))
    joints = "".join("M0 -12L{:.1f} {:.1f}".format(*polar(40, turn, 0, -12))
                     for turn in range(-105, 106, 30))
    frame = "M-24 7C-34 -16 -25 -45 0 -45C25 -45 34 -16 24 7Z"
    leaf = "M-20 6C-19 -8 -18 -22 -17 -30C-30 -38 -42 -24 -41 -8Q-40 6 -34 11Z"
    planks = line("M-26 -36V12M-34 -36V12", RED.shade, 1) + fill(heart(-29.5, -19, 4), GOLD.light)
    return (cel(frame, PALE_WOOD, 2, 1.5, inside=line(joints, WOOD.shade, 1))
            + inked(DOORWAY, ORANGE.shade if lit else HOLE, WOOD.line, 1.1)
            + clip(DOORWAY, glow)
            + cel(leaf, RED, 2, 1.5, inside=planks) + cel(oval(-36, -7, 1.8), GOLD, 0.6, width=0.7))


def _window() -> str:
    pane = cel(oval(0, 0, 6.2), GOLD._replace(base="#ffe888", shade=GOLD.base), 2, width=0.7)
    return (cel(oval(0, 0, 8.6), PALE_WOOD, 1.2, width=1.1) + pane
            + line("M-6 0H6M0 -6V6", WOOD.line, 1.2))


def _planted_carrot(x: float, y: float, turn: float) -> str:
    tops = "".join(veined_leaf(0, -5, 9, bearing) for bearing in (-34, 34, 0))
    return place(tops + cel("M-4 0C-5 -8 5 -8 4 0Z", ORANGE, 1.2, width=0.9), x, y, turn)


def carrot_bed() -> str:
    return (cel(blob(0, 0, 18, 4.5, 2), BARK, 1.5, width=1)
            + "".join(_planted_carrot(x, 0, turn) for x, turn in ((-11, -8), (1, 3), (12, 12))))


def home(roof: Tone, lit: bool = False) -> str:
    pebbles = "".join(fill(oval(x, y, 2.2, 1.4), CLAY.shade)
                      for x, y in ((-49, -12), (32, -3), (52, -4), (-46, -2), (31, -32)))
    return (fill(oval(5, 5, 68, 10), GROUND_SHADOW, 0.18) + _chimney()
            + cel(MOUND, CLAY, 3, width=1.5, inside=pebbles) + _thatch(roof)
            + cel(blob(0, 9, 21, 5.5, 3), STONE, 2, 1, 1) + _door(lit)
            + place(_window(), 39, -18))


def hole(bank: Tone = CLAY) -> str:
    mouth = oval(0, -5, 18, 13)
    depths = fill(mouth, BARK.shade) + clip(mouth, fill(oval(0, 0, 18, 14), HOLE))
    return (cel(puff(0, -4, 25, 19, 11, 5, 0.8), bank, 3, 2) + line(mouth, BARK.line, 2.4) + depths
            + cord("M-9 -16q1 4 -1 6M7 -17q-1 3 1 5", EARTH.light, BARK.line, 0.8, 0.3)
            + stone(17, 12, 4.4, 3.2, 1) + stone(10, 15, 2.6, 2, 2))
