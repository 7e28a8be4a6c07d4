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
EFFECT_QUALITY, MUSIC_QUALITY = 4.0, 0.6  # on oggenc's scale of -1 to 10
SMOOTH_SEAM = 32  # in 16-bit steps: 60 dB below full scale
SEAM_SHIFTS = range(0, 1920, 48)  # in samples, all before the first beat


def encode(name: str, samples: Samples, quality: float) -> Path:
    if np.max(np.abs(samples)) >= 1:
        sys.exit(f"{name} would clip")
    path = FOLDER / f"{name}.ogg"
    # With a fixed serial number, the same samples give the same file.
    subprocess.run(
        ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--serial=1",
         f"--quality={quality}", f"--output={path}", "-"],
        input=np.round(samples * 32767).astype("<i2").tobytes(), check=True,
    )
    return path


def seam_kink(path: Path) -> float:
    """How sharply the decoded wave bends where its end meets its beginning."""
    decoded = subprocess.check_output(["oggdec", "--quiet", "--raw", "--output=-", str(path)])
    samples = np.frombuffer(decoded, "<i2").astype(np.float64)
    return float(np.max(np.abs(np.diff(np.roll(samples, 2)[:4], 2))))


def encode_loop(name: str, samples: Samples) -> Path:
    """Vorbis errs differently at the two ends, so this moves the cut until they meet."""
    for shift in SEAM_SHIFTS:
        path = encode(name, np.roll(samples, -shift), MUSIC_QUALITY)
        if seam_kink(path) <= SMOOTH_SEAM:
            return path
    sys.exit(f"{name} clicks at the seam, wherever it is cut")


def report(path: Path) -> None:
    print(f"{path.name:18} {path.stat().st_size:7} bytes")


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
                report(encode(effect, samples, EFFECT_QUALITY))
            continue
        for fault in find_faults(PIECES[name].score):
            print(f"{name}, {fault}", file=sys.stderr)
        report(encode_loop(f"music-{name}", perform(PIECES[name])))
    return 0
