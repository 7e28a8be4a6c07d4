"""The fog sheet: a cloud that swirls together round the rabbit's place, and blows apart."""

from .palette import GOLD, WHITE
from .shapes import oval, polar, puff, twinkle
from .sprite import Sprite, frames
from .svg import Tone, cel, fade, fill, inked, line, place

MIST = Tone("#fdfcff", "#dfdcf5", WHITE, "#a29bd0")
MIDDLE = -32
# Each billow round the core: its bearing, its radius, and how far it strays as the cloud parts.
BILLOWS = ((-8, 22, 0.7), (44, 18, 1.15), (88, 19, 0.75), (130, 20, 1.1), (180, 17, 0.3),
           (228, 20, 0.9), (270, 20, 1.15), (308, 17, 0.55))
HUDDLE = 29
# For each frame: the billows' distance and size, the core's size, and the opacity.
STAGES = ((48, 0.28, 0.18, 0.5), (44, 0.48, 0.36, 0.8), (38, 0.7, 0.6, 1), (32, 0.9, 0.8, 1),
          (29, 1, 1, 1), (32, 1.08, 1.1, 1), (34, 1.04, 1.08, 1), (42, 0.9, 0, 1),
          (48, 0.68, 0, 0.95), (53, 0.5, 0, 0.8), (56, 0.33, 0, 0.6), (58, 0.18, 0, 0.35))
CURL = "M-9 5C-12 -6 2 -11 6 -3C8 2 1 6 -1.5 1.5"


def _billow(x: float, y: float, radius: float) -> str:
    return "".join(oval(x + dx * radius, y + dy * radius, share * radius) for dx, dy, share in (
        (-0.05, -0.22, 0.78), (-0.72, 0.2, 0.52), (0.7, 0.16, 0.56), (0, 0.36, 0.55)))


def cloud(frame: int) -> str:
    distance, size, core, opacity = STAGES[frame]
    whole = puff(0, MIDDLE, 33 * core, 29 * core, 8, 4) if core else ""
    curls = ""
    for index, (bearing, radius, stray) in enumerate(BILLOWS):
        x, y = polar(HUDDLE + (distance - HUDDLE) * stray, bearing + (frame - 5) * 7)
        x, y = x * 1.18, y * 0.84 + MIDDLE - max(0, frame - 6) * 1.5
        whole += _billow(x, y, radius * size)
        if index % 3 == 0 and size > 0.45:
            curls += place(line(CURL, "#c6c1ea", 1.7 / size), x, y, bearing + frame * 24, size)
    if core >= 0.8:
        heart = puff(-2, MIDDLE - 2, 21 * core, 16 * core, 7, 2)
        curls += place(fill(heart, MIST.shade), 1.5, 4) + fill(heart, MIST.base)
    drawing = fade(cel(whole, MIST, 6 * size, width=1.1, inside=curls), opacity)
    for index in range(5):
        glint = 8 - 2.4 * abs(frame - 7.5 - index % 3)
        x, y = polar(26 + frame * 2.4, index * 72 + 25, 0, MIDDLE - 6)
        if glint > 1.5:
            drawing += inked(twinkle(x, y, glint, 0.3), GOLD.light, GOLD.shade, 0.8)
            drawing += fill(oval(x, y, glint * 0.2), WHITE)
    return drawing


def sprites() -> list[Sprite]:
    return frames("FOG", map(cloud, range(len(STAGES))), (-96, -110, 96, 36))
