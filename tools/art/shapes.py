"""Geometry as SVG path data. Closed shapes run clockwise, so joining strings gives a union."""

import math
import re
from collections.abc import Sequence
from random import Random

Point = tuple[float, float]


def pair(point: Point) -> str:
    return f"{point[0]:.2f} {point[1]:.2f}"


def polar(radius: float, degrees: float, x: float = 0, y: float = 0) -> Point:
    """The point at a bearing from (x, y): 0 is up and 90 is right."""
    angle = math.radians(degrees)
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    arc = f"A{pair((rx, rx if ry is None else ry))} 0 0 1 "
    return f"M{pair((x - rx, y))}{arc}{pair((x + rx, y))}{arc}{pair((x - rx, y))}Z"


def box(left: float, top: float, right: float, bottom: float, radius: float = 0) -> str:
    arc = f"a{radius} {radius} 0 0 1 "
    return (f"M{left + radius} {top}H{right - radius}{arc}{radius} {radius}"
            f"V{bottom - radius}{arc}{-radius} {radius}H{left + radius}{arc}{-radius} {-radius}"
            f"V{top + radius}{arc}{radius} {-radius}Z")


def polygon(points: Sequence[Point]) -> str:
    return "M" + "L".join(pair(point) for point in points) + "Z"


def curve(points: Sequence[Point]) -> str:
    """A Catmull-Rom curve through all but the first and last point, which only steer it."""
    data = f"M{pair(points[1])}"
    for a, b, c, d in zip(points, points[1:], points[2:], points[3:]):
        leave = (b[0] + (c[0] - a[0]) / 6, b[1] + (c[1] - a[1]) / 6)
        arrive = (c[0] - (d[0] - b[0]) / 6, c[1] - (d[1] - b[1]) / 6)
        data += f"C{pair(leave)} {pair(arrive)} {pair(c)}"
    return data


def smooth(points: Sequence[Point]) -> str:
    """A closed curve through the points."""
    return curve([points[-1], *points, *points[:2]]) + "Z"


def scallop(points: Sequence[Point], flatness: float = 0.6) -> str:
    """Outward arcs between clockwise points; a flatness of 0.5 makes half circles."""
    data = f"M{pair(points[-1])}"
    for index, point in enumerate(points):
        radius = math.dist(points[index - 1], point) * flatness
        data += f"A{pair((radius, radius))} 0 0 1 {pair(point)}"
    return data + "Z"


def puff(x: float, y: float, rx: float, ry: float, lobes: int, seed: int = 0,
         flatness: float = 0.6) -> str:
    """An oval with uneven lobes: a bush, a cloud or a tail."""
    random = Random(seed)
    start = random.uniform(0, 360)
    ring = [polar(1, start + (lobe + random.uniform(-0.18, 0.18)) * 360 / lobes)
            for lobe in range(lobes)]
    return scallop([(x + dx * rx, y + dy * ry) for dx, dy in ring], flatness)


def blob(x: float, y: float, rx: float, ry: float, seed: int = 0) -> str:
    """A smooth, lopsided oval: a stone or a patch of grass."""
    random = Random(seed)
    ring = [polar(random.uniform(0.85, 1.1), step * 360 / 7) for step in range(7)]
    return smooth([(x + dx * rx, y + dy * ry) for dx, dy in ring])


def star(x: float, y: float, outer: float, inner: float, tips: int = 5) -> str:
    return polygon([polar(inner if step % 2 else outer, step * 180 / tips, x, y)
                    for step in range(tips * 2)])


def twinkle(x: float, y: float, radius: float, waist: float = 0.2) -> str:
    """A four-pointed star with hollow sides."""
    return f"M{pair((x, y - radius))}" + "".join(
        f"Q{pair(polar(radius * waist, angle - 45, x, y))} {pair(polar(radius, angle, x, y))}"
        for angle in (90, 180, 270, 360)) + "Z"


def heart(x: float, y: float, radius: float) -> str:
    def at(*numbers: float) -> str:
        return " ".join(pair((x + across * radius, y + down * radius))
                        for across, down in zip(numbers[::2], numbers[1::2]))
    return (f"M{at(0, 0.9)}C{at(-1.7, -0.2, -0.7, -1.4, 0, -0.45)}"
            f"C{at(0.7, -1.4, 1.7, -0.2, 0, 0.9)}Z")


def leaf(x: float, y: float, length: float, degrees: float, fat: float = 0.42) -> str:
    """A pointed leaf growing from (x, y)."""
    def at(along: float, across: float) -> str:
        return pair(polar(across * length, degrees + 90, *polar(along * length, degrees, x, y)))
    return (f"M{at(0, 0)}C{at(0.1, -fat)} {at(0.7, -fat)} {at(1, 0)}"
            f"C{at(0.7, fat)} {at(0.1, fat)} {at(0, 0)}Z")


def blade(x: float, y: float, height: float, lean: float, width: float) -> str:
    """A blade of grass whose tip is `lean` to the right of its root."""
    knee = y - height * 0.65
    return (f"M{pair((x - width / 2, y))}Q{pair((x - width / 2 + lean * 0.1, knee))} "
            f"{pair((x + lean, y - height))}Q{pair((x + width / 2 + lean * 0.3, knee + 1))} "
            f"{pair((x + width / 2, y))}Z")


def symmetric(half: str) -> str:
    """Close a right half, drawn from x=0 to x=0 with absolute M, L, Q and C, with its mirror."""
    commands = [(letter, [float(number) for number in numbers.split()])
                for letter, numbers in re.findall(r"([MLQC])([^MLQC]*)", half)]
    data = half
    for index in range(len(commands) - 1, 0, -1):
        letter, numbers = commands[index]
        numbers = commands[index - 1][1][-2:] + numbers[:-2]
        points = [(-x, y) for x, y in zip(numbers[::2], numbers[1::2])]
        data += letter + " ".join(pair(point) for point in reversed(points))
    return data + "Z"
