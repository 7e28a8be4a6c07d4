"""Walls of single plants, crowded on dark undergrowth, as pieces on the dual grid.

Every wall tile has a plant in each slot. One that crosses a piece's edge is the same on every
tile, so any pieces can meet; only those that lie wholly inside a piece vary.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from .hedge import DIAGONALS, OUTLINE, QUADRANTS, TILE, covers, footprint
from .looks import Look
from .shapes import oval
from .svg import inked, place

HALF = TILE // 2
Plant = Callable[[float, int], str]  # from a size and a seed; it stands at 0,0


class Slot(NamedTuple):
    """Where a plant stands in its tile. At an x of 0 it needs the tile to the left as well."""

    x: int
    y: int
    size: int  # the plant's height; it is at most 0.9 times as wide


def piece(look: Look, slots: Sequence[Slot], plant: Plant, mask: int, variant: int) -> str:
    plants = [(12, 0, 36, variant)] if mask in DIAGONALS else []
    for side_x, side_y in QUADRANTS:
        for index, slot in enumerate(slots):
            joined = slot.x > 0 or (side_x > 0 and covers(mask, -1, side_y))
            if not (joined and covers(mask, side_x, side_y)):
                continue
            x, y = slot.x + min(side_x, 0) * TILE, slot.y + min(side_y, 0) * TILE
            inside = abs(x) + slot.size * 0.45 <= HALF and slot.size - HALF <= y <= HALF - 4
            plants.append((y, x, slot.size, index + (len(slots) + 1) * variant * inside))
    ground = footprint(mask, 13, True) + (oval(0, 0, 12) if mask in DIAGONALS else "")
    return place(inked(ground, look.front.shade, look.top.line, OUTLINE)
                 + "".join(place(plant(size, seed), x, y) for y, x, size, seed in sorted(plants)),
                 HALF, HALF)
