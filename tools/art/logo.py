"""The title: carrot-coloured letters, with the rabbit looking over them."""

from pathlib import Path

from fontTools.pens.svgPathPen import SVGPathPen  # type: ignore[import]
from fontTools.pens.transformPen import TransformPen  # type: ignore[import]
from fontTools.ttLib import TTFont  # type: ignore[import]

from .flora import carrot, daisy, flower, ladybird, veined_leaf
from .palette import BLUE, CREAM, FUR, LEAF, PINK, WOOD
from .rabbit_parts import CREASE, Ear, front_head
from .shapes import box, oval
from .svg import Tone, both_sides, cel, fill, line, place, shaded

FONT = Path(__file__).resolve().parents[2] / "assets" / "fonts" / "CherryBomb-Regular.otf"
EM = 132
BASELINE = 58
TRACKING = 1
PAINT = Tone("#ffa23a", "#ee7420", "#ffe2a0", WOOD.line)
# Each letter, with its rise and its turn.
LETTERS = (("W", 0, -5), ("a", 3, 3), ("r", 5, -3), ("r", 5, 2), ("e", 3, -3), ("n", -1, 5))


def _outlines() -> list[tuple[str, float]]:
    """Each letter's path, centred on its own baseline, and its width."""
    font = TTFont(FONT)
    glyphs, scale = font.getGlyphSet(), EM / font["head"].unitsPerEm
    outlines = []
    for letter, _, _ in LETTERS:
        pen, width = SVGPathPen(glyphs), glyphs[letter].width * scale
        glyphs[letter].draw(TransformPen(pen, (scale, 0, 0, -scale, -width / 2, 0)))
        outlines.append((pen.getCommands(), width + TRACKING))
    return outlines


def logo() -> str:
    outlines = _outlines()
    half = sum(width for _, width in outlines) / 2
    halo = ink = paint = ""
    x = -half
    for (shape, width), (_, rise, turn) in zip(outlines, LETTERS):
        spot = (x + width / 2, BASELINE - rise, turn)
        sunlit = fill(oval(-8, -78, 80, 48), "#ffc04d", 0.75)
        halo += place(line(shape, CREAM, 19) + place(line(shape, CREAM, 19), 0, 5), *spot)
        ink += place(line(shape, PAINT.line, 9) + place(line(shape, PAINT.line, 9), 0, 5), *spot)
        paint += place(line(shape, PAINT.line, 4) + shaded(shape, PAINT, 6, 3, sunlit), *spot)
        x += width
    spray = "".join(veined_leaf(x, y, length, bearing, width=1.6) for x, y, length, bearing in (
        (half - 14, 44, 48, 62), (half - 14, 50, 46, 98), (half - 26, 56, 36, 132)))
    peeper = place(front_head(Ear(12, 10, 22), Ear(16, 62, 23), laughing=True), 62, -30, 6, 1.75)
    paw = cel(box(-7.5, -6, 7.5, 6, 6), FUR, 2, width=2, inside=line("M-2 2V6M3 2V6", CREASE, 1.3))
    return (both_sides(spray) + place(carrot(), half - 14, -22, 38, 1.35) + halo + peeper + ink
            + paint + place(paw, 36, -10, -8) + place(paw, 85, -8, 12)
            + daisy(-half + 8, 54, 14, LEAF.line) + flower(-half + 28, 68, 9, PINK)
            + flower(half - 2, 60, 12, PINK) + flower(half - 22, 71, 8, BLUE)
            + ladybird(-half + 26, -30, -30, 1.5))
