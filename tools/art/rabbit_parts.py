"""The rabbit's ears, heads, tail and neckerchief. Heads are drawn round their own centre."""

from typing import Literal, NamedTuple

from .palette import EYE, FAR_FUR, FUR, PINK, PLUM, RED, WHITE
from .shapes import Point, leaf, oval, polar, puff, smooth, symmetric
from .svg import Tone, both_sides, cel, clip, fill, inked, line, mirror, place, shaded

Eyes = Literal["open", "half", "shut", "happy"]

OUTLINE = 1.25
CREASE = "#bda5bd"
SCARF = RED._replace(line=PLUM)
HEAD = symmetric("M0 -12 C7.5 -12 12 -7.5 13.2 -1.8 C13.7 0.4 14.8 1.8 16 2.8 L14.8 3.8 "
                 "L15.5 5.8 L13.8 6.2 C11.8 10 6.5 11.3 0 11.3")
FORELOCK = "M-3 -11Q-3 -14 -0.8 -15.2Q-0.6 -13.6 0.3 -13Q1.2 -14.4 2.8 -14.3Q2.2 -13 3 -11Z"
PROFILE = ("M1 -11.5C8 -11.5 12 -6.5 12 -0.5Q12.2 2 13.8 3.6L12 4.4L12.6 6.6"
           "L10.2 6.8C8 10 4 11 -1.5 11C-8.5 11 -14.5 8.5 -14.8 3.2"
           "C-15 0.2 -12.8 -1.2 -11.4 -3.4C-9 -8.2 -5.5 -11.5 1 -11.5Z")


class Ear(NamedTuple):
    """Degrees from upright at the root, further degrees by the tip, and length."""

    lean: float
    curl: float
    length: float = 23


def _ear_outline(ear: Ear, girth: float, start: float, end: float) -> str:
    half_widths = (2.4, 3.4, 4.3, 4.8, 4.7, 4.0, 2.6)
    count = len(half_widths)
    spine = polar(ear.length * start, ear.lean)
    left: list[Point] = []
    right: list[Point] = []
    for index, half in enumerate(half_widths):
        bearing = ear.lean + ear.curl * (start + (end - start) * index / (count - 1)) ** 1.5
        left.append(polar(half * girth, bearing - 90, *spine))
        right.append(polar(half * girth, bearing + 90, *spine))
        step = 0.55 if index == count - 1 else 1
        spine = polar(ear.length * (end - start) * step / (count - 0.45), bearing, *spine)
    return smooth([*left, spine, *reversed(right)])


def draw_ear(ear: Ear, lining: bool = True, tone: Tone = FUR) -> str:
    inner = shaded(_ear_outline(ear, 0.52, 0.2, 0.88), PINK, -1.6) if lining else ""
    return cel(_ear_outline(ear, 1, 0, 1), tone, 2.2, width=OUTLINE, inside=inner)


def eye(x: float, y: float, state: Eyes) -> str:
    if state == "shut":
        return place(line("M-2.6 0.4Q0 3 2.6 0.4", EYE, 1.3), x, y)
    if state == "happy":
        return place(line("M-2.6 1.2Q0 -3 2.6 1.2", EYE, 1.5), x, y)
    ball = (fill(oval(0, 0, 2.6, 3.3), EYE) + fill(oval(0.2, 1.8, 1.5, 1), "#84506e")
            + fill(oval(-0.8, -1.3, 1.1, 1.2), WHITE) + fill(oval(1.1, 1.1, 0.5), WHITE))
    if state == "half":
        ball = place(ball, 0, 0.9, 0, 1.08, 0.5)
    return place(ball, x, y)


def _face(eyes: Eyes, laughing: bool) -> str:
    cheeks = both_sides(fill(oval(9.8, 4.6, 2.8, 1.8), "#fcc3cf"))
    if laughing:
        mouth = "M-3 5Q-1.2 5.6 0 4.4Q1.2 5.6 3 5Q2.6 9.2 0 9.2Q-2.6 9.2 -3 5Z"
        inner = inked(mouth, "#9c3350", PLUM, 0.5) + clip(mouth, fill(oval(0, 9, 2.2), PINK.shade))
    else:
        inner = inked("M-1.1 5.3L0 4.6L1.1 5.3V7.2H-1.1Z", WHITE, CREASE, 0.45)
    lips = both_sides(line("M0 3V4.2Q1.6 6.4 3.5 4.7", PLUM, 0.9))
    nose = inked("M-1.5 1.7Q0 1.1 1.5 1.7Q1 3 0 3.2Q-1 3 -1.5 1.7Z",
                 "#f0789a", "#f0789a", 0.4)
    return cheeks + eye(-6.2, -0.6, eyes) + eye(6.2, -0.6, eyes) + inner + lips + nose


def front_head(left: Ear, right: Ear, eyes: Eyes = "open", laughing: bool = False,
               nod: float = 0) -> str:
    """Both ears lean outward for positive angles; `nod` slides the face down."""
    ears = mirror(place(draw_ear(left), 5.8, -8)) + place(draw_ear(right), 5.8, -8)
    return (line(HEAD + FORELOCK, PLUM, OUTLINE * 2) + ears + fill(FORELOCK, FUR.base)
            + shaded(HEAD, FUR, 2, inside=place(_face(eyes, laughing), 0, nod)))


def back_head(left: Ear, right: Ear) -> str:
    def from_behind(ear: Ear) -> str:
        fold = place(line(f"M0 -3Q0.5 -7 0.4 {-ear.length * 0.48}", FUR.shade, 1.3),
                     turn=ear.lean + ear.curl * 0.12)
        return place(draw_ear(ear, lining=False) + fold, 5.4, -6)

    ears = mirror(from_behind(left)) + from_behind(right)
    roots = fill(oval(0, -3.4, 10.8, 4.8), FUR.base)
    nape = line("M-3 4.5L-1.5 6.5L0 4.8L1.5 6.5L3 4.5", FUR.shade, 1)
    return cel(HEAD, FUR, 2.6, width=OUTLINE, inside=nape) + ears + roots


def side_head(near: Ear, far: Ear, eyes: Eyes = "open") -> str:
    face = (fill(oval(-1.6, 5, 3.2, 2), "#fcc3cf") + eye(-5.4, -1, eyes)
            + line("M-13.6 3.6Q-13 7 -9.4 5.6", PLUM, 0.9))
    nose = inked("M-15.3 0.8Q-13.8 0 -12.4 1Q-12.8 2.8 -14.4 3.2Q-15.6 2.4 "
                 "-15.3 0.8Z", "#f0789a", "#c9587a", 0.35)
    return (place(draw_ear(far, False, FAR_FUR), -1.5, -8) + line(PROFILE, PLUM, OUTLINE * 2)
            + place(draw_ear(near), 4, -7.5) + shaded(PROFILE, FUR, 2, inside=face) + nose)


def tail(x: float, y: float, radius: float = 5, turn: float = 0) -> str:
    fluff = puff(0, 0, radius, radius, 7, 3, 0.62)
    return place(cel(fluff, FUR._replace(base=WHITE), 1.8, width=1.1), x, y, turn)


def knot(x: float, y: float, bearing: float, spread: float = 44) -> str:
    """The neckerchief's knot, with two ends that point about the bearing."""
    ends = [leaf(x, y, 9.5, bearing - spread / 2, 0.36), leaf(x, y, 8.5, bearing + spread / 2, 0.4)]
    return "".join(cel(part, SCARF, 1.1, width=1) for part in (*ends, oval(x, y, 1.9)))


def bib(flap: float = 0) -> str:
    """The neckerchief from the front, hanging from the neck at 0,0."""
    cloth = (f"M-11 -3H11Q12 0.5 9.5 2.5Q5 {6 + flap / 2} 0 {8.5 + flap}"
             f"Q-5 {6 + flap / 2} -9.5 2.5Q-12 0.5 -11 -3Z")
    dots = oval(-4.6, 3.6, 0.8) + oval(0, 5.4 + flap / 2, 0.8) + oval(4.6, 3.6, 0.8)
    return cel(cloth, SCARF, 1.2, width=1.05, inside=fill(dots, "#ffe9dc"))


def portrait() -> str:
    """The head and neckerchief, filling a square of 64."""
    head = front_head(Ear(10, 8, 20), Ear(14, 50, 21))
    return place(place(bib(-1), 0, 10.5) + head, 0, 5.6, scale=1.26)
