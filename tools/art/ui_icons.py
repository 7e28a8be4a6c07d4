"""Icons of 40 pixels, centred on their anchor. Light fills let them read on dark plates too."""

from .flora import carrot, flower, veined_leaf
from .palette import BLUE, CREAM, GOLD, INK, LEAF, ORANGE, PALE_WOOD, PINK, RED, SILVER, WHITE, WOOD
from .shapes import box, oval, pair, polar, polygon, star, symmetric, twinkle
from .sprite import Sprite, around
from .svg import Tone, both_sides, cel, clip, cord, fill, inked, line, place
from .ui_controls import rounded

HOLLOW = Tone("#eddab0", "#dcc493", CREAM, "#a3835a")


def _spokes(count: int, inner: float, outer: float) -> str:
    return "".join(f"M{pair(polar(inner, step * 360 / count))}"
                   f"L{pair(polar(outer, step * 360 / count))}" for step in range(count))


def _dial(radius: float, tone: Tone) -> str:
    return (cel(oval(0, 0, radius), tone, 1.6, 1.2)
            + inked(oval(0, 0, radius - 4), CREAM, tone.line, 0.8)
            + line(_spokes(4, radius - 6.4, radius - 5.4), WOOD.shade, 1.3))


def clock() -> str:
    return _dial(16.5, GOLD) + line("M0 -7.5V0L5.4 3.2", INK, 2.3) + fill(oval(0, 0, 2), RED.base)


def stopwatch() -> str:
    crown = cel(box(-2, -17, 2, -12), SILVER, 0) + cel(box(-4.5, -20, 4.5, -17, 1.5), RED, 1)
    lap = place(cel(box(-2.2, -17.5, 2.2, -12, 1), SILVER, 1), turn=45)
    elapsed = fill("M0 0V-10A10 10 0 0 1 8.7 -5Z", PINK.base)
    return place(crown + lap + _dial(14.5, BLUE) + elapsed + line("M0 0L6.6 -3.8", RED.shade, 2.2)
                 + fill(oval(0, 0, 2), INK), 0, 3)


def paw() -> str:
    tone = PINK._replace(line="#7d3a54")
    pad = symmetric("M0 -1 C5 -1 6 3 9 6.5 C13 12 8.5 16.5 4 15 Q2 14.2 0 14.2")
    toes = ((-13, -2, -28), (-5.2, -10.5, -10), (5.2, -10.5, 10), (13, -2, 28))
    return cel(pad, tone, 2.2, 1.4) + "".join(
        place(cel(oval(0, 0, 3.6, 5), tone, 1.5, 1), *toe) for toe in toes)


def prize_star(tone: Tone, glint: bool = True) -> str:
    shine = line("M-9 -3.6L-4.4 -4.2L-1.6 -9.4", tone.light, 2) if glint else ""
    return place(rounded(star(0, 0, 15, 7.8), tone, 2.6) + shine, 0, 1.4)


def bulb() -> str:
    glass = symmetric("M0 -14 C6.5 -14 10.6 -9.5 10.6 -4 C10.6 2 5.5 4 5 10 L0 10")
    rays = "".join(f"M{pair(polar(14.4, angle, 0, -3))}L{pair(polar(17, angle, 0, -3))}"
                   for angle in (-100, -62, -28, 28, 62, 100))
    return (line(rays, GOLD.shade, 2.2) + cel(box(-4.4, 9, 4.4, 17.4, 3), SILVER, 1.6)
            + line("M-4 14H4", SILVER.line, 1) + cel(glass, GOLD, 1.8)
            + line("M-6.6 -5Q-6 -9 -2.4 -10", WHITE, 2)
            + line("M0 9V1M-3 -1.6L0 1L3 -1.6", "#c47a1c", 1.5))


def maze() -> str:
    hedges = "M-15 -15H15V15H8M-15 -15V15H-5V5H5V-5H-5"
    return (fill(box(-15, -15, 15, 16.5), PALE_WOOD.base)
            + cord(hedges, LEAF.shade, LEAF.line, 3.6, 1.1)
            + place(line(hedges, LEAF.base, 2.4), -0.2, -0.6)
            + fill(oval(-2.5, 0, 2), RED.base))


def classic() -> str:
    walls = "M-5 -15V-5M-15 5H-5M5 -5V15"
    return (inked(box(-15, -15, 15, 15, 2), WHITE, INK, 2) + line(walls, INK, 1.8)
            + fill(box(-13, -13, -7.4, -7.4, 0.6), RED.base)
            + fill(box(7.6, 7.6, 13, 13, 0.6), LEAF.base))


def trophy() -> str:
    cup = symmetric("M0 -16 L10.5 -16 C11 -4 8 2 2.4 4.4 L2.4 8 Q6 9 6 12 L0 12")
    handles = both_sides(cord("M10 -12H16Q16.4 -3 8 -1.6", GOLD.shade, GOLD.line, 2.2, 1.2))
    return (handles + cel(cup, GOLD, 2.2, 1.4) + cel(box(-9, 12, 9, 17, 1.6), WOOD, 1.4)
            + inked(star(0, -7, 4.6, 2.2), WHITE, WHITE, 0.4))


def gear() -> str:
    teeth = polygon([polar(radius, tooth * 45 + offset) for tooth in range(8)
                     for radius, offset in ((11.4, -13), (15.6, -7), (15.6, 7), (11.4, 13))])
    return (rounded(teeth, SILVER, 1.4) + line(oval(0, 0, 8), SILVER.shade, 1.3)
            + inked(oval(0, 0, 3.8), SILVER.line, SILVER.line, 1))


def warning() -> str:
    return (rounded(polygon([(0, -13), (14.4, 12), (-14.4, 12)]), GOLD, 3.2)
            + line("M0 -6V3", INK, 3.6) + fill(oval(0, 9, 2.1), INK))


def _snowflake(radius: float) -> str:
    return line(_spokes(6, 0, radius), WHITE, 1.6)


def journey() -> str:
    """A wheel of the year: blossom, sun, fallen leaf and snow, clockwise from the top left."""
    quarter = "M0 0H-20V-20H0Z"
    grounds = (LEAF.light, "#fff0a8", "#ffc477", BLUE.base)
    sun = line(_spokes(8, 4.2, 5.4), ORANGE.shade, 1.2) + inked(oval(0, 0, 2.4), GOLD.base,
                                                                ORANGE.shade, 0.8)
    year = ("".join(place(fill(quarter, colour), turn=90 * step)
                    for step, colour in enumerate(grounds))
            + flower(-7.4, -7.4, 5.2) + place(sun, 7.4, -7.4)
            + line("M3 12L6 9", RED.line, 1.1) + veined_leaf(4.4, 10.4, 11, 45, RED)
            + place(_snowflake(4.6), -7.4, 7.4)
            + line("M-18 0H18M0 -18V18", WOOD.line, 1.1))
    wheel = oval(0, 0, 17.4)
    return line(wheel, WOOD.line, 3) + clip(wheel, year)


def flag() -> str:
    cloth = "M-10 -15C-2 -19 5 -11 16 -15V3C5 7 -2 -1 -10 3Z"
    checks = "".join(box(-10 + 6.5 * column, top, -3.5 + 6.5 * column, top + 6.2)
                     for column, wave in enumerate((-1, -0.6, 0.9, 0.9)) for row in range(-1, 4)
                     if (row + column) % 2 == 0 for top in [-15.2 + 6.2 * row + wave])
    return (cel(cloth, Tone(WHITE, WHITE, WHITE, RED.line), 0, inside=fill(checks, RED.base))
            + cord("M-12 -15V17", WOOD.base, WOOD.line, 2.6, 1.2)
            + cel(oval(-12, -16, 2.4), GOLD, 0.8, width=1.1))


def sprites() -> list[Sprite]:
    bar = cel(box(-4, -13.5, 4, 13.5, 3), BLUE, 2, 1.3)
    icons = {
        "CLOCK": clock(),
        "PAW": paw(),
        "STAR": prize_star(GOLD) + fill(twinkle(4, 4, 2.6), GOLD.light),
        "STAR_EMPTY": prize_star(HOLLOW, glint=False),
        "HINT": bulb(),
        "MAZE": maze(),
        "CLASSIC": classic(),
        "STOPWATCH": stopwatch(),
        "TROPHY": trophy(),
        "GEAR": gear(),
        "WARNING": warning(),
        "PAUSE": place(bar, -7.5) + place(bar, 7.5),
        "PLAY": rounded(polygon([(-8, -11.5), (12, 0), (-8, 11.5)]), LEAF, 3.2)
        + line("M-7.4 -3V-10.4L-3 -8", LEAF.light, 2),
        "JOURNEY": journey(),
        "CARROT": place(carrot(), -1.5, 1.5, 40, 0.92),
        "FLAG": flag(),
    }
    # The margin keeps an icon clear of the edges of a menu row.
    return [Sprite(f"ICON_{name}", place(svg, 0, 0.5, scale=0.88), around(20))
            for name, svg in icons.items()]
