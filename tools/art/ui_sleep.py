"""The rabbit asleep on a bed of grass, for the pause card."""

from .flora import carrot, daisy, flower, tuft
from .palette import BLUE, FUR, LAWN, LEAF
from .rabbit_parts import CREASE, OUTLINE, Ear, bib, front_head, knot, tail
from .shapes import oval, puff
from .sprite import Sprite
from .svg import cel, cord, fill, line, place


def _paw(x: float, y: float, length: float) -> str:
    toes = line(f"M{1.6 - length} 0.6v2M{3.8 - length} 1v2", CREASE, 0.7)
    return place(cel(oval(0, 0, length, 2.9), FUR, 1, width=1.05, inside=toes), x, y)


def _sleeper() -> str:
    back = "M-12 -8C-10 -20 2 -24 11 -22C21 -20 25 -11 23 -4C22 1 16 2 8 2H-4C-10 2 -13 -2 -12 -8Z"
    haunch = line("M21 -12C17 -16 12 -13 13 -5", CREASE, 1)
    head = place(bib(), 0, 9) + front_head(Ear(34, 125, 24), Ear(46, 80, 26), "shut")
    return (tail(25.5, -6, 5) + cel(back, FUR, 2.8, width=OUTLINE, inside=haunch)
            + _paw(14, 0.6, 7) + knot(3.4, -7, 85, 56) + place(head, -11, -13, -9)
            + _paw(-20, 0.4, 4.8) + _paw(-2, 1.4, 4.8))


def _snores() -> str:
    letter = "M-3 -3.4H3L-3 3.4H3"
    return "".join(place(cord(letter, BLUE.light, BLUE.line, 1.9, 1), x, y, 10, size)
                   for x, y, size in ((35, -21, 0.75), (45, -30, 1), (58, -40, 1.3)))


def sprites() -> list[Sprite]:
    bed = cel(puff(0, 28, 63, 14, 20, 4, 0.75), LAWN._replace(line=LEAF.line), 3, width=1.2,
              inside=fill(oval(1, 29, 48, 8), LAWN.shade))
    behind = tuft(-54, 24, 16, LEAF.shade, 1) + tuft(55, 24, 15, LEAF.shade, 2)
    front = (daisy(-54, 30, 6, LEAF.line) + flower(-44, 37, 4.4)
             + place(carrot(), 47, 34, 76, 0.62))
    scene = bed + behind + place(_sleeper(), -1, 26, scale=1.7) + front + _snores()
    return [Sprite("RABBIT_SLEEP", scene, (-80, -60, 80, 56))]
