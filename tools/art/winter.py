"""Winter: snowy firs at dusk. The ground is darker than the rabbit, and the walls darker still."""

from functools import partial

from . import burrow, thicket
from .fauna import owl, robin, snow_rabbit
from .flora import berry, fir, snowflake, stone, tuft, veined_leaf
from .looks import WINTER, Season
from .palette import BARK, FIR, GOLD, ICE, LAMPLIGHT, PINK, RED, SILVER, SNOW, WHITE
from .shapes import blob, leaf, oval, twinkle
from .svg import Tone, cel, fade, fill, glow, inked, line, mix, place
from .thicket import Slot

SLOTS = (Slot(14, 22, 40), Slot(50, 22, 40), Slot(0, 32, 44), Slot(14, 43, 38), Slot(50, 43, 38),
         Slot(32, 62, 36), Slot(0, 58, 38), Slot(14, 62, 38), Slot(50, 62, 38))
DEEP_FIR = Tone("#1f4d60", "#1f4d60", FIR.base, "#17344d")
DUSKY_SNOW = Tone("#5b7fab", "#5b7fab", WHITE, SNOW.line)
SPRUCE = Tone("#2f7c74", "#215c63", FIR.light, FIR.line)


def shaded_fir(size: float, seed: int) -> str:
    return fir(0, 0, size, DEEP_FIR, DUSKY_SNOW, seed)


def holly(x: float, y: float) -> str:
    return (veined_leaf(x, y, 9, -70, SPRUCE) + veined_leaf(x, y, 9, 65, SPRUCE)
            + berry(x - 2, y, 2.2) + berry(x + 2, y + 0.5, 2.2) + berry(x, y - 3, 2.2))


def drift(x: float, y: float, size: float, ground: str) -> str:
    return place(fill("M-10 1Q1 4.6 12 1.2Q2 -2 -10 1Z", mix(ground, WINTER.shadow, 0.12))
                 + fill("M-11 1Q-8 -3.4 -2 -2.8Q1 -2.4 3 -1.2Q8 -2.6 11 1Q0 1.8 -11 1Z",
                        mix(ground, WHITE, 0.3)), x, y, scale=size / 10)


def _wall_decor() -> list[str]:
    def tall(seed: int, tone: Tone = FIR) -> str:
        return fir(31 + seed % 3, 47 - seed % 2 * 3, 64 - seed % 4 * 2, tone, SNOW, seed)

    def hung(tone: Tone, halo: bool = False) -> str:
        return "".join((glow(x, y, 6, tone.base, 0.2) if halo else "") + berry(x, y, 2.3, tone)
                       for x, y in ((35, 7), (24, 23), (39, 24), (17, 41), (32, 43), (46, 40)))

    cones = "".join(cel(leaf(x, y, 9, 180, 0.45), BARK._replace(base=BARK.light), 1, width=0.7)
                    for x, y in ((22, 22), (43, 38)))
    icicles = inked("".join(leaf(x, y, 8, 180, 0.2) for x, y in ((21, 26), (41, 27), (30, 44))),
                    ICE.light, ICE.line, 0.4)
    return [
        tall(0), tall(1, SPRUCE), tall(2), tall(3, SPRUCE),
        fir(40, 28, 46, FIR, seed=4) + fir(25, 49, 50, SPRUCE, seed=5),
        fir(24, 28, 46, SPRUCE, seed=6) + fir(39, 49, 50, FIR, seed=7),
        tall(4) + cones, tall(8, SPRUCE) + hung(RED), tall(9) + icicles, tall(10, SPRUCE),
        tall(12) + hung(GOLD, True), tall(11), tall(13, SPRUCE) + cones,
        tall(14) + robin(42, 24, 0.9),
        tall(6, SPRUCE) + hung(PINK, True),
        tall(16) + owl(32, 34, 1.05),
    ]


def _path_decor() -> list[str]:
    floor = WINTER.floor
    dark, light = mix(floor, WINTER.grit, 0.55), mix(floor, WHITE, 0.55)
    tracks = "".join(f"M{x} {y}h5m0 -2.4l-3 2.4l3 2.4" for x, y in ((16, 34), (27, 27), (38, 32)))
    return [
        drift(30, 32, 15, floor),
        fill(twinkle(22, 24, 3.6) + twinkle(42, 38, 2.6), light),
        drift(24, 26, 10, floor) + drift(41, 39, 8, floor),
        line(tracks, dark, 1),
        fade(snowflake(38, 28, 4.6, 10), 0.5),
        line("M16 26q8 -4 16 0M30 38q8 -4 17 0", light, 1.3, 0.7),
        drift(38, 28, 11, floor) + fill(twinkle(20, 38, 3), light),
        "",
    ]


def _grass_decor() -> list[str]:
    lawn = WINTER.lawn
    return [
        drift(32, 34, 21, lawn.base),
        tuft(38, 30, 10, lawn.line, 3) + drift(37, 31, 9, lawn.base),
        fill(blob(32, 32, 23, 9, 1), lawn.light) + fill(twinkle(38, 30, 3.4), WHITE),
        drift(22, 24, 12, lawn.base) + drift(41, 44, 13, lawn.base),
        fill(oval(34, 46, 13, 3.4), lawn.shade) + fir(32, 45, 26, SPRUCE),
        fill(twinkle(20, 22, 3.4) + twinkle(44, 42, 4.4), SNOW.base),
        stone(28, 40, 8, 5.4, 2, SILVER._replace(base="#777bb0", shade="#62659c"))
        + drift(30, 46, 14, lawn.base),
        drift(34, 36, 14, lawn.base) + holly(32, 32),
    ]


def home() -> str:
    icicles = "".join(leaf(x, y, length, 180, 0.16) for x, y, length in (
        (-50, -25, 11), (-43, -34, 8), (27, -43, 9), (35, -39, 7), (52, -24, 10)))
    return (burrow.home(SNOW, lit=True) + inked(icicles, ICE.light, ICE.line, 0.5)
            + glow(0, -12, 30, LAMPLIGHT, 0.12) + glow(39, -18, 17, LAMPLIGHT, 0.12)
            + cel(blob(32.5, -86, 10, 2.8, 1), SNOW, 1, width=0.8) + holly(0, -45)
            + snow_rabbit(60, 15, 0.95) + fir(-57, 14, 34, SPRUCE))


def season() -> Season:
    return Season(WINTER, partial(thicket.piece, WINTER, SLOTS, shaded_fir), _wall_decor(),
                  _path_decor(), _grass_decor(), home(), burrow.hole(SNOW) + holly(-16, -18))
