"""Medals. Rank shows in the outline and the emblem as well as in the metal."""

from .flora import carrot, clover, veined_leaf
from .palette import BLUE, CREAM, GOLD, LEAF, RED, SILVER, WHITE
from .shapes import oval, polar, polygon, scallop, star, twinkle
from .sprite import Sprite, around
from .svg import Tone, both_sides, cel, fill, inked, line, place
from .ui_controls import rounded

BRONZE = Tone("#dd9558", "#b56c3c", "#f7c592", "#63351d")


def _ribbons(tone: Tone) -> str:
    tail = polygon([(-8, 0), (8, 0), (8, 47), (0, 41), (-8, 47)])
    return both_sides(place(cel(tail, tone, 1.6, inside=line("M0 0V42", CREAM, 3)), 3, -1, -17))


def _medal(rim: str, metal: Tone, ribbon: Tone, emblem: str) -> str:
    face = cel(oval(0, 0, 19), metal._replace(line=metal.shade), -2.2, width=1.2)
    gleam = line("M-21 -8A22.5 22.5 0 0 1 -9 -20.6", WHITE, 1.8, 0.85)
    return place(_ribbons(ribbon) + rim + face + gleam + emblem, 0, -8)


def sprites() -> list[Sprite]:
    coin = cel(oval(0, 0, 26), BRONZE, 2.6, 1.6, 1.6)
    frill = scallop([polar(26, step * 30) for step in range(12)], 0.58)
    rosette = cel(frill, SILVER, 2.4, 1.4, 1.6)
    sun = rounded(star(0, 0, 31, 24.5, 12), GOLD, 1.6, 1.6)
    laurel = both_sides("".join(veined_leaf(*polar(27, angle), 15, angle - 38, width=1.1)
                                for angle in (100, 120, 140)))
    bright = Tone(CREAM, GOLD.light, WHITE, GOLD.line)
    glints = inked(twinkle(25, -25, 7) + twinkle(-30, -17, 4.5), WHITE, GOLD.line, 0.8)
    medals = {
        "BRONZE": _medal(coin, BRONZE, LEAF, place(clover(0, 0, 6), 0, 0, 20, 1.9)),
        "SILVER": _medal(rosette, SILVER, BLUE, place(carrot(), -0.6, 0.8, 40, 0.72)),
        "GOLD": _medal(laurel + sun, GOLD, RED, rounded(star(0, 0.6, 12.5, 6.2), bright, 1.8, 1.2)
                       + fill(oval(-2.6, -3, 1.4), WHITE) + glints),
    }
    return [Sprite(f"MEDAL_{name}", svg, around(50)) for name, svg in medals.items()]
