"""Marks on the map. They are tiny, so each is a bold shape with a dark outline."""

from .palette import BLUE, EYE, FUR, GOLD, HOLE, PINK, RED, WHITE
from .shapes import oval, polygon
from .sprite import Sprite, map_marks
from .svg import both_sides, cel, fill, inked, line, place
from .ui_controls import four_ways, rounded


def _head(fur: str, ink: str, face: str) -> str:
    ear = oval(0, -4, 1.9, 4.4)

    def ears(content: str) -> str:
        return both_sides(place(content, 2.3, -3, 10))

    skull = oval(0, 0, 5.6, 4.7)
    return (ears(line(ear, ink, 2.6)) + inked(skull, fur, ink, 1.3) + ears(fill(ear, fur))
            + face)


def rabbit() -> str:
    face = (both_sides(fill(oval(2.5, -0.3, 1, 1.2), EYE)
                       + place(fill(oval(0, -4.4, 0.8, 2.6), PINK.shade), 2.3, -3, 10))
            + fill(oval(0, 1.7, 1, 0.8), PINK.shade))
    badge = inked(oval(0, -0.5, 10), RED.base, RED.line, 1.2)
    return place(badge + _head(FUR.base, RED.line, face), scale=0.85)


def ghost() -> str:
    return _head(BLUE.light, BLUE.line, both_sides(fill(oval(2.4, 0, 0.9, 1.2), BLUE.line)))


def burrow() -> str:
    door = "M-3.6 4V0A3.6 4 0 0 1 3.6 0V4Z"
    return (fill(oval(0, 0, 9.6), WHITE) + cel(oval(0, 0, 7.2), GOLD, 1.2, width=1.3)
            + inked(door, HOLE, HOLE, 0.3))


def sprites() -> list[Sprite]:
    tip = polygon([(0, -4.5), (5, 3.5), (0, 2), (-5, 3.5)])
    return [*map_marks("MAP_RABBIT", [rabbit()]), *map_marks("MAP_GHOST", [ghost()]),
            *map_marks("MAP_EXIT", [burrow()]),
            *four_ways("MAP_POINTER", line(tip, WHITE, 7.6) + rounded(tip, GOLD, 1.4), 12)]
