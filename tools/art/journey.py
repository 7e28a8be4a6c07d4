"""The journey sheet: a card for each season, and the stepping stones that the game lays on it."""

from . import burrow
from .flora import crown, fir, sunflower
from .looks import AUTUMN, SPRING, SUMMER, WINTER
from .palette import GOLD, PINK, RUST, STONE, WHITE, WOOD
from .shapes import box, curve, oval
from .sprite import Sprite, around, frames
from .svg import cel, clip, cord, fill, line, place

UP = [(-60, 430), (0, 430), (70, 420), (195, 375), (75, 305), (195, 245), (75, 175), (195, 110),
      (270, 100), (330, 100)]
DOWN = [(-60, 100), (0, 100), (70, 110), (195, 165), (75, 235), (195, 300), (75, 365), (190, 420),
        (270, 430), (330, 430)]


def card(season: int) -> str:
    look = (SPRING, SUMMER, AUTUMN, WINTER)[season]
    plant = (crown(0, 0, 20, PINK), sunflower(0, 0, 20), crown(0, 0, 20, RUST), fir(0, 20, 50))
    stops = DOWN if season % 2 else UP
    outline = box(1, 1, 269, 479, 18)
    return clip(outline, fill(outline, look.lawn.base)
                + cord(curve(stops), look.floor, look.lawn.line, 22)
                + "".join(place(plant[season], 270 - x, y) for x, y in stops[3:7])
                + (place(burrow.home(), 236, 440, 0, 0.5) if season == 3 else "")
                ) + line(outline, WOOD.line, 2)


def sprites() -> list[Sprite]:
    return [*frames("SEASON_CARD", map(card, range(4)), (0, 0, 270, 480), exact=True),
            Sprite("STOP", cel(oval(0, 0, 25, 23), STONE._replace(base=WHITE), 4), around(36)),
            Sprite("STOP_LOCKED", cel(oval(0, 0, 25, 23), STONE, 4), around(36)),
            Sprite("STOP_FOCUS", cord(oval(0, 0, 30, 28), GOLD.base, GOLD.line, 4), around(40))]
