"""The ending sheet: the rabbit comes home."""

from . import burrow, rabbit
from .flora import fir
from .palette import SNOW
from .shapes import box
from .sprite import Sprite
from .svg import fill, place


def sprites() -> list[Sprite]:
    picture = (fill(box(0, 0, 760, 380), "#2b2c66") + fill(box(0, 300, 760, 380), SNOW.shade)
               + fir(90, 320, 160) + place(burrow.home(), 460, 320, 0, 2.4)
               + place(rabbit.front(rabbit.CHEER[2]), 240, 350, 0, 2))
    return [Sprite("ENDING", picture, (0, 0, 760, 380), exact=True)]
