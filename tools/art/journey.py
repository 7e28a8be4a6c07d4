"""The journey sheet: a card for each season, and the stepping stones that the game lays on it."""

import math
from collections.abc import Iterator
from random import Random

from . import vistas
from .palette import CREAM, GOLD, GROUND_SHADOW, WHITE, WOOD
from .shapes import Point, box, curve, oval, polar, scallop
from .sprite import Sprite, around, frames
from .svg import Tone, cel, clip, cord, fill, inked, line, mix, place
from .vistas import HEIGHT, WIDTH, Vista

# The game lays its stones on these.
CLIMB = [(70, 420), (195, 375), (75, 305), (195, 245), (75, 175), (195, 110)]
DESCENT = [(70, 110), (195, 165), (75, 235), (195, 300), (75, 365), (190, 420)]
LOW_GATE, HIGH_GATE = 430, 100


def _route(season: int) -> list[Point]:
    """The points of the path, which is level where it meets the next card."""
    stops, enter, leave = ((CLIMB, LOW_GATE, HIGH_GATE), (DESCENT, HIGH_GATE, LOW_GATE))[season % 2]
    onward: list[Point] = [(WIDTH - 8, leave), (WIDTH + 20, leave), (WIDTH + 40, leave)]
    if season == 3:
        onward = [(229, 416), vistas.HOME, vistas.HOME]
    return [(-40, enter), (-20, enter), (8, enter), *stops, *onward]


def _clearings(route: list[Point]) -> Iterator[tuple[float, float, float]]:
    """Circles that stay bare: the path, and each stone with the stars below it."""
    for (x0, y0), (x1, y1) in zip(route, route[1:]):
        for step in range(10):
            yield x0 + (x1 - x0) * step / 10, y0 + (y1 - y0) * step / 10, 15
    for x, y in route[3:9]:
        yield x, y + 4, 31


def _planting(vista: Vista, route: list[Point]) -> str:
    """The landmarks, then plants wherever there is room, the largest first."""
    random = Random(3)
    taken = [*_clearings(route), *((x, y - radius / 2, radius) for x, y, radius, _ in vista.sights)]
    things = [(y, x, svg) for x, y, _, svg in vista.sights]
    for radius, tries, kinds in vista.plants:
        for _ in range(tries):
            x, y = random.uniform(4, WIDTH - 4), random.uniform(80 + radius, HEIGHT + radius / 2)
            if all(math.dist((x, y - radius), (a, b)) > radius + room for a, b, room in taken):
                taken.append((x, y - radius, radius * 0.55))
                things.append((y, x, random.choice(kinds)))
    return "".join(place(svg, x, y) for y, x, svg in sorted(things))


def card(season: int) -> str:
    vista, route = vistas.ALL[season](), _route(season)
    look, road = vista.look, curve(route)
    outline = box(1, 1, WIDTH - 1, HEIGHT - 1, 18)
    edge = mix(look.floor, look.grit, 0.45)
    path = (cord(road, edge, look.lawn.line, 21, 1.2)
            + place(line(road, vista.road, 18), 0, 1.2)
            + f'<g stroke-dasharray="0.1 9">{line(road, edge, 3)}</g>')
    picture = vista.backdrop + path + _planting(vista, route)
    return clip(outline, picture) + line(outline, WOOD.line, 2)


def stop(tone: Tone) -> str:
    top = oval(0, -0.5, 25, 22)
    return (fill(oval(2, 7, 27, 21), GROUND_SHADOW, 0.2)
            + inked(oval(0, 3.5, 25, 22) + top, mix(tone.shade, tone.line, 0.25), tone.line, 1.5)
            + cel(top, tone._replace(line=tone.shade), 2, 2.2, 0.1)
            + line("M17 16l-2 -3l1 -2M-21 -10l4 2", tone.shade, 1.1))


def focus() -> str:
    frill = scallop([polar(31, turn, 0, 1.5) for turn in range(0, 360, 20)], 0.62)
    ring = line(frill, WHITE, 9) + cord(frill, GOLD.base, GOLD.line, 3.6, 1.2)
    return place(ring, scale_y=0.96)


def sprites() -> list[Sprite]:
    return [
        *frames("SEASON_CARD", map(card, range(4)), (0, 0, WIDTH, HEIGHT), exact=True),
        Sprite("STOP", stop(Tone(CREAM, "#ecd9b4", WHITE, WOOD.line)), around(36)),
        Sprite("STOP_LOCKED", stop(Tone("#c9c0b6", "#b0a59d", "#ddd6cc", "#6b5f5c")), around(36)),
        Sprite("STOP_FOCUS", focus(), around(42)),
    ]
