"""The meadow sheet: the landscape, the title, and what the player walks among."""

from . import landscape
from .flora import (bluebell, clover, daisy, flower, ladybird, mushroom, rose, stalk, stone, tuft,
                    tulip, veined_leaf)
from .hedge import clump
from .logo import logo
from .looks import SPRING
from .palette import (BLUE, CREAM, EYE, GOLD, GRASS_SHADOW, LAWN, LEAF, LILAC, PALE_WOOD, PARCHMENT,
                      PATH, PINK, RED, WOOD)
from .shapes import blob, box, oval, polar, puff, scallop
from .sprite import Sprite, around, frames
from .svg import both_sides, cel, clip, cord, fill, inked, line, mix, place

PLAQUE_Y = -100


def arch() -> str:
    """A gateway in the back hedge, anchored at the middle of its threshold."""
    ring = [(-54, -6), (-57, -24), (-57, -43),
            *(polar(57, turn, 0, -64) for turn in range(-88, 89, 22)),
            (57, -43), (57, -24), (54, -6), (42, 1), (27, 0), (0, -30), (-27, 0), (-42, 1)]
    shape = scallop(ring, 0.7)
    frame = "M-27 2V-44A27 27 0 0 1 27 -44V2"
    beyond = (fill(frame, "#1f5334") + fill(puff(0, -28, 19, 31, 12, 2), "#2f7640")
              + fill(puff(0, -32, 11.5, 20, 10, 1), "#fbfbd4")
              + fill("M-13 -25Q0 -29 13 -25L14 -16H-14Z", LAWN.base)
              + fill("M-15 -17H15L28 -6V4H-28V-6Z", SPRING.front.shade)
              + fill("M-2 -27H2Q6 -14 25 1V5H-25V1Q-6 -14 -2 -27Z", PATH))
    leaves = clip(shape, landscape.foliage(-54, -124, 60, -16, SPRING.top, 12), (1.5, 3.5))
    foot = "".join(clump(x, -7, 12, landscape.LOW_LEAVES, x) for x in (-54, -36, 36, 54))
    plaque = (cel(oval(0, 0, 27), WOOD, 2, 1.5, 1.5)
              + cel(oval(0, 0, 23), PARCHMENT._replace(line=WOOD.shade), -2, width=0.8))
    roses = "".join(veined_leaf(x, y, 11, x * 3) + rose(x, y, size, tone) for x, y, size, tone in (
        (-44, -76, 6.5, PINK), (-46, -30, 5.6, RED), (43, -84, 5.6, RED), (46, -48, 6.5, PINK)))
    return (fill(oval(2, 3, 62, 8), GRASS_SHADOW, 0.18)
            + inked("M-26 0H26Q40 10 26 15Q12 20 0 18Q-14 20 -27 15Q-39 10 -26 0Z",
                    PATH, LAWN.shade, 1.6)
            + cel(shape, SPRING.top, 3, 3.5, 1.8, foot + leaves) + clip(frame, beyond)
            + fill(box(-24, 1, 24, 5), PATH) + cord(frame, WOOD.light, WOOD.line, 4.6, 1.4)
            + both_sides(stone(28, 2, 6, 4, 1) + tuft(44, 7, 11, LAWN.line, 1))
            + roses + daisy(-40, -53, 4.4, LEAF.line) + daisy(42, -22, 4.4, LEAF.line)
            + place(plaque, 0, PLAQUE_Y))


def signpost() -> str:
    """It points left, and is anchored at its foot. It bobs, so it has no shadow."""
    board = "M-52 -2Q-54 0 -52 2L-31 21Q-29 22 -27 22H42L40 12L44 8V-18Q44 -22 40 -22H-27" \
            "Q-29 -22 -31 -21Z"
    grain = line("M-24 -15H4M14 -16H36M-20 16H-2M10 15H30", PALE_WOOD.shade, 1.2)
    arrow = "M-38 0L-21 -13V-5.5H4V5.5H-21V13Z"
    face = cel(board, PALE_WOOD, 3.5, 2, 1.7, grain) + cel(arrow, RED, 2, 1.2, 1.2)
    post = cel(box(-6, -96, 6, 0, 3), WOOD, 4, 2, 1.6, line("M-1 -34v14M2 -14v8", WOOD.shade, 1.2))
    return (post + line("M-7 -8Q9 -12 7 -19M-7 -25Q8 -29 7 -36", LEAF.line, 1.6)
            + veined_leaf(6, -18, 11, 62) + veined_leaf(-6, -25, 11, -70)
            + place(face, 0, -64, -3))


def decor() -> list[str]:
    """Anchored where they grow."""
    blades = mix(LAWN.shade, LAWN.line, 0.6)
    soft = LEAF._replace(base="#86c45a", line=LAWN.line)
    ground = fill(oval(1, 0, 17, 4), LAWN.shade)
    drawings = [
        tuft(-8, 0, 12, blades, 1) + tuft(8, 4, 8, blades, 2),
        fill(blob(0, 0, 27, 7, 1), LAWN.light) + tuft(6, 1, 9, LAWN.shade, 5),
        fill(blob(0, 0, 24, 6, 5), mix(LAWN.base, LAWN.shade, 0.6)) + tuft(-7, 1, 10, blades, 6),
        ground + stalk(-7, 0, 17, -2) + daisy(-9, -18, 6.4) + stalk(7, 1, 11, 2) + daisy(9, -11, 5),
        ground + stalk(-6, 0, 14, -2) + tulip(-8, -15, RED) + stalk(6, 1, 18, 2)
        + tulip(8, -18, GOLD),
        ground + tuft(0, 1, 10, blades, 3) + bluebell(-7, 0, -12) + bluebell(5, 1, 6, LILAC),
        clover(-9, -5, 6, soft) + clover(5, -1, 5, soft) + clover(-3, 6, 4, soft),
        ground + mushroom(-4, 1, 1.1) + mushroom(9, 2, 0.65) + tuft(-14, 2, 8, blades, 7),
        ground + stone(-2, -5, 11, 7, 2) + stone(11, -1, 4.6, 3.2, 4) + tuft(-13, 2, 9, blades, 8)
        + ladybird(-2, -9, 60, 0.55),
        ground + stalk(-5, 0, 15, -3) + flower(-8, -16, 5.6, PINK) + stalk(6, 1, 10, 3)
        + flower(9, -10, 4.6, BLUE),
    ]
    return [place(drawing, scale=1.2) for drawing in drawings]


def butterfly(spread: float) -> str:
    """Seen from above, heading up and to the left."""
    spots = fill(oval(8.6, -6.4, 2.2) + oval(6, 5.6, 1.5), CREAM)
    wings = (cel("M0 0C10 -2 13 7 8 9.5C4 11 1 6 0 0Z", LILAC, 1.2, width=0.9)
             + cel("M0 0C1 -9 10 -15 13.5 -9.5C16 -4 9 1 0 0Z", PINK, 1.4, width=0.9) + spots)
    body = (line("M0 -4V6", EYE, 2.6) + fill(oval(0, -5.4, 2.2), EYE)
            + both_sides(line("M0.6 -7Q1.4 -11 3.6 -12", EYE, 0.7)))
    return place(place(both_sides(wings), scale=spread, scale_y=1) + body, turn=-32)


def sprites() -> list[Sprite]:
    return [
        Sprite("MEADOW_HILLS", landscape.hills(), (0, -120, landscape.HILLS_WIDTH, 0), True),
        Sprite("MEADOW_HEDGE", landscape.hedge(), (0, -78, landscape.HEDGE_WIDTH, 10), True),
        Sprite("MEADOW_PATH", landscape.path(), (0, -54, landscape.PATH_WIDTH, 50), True),
        Sprite("MEADOW_FRONT", landscape.front(), (0, -56, landscape.FRONT_WIDTH, 0), True),
        Sprite("LOGO", logo(), (-300, -120, 300, 110)),
        Sprite("SUN", landscape.sun(), around(64)),
        *frames("CLOUD", map(landscape.cloud, range(3)), (-90, -50, 90, 36)),
        *frames("TREE", map(landscape.tree, (False, True)), (-112, -250, 112, 8)),
        *frames("MEADOW_DECOR", decor(), around(44)),
        Sprite("ARCH", arch(), (-72, -136, 72, 28)),
        Sprite("SIGNPOST", signpost(), (-64, -104, 56, 8)),
        *frames("BUTTERFLY", map(butterfly, (1, 0.7, 0.3, 0.7)), around(22)),
    ]
