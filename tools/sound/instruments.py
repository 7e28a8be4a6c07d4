"""Each instrument turns a pitch in Hz and a length in seconds into one note.

Notes are sums of sine waves that thin out towards CEILING, so nothing is shrill or aliased.
"""

from collections.abc import Callable, Iterable

import numpy as np

from sound.dsp import Samples, clock, ease, noise, oscillate, shape

Instrument = Callable[[float, float], Samples]
# A multiple of the pitch, its strength, and the seconds in which it falls to 1/e.
Partial = tuple[float, float, float]

CEILING = 9000


def softening(hertz: float) -> float:
    return float(max(0.0, 1 - hertz / CEILING) ** 1.5)


def ring(hertz: float, seconds: float, partials: Iterable[Partial], attack: float) -> Samples:
    """Something struck or plucked, and damped towards the end."""
    time = clock(seconds)
    total = np.zeros_like(time)
    for ratio, strength, decay in partials:
        wave = np.sin(2 * np.pi * hertz * ratio * time)
        total += strength * softening(hertz * ratio) * wave * np.exp(-time / decay)
    return shape(total, attack, min(0.25, seconds / 2))


def sustain(pitch: Samples, harmonics: Iterable[float]) -> Samples:
    phase = oscillate(pitch)
    total = np.zeros_like(phase)
    for number, strength in enumerate(harmonics, 1):
        total += strength * softening(number * float(pitch[0])) * np.sin(number * phase)
    return total


def vibrato(hertz: float, seconds: float, rate: float, depth: float) -> Samples:
    """A pitch that begins steady, as a player's does."""
    time = clock(seconds)
    waver: Samples = ease((time - 0.15) / 0.4) * np.sin(2 * np.pi * rate * time)
    return hertz * (1 + depth * waver)


def music_box(hertz: float, seconds: float) -> Samples:
    """A steel tooth, whose second mode is 6.27 times its first."""
    partials = (1, 1, 0.6), (2, 0.16, 0.35), (3, 0.05, 0.2), (6.27, 0.2, 0.05)
    return ring(hertz, seconds + 0.7, partials, 0.002)


def chime(hertz: float, seconds: float) -> Samples:
    """A small bell that dies away within its length."""
    partials = (1, 1, seconds / 3.5), (2, 0.25, seconds / 6), (4, 0.12, seconds / 12)
    return ring(hertz, seconds, partials, 0.002)


def marimba(hertz: float, seconds: float) -> Samples:
    """A wooden bar, with its modes tuned to 1, 4 and 10. Low bars ring for longer."""
    decay = 0.28 * (440 / hertz) ** 0.5
    partials = (1, 1, decay), (4, 0.35, decay / 4), (10, 0.08, decay / 12)
    return ring(hertz, seconds + 0.35, partials, 0.003)


def string(place: float, decay: float, slope: float) -> list[Partial]:
    """The harmonics of a string that is plucked at `place` along its length."""
    return [
        (number, float(np.sin(np.pi * number * place)) / number**slope, decay / number**0.8)
        for number in range(1, 13)
    ]


def harp(hertz: float, seconds: float) -> Samples:
    return ring(hertz, seconds + 0.5, string(0.3, 0.6, 1.7), 0.004)


def guitar(hertz: float, seconds: float) -> Samples:
    return ring(hertz, seconds + 0.2, string(0.18, 0.8, 1.4), 0.004)


def ukulele(hertz: float, seconds: float) -> Samples:
    return ring(hertz, seconds + 0.1, string(0.22, 0.25, 1.3), 0.003)


def plucked_bass(hertz: float, seconds: float) -> Samples:
    """With enough overtones to be heard from a laptop's speakers."""
    return ring(hertz, seconds + 0.08, string(0.2, 0.7, 1.6)[:7], 0.008)


def flute(hertz: float, seconds: float) -> Samples:
    length = seconds + 0.04
    tone = sustain(vibrato(hertz, length, 5, 0.004), (1, 0.3, 0.12, 0.04, 0.015))
    breath = 0.012 * noise(length, hertz, 3 * hertz, round(hertz))
    return shape((tone + breath) * np.exp(-clock(length) / 2.5), 0.045, 0.1)


def clarinet(hertz: float, seconds: float) -> Samples:
    """A stopped pipe, in which the even harmonics are weak."""
    length = seconds + 0.05
    tone = sustain(vibrato(hertz, length, 4.5, 0.002), (1, 0.06, 0.36, 0.05, 0.13, 0.02, 0.04))
    return shape(tone * np.exp(-clock(length) / 2.5), 0.05, 0.13)


def pad(hertz: float, seconds: float) -> Samples:
    """One voice between two weaker ones, slightly out of tune, so that it shimmers."""
    steady = np.full_like(clock(seconds + 0.3), hertz)
    total = np.zeros_like(steady)
    for tuning, strength in (1, 1), (0.9975, 0.25), (1.003, 0.25):
        total += strength * sustain(steady * tuning, (1, 0.35, 0.14, 0.05))
    return shape(total, 0.35, 0.5)
