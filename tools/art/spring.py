"""Spring: flowering hedges."""

from functools import partial

from . import burrow, hedge
from .flora import (berry, bluebell, clover, daisy, flower, ladybird, mushroom, rose, stalk, stone,
                    tuft, veined_leaf)
from .looks import SPRING, Look, Season
from .palette import BARK, BLUE, EARTH, GOLD, LEAF, LILAC, PINK, RED, WHITE
from .shapes import Point, blob, leaf, oval, polar, puff
from .svg import Tone, cel, fill, inked, line, mix, place

LIME = Tone("#70ba47", "#46963f", "#b4e268", LEAF.line)


def _leaves(look: Look, x: float, y: float, bearings: tuple[float, ...], length: float) -> str:
    top = look.top
    tone = Tone(mix(top.base, top.light, 0.8), mix(top.base, top.light, 0.4), top.light,
                mix(top.shade, top.line, 0.3))
    return "".join(veined_leaf(*polar(1, bearing, x, y), length, bearing, tone, 0.7)
                   for bearing in bearings)


def _laurel(x: float, y: float) -> str:
    tone = Tone("#4fa650", "#3a8a45", WHITE, "#2c7440")
    return "".join(veined_leaf(*polar(1.5, bearing, x, y), 12 - bearing % 3, bearing, tone, 0.7)
                   for bearing in (20, 91, 164, 235, 306)) + fill(oval(x, y, 1.8), LIME.light)


def _ivy(look: Look) -> str:
    tone = Tone("#86cc6a", look.top.shade, "#c4eba0", "#35823f")
    shape = "M0 1C-4 4 -8 1 -6.5 -3L-3.6 -3.6L0 -9L3.6 -3.6L6.5 -3C8 1 4 4 0 1Z"
    part = (inked(shape, tone.base, tone.line, 0.7)
            + line("M0 0V-5.5M-4 -1.4L0 0L4 -1.4", tone.light, 0.7))
    return line("M14 30Q24 12 32 18T50 4", tone.line, 1.2) + "".join(
        place(part, *spot) for spot in ((18, 21, -60, 0.85), (29, 22, 190, 1), (32, 12, -15, 0.95),
                                        (44, 18, 120, 0.85), (47, 5, 20, 0.7)))


def _fern(x: float, y: float, bearing: float, length: float) -> str:
    fronds = "".join(leaf(0, -length * step / 6, 8 - step, side * 62, 0.3)
                     for step in range(1, 6) for side in (-1, 1))
    return place(inked(fronds + leaf(0, -length * 0.8, 5, 0), "#83cb5c", "#3b8a40", 0.7)
                 + line(f"M0 0V{-length * 0.8}", "#3b8a40", 0.8), x, y, bearing)


def _nest() -> str:
    straw = Tone("#cf9d5c", "#a9763f", "#ecc784", BARK.line)
    eggs = "".join(cel(oval(x, y, 3.4, 4.2), Tone("#c4ecf2", "#94cbdc", WHITE, "#4d6f84"), 1.2,
                       width=0.6) for x, y in ((0, -3.5), (-4.4, -1), (4.2, -0.6)))
    weave = line("M-11 3q5 5 11 4M-4 9q8 1 14 -5M3 6q5 -1 8 -4M-12 -2l-3 -2M12 1l4 -1",
                 straw.light, 0.9)
    return (cel(puff(0, 1, 12.5, 9.5, 11, 1, 0.9), straw, 2, width=0.9)
            + fill(oval(0, -1, 9, 5.6), BARK.shade) + eggs + weave)


def hedge_decor(look: Look) -> list[str]:
    def sprig(x: float, y: float, turn: float, count: int = 3) -> str:
        return _leaves(look, x, y, (turn - 58, turn + 58, turn)[:count], 8.5)

    def bed(spots: tuple[Point, ...]) -> str:
        return "".join(_leaves(look, x, y, (x * 9, x * 9 + 150), 10) for x, y in spots)

    def berries(x: float, y: float, tone: Tone) -> str:
        return (_leaves(look, x, y - 2, (-55, 50), 9) + berry(x - 3, y, 2.8, tone)
                + berry(x + 3, y + 0.5, 2.8, tone) + berry(x, y + 4.5, 2.8, tone))

    ink = look.top.line
    three, two = ((20, 8), (43, 14), (28, 28)), ((22, 24), (42, 7))
    pink = PINK._replace(line=mix(PINK.line, ink, 0.3))
    return [
        sprig(22, 12, -20) + sprig(42, 30, 25, 2),
        hedge.clump(39, 21, 11, LIME, 40) + hedge.clump(25, 13, 12, LIME, 26),
        _laurel(42, 8) + _laurel(24, 23),
        _ivy(look),
        sprig(21, 7, -10, 2) + sprig(41, 26, 30),
        _fern(27, 31, -24, 24) + _fern(29, 31, 22, 28) + _fern(31, 32, 66, 20),
        bed(three) + "".join(daisy(x, y, 6.4 - y / 25, ink) for x, y in three),
        bed(two[:1]) + daisy(22, 24, 6.2, ink) + daisy(32, 17, 4.2, ink) + daisy(45, 5, 4.6, ink),
        berries(21, 8, RED) + berries(42, 25, RED),
        berries(41, 7, BLUE) + berries(23, 24, BLUE),
        bed(three) + "".join(flower(x, y, 5 + y / 22, pink) for x, y in three),
        bed(two[1:]) + flower(42, 7, 6.2, pink) + flower(33, 13, 4.2, pink)
        + flower(21, 27, 5, pink),
        sprig(22, 28, 0, 2) + bluebell(22, 28, -10) + sprig(39, 22, 0, 2)
        + bluebell(39, 22, 8, LILAC),
        bed(two) + "".join(rose(x, y, 6.2) for x, y in two),
        bed(two) + flower(22, 24, 5.6, GOLD, heart=RED) + flower(42, 7, 5, GOLD, heart=RED),
        sprig(22, 14, -50) + place(_nest(), 29, 15) + ladybird(47, 32, 35, 0.8),
    ]


def path_decor(look: Look) -> list[str]:
    dark, darker = mix(look.floor, EARTH.base, 0.2), mix(look.floor, EARTH.base, 0.5)
    light = mix(look.floor, WHITE, 0.35)
    pebble = Tone(mix(look.floor, "#d9cbb8", 0.7), darker, light, darker)
    green = Tone("#b5cf7c", "#a0c06a", "#d5e3a0", "#93ae62")

    return [
        "",
        fill(blob(30, 34, 18, 8, 1), mix(look.floor, EARTH.base, 0.07)),
        stone(22, 38, 4.2, 3, 1, pebble) + stone(29, 42, 2.4, 1.8, 2, pebble),
        line("M16 24q6 -2 12 0M34 42q5 -2 11 0M38 46h5", dark, 1.3),
        stone(43, 22, 3.6, 2.6, 4, pebble) + fill(blob(26, 42, 12, 5, 2), light, 0.5),
        inked(leaf(36, 38, 7, 60, 0.55) + leaf(22, 24, 5.5, -40, 0.55), PINK.light, PINK.base, 0.6),
        clover(24, 36, 4.6, green),
        tuft(42, 40, 8, green.shade, 1) + tuft(35, 43, 5.5, green.base, 2),
    ]


def grass_decor(look: Look) -> list[str]:
    lawn = look.lawn
    blades = mix(lawn.shade, lawn.line, 0.6)
    soft = LEAF._replace(base="#86c45a", line=lawn.line)
    return [
        tuft(22, 28, 11, blades, 1) + tuft(42, 46, 8, blades, 2),
        tuft(38, 30, 12, blades, 3) + tuft(28, 33, 7, lawn.shade, 4),
        fill(blob(32, 32, 23, 10, 1), lawn.light) + tuft(36, 34, 8, lawn.shade, 5),
        fill(blob(32, 36, 22, 9, 5), mix(lawn.base, lawn.shade, 0.6)) + tuft(24, 36, 9, blades, 6),
        stalk(15, 29, 13, -1) + daisy(14, 15, 5.4) + tuft(46, 53, 8, blades, 8),
        stalk(48, 53, 11, 2) + flower(50, 41, 4.8, PINK) + tuft(17, 22, 7, lawn.shade, 9),
        clover(38, 16, 6, soft) + clover(50, 24, 4.6, soft),
        fill(oval(21, 52, 11, 2.8), lawn.shade) + mushroom(18, 52, 0.75, EARTH)
        + mushroom(27, 53, 0.5, EARTH) + tuft(46, 24, 8, blades, 7),
    ]


def home() -> str:
    return (burrow.home(burrow.TURF) + daisy(-32, -58, 5.6, LEAF.line)
            + daisy(-22, -66, 4, LEAF.line) + flower(3, -66, 4.8, PINK)
            + flower(-51, -37, 4.2, LILAC) + flower(55, -30, 4, PINK) + flower(38, -52, 3.8, BLUE)
            + stalk(-60, 8, 16, -3) + flower(-63, -9, 5, GOLD, heart=RED) + mushroom(-50, 11, 0.85)
            + place(burrow.carrot_bed(), 47, 9))


def season(look: Look = SPRING) -> Season:
    hole = (burrow.hole() + tuft(-21, 12, 11, LEAF.shade, 2) + tuft(19, -17, 10, LEAF.shade, 3)
            + daisy(-18, -19, 4.6, LEAF.line))
    return Season(look, partial(hedge.piece, look), hedge_decor(look), path_decor(look),
                  grass_decor(look), home(), hole)
