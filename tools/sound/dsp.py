"""Envelopes, filters, a room and a loudness meter, for one channel of samples."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float64]

RATE = 48000

# The two biquads of ITU-R BS.1770's K-weighting at 48 kHz, as (numerator, denominator).
K_WEIGHTING = (
    ((1.53512485958697, -2.69169618940638, 1.19839281085285),
     (1.0, -1.69065929318241, 0.73248077421585)),
    ((1.0, -2.0, 1.0), (1.0, -1.99004745483398, 0.99007225036621)),
)


def count(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Samples:
    """The time of each sample."""
    return np.arange(count(seconds), dtype=np.float64) / RATE


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def ease(progress: Samples) -> Samples:
    """From 0 to 1 with no corner, which would click."""
    return np.asarray(0.5 - 0.5 * np.cos(np.pi * np.clip(progress, 0, 1)))


def shape(samples: Samples, attack: float, release: float) -> Samples:
    """Eases both ends to silence, over so many seconds."""
    time = clock(len(samples) / RATE)
    return samples * ease(time / attack) * ease(time[::-1] / release)


def oscillate(hertz: Samples) -> Samples:
    """The phase of a tone whose pitch moves."""
    return 2 * np.pi * np.cumsum(hertz) / RATE


def band(samples: Samples, low: float, high: float) -> Samples:
    """Keeps low to high Hz, falling 18 dB an octave outside. The samples count as a loop."""
    hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
    response = hertz**3 / np.sqrt((hertz**6 + low**6.0) * (1 + (hertz / high) ** 6))
    return np.fft.irfft(np.fft.rfft(samples) * response, len(samples))


def noise(seconds: float, low: float, high: float, seed: int) -> Samples:
    """Noise in a band, with a mean square of 1."""
    samples = band(np.random.RandomState(seed).standard_normal(count(seconds)), low, high)
    return samples / float(np.std(samples))


def mix(layers: Iterable[tuple[float, Samples]]) -> Samples:
    """Adds up sounds, each given with its start in seconds."""
    total = np.zeros(0)
    for start, samples in layers:
        end = count(start) + len(samples)
        if end > len(total):
            total = np.pad(total, (0, end - len(total)))
        total[count(start):end] += samples
    return total


def fold(samples: Samples, length: int) -> Samples:
    """Makes a loop: whatever rings on past the end is added to the beginning."""
    turns = np.pad(samples, (0, -len(samples) % length)).reshape(-1, length)
    return np.asarray(turns.sum(axis=0))


def in_room(samples: Samples, seconds: float, wet: float) -> Samples:
    """Adds a reverberation that falls 60 dB in `seconds`, and faster in the treble."""
    time = clock(seconds)
    fall = 10 ** (-3 * time / seconds)
    echo: Samples = noise(seconds, 300, 1800, 1) * fall
    echo += noise(seconds, 1800, 5000, 2) * fall**2
    echo *= ease(time / 0.03)
    echo *= wet / np.sqrt(np.sum(echo**2))
    echo[0] = 1
    length = len(samples) + len(echo)
    size = 1 << length.bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(echo, size))[:length]


def loudness(samples: Samples, window: float) -> float:
    """In LUFS, of the loudest stretch of `window` seconds."""
    size = 1 << (len(samples) + count(window)).bit_length()
    spectrum = np.fft.rfft(samples, size)
    for numerator, denominator in K_WEIGHTING:
        spectrum *= np.fft.rfft(numerator, size) / np.fft.rfft(denominator, size)
    energy = np.concatenate(([0.0], np.cumsum(np.fft.irfft(spectrum) ** 2)))
    most = np.max(energy[count(window):] - energy[:-count(window)])
    return float(-0.691 + 10 * np.log10(most / count(window)))


def at_loudness(samples: Samples, lufs: float, window: float) -> Samples:
    return samples * gain(lufs - loudness(samples, window))
