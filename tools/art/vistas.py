"""What each card of the journey shows. Everything that stands is drawn with its foot at 0,0."""

from typing import NamedTuple

from . import autumn, burrow, landscape, locks, summer, winter
from .fauna import bee, duck, hedgehog, owl, snow_rabbit
from .flora import crown, daisy, fir, flower, maple_leaf, mushroom, pumpkin, stalk, tuft, tulip
from .items import lantern
from .looks import AUTUMN, SPRING, SUMMER, WINTER, Look
from .palette import (AMBER, BLUE, CREAM, GOLD, ICE, LAMPLIGHT, LEAF, LILAC, MUD, OCHRE, ORANGE,
                      PALE_WOOD, PINK, RED, RUST, SNOW, WHITE, WOOD)
from .shapes import blob, box, oval, twinkle
from .svg import Tone, cel, cord, fill, glow, inked, line, mix, place

WIDTH, HEIGHT = 270, 480
HOME = (233, 392)
WATER = Tone("#7fd0f0", "#5ab2e3", WHITE, "#3d83b0")


class Vista(NamedTuple):
    look: Look
    road: str  # the path's colour
    backdrop: str
    sights: list[tuple[float, float, float, str]]  # x, y, the room it needs, and the drawing
    plants: list[tuple[float, int, list[str]]]  # the room each needs, tries, and the kinds


def _backdrop(look: Look, sky: tuple[str, str], far: str, hills: str, skyline: str = "") -> str:
    """Every sky is pale enough for dark lettering."""
    lawn = look.lawn
    bands = "".join(fill(box(0, step * 11, WIDTH, 100), mix(*sky, step / 6)) for step in range(7))
    ridge = skyline or "M-5 72Q30 52 70 64T150 62Q190 58 215 70T275 72V99H-5Z"
    field = f"M-5 80Q60 68 130 77T275 78V{HEIGHT + 9}H-5Z"
    patches = "".join(blob(x, y, 52, 17, y) for x, y in ((140, 140), (40, 275), (220, 335),
                                                         (140, 455), (235, 205), (20, 395)))
    return (bands + far + inked(ridge, hills, mix(hills, lawn.line, 0.5), 0.7)
            + inked(field, lawn.base, lawn.line, 0.8) + fill(patches, lawn.light))


def _pond(tone: Tone, bank: str, content: str) -> str:
    shape = blob(0, -12, 40, 19, 4)
    return (line(shape, bank, 7) + cel(shape, tone, -3, width=0.9)
            + line("M-26 -12h9M14 -5h11M8 -21h8", tone.light, 1.3) + content)


def _shadowed(drawing: str, look: Look, radius: float) -> str:
    return fill(oval(2, 0, radius, radius * 0.3), look.shadow, 0.16) + drawing


def _windmill() -> str:
    sail = (line("M0 0V-27", WOOD.line, 1.6)
            + cel(box(0.5, -27, 8, -7), Tone(CREAM, PALE_WOOD.base, WHITE, WOOD.line), 1, 0, 0.7,
                  line("M0 -22h8M0 -17h8M0 -12h8", WOOD.base, 0.7)))
    return (cel("M-14 0L-9 -34H9L14 0Q0 3 -14 0Z", PALE_WOOD._replace(base=CREAM), 4, width=1)
            + cel("M-12 -33Q0 -56 12 -33Z", RED, 2, 1, 1) + fill(box(-4, -11, 4, 1, 3), WOOD.line)
            + "".join(place(sail, 0, -35, turn) for turn in range(35, 360, 90))
            + cel(oval(0, -35, 2.4), GOLD, 0.6, width=0.7))


def spring() -> Vista:
    rainbow = "".join(line(oval(236, 78, 40 - step * 3.4), mix(tone.base, WHITE, 0.3), 3.6)
                      for step, tone in enumerate((RED, ORANGE, GOLD, LEAF, BLUE)))
    cherry, apple = (_shadowed(place(landscape.tree(pink), scale=0.27), SPRING, 20)
                     for pink in (True, False))
    beds = "".join(place(burrow.carrot_bed(), x, y) for x, y in ((-16, -16), (22, -14), (0, 0)))
    bushes = [_shadowed(crown(0, -11, 14, SPRING.top, x) + flower(-5, -15, 3.4, tone)
                        + flower(6, -9, 3, tone), SPRING, 15)
              for x, tone in enumerate((PINK, GOLD, PINK._replace(base=WHITE)))]
    blooms = [stalk(0, 0, 9) + head for head in (tulip(0, -10, RED), tulip(0, -10, GOLD),
                                                 daisy(0, -10, 4.6), flower(0, -10, 4, LILAC))]
    far = rainbow + place(landscape.cloud(2), 34, 54, scale=0.5)
    return Vista(SPRING, SPRING.floor, _backdrop(SPRING, ("#a9dcf7", "#eaf8f0"), far, "#9fd3a8"),
                 [(38, 138, 28, cherry), (100, 124, 26, apple), (228, 212, 27, cherry),
                  (212, 326, 38, _pond(WATER, PALE_WOOD.base, duck(-6, -8) + duck(13, -12, 0.6))),
                  (48, 256, 32, beds), (32, 390, 26, cherry), (180, 464, 34, beds)],
                 [(14, 90, bushes), (7, 110, blooms),
                  (5, 90, [tuft(0, 0, 7, SPRING.lawn.line)])])


def summer_fields() -> Vista:
    def field(columns: int) -> str:
        return (inked(box(-columns * 8 - 6, -30, columns * 8 + 6, 3, 9), "#c79a52", "#a37a3c")
                + "".join(place(summer.corn(27, column + y), column * 16 + 8 - columns * 8, y)
                          for y in (-22, -11, 0) for column in range(columns)))

    flowers = [summer.tall_sunflower(0, -size * 1.9, size) for size in (10, 11.5, 13)]
    low = [summer.wheat(0, 0, -12) + summer.wheat(2, 0, 14), stalk(0, 0, 9)
           + summer.poppy(0, -10, 4.4), tuft(0, 0, 8, SUMMER.lawn.line)]
    far = place(landscape.sun(), 32, 46, scale=0.42)
    return Vista(SUMMER, "#fff0c2", _backdrop(SUMMER, ("#a5dcf2", "#fff2bd"), far, "#e6c968"),
                 [(226, 122, 30, _shadowed(_windmill(), SUMMER, 20)), (44, 192, 34, field(4)),
                  (222, 250, 28, summer.scarecrow(0, -34) + cord("M0 -3V6", WOOD.base, WOOD.line, 2)
                   + bee(-26, -10)),
                  (46, 320, 30, summer.haystack(-14, -6, 1.1) + summer.haystack(16, 2, 0.85)),
                  (84, 466, 40, field(6)), (226, 378, 18, place(locks.key(0), 0, -12, 0, 0.75))],
                 [(13, 260, flowers), (7, 130, low)])


def autumn_woods() -> Vista:
    trees = [_shadowed(autumn.tree(size, seed, (RUST, OCHRE, AMBER, autumn.CRIMSON)), AUTUMN, 15)
             for seed, size in enumerate((46, 50, 42, 44, 40, 42, 50))]
    low = [mushroom(0, 0, 0.8), maple_leaf(0, -4, 5, 30, RUST), maple_leaf(0, -4, 5, -50, OCHRE),
           maple_leaf(0, -4, 5, 100, AMBER), tuft(0, 0, 7, AUTUMN.lawn.line)]
    geese = line("".join(f"M{x} {y}q3 -3 5 1q2 -4 5 -1" for x, y in ((222, 50), (236, 44),
                                                                     (244, 54))), WOOD.shade, 1.1)
    hole = place(locks.tunnel(1), 0, -8, scale=0.62)
    return Vista(AUTUMN, AUTUMN.floor, _backdrop(AUTUMN, ("#fbd2a4", "#fff0cf"), geese, "#e39a62"),
                 [(62, 250, 18, hole), (200, 186, 18, hole),
                  (212, 322, 38, place(_pond(MUD, MUD.light, ""), scale=0.8) + hedgehog(16, 6)),
                  (168, 462, 28, pumpkin(-16, -6, 1.3) + pumpkin(14, -2) + pumpkin(-2, 5, 0.8)),
                  (70, 128, 22, place(trees[1], scale=1.25) + owl(2, -26, 0.8))],
                 [(16, 420, trees), (6, 150, low)])


def winter_woods() -> Vista:
    firs = [_shadowed(fir(0, -1, size, winter.SPRUCE, seed=size), WINTER, size * 0.42)
            for size in (34, 40, 46)]
    low = [winter.drift(0, -2, 10, WINTER.lawn.base), fill(twinkle(0, -4, 3.4), WHITE)]
    far = (place(inked(locks.KEY_SHAPES[2], GOLD.light, GOLD.shade, 0.7), 243, 32, scale=1.1)
           + fill(twinkle(22, 24, 4) + twinkle(40, 44, 2.6) + twinkle(222, 16, 2.6), WHITE))
    peaks = "M-5 72L24 54L50 70L82 58L112 72L150 57L186 72L222 53L252 68L275 58V99H-5Z"
    lamp = (glow(7, -25, 20, LAMPLIGHT) + cord("M-3 0V-37H7", WOOD.base, WOOD.line, 2, 0.8)
            + place(lantern(), 7, -26, scale=0.8))
    home = glow(0, -12, 52, LAMPLIGHT, 0.17) + place(winter.home(), -1, 0, scale=0.53)
    return Vista(WINTER, "#e4e2fb", _backdrop(WINTER, ("#b9b0ec", "#ffd6cc"), far, SNOW.shade,
                                              peaks),
                 [(48, 186, 36, _pond(ICE, SNOW.base, fill(twinkle(-4, -13, 5), WHITE))),
                  (204, 252, 20, _shadowed(snow_rabbit(0, 0, 1.2), WINTER, 13)),
                  (66, 322, 18, lamp), (122, 452, 18, lamp), (HOME[0], HOME[1], 38, home)],
                 [(15, 420, firs), (6, 120, low)])


ALL = (spring, summer_fields, autumn_woods, winter_woods)
