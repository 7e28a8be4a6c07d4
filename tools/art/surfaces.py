"""Mud and ice: patches on the dual grid, and the marks that lie on them."""

from .hedge import footprint
from .palette import ICE, MUD, WHITE
from .shapes import blob, leaf, oval, polar, twinkle
from .svg import Tone, cel, clip, fade, fill, inked, line, mix, place

GLEAM = "#fbf1e0"


def _pool(shape: str, tone: Tone, bank: str, surface: str) -> str:
    """Sunk into the ground, so that its shade is at the top."""
    return place(line(shape, bank, 5) + inked(shape, tone.shade, tone.line, 1.1)
                 + clip(shape, clip(shape, fill(shape, tone.base) + surface, (1.5, 4))), 32, 32)


def mud_patch(mask: int) -> str:
    wet = fill(blob(-10, -12, 17, 5.5, 1) + blob(13, 22, 15, 4.5, 2), mix(MUD.base, MUD.light, 0.5))
    gleam = line("M-19 -13h10m4 0h1.5M7 21h8m4 0h1", GLEAM, 1.7)
    ripples = line("M10 -9q6 3 13 0M-24 17q5 3 11 0", MUD.shade, 1.5)
    return _pool(footprint(mask, 22, True), MUD, MUD.light, wet + gleam + ripples)


def ice_patch(mask: int) -> str:
    def streak(start: int, width: float) -> str:
        return "".join(f"M{start + shift + 40} -40h{width}l-80 80h{-width}Z"
                       for shift in (-64, 0, 64))

    sheen = fill(streak(-9, 13) + streak(9, 3.5), mix(ICE.base, ICE.light, 0.5))
    return _pool(footprint(mask, 8, False), ICE, ICE.light, sheen)


def mud_decor() -> list[str]:
    def bubble(x: float, y: float, radius: float) -> str:
        return (cel(oval(x, y, radius, radius * 0.8), MUD._replace(base=MUD.light), 1, width=0.6)
                + fill(oval(x - radius * 0.3, y - radius * 0.3, radius * 0.25), GLEAM))

    def puddle(x: float, y: float, size: float) -> str:
        return (inked(blob(x, y, size, size * 0.45, 3), "#c9d3d2", MUD.shade, 1.2)
                + line(f"M{x - size * 0.5} {y - 1}h{size * 0.5}m3 0h1", WHITE, 1.4))

    return [bubble(24, 26, 4.4) + bubble(32, 32, 2.6) + bubble(43, 22, 2),
            puddle(32, 30, 14),
            line(oval(34, 28, 12, 5.6), MUD.light, 1.2) + line(oval(34, 28, 7, 3), MUD.shade, 1.4)
            + bubble(34, 26, 3),
            puddle(39, 36, 9) + bubble(22, 22, 3.4)]


def ice_decor() -> list[str]:
    def crack(data: str) -> str:
        return place(line(data, ICE.shade, 1.3), 0.5, 1) + line(data, WHITE, 1.1)

    return [fill(twinkle(24, 24, 8) + twinkle(42, 36, 4.5), WHITE),
            crack("M16 34l9 -5l7 3l8 -8l8 -1M32 32l2 8M25 29l-1 -7"),
            line(oval(22, 34, 3) + oval(29, 28, 1.8), ICE.light, 1)
            + fill(twinkle(43, 21, 6), WHITE),
            crack("M15 38Q32 36 47 20M22 42Q36 40 48 29") + fill(twinkle(21, 21, 4.5), WHITE)]


def splash(frame: int) -> str:
    reach = (4, 8, 12, 15, 17, 18)[frame]
    size = (5, 7, 7, 6, 4.6, 3)[frame]
    drops = ""
    for bearing in (-68, -28, 20, 64):
        x, y = polar(reach + 2, bearing)
        drops += leaf(x, y + frame ** 2 * 0.36, size, bearing * (1 + frame * 0.25) + 180, 0.5)
    return fade(line(oval(0, 0, 4 + frame * 2.4, 1.6 + frame * 0.8), MUD.light, 2 - frame * 0.25)
                + inked(drops, MUD.light, MUD.line, 0.8), min(1, 1.7 - frame * 0.22))
