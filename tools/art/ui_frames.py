"""Nine-slice frames. The game stretches their middle thirds, so ornament stays in the corners."""

import math

from .flora import berry, daisy, flower, veined_leaf
from .palette import CREAM, GOLD, GROUND_SHADOW, LEAF, PALE_WOOD, PARCHMENT, WHITE, WOOD
from .shapes import box, oval
from .sprite import Sprite
from .svg import Tone, cel, clip, cord, fill, inked, line, place

BUTTON = Tone("#fffaea", "#e8cf9f", WHITE, "#b08850")
FOCUS = Tone("#ffdf6e", "#f2ab33", "#fff5bd", WOOD.line)
KEY = Tone("#fffdf6", "#d9c5a3", WHITE, "#5d4433")
MOSS = Tone("#27452f", "#1f3927", "#5f8a55", "#14271b")


def _square(size: int, inset: float, radius: float, lift: float = 0) -> str:
    """A rounded square inside the sprite, whose bottom edge is raised by `lift`."""
    return box(inset, inset, size - inset, size - inset - lift, radius)


def _corners(size: int, content: str, lift: float = 0) -> str:
    """Mirror what is drawn in the top left corner into all four."""
    top = content + place(content, size, 0, 0, -1, 1)
    return top + place(top, 0, size - lift, 0, 1, -1)


def _sunken(data: str, colour: str, shade: str, depth: float) -> str:
    return fill(data, shade) + clip(data, place(fill(data, colour), depth * 0.5, depth))


def _peg(x: float, y: float, radius: float) -> str:
    return cel(oval(x, y, radius), GOLD._replace(line=WOOD.line), radius * 0.35, radius * 0.35, 0.8)


def _scooped(inset: float, radius: float) -> str:
    """The panel's page, with its corners cut away round the pegs."""
    left, right, top, bottom = 14 + inset, 82 - inset, 14 + inset, 79 - inset
    cut = math.sqrt(radius ** 2 - inset ** 2) - inset
    arc = f"A{radius} {radius} 0 0 0 "
    return (f"M{left + cut} {top}H{right - cut}{arc}{right} {top + cut}"
            f"V{bottom - cut}{arc}{right - cut} {bottom}H{left + cut}{arc}{left} {bottom - cut}"
            f"V{top + cut}{arc}{left + cut} {top}Z")


def panel() -> str:
    lift, tan = 3, "#e6cf9f"
    page = _scooped(0, 9.5)
    groove = "M25 8H71M25 85H71M8 25V68M88 25V68"
    carving = (place(line(groove, WOOD.light, 1.2), 0.5, 1) + line(groove, WOOD.shade, 1.3)
               + _corners(96, line(oval(13.5, 13.5, 7), WOOD.shade, 1.3), lift))
    pegs = "".join(_peg(x, y, 3.8) for x in (13.5, 82.5) for y in (13.5, 79.5))
    return (fill(box(1, 8, 95, 96, 19), GROUND_SHADOW, 0.28)
            + cel(_square(96, 2, 16, lift), WOOD, 2.6, 2.2, 2, carving) + pegs
            + line(page, WOOD.line, 3) + _sunken(page, PARCHMENT.base, tan, 2.4)
            + line(_scooped(5, 14.5), tan, 1.1))


def map_frame() -> str:
    """A ring 8 thick; the map shows through the middle."""
    outer, window = _square(48, 1.5, 10), _square(48, 8, 3)

    def ring(inset: float, radius: float, colour: str, width: float) -> str:
        return line(_square(48, inset, radius), colour, width)

    hole = f'<path d="{outer}{window}" fill="{WOOD.base}" fill-rule="evenodd"/>'
    light = clip("M0 0H48V8H40V4H4V40H8V48H0Z", ring(2.4, 9.1, WOOD.light, 1.8))
    pegs = "".join(_peg(x, y, 2) for x in (7, 41) for y in (7, 41))
    return (line(_square(48, 9, 2), GROUND_SHADOW, 2, 0.16) + ring(1, 10.5, WOOD.line, 2) + hole
            + ring(2.4, 9.1, WOOD.shade, 1.8) + light + ring(7.4, 3.6, WOOD.line, 1.3) + pegs)


def plate() -> str:
    """Dark, to carry cream text over any scenery."""
    return (cel(_square(48, 1.5, 14), WOOD, 1, 1, 1.5)
            + inked(_square(48, 5.5, 10), MOSS.base, MOSS.line, 1)
            + line(_square(48, 6.3, 9.3), MOSS.light, 0.9, 0.35))


def _slab(size: int, tone: Tone, inset: float, radius: float, depth: float, width: float) -> str:
    """A raised face, with `depth` of its front edge showing below it."""
    face = _square(size, inset, radius, depth)
    return (inked(_square(size, inset, radius), tone.shade, tone.line, width)
            + _sunken(face, tone.base, tone.light, 2))


def focused_button() -> str:
    """Told from a plain button by a heavy outline and a glint, as well as by colour."""
    glint = line("M7.5 13.5Q8 8.5 13.5 7.5", WHITE, 2)
    return _slab(48, FOCUS, 3, 9.5, 3.5, 3) + glint


def field() -> str:
    well = _square(48, 1.3, 8)
    return line(well, BUTTON.line, 2.6) + _sunken(well, WHITE, "#eadfc6", 2.6)


def label() -> str:
    """A board with a nail in each corner."""
    nails = _corners(48, fill(oval(8, 7.5, 1.3), WOOD.shade), 3)
    grain = _corners(48, line("M2 14H7", PALE_WOOD.shade, 1.1))
    return _slab(48, PALE_WOOD._replace(shade=WOOD.base), 1.6, 8, 3, 1.6) + nails + grain


def sprig() -> str:
    """A flowering vine that grows from the top left corner along both edges."""
    dark = LEAF._replace(base=LEAF.shade, shade="#388540")
    young = LEAF._replace(base=LEAF.light, shade=LEAF.base)
    vine = cord("M-11 58C-6 46 -17 36 -12 22C-9 12 -8 -4 6 -8C20 -12 28 -16 42 -11"
                "S62 -6 72 -12q6 -5 1 -8q-4 -1 -4 2.5", LEAF.base, LEAF.line, 1.5, 0.9)
    leaves = (
        (-4, -4, 24, -48, dark), (0, -6, 23, 28, dark), (-7, 2, 22, -108, dark),
        (0, 0, 24, 132, dark), (4, -7, 25, 98, LEAF), (-8, 4, 24, 172, LEAF),
        (-2, -6, 20, -8, young), (-6, -2, 19, -74, LEAF), (24, -13, 17, 48, LEAF),
        (34, -13, 17, 128, young), (47, -9, 14, 52, young), (55, -8, 13, 122, LEAF),
        (-12, 24, 16, -132, young), (-13, 32, 15, 140, LEAF), (-11, 44, 13, -140, LEAF),
        (-11, 55, 12, 168, young))
    return (vine + "".join(veined_leaf(*each, width=1.1) for each in leaves)
            + berry(-15, 19, 3) + berry(-10, 21, 3.3) + flower(18, -12, 7.5)
            + flower(-4, -4, 12.5, Tone(WHITE, "#e3d9cf", CREAM, LEAF.line), 8)
            + daisy(44, -11, 4.6, LEAF.line))


def sprites() -> list[Sprite]:
    slices = {
        "PANEL": (96, panel()),
        "MAP_FRAME": (48, map_frame()),
        "PLATE": (48, plate()),
        "BUTTON": (48, _slab(48, BUTTON, 2.5, 10.5, 3, 1.5)),
        "BUTTON_FOCUS": (48, focused_button()),
        "FIELD": (48, field()),
        "LABEL": (48, label()),
        "KEYCAP": (36, _slab(36, KEY, 1.5, 6, 4, 1.5)),
    }
    return [*(Sprite(name, svg, (0, 0, size, size), True) for name, (size, svg) in slices.items()),
            Sprite("PANEL_SPRIG", sprig(), (-40, -40, 90, 80))]
