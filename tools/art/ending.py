"""The ending sheet: under snow and stars, the family welcomes the rabbit home."""

from random import Random

from . import parlour, rabbit, winter
from .fauna import hedgehog, owl, snow_rabbit
from .flora import carrot, fir, flower, maple_leaf, snowflake, stone, sunflower
from .items import lantern
from .locks import KEY_SHAPES
from .palette import (BARK, BLUE, CREAM, FAR_FUR, FUR, GOLD, GROUND_SHADOW, LAMPLIGHT, LEAF, LILAC,
                      PALE_WOOD, PINK, PLUM, RED, RUST, SNOW, TEAL, WHITE, WOOD)
from .rabbit import CHEER, REST, SIT, Pose
from .rabbit_parts import Ear, front_head
from .shapes import blob, box, heart, oval, puff, twinkle
from .sprite import Sprite
from .svg import (Tone, both_sides, cel, clip, cord, fill, glow, inked, line, mirror, mix, place,
                  recolour)

WIDTH, HEIGHT = 760, 380
FLOOR = 322  # where the back wall stands
HEARTH = 566
NIGHT, DUSK = "#1f2358", "#7a68b8"
SOIL = Tone("#5d3b35", "#4c2f30", "#7a5040", "#33202a")
FAWN = FUR._replace(base="#ecc79a", shade="#d4a574")
COCOA = FUR._replace(base="#c4946e", shade="#a57555")
GREY = FUR._replace(base="#dcd9e2", shade="#b9b3c8")
HILL = ("M-10 168C60 172 100 140 170 118C260 90 330 84 410 84C540 84 620 112 680 132"
        "Q730 148 770 146")
ROOM = "M150 340C134 230 190 128 400 126C590 126 650 200 640 340" \
       "Q640 362 616 362H174Q152 362 150 340Z"
STAIRWAY = "M36 178Q60 160 84 176C110 200 130 222 180 226V340C100 330 36 270 36 178Z"
NURSERY = "M660 262C654 180 752 180 746 262Q746 268 738 268H668Q660 268 660 262Z"
LARDER = "M664 358C654 270 752 270 742 358Q742 364 734 364H672Q664 364 664 358Z"


def _sky() -> str:
    random = Random(5)
    bands = "".join(fill(oval(400, 560, 1100, 600 - step * 21), mix(NIGHT, DUSK, step / 9))
                    for step in range(1, 10))
    stars = "".join(twinkle(x + random.uniform(-8, 8), random.uniform(8, 66),
                            random.choice((1.6, 2, 2.6, 4.6))) for x in range(10, WIDTH, 15)
                    if not 172 < x < 240)
    moon = (glow(206, 42, 40, CREAM, 0.07)
            + place(fill(KEY_SHAPES[2], GOLD.light), 206, 42, -8, 2.1))
    comet = fill("M452 34L392 14L453 31Z", WHITE, 0.5) + fill(twinkle(455, 33, 7), WHITE)
    far = Tone("#4d5296", "#4d5296", WHITE, "#4d5296")
    woods = "".join(fir(x, 172 - min(x, WIDTH - x) * 0.2, random.uniform(48, 66), far,
                        SNOW._replace(base="#8d8fd0", shade="#7b7dc2"), x)
                    for x in (*range(0, 190, 27), *range(610, 780, 27)))
    return fill(box(0, 0, WIDTH, 200), NIGHT) + bands + fill(stars, CREAM) + moon + comet + woods


def _soil() -> str:
    random = Random(2)
    pebble = Tone(SOIL.light, SOIL.base, "#96694f", SOIL.line)
    return (fill(HILL + f"V{HEIGHT}H-10Z", SOIL.base)
            + fill("M0 290Q120 262 300 300T760 280V380H0Z", SOIL.shade)
            + "".join(stone(random.uniform(0, WIDTH), random.uniform(150, HEIGHT),
                            size, size * 0.7, seed, pebble)
                      for seed in range(110) for size in [random.uniform(2.5, 6.5)])
            + parlour.root(14, 180, 4, 1.5) + parlour.root(140, 144, 8, 1.2)
            + parlour.root(668, 140, 10, 1.1) + parlour.root(738, 156, -8, 0.9))


def _snow() -> str:
    smoke = Tone("#cfcdf0", "#b0aee0", WHITE, "#8583c4")
    drifts = "".join(oval(x, y, rx, 9) for x, y, rx in (
        (14, 180, 24), (118, 153, 18), (160, 135, 24), (214, 119, 22), (280, 106, 30),
        (360, 99, 24), (440, 98, 30), (510, 104, 22), (618, 124, 26), (684, 146, 24),
        (740, 157, 22)))
    bank = line(HILL, SNOW.shade, 26) + fill(drifts, SNOW.shade)
    return (place(line(HILL, SNOW.line, 29) + line(drifts, SNOW.line, 3) + bank
                  + place(line(HILL, SNOW.base, 19), 0, -3.5), 0, 2)
            + fir(14, 166, 92, winter.SPRUCE) + fir(136, 128, 70, seed=2)
            + fir(668, 124, 84, winter.SPRUCE, seed=3) + fir(728, 144, 108, seed=4)
            + owl(716, 98, 1.2) + snow_rabbit(300, 86, 1.4) + snow_rabbit(330, 82, 0.85)
            + cel(puff(HEARTH + 9, 37, 7, 5, 6, 1) + puff(HEARTH + 30, 24, 10, 7, 7, 2), smoke, 2,
                  width=0.7) + cel(heart(HEARTH + 62, 20, 11), smoke, 2, width=0.7))


def _hollow(shape: str, wall: str, content: str) -> str:
    return clip(shape, fill(shape, mix(wall, BARK.base, 0.35))
                + clip(shape, fill(shape, wall) + content, (0, 6)))


def _rooms() -> str:
    cut = ROOM + STAIRWAY + NURSERY + LARDER
    steps = "".join(cel(box(x - 80, y, x, y + 60, 3), WOOD, 0, 3, 1.1) for x, y in (
        (86, 195), (94, 216), (103, 237), (113, 258), (125, 279), (138, 300), (156, 322)))
    boards = line("".join(f"M{x} {FLOOR}l{(x - 400) * 0.2} 42" for x in range(140, 680, 32)),
                  WOOD.shade, 1.1)
    hall = (glow(390, 230, 230, "#fff0b4", 0.3)
            + inked(box(120, FLOOR, 680, HEIGHT), WOOD.base, WOOD.line, 1.2) + boards)
    rug = "".join(fill(oval(340, 344, 150 - step * 13, 16 - step * 2.6), colour) for step, colour
                  in enumerate((TEAL.line, TEAL.shade, CREAM, TEAL.shade, TEAL.base)))
    sleepers = "".join(place(recolour(front_head(Ear(24, 40, 17), Ear(14, 70, 18), "shut"), FUR,
                                      fur), x, -28, x / 2, 0.82)
                       for x, fur in ((-15, FAWN), (15, GREY)))
    return (line(cut, SOIL.line, 13) + line(cut, BARK.base, 10) + line(cut, BARK.line, 2.4)
            + _hollow(STAIRWAY, "#d99a58", steps) + _hollow(ROOM, "#eeb566", hall + rug)
            + _hollow(NURSERY, "#8a6aa8", "") + place(parlour.bed(sleepers), 703, 268, scale=0.95)
            + _hollow(LARDER, "#c98c52", "") + place(parlour.larder(), 703, 363)
            + inked(blob(52, 344, 30, 18, 2), "#8a5c44", SOIL.line, 1.4)
            + line("M30 355q22 6 44 0", GOLD.shade, 5) + hedgehog(54, 354, 1.4))


def _porch() -> str:
    doorway = "M-19 0V-22C-19 -48 19 -48 19 -22V0Z"
    return place(glow(0, -16, 48, LAMPLIGHT, 0.12)
                 + cord(doorway, PALE_WOOD.base, WOOD.line, 7, 1.2)
                 + cel(doorway, RED, 3, 0, 1, line("M-7 -44V0M7 -44V0", RED.shade, 1.2))
                 + cel(heart(0, -24, 6), GOLD._replace(base=LAMPLIGHT), 1, width=0.8)
                 + cel(oval(12, -13, 2), GOLD, 0.6, width=0.7)
                 + cord("M-22 -30C-16 -52 16 -52 22 -30", SNOW.base, SNOW.line, 7, 1)
                 + winter.holly(0, -42), 62, 190)


def _keepsakes() -> str:
    """A picture of each season that the rabbit has crossed."""
    return "".join(place(parlour.framed(drawing, sky), x, y, turn, 0.85)
                   for drawing, sky, x, y, turn in (
                       (flower(0, 0, 8), "#cfeeb0", 196, 210, -5),
                       (sunflower(0, 0, 9), BLUE.light, 232, 206, 3),
                       (maple_leaf(0, 0, 8, 15, RUST), GOLD.light, 496, 194, 4),
                       (snowflake(0, 0, 8), DUSK, 529, 196, -4)))


def _relative(drawing: str, fur: Tone, scarf: Tone) -> str:
    far = FAR_FUR._replace(base=fur.shade, shade=fur.shade)
    return recolour(recolour(recolour(drawing, FUR, fur), FAR_FUR, far), RED, scarf)


def _family() -> str:
    def standing(drawing: str, x: float, y: float, scale: float, turn: float = 0) -> str:
        return (fill(oval(x, y, 17 * scale, 3.6 * scale), GROUND_SHADOW, 0.22)
                + place(drawing, x, y, turn, scale))

    welcome = Pose(ear=Ear(14, 20), other_ear=Ear(18, 60), arms=72, reach=12, eyes="happy")
    spectacles = place(both_sides(line(oval(6.2, -0.6, 4.6), PLUM, 0.8))
                       + line("M-1.6 -1H1.6", PLUM, 0.8), 0, -30)
    granny = rabbit.front(REST._replace(ear=Ear(30, 95), other_ear=Ear(30, 100), eyes="shut"))
    leap = rabbit.side(rabbit.SIDE_HOP[1]._replace(eyes="happy"))
    hero = rabbit.front(CHEER[3]._replace(lift=5))
    hearts = "".join(place(cel(heart(0, 0, size), PINK._replace(base="#ff7f9f"), 1.4, 1, 0.9), x, y,
                           turn) for x, y, size, turn in ((266, 192, 6, -14), (344, 206, 8, 14),
                                                          (352, 236, 5, 24)))
    return (standing(_relative(rabbit.front(welcome), COCOA, LEAF), 400, 292, 1.65, -3)
            + standing(_relative(granny, GREY, LILAC) + spectacles, 486, 294, 1.5, 3)
            + place(parlour.table(), 443, 340, scale=0.84)
            + standing(_relative(rabbit.front(welcome), FAWN, BLUE), 212, 340, 1.75, 6)
            + standing(hero, 300, 348, 2.15)
            + standing(_relative(leap, FAWN, GOLD), 384, 358, 0.9)
            + standing(_relative(mirror(rabbit.side(SIT)), GREY, TEAL), 172, 358, 0.9)
            + standing(_relative(rabbit.front(CHEER[0]), COCOA, PINK)
                       + place(carrot(), 13, -14, 28, 0.62), 612, 357, 1.05) + hearts)


def picture() -> str:
    random = Random(8)
    frame = box(1.5, 1.5, WIDTH - 1.5, HEIGHT - 1.5, 20)
    decor = (place(parlour.fireplace(), HEARTH, 328, scale=0.94)
             + parlour.candle(HEARTH - 34, 253, 13) + parlour.candle(HEARTH + 34, 253, 13)
             + place(parlour.framed(cel(heart(0, 0.5, 8), RED, 1.2, 1, 0.8), CREAM), HEARTH, 228)
             + parlour.bunting(222, 166, 382, 128, 8) + parlour.bunting(382, 128, 550, 152, 9)
             + line("M444 128V172", BARK.line, 1.2) + glow(444, 188, 34, WHITE, 0.14)
             + place(lantern(), 444, 188, scale=1.4) + _keepsakes())
    flakes = "".join(oval(x, random.uniform(10, 76 + abs(x - 400) / 5), random.uniform(1, 1.9))
                     for x in range(6, WIDTH, 17) if not (180 < x < 232 or 284 < x < 342))
    scene = _sky() + _soil() + _rooms() + decor + _snow() + _porch() + _family()
    return clip(frame, scene + fill(flakes, WHITE, 0.8)) + line(frame, WOOD.line, 3)


def sprites() -> list[Sprite]:
    return [Sprite("ENDING", picture(), (0, 0, WIDTH, HEIGHT), exact=True)]
