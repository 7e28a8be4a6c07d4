"""Autumn: red and gold woods, over a path strewn with their leaves."""

from functools import partial
from random import Random

from . import burrow, thicket
from .fauna import hedgehog, owl, robin
from .flora import acorn, berry, crown, maple_leaf, mushroom, pumpkin, tuft, veined_leaf
from .looks import AUTUMN, Season
from .palette import AMBER, BARK, EARTH, LILAC, OCHRE, RED, RUST, WOOD
from .shapes import blob
from .svg import Tone, cel, fill, line, mix, place
from .thicket import Slot

SLOTS = (Slot(14, 23, 40), Slot(50, 23, 40), Slot(0, 39, 40), Slot(15, 44, 38), Slot(49, 44, 38),
         Slot(32, 60, 36), Slot(0, 60, 36), Slot(15, 63, 40), Slot(49, 63, 40))
CRIMSON = Tone("#b93a35", "#922b32", "#de5c44", "#4d1d1b")
COPPER = Tone("#e26d2b", "#bd4e27", "#fa9848", "#5c2020")


def tree(size: float, seed: int, tones: tuple[Tone, ...] = (RUST, COPPER, CRIMSON)) -> str:
    trunk = cel("M-2.6 -16H2.6Q2.6 -4 5 -1H-5Q-2.6 -4 -2.6 -16Z", WOOD, 2, 0, 0.9)
    return place(trunk + crown(0, -24.5, 15.4, tones[seed % len(tones)], seed), scale=size / 40)


def litter(seed: int, count: int, ground: str, fading: float) -> str:
    """Fallen leaves on a tile, faded towards the ground so that none looks like a pick-up."""
    random = Random(seed)
    drawing = ""
    for index, (x, y) in enumerate(random.sample(((18, 20), (44, 19), (31, 31), (19, 43), (45, 42)),
                                                 count)):
        tone = Tone(*(mix(colour, ground, fading + 0.15 * (part == 3))
                      for part, colour in enumerate((RUST, OCHRE, AMBER)[(seed + index) % 3])))
        turn = random.uniform(0, 360)
        drawing += (veined_leaf(x, y, 9, turn, tone, 0.6) if index % 2
                    else maple_leaf(x, y, random.uniform(5, 7), turn, tone))
    return drawing


def _wall_decor() -> list[str]:
    def top(tone: Tone, seed: int) -> str:
        return crown(32 + seed % 3 - 1, 10 + seed % 4 * 2, 24, tone, seed)

    def fruit(tone: Tone) -> str:
        return "".join(berry(x, y, 3.8, tone) for x, y in ((21, 8), (37, 2), (43, 18), (28, 22)))

    return [
        top(OCHRE, 1), top(AMBER, 2), top(RUST, 3), top(AMBER, 4),
        crown(39, 2, 17, AMBER, 5) + crown(26, 21, 19, OCHRE, 6),
        crown(25, 2, 17, OCHRE, 7) + crown(38, 21, 19, AMBER, 8),
        top(OCHRE, 9) + fruit(RED),
        top(CRIMSON, 10) + maple_leaf(24, 8, 7, -30, AMBER) + maple_leaf(41, 20, 6, 40, OCHRE),
        top(AMBER, 11) + acorn(23, 12, 15, 1.2) + acorn(40, 19, -20, 1.2),
        top(OCHRE, 12) + maple_leaf(38, 6, 7, 20, RUST) + maple_leaf(24, 19, 6, -50, RUST),
        top(Tone("#c9b53c", "#a39431", "#e9da68", "#57481a"), 13),
        top(RUST, 14) + fruit(OCHRE),
        top(OCHRE, 15),
        top(AMBER, 16) + fruit(LILAC._replace(base="#8a55a8", shade="#673c88")),
        top(COPPER, 17) + robin(34, 18),
        top(OCHRE, 18) + line("M17 25Q32 21 47 24", BARK.line, 3) + owl(32, 23, 1.2),
    ]


def _grass_decor() -> list[str]:
    lawn = AUTUMN.lawn
    return [
        tuft(22, 28, 11, lawn.line, 1) + tuft(42, 46, 8, lawn.shade, 2),
        litter(1, 3, lawn.base, 0.1),
        fill(blob(32, 32, 23, 10, 1), lawn.light) + litter(2, 2, lawn.base, 0.1),
        fill(blob(32, 36, 22, 9, 5), lawn.light) + tuft(24, 36, 9, lawn.line, 6),
        mushroom(24, 42, 0.9) + mushroom(35, 44, 0.6) + tuft(46, 24, 8, lawn.line, 7),
        litter(6, 4, lawn.base, 0.2),
        tuft(38, 30, 12, lawn.line, 3) + acorn(22, 42, 50),
        pumpkin(34, 44, 0.9) + tuft(21, 46, 8, lawn.line, 4),
    ]


def season() -> Season:
    path = [litter(seed, count, AUTUMN.floor, 0.3)
            for seed, count in enumerate((3, 2, 4, 3, 5, 2, 4, 3))]
    fallen = ((-38, -52, 7, -30, RUST), (-14, -66, 6, 20, OCHRE), (10, -62, 7, 70, RUST),
              (46, -44, 7, 40, OCHRE), (-54, -28, 6, -70, OCHRE))
    home = (burrow.home(AMBER) + "".join(maple_leaf(*spot) for spot in fallen)
            + pumpkin(56, 12, 1.15) + pumpkin(38, 14, 0.75) + hedgehog(-54, 13, 0.95))
    hole = (burrow.hole() + maple_leaf(-19, 10, 8, -50, RUST) + maple_leaf(18, -19, 7, 30, OCHRE)
            + mushroom(-20, -12, 0.8, EARTH))
    return Season(AUTUMN, partial(thicket.piece, AUTUMN, SLOTS, tree), _wall_decor(), path,
                  _grass_decor(), home, hole)
