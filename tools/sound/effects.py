"""The effects. Their tunes keep to D, E, G and A, which belong to the key of every piece."""

from collections.abc import Callable, Iterator

import numpy as np

from sound import dsp
from sound.dsp import Samples, clock, mix, noise, oscillate, shape
from sound.instruments import Instrument, chime, flute, harp, marimba, ring, sustain
from sound.notation import frequency, parse_pitch

# In LUFS over LOUDNESS_WINDOW seconds. What comes often is quieter.
FREQUENT, PLAIN, REWARD = -30, -25, -21
LOUDNESS_WINDOW = 0.2
HOP_PITCHES = 1.0, 0.92, 1.09


def glide(start: float, end: float, seconds: float) -> Samples:
    return np.asarray(start * (end / start) ** dsp.ease(clock(seconds) / seconds))


def fading(samples: Samples, attack: float) -> Samples:
    seconds = len(samples) / dsp.RATE
    return shape(samples * np.exp(-4 * clock(seconds) / seconds), attack, seconds / 3)


def blip(start: float, end: float, seconds: float) -> Samples:
    """Falling, a thud; rising, a bubble."""
    return fading(sustain(glide(start, end, seconds), (1, 0.25, 0.06)), 0.004)


def rustle(seconds: float, low: float, high: float, seed: int) -> Samples:
    return fading(noise(seconds, low, high, seed), seconds / 8)


def crunch(seconds: float, low: float, high: float, seed: int) -> Samples:
    """Noise that comes in grains."""
    grains = np.minimum(np.abs(noise(seconds, 40, 160, seed + 1000)), 1.5)
    return np.asarray(rustle(seconds, low, high, seed) * grains)


def knock(hertz: float) -> Samples:
    return ring(hertz, 0.12, ((1, 1, 0.04), (2.3, 0.4, 0.02), (3.9, 0.2, 0.01)), 0.002)


def tune(instrument: Instrument, notes: str, step: float, length: float) -> Samples:
    return mix(
        (index * step, instrument(frequency(parse_pitch(name)), length))
        for index, name in enumerate(notes.split())
    )


def with_room(samples: Samples) -> Samples:
    """Cuts off the part of the tail that is too faint to be worth its memory."""
    roomy = dsp.in_room(samples, 0.6, 0.22)
    return shape(roomy[:len(samples) + dsp.count(0.1)], 0.001, 0.1)


def paws(fore: Samples, hind: Samples) -> Samples:
    return mix([(0, 0.6 * fore), (0.05, hind)])


def hop_path(pitch: float, seed: int) -> Samples:
    hind = blip(290 * pitch, 170 * pitch, 0.1) + 0.07 * rustle(0.1, 500, 1800, seed)
    return paws(blip(360 * pitch, 240 * pitch, 0.06), hind)


def hop_grass(pitch: float, seed: int) -> Samples:
    hind = blip(240 * pitch, 150 * pitch, 0.14) + 0.2 * rustle(0.14, 1200, 3600 * pitch, seed)
    return paws(0.2 * rustle(0.08, 1400, 4000, seed + 10), hind)


def hop_mud(pitch: float, seed: int) -> Samples:
    squash = blip(210 * pitch, 120 * pitch, 0.12) + 0.25 * crunch(0.12, 300, 1100, seed)
    return mix([(0, squash), (0.07, 0.7 * blip(260 * pitch, 760 * pitch, 0.09)),
                (0.13, 0.3 * blip(420 * pitch, 980 * pitch, 0.06))])


def hop_snow(pitch: float, seed: int) -> Samples:
    hind = 0.6 * blip(200 * pitch, 140 * pitch, 0.15) + 0.4 * crunch(0.15, 600, 2200 * pitch, seed)
    return paws(0.35 * crunch(0.08, 800, 2600, seed + 10), hind)


def slide() -> Samples:
    whistle = 0.4 * np.sin(oscillate(glide(1175, 1568, 0.5)))
    return shape(0.5 * noise(0.5, 1500, 3800, 3) + whistle, 0.06, 0.42)


def carrot() -> Samples:
    return with_room(mix([(0, 0.45 * crunch(0.09, 700, 3000, 4)),
                          (0.08, 0.4 * crunch(0.08, 600, 2400, 5)),
                          (0.1, tune(chime, "A5 D6", 0.07, 0.3))]))


def gate_open() -> Samples:
    hinge = shape(sustain(glide(196, 294, 0.3), (0.5, 0.6, 0.4, 0.25, 0.15)), 0.08, 0.15)
    hinge *= 0.7 + 0.3 * np.sin(oscillate(glide(24, 40, 0.3)))
    return with_room(mix([(0, knock(620)), (0.06, knock(440)), (0.1, 0.35 * hinge),
                          (0.32, 0.6 * tune(chime, "D5 G5", 0.09, 0.4))]))


def tunnel() -> Samples:
    earth = shape(noise(0.5, 150, 600, 6), 0.15, 0.3)
    return with_room(mix([(0, blip(660, 180, 0.3)), (0, 0.1 * earth), (0.3, blip(260, 880, 0.2))]))


def gold_split() -> Samples:
    return with_room(mix([(0, tune(chime, "D5 G5 A5 D6", 0.06, 0.4)),
                          (0.26, 0.8 * tune(chime, "G6 D6 G6", 0.08, 0.6))]))


def win() -> Samples:
    """A run up to a chord of G major, whose B is the one note from outside the four."""
    return with_room(mix([(0, tune(marimba, "D4 G4 A4 D5 E5 D5", 0.11, 0.05)),
                          (0.33, 0.45 * tune(flute, "D5 E5 D5", 0.11, 0.11)),
                          (0.72, 0.6 * tune(harp, "G3 D4 B4 D5", 0.03, 0.6)),
                          (0.72, 0.55 * tune(flute, "G5", 0, 0.75)),
                          (0.94, 0.3 * tune(chime, "D6 G6", 0.11, 0.8))]))


HOPS = {"path": hop_path, "grass": hop_grass, "mud": hop_mud, "snow": hop_snow}

OTHERS: dict[str, tuple[int, Callable[[], Samples]]] = {
    "slide": (FREQUENT, slide),
    "bump": (FREQUENT, lambda: blip(190, 105, 0.2) + 0.06 * rustle(0.2, 700, 2400, 7)),
    "menu-move": (FREQUENT, lambda: tune(chime, "A4", 0, 0.12)),
    "menu-choose": (PLAIN, lambda: tune(chime, "D5 A5", 0.07, 0.25)),
    "menu-back": (PLAIN, lambda: tune(chime, "D5 G4", 0.07, 0.22)),
    "gate-locked": (PLAIN, lambda: mix([(0, knock(330)), (0.12, knock(294))])),
    "gate-open": (PLAIN, gate_open),
    "tunnel": (PLAIN, tunnel),
    "hint": (PLAIN, lambda: with_room(tune(harp, "G4 A4 D5 E5 A5", 0.055, 0.05))),
    "split": (PLAIN, lambda: with_room(tune(chime, "G5 D6", 0.09, 0.35))),
    "carrot": (REWARD, carrot),
    "key": (REWARD, lambda: with_room(tune(chime, "E6 A5 E6 A6", 0.055, 0.45))),
    "gold-split": (REWARD, gold_split),
    "star": (REWARD, lambda: with_room(tune(chime, "G5 D6 G6", 0.025, 0.6))),
    "win": (REWARD, win),
}


def all_effects() -> Iterator[tuple[str, Samples]]:
    for surface, hop in HOPS.items():
        for take, pitch in enumerate(HOP_PITCHES, 1):
            samples = dsp.at_loudness(hop(pitch, take), FREQUENT, LOUDNESS_WINDOW)
            yield f"hop-{surface}-{take}", samples
    for name, (level, make) in OTHERS.items():
        yield name, dsp.at_loudness(make(), level, LOUDNESS_WINDOW)
