"""Who plays each score, and the performance of it as a loop."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from sound import dsp, scores
from sound.dsp import Samples
from sound.instruments import (
    Instrument, clarinet, flute, guitar, harp, marimba, music_box, pad, plucked_bass, ukulele,
)
from sound.notation import Note, Score, frequency

LOUDNESS = -25  # LUFS over the whole loop, which leaves room for effects on top
# The file begins this many seconds before the first beat, so that the seam is in a quiet place.
LEAD_IN = 0.06
LOOSENESS = 0.008  # the most seconds by which a note is late


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    notes: list[Note]
    level: float  # decibels against the tune, while it plays


@dataclass(frozen=True)
class Piece:
    score: Score
    quavers_a_minute: int
    room: float  # seconds of reverberation
    parts: list[Part]


def bars(score: Score, notes: list[Note], *spans: tuple[int, int]) -> list[Note]:
    """The notes of some bars only. A span is a first and a last bar, counted from 1."""
    return [
        note for note in notes
        if any(first <= note.start // score.bar + 1 <= last for first, last in spans)
    ]


def octave(notes: list[Note], octaves: int) -> list[Note]:
    return [replace(note, pitch=note.pitch + 12 * octaves) for note in notes]


def held(score: Score) -> list[Note]:
    """The inner voices as long notes."""
    return [
        Note(chord.start, chord.length, pitch)
        for chord in score.chords for pitch in (chord.low, chord.high)
    ]


def figure(score: Score, pattern: str) -> list[Note]:
    """The inner voices in a rhythm, a letter a quaver: low, high, both, or . for nothing new."""
    notes = []
    for chord in score.chords:
        end = chord.start + chord.length
        pitches = {"l": [chord.low], "h": [chord.high], "b": [chord.low, chord.high]}
        for time in range(chord.start, end):
            for pitch in pitches.get(pattern[time % score.bar], []):
                notes.append(Note(time, min(2, end - time), pitch))
    return notes


def meadow(score: Score) -> Piece:
    return Piece(score, 176, 1.4, [
        Part(harp, bars(score, score.melody, (1, 8), (17, 24)), 0),
        Part(flute, bars(score, score.melody, (9, 16)), 0),
        Part(music_box, octave(bars(score, score.melody, (17, 24)), 1), -12),
        Part(guitar, figure(score, ".lhl.lhl"), -6),
        Part(pad, bars(score, held(score), (9, 24)), -13),
        Part(plucked_bass, score.bass, -6),
    ])


def spring(score: Score) -> Piece:
    return Piece(score, 186, 1.3, [
        Part(flute, bars(score, score.melody, (1, 16), (25, 32)), 0),
        Part(music_box, bars(score, score.melody, (17, 24)), -1),
        Part(pad, bars(score, held(score), (17, 32)), -11),
        Part(harp, figure(score, ".lh.hl"), -5),
        Part(plucked_bass, score.bass, -6),
    ])


def summer(score: Score) -> Piece:
    return Piece(score, 180, 1.0, [
        Part(marimba, bars(score, score.melody, (1, 16), (33, 48)), 0),
        Part(flute, bars(score, score.melody, (17, 32)), 0),
        Part(harp, bars(score, score.melody, (41, 48)), -12),
        Part(ukulele, figure(score, ".b.b"), -6),
        Part(plucked_bass, score.bass, -5),
    ])


def autumn(score: Score) -> Piece:
    return Piece(score, 180, 1.6, [
        Part(clarinet, bars(score, score.melody, (1, 16), (25, 32)), 0),
        Part(guitar, bars(score, score.melody, (17, 24)), -1),
        Part(pad, bars(score, held(score), (17, 32)), -11),
        Part(guitar, figure(score, "..b.b."), -6),
        Part(plucked_bass, score.bass, -6),
    ])


def winter(score: Score) -> Piece:
    return Piece(score, 168, 2.2, [
        Part(music_box, score.melody, 0),
        Part(flute, octave(bars(score, score.melody, (8, 13)), -1), -8),
        Part(harp, bars(score, figure(score, "..l.h.l.h."), (1, 7), (14, 19)), -9),
        Part(pad, held(score), -7),
        Part(pad, score.bass, -7),
    ])


PIECES = {
    "meadow": meadow(scores.MEADOW),
    "spring": spring(scores.SPRING),
    "summer": summer(scores.SUMMER),
    "autumn": autumn(scores.AUTUMN),
    "winter": winter(scores.WINTER),
}


def play(part: Part, bar: int, quaver: float, seed: int) -> Iterator[tuple[float, Samples]]:
    """Leans on the first beat of a bar, and is never quite even."""
    chance = random.Random(seed)
    sound = cache(part.instrument)
    for note in part.notes:
        stress = (1.5 if note.start % bar == 0 else 0) + chance.uniform(-1, 1)
        start = LEAD_IN + note.start * quaver + chance.uniform(0, LOOSENESS)
        yield start, dsp.gain(stress) * sound(frequency(note.pitch), note.length * quaver)


def perform(piece: Piece) -> Samples:
    bar, quaver = piece.score.bar, 60 / piece.quavers_a_minute
    seconds = piece.score.length * quaver
    tracks = []
    for seed, part in enumerate(piece.parts):
        track = dsp.mix(play(part, bar, quaver, seed))
        playing = len({note.start // bar for note in part.notes}) * bar * quaver
        strength = np.sqrt(np.sum(track**2) / dsp.count(playing))
        tracks.append((0.0, track * dsp.gain(part.level) / strength))
    loop = dsp.fold(dsp.in_room(dsp.mix(tracks), piece.room, 0.3), dsp.count(seconds))
    return dsp.at_loudness(loop, LOUDNESS, seconds)
