"""Painting: path data in, SVG elements out. Light comes from the top left."""

import hashlib
from typing import NamedTuple

from .shapes import Point, oval


class Tone(NamedTuple):
    """The colours of one material."""

    base: str
    shade: str
    light: str
    line: str


def mix(first: str, second: str, share: float) -> str:
    """The colour `share` of the way from the first to the second."""
    channels = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]))
    return "#" + bytes(round(a + (b - a) * share) for a, b in channels).hex()


def fill(data: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{data}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(data: str, colour: str, width: float = 1, opacity: float = 1) -> str:
    return (f'<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}" '
            f'stroke-opacity="{opacity}"/>')


def inked(data: str, colour: str, ink: str, width: float = 1) -> str:
    """A flat shape with an outline round the outside of its union."""
    return line(data, ink, width * 2) + fill(data, colour)


def cord(data: str, colour: str, ink: str, thickness: float, width: float = 1) -> str:
    """A thick outlined stroke: a limb, a root or a handle."""
    return line(data, ink, thickness + width * 2) + line(data, colour, thickness)


def place(content: str, x: float = 0, y: float = 0, turn: float = 0, scale: float = 1,
          scale_y: float | None = None) -> str:
    tall = scale if scale_y is None else scale_y
    return (f'<g transform="translate({x:.3f} {y:.3f}) rotate({turn:.2f}) '
            f'scale({scale:.4f} {tall:.4f})">{content}</g>')


def mirror(content: str) -> str:
    return place(content, scale=-1, scale_y=1)


def both_sides(content: str) -> str:
    return content + mirror(content)


def fade(content: str, opacity: float) -> str:
    return f'<g opacity="{opacity:.3f}">{content}</g>'


def clip(data: str, content: str, shift: Point = (0, 0)) -> str:
    name = "c" + hashlib.sha256(f"{data}{shift}".encode()).hexdigest()[:12]
    return (f'<clipPath id="{name}"><path d="{data}" transform="translate({shift[0]} {shift[1]})"/>'
            f'</clipPath><g clip-path="url(#{name})">{content}</g>')


def shaded(data: str, tone: Tone, depth: float = 2, rim: float = 0, inside: str = "") -> str:
    """Cel shading: a band of shade at the bottom right, and of light at the top left."""
    lit = place(fill(data, tone.light if rim else tone.base), -depth * 0.45, -depth)
    if rim:
        core = place(fill(data, tone.base), rim * 0.5, rim)
        lit += clip(data, core, (-depth * 0.45, -depth))
    return fill(data, tone.shade) + clip(data, lit + inside)


def cel(data: str, tone: Tone, depth: float = 2, rim: float = 0, width: float = 1.3,
        inside: str = "") -> str:
    """A shaded shape with an outline; `inside` is painted on it and clipped to it."""
    return line(data, tone.line, width * 2) + shaded(data, tone, depth, rim, inside)


def glow(x: float, y: float, radius: float, colour: str, opacity: float = 0.16) -> str:
    """Lamplight in flat rings, which suit the style and compress better than a gradient."""
    return "".join(fill(oval(x, y, radius * share), colour, opacity) for share in (1, 0.76, 0.54))


def recolour(content: str, old: Tone, new: Tone) -> str:
    """The same drawing in another material. It keeps its outline and its highlights."""
    return content.replace(old.base, new.base).replace(old.shade, new.shade)


def tiled(content: str, period: float) -> str:
    """Repeat to either side, so that what leaves one edge of a strip enters at the other."""
    return "".join(place(content, step * period) for step in (-1, 0, 1))


def document(content: str, left: int, top: int, right: int, bottom: int) -> str:
    width, height = right - left, bottom - top
    return (f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="{left} {top} {width} {height}" stroke-linecap="round" '
            f'stroke-linejoin="round">{content}</svg>\n')
