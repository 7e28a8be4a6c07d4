"""The furniture and the feast of the ending. What stands is drawn with its foot at 0,0."""

from .flora import carrot, pumpkin
from .palette import (BARK, BLUE, CREAM, GOLD, HOLE, KEY_TONES, LAMPLIGHT, LEAF, ORANGE, PALE_WOOD,
                      PINK, RED, STONE, TEAL, WHITE, WOOD)
from .shapes import box, leaf, oval, pair, polygon, scallop
from .svg import Tone, both_sides, cel, clip, cord, fill, glow, inked, line, place

LINEN = Tone(CREAM, "#efd9b4", WHITE, "#8a5a3c")
BRICK = Tone("#cf7252", "#ad5540", "#e8946c", BARK.line)


def flame(x: float, y: float, height: float, lean: float = 0) -> str:
    return "".join(fill(leaf(x, y, height * share, lean, 0.45), colour)
                   for share, colour in ((1, ORANGE.shade), (0.78, GOLD.base), (0.46, CREAM)))


def candle(x: float, y: float, height: float) -> str:
    return place(glow(0, -height - 5, 12, WHITE, 0.14)
                 + cel(box(-2.2, -height, 2.2, 0, 1), LINEN, 1, width=0.8)
                 + flame(0, -height - 1, 10), x, y)


def fireplace() -> str:
    """Its flue goes up to the chimney, 290 above the floor."""
    joints = "".join(f"M-50 {y}h100" + "".join(f"M{x + y // 11 % 2 * 10} {y}v11"
                                               for x in range(-50, 50, 20))
                     for y in range(-297, 0, 11))
    breast = "M-44 0V-84Q-17 -100 -16 -150V-284H16V-150Q17 -100 44 -84V0Z"
    mouth = "M-28 0V-32C-28 -66 28 -66 28 -32V0Z"
    fire = (glow(0, -10, 44, ORANGE.base, 0.3) + flame(-12, -6, 27, -14) + flame(12, -6, 30, 14)
            + flame(0, -5, 42) + cord("M-19 -4L17 -9M19 -4L-15 -9", BARK.base, BARK.line, 6))
    return (cel(breast, BRICK, 4, 0, 1.5, line(joints, BRICK.shade, 1.2))
            + cord(mouth, STONE.base, BARK.line, 9, 1.2) + fill(mouth, HOLE) + clip(mouth, fire)
            + cel(box(-50, -3, 50, 6, 3), STONE._replace(line=BARK.line), 2)
            + cel(box(-52, -80, 52, -71, 3), WOOD, 2.5, 1.5)
            + cel(box(-20, -292, 20, -281, 3), STONE._replace(line=BARK.line), 2))


def cake() -> str:
    def tier(half: int, foot: int, height: int) -> str:
        top = foot - height
        drips = [(x, top + 6) for x in range(half, -half - 1, -half // 3)]
        icing = scallop([*drips, (-half, top), (half, top)], 0.62)
        return (cel(box(-half, top, half, foot, 3), ORANGE._replace(base="#e8913f"), 2, 0, 1.1,
                    line(f"M{-half} {foot - 6}H{half}", CREAM, 2.2)
                    + fill(icing, WHITE) + fill(box(-half, top, half, top + 6), WHITE)))

    return (cel(box(-36, -5, 36, 0, 2.5), BLUE, 1.4, width=1) + tier(30, -5, 22) + tier(21, -27, 19)
            + place(carrot(), 0, -58, 14, 0.62) + candle(-14, -46, 8) + candle(15, -46, 8))


def bowl(tone: Tone) -> str:
    heap = "".join(place(carrot(), x, y, turn, 0.66) for x, y, turn in (
        (-14, -18, -38), (14, -18, 38), (-6, -23, -14), (6, -23, 14), (0, -16, 2)))
    return heap + cel("M-22 -14H22Q21 -2 10 0H-10Q-21 -2 -22 -14Z", tone, 2.4, 1.4, 1.1,
                      fill(oval(-11, -8, 1.6) + oval(0, -7, 1.6) + oval(11, -8, 1.6), CREAM))


def table() -> str:
    hem = "".join(oval(x, -23, 8, 5.5) for x in range(-88, 89, 16))
    cloth = "M-88 -58H88L96 -42V-22H-96V-42Z" + hem
    checks = ("".join(fill(box(x, -60, x + 8, 0), RED.base, 0.4) for x in range(-92, 96, 16))
              + "".join(fill(box(-99, y, 99, y + 7), RED.base, 0.4) for y in (-42, -28)))
    return (both_sides(cel(box(68, -24, 80, 0, 3), WOOD, 3, 1.4))
            + cel(cloth, LINEN, 2, 0, 1.3, checks + fill(box(-99, -60, 99, -42), WHITE, 0.6))
            + place(bowl(TEAL), -72, -44, 0, 0.85) + place(cake(), 0, -44)
            + place(bowl(BLUE), 72, -44, 0, 0.85))


def bunting(x0: float, y0: float, x1: float, y1: float, flags: int) -> str:
    def at(share: float) -> tuple[float, float]:
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share + 64 * share * (1 - share)

    tones = (*KEY_TONES, PINK)
    drawing = line("M" + "L".join(pair(at(step / 20)) for step in range(21)), BARK.line, 1.2)
    for flag in range(flags):
        x, y = at((flag + 0.5) / flags)
        drawing += cel(polygon([at((flag + 0.14) / flags), at((flag + 0.86) / flags), (x, y + 16)]),
                       tones[flag % len(tones)], 1.4, width=0.8)
    return drawing


def framed(drawing: str, ground: str) -> str:
    """A picture, hung by its middle."""
    return (line("M-8 -13L0 -21L8 -13", BARK.line, 1) + cel(box(-15, -14, 15, 14, 3), WOOD, 1.6, 1)
            + inked(box(-11, -10, 11, 10, 1), ground, WOOD.shade, 0.7) + drawing)


def larder() -> str:
    jars = "".join(cel(box(x - 6, -57, x + 6, -42, 3), tone, 2, 1.4, 0.9)
                   + cel(box(x - 6.5, -60, x + 6.5, -56, 1), LINEN, 1, width=0.8)
                   for x, tone in ((-18, RED), (0, GOLD), (18, LEAF)))
    weave = line("M-18 -11H14M-18 -5H14M-10 -17V0M-2 -17V0M6 -17V0", WOOD.base, 1)
    return (jars + cel(box(-31, -42, 31, -37, 2), WOOD, 1.4, width=1)
            + "".join(place(carrot(), x - 8, -19, x * 2, 0.56) for x in (-9, 9, 0))
            + place(cel("M-18 -16H14L11 0H-15Z", PALE_WOOD, 2, 0, 1, weave), -6)
            + pumpkin(21, 0, 1.05))


def bed(sleepers: str) -> str:
    patches = "".join(fill(box(x, y, x + 12, y + 10), BLUE.light)
                      for y in (-25, -15) for x in range(-36 + (y == -15) * 12, 36, 24))
    return (glow(0, -32, 32, LAMPLIGHT, 0.1) + cel(box(-34, -39, 34, -18, 8), LINEN, 2, width=1)
            + sleepers + cel(box(-37, -22, 37, -4, 6), BLUE, 2, 0, 1.1, patches)
            + both_sides(cel(box(35, -30, 41, 0, 3), WOOD, 2, width=1)))


def root(x: float, y: float, turn: float, scale: float) -> str:
    return place(cord("M0 0q-5 10 1 19t-2 18M-1 11q-8 2 -11 10M2 21q7 1 9 8", BARK.light,
                      BARK.line, 2.2, 0.7), x, y, turn, scale)
