"""Summer: corn and sunflowers, in golden light."""

from functools import partial
from random import Random

from . import burrow, thicket
from .fauna import bee
from .flora import cob, daisy, flower, ladybird, stalk, stone, sunflower, tuft, veined_leaf
from .looks import SUMMER, Season
from .palette import BLUE, EYE, GOLD, OCHRE, ORANGE, PALE_WOOD, RED, WHITE, WOOD
from .shapes import blob, box, leaf, oval, polar
from .svg import Tone, both_sides, cel, cord, fill, inked, line, mix, place
from .thicket import Slot

SLOTS = (Slot(13, 20, 39), Slot(51, 20, 39), Slot(32, 23, 41), Slot(0, 33, 42), Slot(14, 42, 40),
         Slot(50, 42, 40), Slot(0, 60, 36), Slot(13, 62, 38), Slot(51, 62, 38), Slot(32, 63, 40))
STRAW = Tone("#f3cf62", "#d9a73e", "#ffeb9e", "#7d5420")
BROAD_LEAF = Tone("#6fae36", "#55922f", WHITE, SUMMER.top.line)
POPPY_HEART = Tone(EYE, EYE, EYE, EYE)


def corn(size: float, seed: int) -> str:
    random = Random(seed)
    ink = SUMMER.top.line
    blade = "M0 0C0 -9 8 -17 16 -8C10 -10 5 -6 0 3Z"
    drawing = cord("M0 -1V-30", "#8fb53a", ink, 2.2, 0.8)
    for y, colour, reach in ((-6, "#4f8a2c", 1), (-14, "#78ad35", 1), (-21, "#accd48", 0.85)):
        drawing += "".join(place(inked(blade, colour, ink, 0.7), 0, y + random.uniform(-1.5, 1.5),
                                 side * random.uniform(-16, 0), side * reach, 1)
                           for side in (-1, 1))
    tassel = "".join(leaf(0, -29, length, turn, 0.2) for length, turn in ((8, -30), (8, 30),
                                                                          (10, 0)))
    ear = cob(0, -7, random.choice((-20, 20)), 0.72) if seed % 3 == 1 else ""
    return place(drawing + inked(tassel, STRAW.base, STRAW.line, 0.6) + ear, scale=size / 40)


def tall_sunflower(x: float, y: float, radius: float, tone: Tone = GOLD) -> str:
    """The flower's head is at (x, y)."""
    foot = y + radius * 1.7
    return (cord(f"M{x} {y}V{foot + 3}", BROAD_LEAF.base, BROAD_LEAF.line, 2.2, 0.8)
            + "".join(veined_leaf(x, foot - 1, radius * 0.95, turn, BROAD_LEAF)
                      for turn in (-68, 72)) + sunflower(x, y, radius, tone))


def poppy(x: float, y: float, radius: float) -> str:
    return flower(x, y, radius, RED, 4, POPPY_HEART)


def wheat(x: float, y: float, turn: float, tone: Tone = STRAW) -> str:
    grains = "".join(leaf(0, -step, 5, side) for step in (8, 11, 14) for side in (-34, 34))
    return place(line("M0 0V-14", tone.shade, 1.1)
                 + inked(grains + leaf(0, -16, 5, 0), tone.base, mix(tone.shade, tone.line, 0.4),
                         0.5), x, y, turn)


def haystack(x: float, y: float, scale: float = 1) -> str:
    straws = line("M-9 -4l1 -5M-2 -3v-5M7 -4l-1 -5M-4 -14l1 -4M4 -13l-1 -4", STRAW.shade, 1)
    return place(line("M0 -20V-28", WOOD.line, 1.6)
                 + cel("M-15 0C-16 -12 -8 -23 0 -23C8 -23 16 -12 15 0Q0 4 -15 0Z", STRAW, 3, 2, 1,
                       straws), x, y, scale=scale)


def scarecrow(x: float, y: float) -> str:
    hand = inked("".join(leaf(17, 12, 8, turn, 0.2) for turn in (65, 90, 115)), STRAW.base,
                 STRAW.line, 0.6)
    shirt = cel("M-18 8H18V16H8L9 30H-9L-8 16H-18Z", BLUE, 2, 0, 1, fill(box(1, 20, 6, 25),
                                                                         RED.base))
    face = both_sides(fill(oval(3, -0.5, 1.1), EYE)) + line("M-3.4 3Q0 6 3.4 3", EYE, 0.9)
    return place(both_sides(hand) + shirt + cel(oval(0, 1, 8), PALE_WOOD, 1.4, 0, 1, face)
                 + cel(oval(0, -5.5, 14, 3) + "M-7 -6Q-6 -15 0 -15Q6 -15 7 -6Z", WOOD, 1.2, 1, 1,
                       line("M-7 -8.4H7", RED.base, 2)), x, y)


def _wall_decor() -> list[str]:
    tall = tall_sunflower
    return [
        tall(32, 6, 19),
        tall(43, -2, 14) + tall(22, 17, 16),
        tall(20, 0, 14) + tall(41, 16, 17),
        tall(29, 12, 20),
        tall(19, 2, 12.5) + tall(46, 4, 12) + tall(32, 22, 14),
        cob(18, 26, -14, 1.2) + tall(41, 8, 17),
        cob(22, 22, -16, 1.35) + cob(42, 34, 14, 1.35),
        tall(34, 8, 18, ORANGE._replace(base=OCHRE.shade, shade=RED.shade)),
        tall(22, 6, 16) + cob(46, 36, 14, 1.25),
        tall(30, 12, 18) + bee(50, -6, -12),
        tall(42, 2, 13, ORANGE) + tall(23, 18, 16),
        tall(40, 4, 16) + poppy(15, 20, 7) + poppy(27, 32, 6),
        tall(23, 4, 16) + flower(47, 18, 6.5, BLUE, 7) + flower(38, 31, 5.5, BLUE, 7),
        cob(32, 26, 0, 1.4) + cob(19, 36, -24, 1.2) + cob(45, 36, 24, 1.2),
        tall(33, 9, 20) + ladybird(43, 18, -40, 0.8),
        scarecrow(32, 2),
    ]


def _path_decor() -> list[str]:
    dark = mix(SUMMER.floor, OCHRE.shade, 0.45)
    pebble = Tone("#f0d3a0", dark, "#fff3cf", mix(dark, WOOD.shade, 0.4))
    sunlight = mix(SUMMER.floor, WHITE, 0.3)
    return [
        fill(blob(30, 30, 17, 7, 2), sunlight),
        line("M16 30l9 3l6 -5l10 2M25 33l-1 7M31 28l-1 -6", dark, 1.1),
        stone(40, 34, 4.2, 3, 1, pebble) + stone(33, 39, 2.4, 1.8, 2, pebble),
        line("M18 24l12 4M22 31l9 -9M38 40l10 -3", STRAW.shade, 1.3),
        fill(blob(24, 24, 11, 5, 1) + blob(41, 37, 9, 4, 3), sunlight),
        inked(leaf(36, 38, 8, 60) + leaf(22, 26, 7, -40), GOLD.base, GOLD.shade, 0.6),
        wheat(22, 36, 68),
        tuft(42, 38, 8, SUMMER.lawn.shade, 1) + tuft(35, 41, 5.5, dark, 2),
    ]


def _grass_decor() -> list[str]:
    lawn = SUMMER.lawn
    return [
        tuft(22, 28, 12, lawn.line, 1) + tuft(42, 46, 9, lawn.shade, 2),
        wheat(28, 42, -18) + wheat(31, 42, 4) + wheat(34, 42, 26),
        fill(blob(32, 32, 23, 10, 1), lawn.light) + tuft(36, 34, 8, lawn.shade, 5),
        fill(blob(32, 36, 22, 9, 5), lawn.light) + tuft(24, 36, 9, lawn.line, 6),
        stalk(18, 36, 14, -1) + poppy(17, 21, 5.6) + tuft(46, 53, 8, lawn.line, 8),
        stalk(46, 53, 12, 2) + flower(48, 40, 5, BLUE, 7) + tuft(17, 22, 7, lawn.shade, 9),
        tuft(38, 30, 12, lawn.line, 3) + tuft(28, 33, 7, lawn.shade, 4),
        stalk(24, 50, 12, -2) + daisy(22, 37, 5) + bee(42, 22, 10),
    ]


def season() -> Season:
    home = (burrow.home(STRAW) + tall_sunflower(-60, -36, 11) + tall_sunflower(-55, -12, 12)
            + bee(-22, -84, 10) + place(burrow.carrot_bed(), 47, 9)
            + "".join(poppy(*polar(62, turn, 0, -2), 4.6) for turn in (-22, 4, 50)))
    hole = burrow.hole() + wheat(-22, 10, -8) + wheat(-20, 12, 16) + sunflower(18, -19, 8)
    return Season(SUMMER, partial(thicket.piece, SUMMER, SLOTS, corn), _wall_decor(),
                  _path_decor(), _grass_decor(), home, hole)
