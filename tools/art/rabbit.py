"""The rabbit sheet: bodies, the poses of each animation, and the marks it leaves."""

from typing import NamedTuple

from .palette import EARTH, FAR_FUR, FUR, GROUND_SHADOW, PINK, PLUM
from .rabbit_parts import (CREASE, OUTLINE, SCARF, Ear, Eyes, back_head, bib, front_head, knot,
                           side_head, tail)
from .shapes import oval, polar, puff, symmetric
from .sprite import Sprite, around, frames
from .svg import Tone, both_sides, cel, cord, fade, fill, line, place, shaded

BOUNDS = (-44, -90, 48, 14)
RAISED = 140  # an arm at a smaller bearing is behind the body
TORSO = symmetric("M0 -24 C6 -24 9.5 -20 10.6 -14.5 C13.6 -12.5 14.6 -9 14 -6 "
                  "C13.2 -2 8 -1 0 -1")


class Pose(NamedTuple):
    """The rabbit seen from the front or from behind."""

    lift: float = 0
    stretch: float = 1  # of the height; the width shrinks to match
    nod: float = 0  # how far the head sinks
    ear: Ear = Ear(9, 8)
    other_ear: Ear | None = Ear(11, 24)
    kick: float = 0  # 0: hind feet flat; 1: soles to the viewer
    dangle: float = 0  # how far the hind feet hang below the body
    arms: float = 200  # bearing of the right forepaw
    reach: float = 3.5
    flutter: float = 0  # the neckerchief: -1 is pressed down, 1 floats up
    wag: float = 0
    eyes: Eyes = "open"


class SidePose(NamedTuple):
    """The rabbit facing left. Angles are clockwise, so a positive pitch lifts the nose."""

    lift: float = 0
    pitch: float = 0
    length: float = 1
    head: tuple[float, float, float] = (-8, -29, 0)  # x, y and tilt
    ear: Ear = Ear(18, 16)
    foot: tuple[float, float, float] = (12, -2.6, 0)  # the heel's x and y, and the angle
    paw: tuple[float, float] = (-8, -2.4)
    scarf: float = 100
    eyes: Eyes = "open"


REST = Pose()
IDLE = [
    REST,
    Pose(stretch=1.025, nod=-0.3, ear=Ear(8, 5), other_ear=Ear(10, 19), flutter=0.15),
    Pose(eyes="half", wag=-2),
    Pose(eyes="shut", wag=2),
    Pose(other_ear=Ear(20, 75)),
    Pose(other_ear=Ear(4, -8), ear=Ear(11, 14)),
]
HOP = [
    Pose(2, 1.13, -0.5, Ear(20, 34, 20), None, 0, 3.5, 190, 5, -1),
    Pose(7, 1.13, -0.5, Ear(16, 48, 19), None, 0.4, 4.5, 135, 7, -1),
    Pose(10.5, 1.05, 0, Ear(14, 28, 21), None, 0.8, 2, 112, 7.5, -0.3),
    Pose(12, 0.98, 0, Ear(13, 2, 23), None, 1, -0.5, 96, 8, 0.5),
    Pose(9.5, 1.02, 0, Ear(9, -12, 24), None, 1, -0.5, 88, 8, 1),
    Pose(4.5, 1.06, 0.5, Ear(5, -14, 25), None, 0.6, 0.5, 110, 7.5, 1),
    Pose(0, 0.84, 2, Ear(14, 18, 24), None, 0, 0, 182, 9, 0.2),
    Pose(0, 0.9, 1.5, Ear(22, 52, 23), None, 0, 0, 188, 7, -0.6),
]
CHEER = [
    Pose(0, 0.85, 1.5, Ear(22, 55), None, 0, 0, 205, 4, -0.5, eyes="happy"),
    Pose(5, 1.12, -0.5, Ear(24, 45, 21), None, 0, 4, 110, 9, -1, eyes="happy"),
    Pose(13, 1.06, -0.5, Ear(18, 22), None, 0.7, 2, 76, 12, -0.3, eyes="happy"),
    Pose(16, 1, 0, Ear(20, -2), None, 1, 0, 68, 13, 0.7, eyes="happy"),
    Pose(12, 1.02, 0, Ear(10, -14, 24), None, 0.8, 1, 76, 12, 1, eyes="happy"),
    Pose(4, 1.06, 0, Ear(6, -10, 24), None, 0.2, 2, 95, 10, 0.8, eyes="happy"),
]
SIT = SidePose(pitch=24, length=0.9)
SIDE_IDLE = [
    SIT,
    SIT._replace(pitch=26, head=(-8, -29.8, 1), ear=Ear(17, 12), scarf=96),
    SIT._replace(eyes="half"),
    SIT._replace(eyes="shut"),
    SIT._replace(ear=Ear(28, 62)),
    SIT._replace(ear=Ear(10, -6)),
]
SIDE_HOP = [
    SidePose(3, 30, 1.1, (-11, -32, 8), Ear(40, 36), (16, -3.5, -62), (-14, -11), 115),
    SidePose(7.5, 18, 1.18, (-13, -30, 6), Ear(58, 34), (16, -4, -132), (-19, -8), 102),
    SidePose(11, 6, 1.18, (-14, -28, 2), Ear(68, 12), (18, -5.5, -160), (-21, -5), 85),
    SidePose(12.5, -4, 1.12, (-14, -26, 0), Ear(58, -16), (18, -8, -174), (-19, -2), 70),
    SidePose(9.5, -16, 1.1, (-14, -24, -4), Ear(42, -30), (18, -11, -172), (-16, 1.5), 56),
    SidePose(5, -25, 1.04, (-15, -22, -7), Ear(26, -34), (17, -13, -132), (-12, 2.5), 46),
    SidePose(0, -10, 0.92, (-13, -21, -5), Ear(4, -30), (14, -6, -22), (-10, -2.4), 62),
    SidePose(0, 8, 0.88, (-10, -23.5, 2), Ear(16, 30), (11, -2.6, 0), (-8, -2.4), 105),
]


def _sole() -> str:
    pads = oval(0, 1.6, 1.9, 2.2) + oval(-1.9, -2.2, 0.85) + oval(0, -3.3, 0.85)
    shape = symmetric("M0 -5.6 C3 -5.6 4.4 -3.4 4.1 -0.5 C3.8 3 2.6 5.2 0 5.2")
    return cel(shape, FUR, 1, width=1.15, inside=fill(pads + oval(1.9, -2.2, 0.85), PINK.base))


def _front_foot(pose: Pose) -> str:
    if pose.kick > 0.5:
        return place(_sole(), 9, -3.5 + pose.dangle, 22, 1, 0.6 + 0.4 * pose.kick)
    shape = "M-5 0C-5 -3 -1 -3.8 2 -3.2C5.5 -2.5 6.6 0 5.6 1.6C4 3.4 -5 3.6 -5 0Z"
    toes = line("M0.8 0.8L1 3M3.4 0.3L3.9 2.4", CREASE, 0.8)
    foot = cel(shape, FUR, 1.1, width=1.15, inside=toes)
    return place(foot, 8.5 - pose.dangle * 0.6, -2.4 + pose.dangle * 0.8, pose.dangle * 14)


def _arm(pose: Pose) -> str:
    """Open at the shoulder, so that it grows out of the body."""
    limb = f"M-2.6 0L-2.9 {-pose.reach}a2.9 2.9 0 0 1 5.8 0L2.6 0"
    shoulder = 7.5 if pose.arms < RAISED else 5.8
    return place(fill(limb, FUR.base) + line(limb, PLUM, 1.1), shoulder, -14, pose.arms)


def _stand(body: str, head: str, pose: Pose) -> str:
    """The head squashes half as much as the body, so that the face stays itself."""
    head_stretch = (1 + pose.stretch) / 2
    return place(place(body, scale=pose.stretch ** -0.8, scale_y=pose.stretch)
                 + place(head, 0, -30 * pose.stretch + pose.nod, 0, 1 / head_stretch, head_stretch),
                 0, -pose.lift)


def front(pose: Pose) -> str:
    arms, torso = both_sides(_arm(pose)), cel(TORSO, FUR, 2.6, width=OUTLINE)
    body = (knot(10, -20, 105 - 40 * pose.flutter)
            + (arms + torso if pose.arms < RAISED else torso + arms) + both_sides(_front_foot(pose))
            + place(bib(-1.5 * pose.flutter), 0, -19.6 + pose.nod * 0.7))
    head = front_head(pose.ear, pose.other_ear or pose.ear, pose.eyes, pose.eyes == "happy",
                      pose.nod * 0.5 - pose.lift * 0.05)
    return _stand(body, head, pose)


def _rump(pose: Pose) -> str:
    haunches = both_sides(line("M10.6 -14.5Q7.5 -13 7 -9.5", CREASE, 0.9))
    torso = cel(TORSO, FUR, 3, width=OUTLINE, inside=haunches)
    if pose.kick > 0.3:
        torso += both_sides(place(_sole(), 8, -1.5 + pose.dangle * 0.8, 166))
    else:
        torso = both_sides(place(_front_foot(pose), 1.5, -0.4)) + torso
    scut = tail(pose.wag, -7 - pose.flutter * 1.6, 4.8, pose.wag * 10)
    return torso + fill(oval(0.8 + pose.wag, -5 - pose.flutter * 1.6, 6.5, 3.6), FUR.shade) + scut


def back(pose: Pose) -> str:
    arms = both_sides(_arm(pose)) if pose.arms < RAISED else ""
    band = cel("M-11.5 8Q0 12.5 11.5 8Q12 11 10 12.4Q0 16 -10 12.4Q-12 11 -11.5 8Z",
               SCARF, 1.1, width=1.05)
    head = (back_head(pose.ear, pose.other_ear or pose.ear) + band
            + knot(0, 12.2, 180 + pose.wag * 4, 116 + 55 * pose.flutter))
    return _stand(arms + _rump(pose), head, pose)


def _hind_foot(pose: SidePose, tone: Tone) -> str:
    shape = "M2 0C2 -3 -3 -3 -8 -3.9C-14.5 -4.8 -16 2.6 -10.5 2.6H-1Q2 2.6 2 0Z"
    toes = line("M-13 0.2H-10.8M-11.4 2.2L-9.6 1.4", CREASE, 0.75)
    return place(cel(shape, tone, 1, width=1.15, inside=toes), *pose.foot)


def side(pose: SidePose) -> str:
    def on_body(content: str) -> str:
        return place(content, 3.5, -13.2, pose.pitch, pose.length, pose.length ** -0.7)

    def foreleg(tone: Tone, shift: float) -> str:
        x, y = pose.paw[0] + shift, pose.paw[1] + shift * 0.15
        return cord(f"M{shoulder[0] + shift:.2f} {shoulder[1]:.2f}L{x} {y}l-1.6 0.2",
                    tone.base, PLUM, 4.4, 1.15)

    shoulder = polar(8.5 * pose.length, 258 + pose.pitch, 3.5, -12)
    hip = polar(6 * pose.length, 105 + pose.pitch, 3.5, -12.6)
    trunk = "M-15 -1C-15 -8 -7 -9 1 -10.6C10 -12 15.5 -6 15.5 1C15.5 8 9 10.4 1 10" \
            "C-8 9.6 -15 7 -15 -1Z"
    thigh = f"M{hip[0]:.2f} {hip[1]:.2f}L{pose.foot[0] - 1} {pose.foot[1] - 1}"
    haunch = line("M9 -4C2 -6 -2 0 0.5 6", CREASE, 1)
    foot, trailing = _hind_foot(pose, FUR), pose.foot[2] < -45
    x, y, tilt = pose.head
    collar = cel("M-9 8Q2 10 10 3.5Q12.5 6 11 9Q6 13 -1 14.5L-6.5 17.5Q-9.5 13 -9 8Z",
                 SCARF, 1.2, width=1.05,
                 inside=fill(oval(-5.6, 14, 0.8) + oval(-0.5, 12.8, 0.7), "#ffe9dc"))
    far_ear = Ear(pose.ear.lean - 19, pose.ear.curl * 0.5, 22)
    head = collar + knot(11.5, 7, pose.scarf) + side_head(pose.ear, far_ear, pose.eyes)
    return place(
        place(_hind_foot(pose, FAR_FUR), -3, -0.8) + foreleg(FAR_FUR, -4)
        + tail(*polar(17 * pose.length + 1, 76 + pose.pitch * 0.9, 3.5, -13), 4.6)
        + line(thigh, PLUM, 9.4) + on_body(line(trunk, PLUM, OUTLINE * 2)) + foreleg(FUR, 0)
        + (foot if trailing else "") + line(thigh, FUR.base, 7)
        + on_body(shaded(trunk, FUR, 2.6, inside=haunch))
        + ("" if trailing else foot) + place(head, x, y, tilt), 0, -pose.lift)


def dive() -> list[str]:
    """A last hop; the head goes down the hole, and the rump and the tail follow."""
    heels_up = Pose(kick=1, dangle=-1, flutter=1)
    ears_down = back(heels_up._replace(nod=9, ear=Ear(22, 30, 17), other_ear=None))

    def rump(kick: float) -> str:
        soles = place(_sole(), -9.5, -1 - kick, 200) + place(_sole(), 9.5, -1 + kick, 160)
        return cel(oval(0, -9, 13, 11), FUR, 3) + soles + tail(kick, -13, 5.6, kick * 12)

    return [back(HOP[1]), place(back(HOP[4]), 0, -1, scale=0.9), place(ears_down, 0, -5, 0, 0.8),
            place(rump(2), 0, -4, -9, 0.86), place(rump(-2), 0, -4, 9, 0.68), tail(0, -9, 3.8)]


def dust(frame: int) -> str:
    tone = Tone("#fffaf0", "#ecdcc0", "#ffffff", "#cdb283")
    size = (2.6, 4, 4.6, 4.1, 3, 1.7)[frame]
    spread = 2.5 + frame * 1.5
    balls = (puff(0, -2 - frame * 1.1, size, size * 0.85, 6, 1)
             + oval(-spread - 1, -frame * 0.5, size * 0.62)
             + oval(spread + 1, -frame * 0.7, size * 0.7))
    return fade(cel(balls, tone, 1.2, width=0.7), min(1, 1.6 - frame * 0.22))


def paw_prints() -> str:
    pads = oval(0, 1.8, 2.3, 3) + oval(-2.4, -2.4, 1.1) + oval(0, -3.8, 1.15) + oval(2.4, -2.4, 1.1)
    single = fill(pads, EARTH.base, 0.42)
    return place(single, -4.8, 1.5, -8) + place(single, 4.8, -1.5, 8)


def sprites() -> list[Sprite]:
    shadows = [fill(oval(0, 0, radius, radius * 0.36), GROUND_SHADOW, opacity)
               for radius, opacity in ((19, 0.24), (16, 0.2), (13, 0.16))]
    return [
        *frames("RABBIT_DOWN_HOP", map(front, HOP), BOUNDS),
        *frames("RABBIT_UP_HOP", map(back, HOP), BOUNDS),
        *frames("RABBIT_SIDE_HOP", map(side, SIDE_HOP), BOUNDS),
        *frames("RABBIT_DOWN_IDLE", (front(pose._replace(wag=0)) for pose in IDLE), BOUNDS),
        *frames("RABBIT_UP_IDLE", map(back, IDLE), BOUNDS),
        *frames("RABBIT_SIDE_IDLE", map(side, SIDE_IDLE), BOUNDS),
        *frames("RABBIT_CHEER", map(front, CHEER), BOUNDS),
        *frames("RABBIT_DIVE", dive(), BOUNDS),
        *frames("SHADOW", shadows, around(22)),
        *frames("DUST", map(dust, range(6)), around(20)),
        *(Sprite(f"PAW_{name}", place(paw_prints(), turn=90 * index), around(12))
          for index, name in enumerate(("UP", "RIGHT", "DOWN", "LEFT"))),
    ]
