"""The props sheet: the exit's marker, hints and what a win throws in the air."""

import math

from .palette import BLUE, GOLD, GROUND_SHADOW, LILAC, ORANGE, PINK, RED, WHITE
from .shapes import box, heart, oval, polar, puff, star, twinkle
from .sprite import Sprite, around, frames
from .svg import cel, fill, inked, line, place

ARROW = ("M-2.4 -18.6Q0 -21 2.4 -18.6L16 -3.6Q18 0 14 0H7.5V13Q7.5 17 3.5 17H-3.5Q-7.5 17 -7.5 13"
         "V0H-14Q-18 0 -16 -3.6Z")
MARKER_FRAMES = 8


def marker(bearing: float, frame: int) -> str:
    """An arrow that nudges towards the bearing, stretching as it goes, under a passing glint."""
    phase = 2 * math.pi * frame / MARKER_FRAMES
    stretch = 1 + 0.08 * math.sin(phase)
    glint = place(fill(box(-30, -3, 30, 3) + box(-30, 6, 30, 8), WHITE, 0.6), 0, 26 - frame * 13,
                  -24)

    def posed(content: str) -> str:
        return place(place(content, 0, 3.5 * math.cos(phase), 0, 1 / stretch, stretch),
                     turn=bearing)

    # Shaded on the side that ends up lowest, whichever way it is turned.
    x, y = polar(2.8, -bearing)
    tone = GOLD._replace(base=GOLD.shade, line=ORANGE.line)
    face = cel(ARROW, tone, 0, width=1.6, inside=place(fill(ARROW, GOLD.base), x, y) + glint)
    return (place(posed(fill(ARROW, GROUND_SHADOW, 0.2)), 2, 8)
            + posed(line(ARROW, WHITE, 7.4) + face))


def hint(frame: int) -> str:
    radius = (7, 8.5, 9.5, 8.5)[frame]
    return (fill(oval(0, 0, radius + 3.5), WHITE, 0.45)
            + place(cel(star(0, 0, radius, radius * 0.55), GOLD, 1.4, 1, 1.1), turn=frame * 18))


def confetti() -> list[str]:
    """Four shapes, each in four turns of its tumble."""
    kinds = ((heart(0, 0, 6), RED), (star(0, 0, 7, 3.6), GOLD),
             (box(-5.5, -3.4, 5.5, 3.4, 1), BLUE), (puff(0, 0, 4.2, 4.2, 5, 1, 0.5), LILAC))
    return [place(cel(shape, tone._replace(base=tone.light) if step == 3 else tone, 1.2, width=0.8),
                  0, 0, turn, 1, squash)
            for shape, tone in kinds
            for step, (turn, squash) in enumerate(((-15, 1), (20, 0.7), (55, 0.32), (-50, 0.7)))]


def sparkle(frame: int) -> str:
    radius = (5, 10, 14, 9, 4)[frame]
    motes = "".join(oval(*polar(5 + frame * 3, bearing), 3 - frame * 0.45)
                    for bearing in (45, 135, 225, 315)) if frame > 1 else ""
    return (inked(twinkle(0, 0, radius, 0.28), GOLD.light, GOLD.shade, 1)
            + fill(twinkle(0, 0, radius * 0.55, 0.3), WHITE) + inked(motes, WHITE, PINK.base, 0.5))


def sprites() -> list[Sprite]:
    markers = [sprite for name, bearing in (("LEFT", -90), ("UP", 0), ("DOWN", 180))
               for sprite in frames(f"EXIT_{name}", (marker(bearing, frame) for frame
                                                     in range(MARKER_FRAMES)), around(38))]
    return [
        *markers,
        *frames("HINT", map(hint, range(4)), around(16)),
        *frames("CONFETTI", confetti(), around(12)),
        *frames("SPARKLE", map(sparkle, range(5)), around(20)),
    ]
