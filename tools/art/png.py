"""Write a sheet as a small palette PNG that is safe to resample."""

import io
import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Pixels = NDArray[np.uint8]

BLEED_COLOURS = 16
BLEED_PIXELS = 1  # as far as linear filtering reads


def _quantise(image: Image.Image) -> tuple[Pixels, Pixels]:
    """Palette indices, and the RGBA palette."""
    source = io.BytesIO()
    image.save(source, "PNG", compress_level=1)
    result = subprocess.run(["pngquant", "--nofs", "--speed", "3", str(256 - BLEED_COLOURS), "-"],
                            input=source.getvalue(), stdout=subprocess.PIPE, check=True)
    reduced = Image.open(io.BytesIO(result.stdout))
    indices = np.array(reduced)
    palette = np.zeros((int(indices.max()) + 1, 4), np.uint8)
    palette[indices] = np.array(reduced.convert("RGBA"))
    return indices, palette


def _restore_flat_colours(source: Pixels, indices: Pixels, palette: Pixels) -> None:
    """Undo the quantiser's averaging of flat areas, which must match the game's own fills."""
    packed = source.view(np.uint32)[..., 0]
    for index in range(len(palette)):
        colours, counts = np.unique(packed[indices == index], return_counts=True)
        if len(counts) and counts.max() * 2 > counts.sum():
            palette[index] = colours[[counts.argmax()]].view(np.uint8)
    palette[palette[:, 3] >= 250, 3] = 255


def _bleed(indices: Pixels, palette: Pixels) -> tuple[Pixels, Pixels]:
    """Give clear pixels their neighbours' colour, so that filtering adds no dark fringe."""
    clear = palette[indices, 3] == 0
    nearest = indices.copy()
    empty = clear.copy()
    for axis in (0, 1) * BLEED_PIXELS:
        for step in (1, -1):
            reached = empty & ~np.roll(empty, step, axis)
            nearest[reached] = np.roll(nearest, step, axis)[reached]
            empty &= ~reached
    border = clear & ~empty
    uses = np.bincount(nearest[border], minlength=len(palette))
    colours = palette[:, :3].astype(int)
    distances = ((colours[:, None] - colours[None]) ** 2).sum(axis=2)
    chosen = [int(uses.argmax())]
    while len(chosen) < BLEED_COLOURS:
        chosen.append(int((distances[:, chosen].min(axis=1) * np.sqrt(uses)).argmax()))
    extra = palette[chosen]
    extra[:, 3] = 0
    bled = indices.copy()
    bled[border] = len(palette) + distances[:, chosen].argmin(axis=1)[nearest[border]]
    return bled, np.vstack([palette, extra])


def save(image: Image.Image, path: Path) -> None:
    indices, palette = _quantise(image)
    _restore_flat_colours(np.array(image), indices, palette)
    indices, palette = _bleed(indices, palette)
    result = Image.fromarray(indices)
    result.putpalette(palette[:, :3].tobytes())
    result.save(path, transparency=palette[:, 3].tobytes(), optimize=True)
    # Deflates the same bytes again, about 6% smaller than zlib does.
    subprocess.run(["advdef", "--recompress", "--shrink-normal", "--quiet", path], check=True)
