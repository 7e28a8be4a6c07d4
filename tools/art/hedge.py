"""Hedge pieces on the dual grid.

A piece is drawn with 0,0 where the top faces of its four tiles meet, which is HEIGHT above the
tile corner. It shows x from -32 to 32 and y from -16 to 48. Whatever crosses one of those edges
depends only on the two tiles along that edge, never on the variant, so any pieces can meet.
"""

from collections.abc import Iterator
from random import Random

from .looks import Look
from .shapes import box, leaf, oval, polar, puff
from .svg import Tone, clip, fill, line, mix, place

TILE = 64
HEIGHT = 16
OUTLINE = 1.8
QUADRANTS = ((-1, -1), (1, -1), (-1, 1), (1, 1))  # in the order of the mask's bits
DIAGONALS = {6: -1, 9: 1}
EVERYWHERE = box(-60, -60, 60, 80)
# Leaf clumps, as x, y and radius. The shared ones lie across a piece's edges and repeat every tile.
SHARED_CLUMPS = ((32, -9, 11), (-30, 13, 12), (30, 33, 10.5), (-11, -17, 11), (11, -14, 10))
INNER_CLUMPS = ((-10, 4, 11), (11, 9, 11.5), (-11, 27, 11), (10, 30, 9.5))


def covers(mask: int, side_x: int, side_y: int) -> bool:
    return bool(mask >> QUADRANTS.index((side_x, side_y)) & 1)


def _tiles(mask: int) -> Iterator[tuple[int, int, bool, bool]]:
    """Each hedge tile's quadrant, and whether its upright and its level edge are exposed."""
    for x, y in QUADRANTS:
        if covers(mask, x, y):
            yield x, y, not covers(mask, -x, y), not covers(mask, x, -y)


def _span(x0: float, y0: float, x1: float, y1: float) -> str:
    return box(min(x0, x1), min(y0, y1), max(x0, x1), max(y0, y1))


def footprint(mask: int, corner: float, lobes: bool) -> str:
    """The covered tiles on the ground, kept just inside their edges. Lobes repeat every tile."""
    data = ""
    inset = 3.5 if lobes else 1.5
    for x, y, upright, level in _tiles(mask):
        inner = 0 if covers(mask, -x, -y) else inset
        left, right = sorted((x * (inset if upright else -20 if level else inner), x * 70))
        top, bottom = sorted((y * (inset if level else -20 if upright else inner), y * 70))
        data += box(left, top, right, bottom, corner if upright and level else 0)
        for along, radius in ((14, 7), (32, 10), (50, 7)) if lobes else ():
            if upright and level and along < corner:
                continue
            data += oval(x * along, y * 7, radius, 6) if level else ""
            data += oval(x * 7, y * along, 6, radius) if upright else ""
    return data


def top_face(mask: int, variant: int, plain: bool = False) -> str:
    random = Random(mask * 3 + variant)

    def bump(x: float, y: float, radius: float) -> str:
        return oval(x + random.uniform(-1.2, 1.2), y, radius + random.uniform(-1, 0.5))

    data = ""
    for x, y, upright, level in _tiles(mask):
        corner = upright and level
        data += _span(x * (4 if upright else -1), y * (12 if level else -1), x * 60, y * 70)
        data += _span(x * (14 if upright else -1), y * (4 if level else -1), x * 60, y * 70)
        if level:
            data += oval(x * 32, y * 8, 9.5) + oval(x * 45, y * 8, 9) + bump(x * 19.5, y * 7.5, 8.5)
            data += "" if corner else bump(x * 6.5, y * 7.5, 9)
        if upright:
            if y < 0:
                data += oval(x * 8, -17, 9.5) + oval(x * 8, -30, 9)
            else:
                data += oval(x * 8, 47, 9.5) + oval(x * 8, 60, 9)
                data += bump(x * 7.5, 34, 8.8) + bump(x * 7.5, 21, 9)
            data += "" if corner else bump(x * 7, -4 if y < 0 else 8, 8.2)
        if corner:
            data += oval(x * 10.5, -7.5, 8.5) if y < 0 else bump(x * 11, 11, 10.5)
        if not upright and not level and not covers(mask, -x, -y):
            data += oval(x * 2, y * 2, 7)
    if mask in DIAGONALS:
        slope = DIAGONALS[mask]
        # An edging would follow the bulge's deep creases inwards, so a plain neck has none.
        data += oval(0, 0, 11) + (oval(-11 * slope, -3, 8) + oval(-3 * slope, 4, 8)
                                  + oval(4 * slope, 12, 8) if plain else oval(-6 * slope, 5, 10))
        data += oval(1.5 * slope, -7, 8) + oval(9.5 * slope, 0.5, 8)
    return data


def front_face(mask: int) -> str:
    data = ""
    for x, y, upright, level in _tiles(mask):
        if y < 0 and level:
            data += _span(x * (9 if upright else -6), -8, x * 60, 11)
            data += "".join(oval(x * along, 9.5, 7) for along in (16, 26.7, 37.3))
            data += oval(x * 7.5, 1, 8) + oval(x * 8.5, 8, 7.5) if upright else oval(x * 5, 9.5, 7)
    if mask in DIAGONALS:
        data += oval(-7 * DIAGONALS[mask], 13, 9.5) + oval(-1 * DIAGONALS[mask], 18, 8)
    return data


def clump(x: float, y: float, radius: float, tone: Tone, seed: int) -> str:
    """A cushion of foliage: shade beneath it, light on its crown, and a few single leaves."""
    random = Random(seed)
    crown = mix(tone.base, tone.light, 0.3)
    cushion = puff(x, y, radius, radius * 0.8, 8, seed)
    fringe = "".join(leaf(*polar(radius * 0.42, bearing, x, y), radius * 0.72,
                          bearing + random.uniform(-14, 14)) for bearing in (128, 180, 232))
    drawing = (place(fill(cushion + fringe, tone.shade), 0.8, 2.4)
               + fill(cushion + fringe, tone.base)
               + fill(puff(x - 1, y - radius * 0.24, radius * 0.74, radius * 0.52, 7, seed), crown))
    bearing = random.uniform(-70, 70)
    root = (x + random.uniform(-4, 2), y + random.uniform(-2, 0))
    sprig = "".join(leaf(*polar(1, bearing + turn, *root), radius * random.uniform(0.4, 0.52),
                         bearing + turn) for turn in (-42, 42)[:random.choice((1, 2, 2))])
    return drawing + fill(sprig, mix(tone.base, tone.light, 0.75))


def _foliage(tone: Tone, seed: int) -> str:
    random = Random(seed)
    clumps: list[tuple[float, float, float, int]]
    clumps = [(y + row * TILE, x + column * TILE, radius, index)
              for index, (x, y, radius) in enumerate(SHARED_CLUMPS)
              for column in (-1, 0, 1) for row in (0, 1)]
    clumps += [(y + random.uniform(-3, 2), x + random.uniform(-4, 4),
                radius + random.uniform(-1.5, 1), random.randrange(10, 9999))
               for x, y, radius in INNER_CLUMPS]
    return "".join(place(clump(0, 0, radius, tone, index), x, y)
                   for y, x, radius, index in sorted(clumps) if abs(x) < 50 and y < 66)


def _hanging_leaves(tone: Tone, seed: int) -> str:
    drawing = ""
    for y, colour, phase in ((5.5, tone.base, 4), (0, tone.light, 0)):
        row = ""
        for x in range(-32 - phase, 41, 8):
            random = Random(x % TILE + (seed if abs(x) < 24 else 0))
            row += leaf(x, y + random.uniform(-1.5, 1), 8.5, 180 + random.uniform(-28, 28), 0.48)
        drawing += place(fill(row, tone.shade), 0.4, 1.2) + fill(row, colour)
    return drawing


def piece(look: Look, mask: int, variant: int) -> str:
    if mask == 0:
        return ""
    seed = mask * 3 + variant
    top, front = top_face(mask, variant, look.plain), front_face(mask)
    drawing = line(top + front, look.top.line, OUTLINE * 2) + fill(front, look.front.shade)
    if look.plain:
        edged = line(top, look.top.line, 1) + fill(top, look.top.light)
        core = fill(EVERYWHERE, look.top.base)
        for shift in ((2.5, 0), (-2.5, 0), (0, 2.5), (0, -2.5)):
            core = clip(top, core, shift)
        return place(drawing + edged + core, 32, 32 - HEIGHT)
    if front:
        leaves = _hanging_leaves(look.front, seed)
        below_neck = clip(box(-18, 13, 18, 30), place(leaves, 0, 11)) if mask in DIAGONALS else ""
        drawing += clip(front, fill(box(-60, -16, 60, 8), look.front.base) + leaves + below_neck)
    leafy = fill(EVERYWHERE, look.top.base) + _foliage(look.top, seed)
    unlit = fill(EVERYWHERE, look.top.shade) + clip(top, leafy, (-2.5, -2.5))
    drawing += fill(top, look.top.light) + clip(top, clip(top, unlit, (1.8, 3)))
    return place(drawing, 32, 32 - HEIGHT)


def shadow(look: Look, mask: int) -> str:
    """The footprint, moved down and to the right."""
    return place(fill(top_face(mask, 0), look.shadow, look.shadow_opacity), 32 + 7, 32 + 8)
