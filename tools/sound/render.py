"""Encodes the effects and the music into assets/sounds."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np

from sound.dsp import RATE, Samples
from sound.effects import all_effects
from sound.harmony import find_faults
from sound.music import PIECES, perform

FOLDER = Path(__file__).resolve().parents[2] / "assets" / "sounds"
EFFECT_QUALITY, MUSIC_QUALITY = 4, 0  # on oggenc's scale of -1 to 10


def encode(name: str, samples: Samples, quality: int) -> None:
    peak = float(np.max(np.abs(samples)))
    if peak >= 1:
        sys.exit(f"{name} would clip")
    path = FOLDER / f"{name}.ogg"
    # With a fixed serial number, the same samples give the same file.
    subprocess.run(
        ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1",
         f"--quality={quality}", f"--output={path}", "-"],
        input=np.round(samples * 32767).astype("<i2").tobytes(), check=True,
    )
    print(f"{name:14} {len(samples) / RATE:6.2f} s  peak {20 * np.log10(peak):5.1f} dB"
          f"  {path.stat().st_size:7} bytes")


def main() -> int:
    known = ["effects", *PIECES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", default=known, help=f"of {', '.join(known)}")
    names = parser.parse_args().names
    for name in names:
        if name not in known:
            parser.error(f"{name} is none of {', '.join(known)}")
    if not shutil.which("oggenc"):
        parser.error("oggenc is missing: install vorbis-tools")
    for name in names:
        if name == "effects":
            for effect, samples in all_effects():
                encode(effect, samples, EFFECT_QUALITY)
            continue
        for fault in find_faults(PIECES[name].score):
            print(f"{name}, {fault}", file=sys.stderr)
        encode(f"music-{name}", perform(PIECES[name]), MUSIC_QUALITY)
    return 0
