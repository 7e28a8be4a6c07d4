"""Reads scores. A bar is one line:

    CHORDS | MELODY | BASS | INNER VOICES

A note is a pitch such as F#4 (C4 is middle C), or - for a rest. It lasts one quaver, or as many
as follow a colon: G4:3. Chords have lengths in the same way. The inner voices are two pitches for
each chord, low and high, as in E3+C4, which the accompaniment plays in its own rhythm.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

STEPS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}
QUALITIES = {
    "": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "m7": (0, 3, 7, 10), "maj7": (0, 4, 7, 11),
}


@dataclass(frozen=True)
class Note:
    start: int  # quavers from the beginning of the piece
    length: int
    pitch: int  # a MIDI number


@dataclass(frozen=True)
class Chord:
    start: int
    length: int
    tones: tuple[int, ...]  # pitch classes: root, third, fifth and perhaps seventh
    low: int  # the pitches of the inner voices
    high: int


@dataclass(frozen=True)
class Score:
    bar: int  # quavers in a bar
    length: int
    chords: list[Chord]
    melody: list[Note]
    bass: list[Note]


def frequency(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def split_name(name: str) -> tuple[int, str]:
    """The semitones above C that begin a name, and the rest of it."""
    match = re.fullmatch(r"([A-G])([#b]?)(.*)", name)
    if not match:
        raise ValueError(f"{name} is no note or chord")
    return STEPS[match[1]] + ACCIDENTALS[match[2]], match[3]


def parse_pitch(name: str) -> int:
    step, octave = split_name(name)
    return step + 12 * (int(octave) + 1)


def parse_tones(name: str) -> tuple[int, ...]:
    root, quality = split_name(name)
    if quality not in QUALITIES:
        raise ValueError(f"{name} is no known chord")
    return tuple((root + interval) % 12 for interval in QUALITIES[quality])


def timed(column: str, start: int, bar: int) -> Iterator[tuple[int, int, str]]:
    """The start, length and name of all that sounds in one column of a bar."""
    time = start
    for word in column.split():
        name, _, written = word.partition(":")
        length = int(written or 1)
        if name != "-":
            yield time, length, name
        time += length
    if time - start != bar:
        raise ValueError(f"'{column.strip()}' has {time - start} quavers, not {bar}")


def parse_score(text: str, bar: int) -> Score:
    lines = [line for line in text.splitlines() if line.strip()]
    score = Score(bar, bar * len(lines), [], [], [])
    for index, line in enumerate(lines):
        try:
            chords, melody, bass, inner = line.split("|")
            for notes, column in (score.melody, melody), (score.bass, bass):
                for start, length, name in timed(column, index * bar, bar):
                    notes.append(Note(start, length, parse_pitch(name)))
            voiced = zip(timed(chords, index * bar, bar), inner.split(), strict=True)
            for (start, length, name), pair in voiced:
                low, high = map(parse_pitch, pair.split("+"))
                score.chords.append(Chord(start, length, parse_tones(name), low, high))
        except ValueError as error:
            raise ValueError(f"bar {index + 1}: {error}") from error
    return score
