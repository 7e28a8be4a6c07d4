"""The fog sheet: a cloud that swirls together round the rabbit's place, and blows apart."""

from .palette import GOLD, WHITE
from .shapes import oval, polar, puff, twinkle
from .sprite import Sprite, frames
from .svg import Tone, cel, fade, fill, inked, line, place

MIST = Tone("#fdfcff", "#dfdcf5", WHITE, "#a29bd0")
MIDDLE = -32
# The bearing and the radius of each billow round the core.
BILLOWS = ((-8, 22), (44, 18), (88, 19), (130, 20), (180, 17), (228, 20), (270, 20), (308, 17))
# For each frame: the billows' distance and size, the core's size, and the opacity.
STAGES = ((50, 0.24, 0, 0.6), (46, 0.46, 0, 0.85), (39, 0.7, 0.4, 1), (32, 0.9, 0.8, 1),
          (29, 1, 1, 1), (32, 1.08, 1.1, 1), (34, 1.04, 1.08, 1), (41, 0.88, 0.55, 1),
          (48, 0.68, 0, 0.95), (53, 0.5, 0, 0.8), (56, 0.33, 0, 0.6), (58, 0.18, 0, 0.35))
CURL = "M-9 5C-12 -6 2 -11 6 -3C8 2 1 6 -1.5 1.5"


def cloud(frame: int) -> str:
    distance, size, core, opacity = STAGES[frame]
    whole = puff(0, MIDDLE, 33 * core, 29 * core, 8, 4) if core else ""
    curls = ""
    for index, (bearing, radius) in enumerate(BILLOWS):
        x, y = polar(distance, bearing + (frame - 5) * 7)
        x, y = x * 1.18, y * 0.84 + MIDDLE - max(0, frame - 6) * 1.5
        whole += puff(x, y, radius * size, radius * size * 0.88, 6, index, 0.62)
        if index % 3 == 0 and size > 0.45:
            curls += place(line(CURL, "#c6c1ea", 1.7 / size), x, y, bearing + frame * 24, size)
    if core >= 0.8:
        heart = puff(-2, MIDDLE - 2, 21 * core, 16 * core, 7, 2)
        curls += place(fill(heart, MIST.shade), 1.5, 4) + fill(heart, MIST.base)
    drawing = fade(cel(whole, MIST, 6 * size, width=1.1, inside=curls), opacity)
    for index in range(5):
        radius = 8 - 2.4 * abs(frame - 7.5 - index % 3)
        x, y = polar(26 + frame * 2.4, index * 72 + 25, 0, MIDDLE - 6)
        if radius > 1.5:
            drawing += inked(twinkle(x, y, radius, 0.3), GOLD.light, GOLD.shade, 0.8)
            drawing += fill(oval(x, y, radius * 0.2), WHITE)
    return drawing


def sprites() -> list[Sprite]:
    return frames("FOG", map(cloud, range(len(STAGES))), (-90, -110, 90, 36))
