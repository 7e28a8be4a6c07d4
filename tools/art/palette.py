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
PATH_SUMMER = "#fbdf9b"
GRASS_SUMMER = "#cfd465"
PATH_AUTUMN = "#ecd3a8"
GRASS_AUTUMN = "#bdb765"
PATH_WINTER = "#b4b2e4"
GRASS_WINTER = "#9b9dd8"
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
TEAL = Tone("#45d0c0", "#27a5a3", "#a5f2e2", "#17555c")
RUST = Tone("#d9502f", "#b03a2b", "#f5824a", "#5c2020")
AMBER = Tone("#f08c2b", "#cf6824", "#ffb851", "#6b2c1a")
OCHRE = Tone("#f7bd35", "#dd9426", "#ffe078", "#70401a")
FIR = Tone("#27666b", "#1c4b5a", "#3c8782", "#142a45")
SNOW = Tone("#f1f0ff", "#c9c9f2", WHITE, "#5e62a8")
MUD = Tone("#bb9166", "#a17650", "#dcbc92", "#825a3a")
ICE = Tone("#8fe3f2", "#5fc3e6", "#e2fcff", "#3577b8")
HOLE = "#2e1b1c"
LAMPLIGHT = "#ffe58a"
KEY_TONES = (RED, Tone("#ae4be3", "#8531bd", "#dfa6ff", "#431a66"),
             Tone("#559cf7", "#3b73d6", "#b0d6ff", "#25356f"),
             Tone("#4fcb62", "#2da04f", "#aef0a0", "#19502f"))

FLAT_COLOURS = {
    "PATH": PATH,
    "GRASS": GRASS,
    "PATH_CONTRAST": PATH_CONTRAST,
    "GRASS_CONTRAST": GRASS_CONTRAST,
    "PATH_SUMMER": PATH_SUMMER,
    "GRASS_SUMMER": GRASS_SUMMER,
    "PATH_AUTUMN": PATH_AUTUMN,
    "GRASS_AUTUMN": GRASS_AUTUMN,
    "PATH_WINTER": PATH_WINTER,
    "GRASS_WINTER": GRASS_WINTER,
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
    "MAP_WALL_SUMMER": "#6f9230",
    "MAP_WALL_AUTUMN": "#c4502c",
    "MAP_WALL_WINTER": "#35607f",
    "MAP_MUD": "#b08a66",
    "MAP_ICE": ICE.base,
    "MAP_FLOOR": "#fff6dc",
    "MAP_TRAIL": "#f3b56b",
    "NIGHT": "#15301f",
}
