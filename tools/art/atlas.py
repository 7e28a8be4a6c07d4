"""Rasterise sprites, trim them and pack them into one image for each scale."""

import io
import math
import subprocess
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from .sprite import Sprite
from .svg import document

SCALES = (1, 2, 3)
# Every scale divides this.
OVERSAMPLE = 6
GUTTER = 2


class Cut(NamedTuple):
    """An oversampled sprite, with its size and anchor in 1x pixels."""

    name: str
    image: Image.Image
    width: int
    height: int
    anchor_x: int
    anchor_y: int
    kin: int


class Layout(NamedTuple):
    width: int
    height: int
    corners: dict[str, tuple[int, int]]


def rasterise(svg: str, zoom: int) -> Image.Image:
    result = subprocess.run(["rsvg-convert", "--zoom", str(zoom)], input=svg.encode(),
                            stdout=subprocess.PIPE, check=True)
    return Image.open(io.BytesIO(result.stdout)).convert("RGBA")


def cut(sprite: Sprite) -> Cut:
    # Averaging down smooths hard edges, in few enough shades to compress well.
    hard_edged = f'<g shape-rendering="crispEdges">{sprite.svg}</g>'
    image = rasterise(document(hard_edged, *sprite.bounds), OVERSAMPLE)
    left, top, right, bottom = 0, 0, image.width, image.height
    if not sprite.exact:
        painted = image.getchannel("A").getbbox()
        if painted and (0 in painted[:2] or painted[2] == right or painted[3] == bottom):
            raise ValueError(f"{sprite.name} is cut off by its bounds {sprite.bounds}")
        left, top, right, bottom = painted or (0, 0, 1, 1)
    left, top = left // OVERSAMPLE, top // OVERSAMPLE
    right, bottom = math.ceil(right / OVERSAMPLE), math.ceil(bottom / OVERSAMPLE)
    image = image.crop((left * OVERSAMPLE, top * OVERSAMPLE,
                        right * OVERSAMPLE, bottom * OVERSAMPLE))
    return Cut(sprite.name, image, right - left, bottom - top,
               -sprite.bounds[0] - left, -sprite.bounds[1] - top, sprite.kin)


def _pack_to_width(cuts: Sequence[Cut], width: int) -> Layout:
    """Drop each sprite, tallest first, onto the lowest stretch of the skyline that fits it."""
    skyline = [0] * (width + GUTTER)
    corners = {}
    for item in sorted(cuts, key=lambda item: (-item.height, -item.kin)):
        span = item.width + GUTTER
        y, x = min((max(skyline[x:x + span]), x) for x in range(width - item.width + 1)
                   if x == 0 or skyline[x] != skyline[x - 1])
        skyline[x:x + span] = [y + item.height + GUTTER] * span
        corners[item.name] = (x, y)
    return Layout(width, max(skyline) - GUTTER, corners)


def pack(cuts: Sequence[Cut]) -> Layout:
    """The layout of least area, since decoding time grows with it."""
    narrowest = max(256, *(item.width for item in cuts))
    layouts = [_pack_to_width(cuts, width) for width in range(narrowest, 1025, 8)]
    return min(layouts, key=lambda layout: layout.width * layout.height
               + max(0, layout.height - 1024) * 1024)


def compose(cuts: Sequence[Cut], layout: Layout, scale: int) -> Image.Image:
    sheet = Image.new("RGBA", (layout.width * scale, layout.height * scale))
    for item in cuts:
        x, y = layout.corners[item.name]
        sheet.paste(item.image.reduce(OVERSAMPLE // scale), (x * scale, y * scale))
    return sheet
