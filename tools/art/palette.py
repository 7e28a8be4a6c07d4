"""The materials that all sheets share, and the flat colours that the game paints."""

from .svg import Tone

WHITE = "#ffffff"
PLUM = "#573a4e"
EYE = "#33202e"
CREAM = "#fff8e4"
INK = "#4d3326"
PATH = "#f0dcab"
GRASS = "#a9d36c"
PATH_CONTRAST = "#fbf8ee"
GRASS_CONTRAST = "#d5e3c8"
SKY_HORIZON = "#e6f6ee"
GROUND_SHADOW = "#4a3326"
GRASS_SHADOW = "#2c6438"

FUR = Tone("#fffdfa", "#e7d9e6", WHITE, PLUM)
FAR_FUR = Tone("#e7d9e6", "#d3c0d4", WHITE, PLUM)
RED = Tone("#e8484d", "#bf3045", "#ff8578", "#6e2538")
PINK = Tone("#fbb0c4", "#ee87a6", "#ffdbe4", "#9c4668")
BLUE = Tone("#7fb2f5", "#5c86da", "#c2dfff", "#35457f")
LILAC = Tone("#bf9df0", "#9a78d6", "#e2d0ff", "#56407f")
GOLD = Tone("#ffcf3f", "#f2a127", "#fff2a8", "#7d4516")
ORANGE = Tone("#ff9633", "#e66f1f", "#ffc477", "#7f3714")
PETAL = Tone("#fffdfa", "#e9e2dc", WHITE, "#7d8a62")
LEAF = Tone("#6cc04e", "#4a9f43", "#a2dd6c", "#24572f")
LAWN = Tone(GRASS, "#93c55e", "#bbde7d", "#6aa64b")
WOOD = Tone("#c58a4e", "#a2683a", "#e4b172", "#58341f")
PALE_WOOD = Tone("#f5d79e", "#dfb473", "#fff0c8", "#6d4226")
BARK = Tone("#96633f", "#754a32", "#b58153", "#4a2d20")
EARTH = Tone("#b9834f", "#96633f", "#d6a56b", "#58341f")
STONE = Tone("#ddd5c8", "#b9aea6", "#f5f0e4", "#7d716c")
SILVER = Tone("#dbe3ee", "#a9b6cc", WHITE, "#4b5570")
PARCHMENT = Tone("#fcf0d2", "#eddab0", "#fffaea", "#b8935f")
HOLE = "#2e1b1c"

FLAT_COLOURS = {
    "PATH": PATH,
    "GRASS": GRASS,
    "PATH_CONTRAST": PATH_CONTRAST,
    "GRASS_CONTRAST": GRASS_CONTRAST,
    "SKY_TOP": "#7cc6f2",
    "SKY_HORIZON": SKY_HORIZON,
    "MEADOW": GRASS,
    "INK": INK,
    "INK_SOFT": "#82634a",
    "PARCHMENT": PARCHMENT.base,
    "CREAM": CREAM,
    "WOOD_DARK": WOOD.line,
    "ACCENT": RED.base,
    "GOLD": GOLD.base,
    "MAP_WALL": "#438f47",
    "MAP_FLOOR": "#fff6dc",
    "MAP_TRAIL": "#f3b56b",
    "NIGHT": "#15301f",
}
