"""What a drawing module hands to the renderer."""

from collections.abc import Iterable
from typing import NamedTuple

from .svg import place

Bounds = tuple[int, int, int, int]  # left, top, right and bottom, from the anchor
MARK_SCALES = (1, 1.9)


class Sprite(NamedTuple):
    """SVG drawn round the anchor at 0,0. It is trimmed to what it paints, unless exact."""

    name: str
    svg: str
    bounds: Bounds
    exact: bool = False
    kin: int = 0  # near twins share a number, are packed side by side and so compress well


def around(radius: int) -> Bounds:
    return -radius, -radius, radius, radius


def frames(name: str, drawings: Iterable[str], bounds: Bounds, exact: bool = False) -> list[Sprite]:
    return [Sprite(f"{name}_{index}", svg, bounds, exact) for index, svg in enumerate(drawings)]


def map_marks(name: str, drawings: Iterable[str]) -> list[Sprite]:
    """Two frames of each drawing: for a map with small tiles, and for one with large tiles."""
    return frames(name, (place(svg, scale=scale) for svg in drawings for scale in MARK_SCALES),
                  around(32))
