"""The small neighbours that turn up through the year. Each stands at (x, y)."""

from .palette import BARK, CREAM, EYE, GOLD, ORANGE, PALE_WOOD, PINK, RED, SNOW, WHITE, WOOD
from .shapes import box, leaf, oval, polar, polygon
from .svg import both_sides, cel, cord, fill, inked, line, place


def bee(x: float, y: float, turn: float = 0) -> str:
    wings = inked(oval(-1.4, -4.6, 2.2, 3) + oval(2, -4.2, 2, 2.6), WHITE, "#6f8fae", 0.5)
    return place(wings + cel(oval(0, 0, 5, 3.6), GOLD._replace(line=EYE), 1, 0, 0.7,
                             line("M-0.4 -4V4M2.8 -4V4", EYE, 1.5))
                 + fill(oval(-3, -0.6, 0.7), EYE), x, y, turn)


def robin(x: float, y: float, scale: float = 1) -> str:
    body = oval(0, -6, 6.4, 5.6) + oval(-2.6, -10.5, 4.2) + leaf(3, -6, 9, 62, 0.3)
    breast = fill(oval(-2, -2, 5, 3), CREAM) + fill(oval(-5, -7.5, 4, 4.4), ORANGE.shade)
    return place(inked("M-6 -12L-9.6 -10.6L-6 -9.4Z", GOLD.base, BARK.line, 0.5)
                 + cel(body, BARK, 1, 0, 0.8, breast) + fill(leaf(0, -7, 7, 105), BARK.shade)
                 + fill(oval(-3.6, -11.4, 0.9), EYE), x, y, scale=scale)


def owl(x: float, y: float, scale: float = 1) -> str:
    body = oval(0, -9, 8.4, 9.6) + leaf(-4, -14, 8, -28) + leaf(4, -14, 8, 28)
    eye = (inked(oval(3.6, -12, 3.4), CREAM, WOOD.shade, 0.5) + fill(oval(3.3, -12, 1.8), EYE)
           + fill(oval(2.8, -12.7, 0.6), WHITE))
    belly = fill(oval(0, -3, 5, 5.4), PALE_WOOD.base) + line("M-3 -5l1 1l1 -1M1 -4l1 1l1 -1",
                                                             WOOD.shade, 0.7)
    return place(cel(body, BARK, 1.6, 1, 0.9, belly) + both_sides(eye)
                 + fill("M-1.4 -10H1.4L0 -7Z", ORANGE.base), x, y, scale=scale)


def hedgehog(x: float, y: float, scale: float = 1) -> str:
    spines = polygon([(-6, 0), *(polar(13 if step % 2 else 10, step * 10 - 60, 2, -2)
                                 for step in range(17)), (11, 0)])
    return place(cel(spines, BARK, 2, 0, 0.9, line("M1 -9l2 -2M5 -5l3 -1M1 -4l2 -1", BARK.light))
                 + cel("M-14 -3Q-9 -5 -6 -9Q0 -6 -1 0Q-10 1 -14 -3Z", PALE_WOOD, 1, width=0.8)
                 + fill(oval(-14, -3.2, 1.4) + oval(-7.4, -4.8, 1), EYE)
                 + fill(oval(-5, -2.6, 1.4, 1), PINK.base), x, y, scale=scale)


def duck(x: float, y: float, scale: float = 1) -> str:
    body = oval(0, -3, 7, 4.2) + oval(-4, -9, 3.8) + leaf(3, -3, 8, 55)
    return place(line(oval(0, 0.5, 10, 2.4), WHITE, 0.9)
                 + inked(oval(-8.4, -8.4, 2.4, 1.1), ORANGE.base, ORANGE.line, 0.5)
                 + cel(body, GOLD._replace(base="#ffe873"), 1.2, width=0.7)
                 + fill(oval(-5, -10, 0.8), EYE), x, y, scale=scale)


def snow_rabbit(x: float, y: float, scale: float = 1) -> str:
    ears = oval(-3.4, -29, 2.4, 6) + oval(3.4, -29, 2.4, 6)
    return place(cel(oval(0, -7, 9.5, 8), SNOW, 2.2, width=0.9)
                 + cel(ears + oval(0, -19, 7, 6), SNOW, 1.4, width=0.9)
                 + cord("M-5.5 -14Q0 -11.5 5.5 -14M4 -13l2 6", RED.base, RED.line, 2.2, 0.6)
                 + fill(oval(-2.8, -20, 0.9) + oval(2.8, -20, 0.9) + oval(0, -7, 0.9), EYE)
                 + fill(box(-1.2, -18.6, 1.2, -16.8, 0.9), ORANGE.shade), x, y, scale=scale)
