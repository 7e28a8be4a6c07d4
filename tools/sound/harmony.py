"""Proof-reads a score by the common rules of part writing. The last bar leads to the first."""

from collections.abc import Iterator
from itertools import combinations

from sound.notation import Chord, Note, Score

Fault = tuple[int, str]  # the quaver at which it happens, and what it is

VOICES = "bass", "low voice", "high voice", "melody"
STEP, FOURTH, TRITONE, FIFTH, OCTAVE = 2, 5, 6, 7, 12


def during(notes: list[Note], chord: Chord) -> list[Note]:
    end = chord.start + chord.length
    return [note for note in notes if note.start < end and note.start + note.length > chord.start]


def voicing(score: Score, chord: Chord, which: int) -> tuple[int, ...]:
    """The four voices as a chord begins (0) or ends (-1)."""
    bass, melody = during(score.bass, chord), during(score.melody, chord)
    return bass[which].pitch, chord.low, chord.high, melody[which].pitch


def chord_faults(score: Score, chord: Chord) -> Iterator[Fault]:
    bass, melody = during(score.bass, chord), during(score.melody, chord)
    harmony = [chord.low, chord.high] + [note.pitch for note in bass]
    if any(pitch % OCTAVE not in chord.tones for pitch in harmony):
        yield chord.start, "the accompaniment leaves the chord"
    sounding = {pitch % OCTAVE for pitch in harmony + [note.pitch for note in melody]}
    if not sounding.issuperset(chord.tones[:2]):
        yield chord.start, "the chord lacks its root or its third"
    top_of_bass = max(note.pitch for note in bass)
    if not top_of_bass <= chord.low < chord.high <= min(note.pitch for note in melody):
        yield chord.start, "voices cross"
    for note in melody:
        if note.length > 1 and any(note.pitch - pitch in (1, 13) for pitch in harmony):
            yield note.start, "the melody holds a note a semitone above the accompaniment"


def change_faults(score: Score, chord: Chord, following: Chord) -> Iterator[Fault]:
    before, after = voicing(score, chord, -1), voicing(score, following, 0)
    for lower, upper in combinations(range(len(VOICES)), 2):
        interval = (before[upper] - before[lower]) % OCTAVE
        kept = interval == (after[upper] - after[lower]) % OCTAVE
        if kept and interval in (0, FIFTH) and (after[lower] - before[lower]) % OCTAVE:
            yield following.start, f"parallel fifths or octaves: {VOICES[lower]}, {VOICES[upper]}"
    if max(abs(following.low - chord.low), abs(following.high - chord.high)) > FOURTH:
        yield following.start, "an inner voice leaps more than a fourth"


def melody_faults(score: Score) -> Iterator[Fault]:
    notes = score.melody
    for index, note in enumerate(notes):
        arrival = abs(note.pitch - notes[index - 1].pitch)
        departure = abs(notes[(index + 1) % len(notes)].pitch - note.pitch)
        if arrival in (TRITONE, 10, 11) or arrival > OCTAVE:
            yield note.start, "the melody makes a leap that is hard to sing"
        chords = [chord for chord in score.chords if during([note], chord)]
        if any(note.pitch % OCTAVE not in chord.tones for chord in chords) and departure > STEP:
            yield note.start, "a note outside the chord does not resolve by step"


def find_faults(score: Score) -> list[str]:
    faults = list(melody_faults(score))
    for index, chord in enumerate(score.chords):
        faults += chord_faults(score, chord)
        faults += change_faults(score, score.chords[index - 1], chord)
    return [f"bar {time // score.bar + 1}: {fault}" for time, fault in sorted(faults)]
