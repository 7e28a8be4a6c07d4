"""The scores keep the rules of part writing, and the proof-reader notices when one does not."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))

from sound import scores  # noqa: E402
from sound.harmony import find_faults  # noqa: E402
from sound.notation import parse_score  # noqa: E402

PIECES = [scores.MEADOW, scores.SPRING, scores.SUMMER, scores.AUTUMN, scores.WINTER]
CLEAN = """
    C:4 | E5:4 | C3:4 | G3+C4
    G:4 | D5:4 | G2:4 | G3+B3
"""


class Scores(unittest.TestCase):
    def test_the_pieces_have_no_faults(self):
        self.assertEqual([find_faults(score) for score in PIECES], [[]] * len(PIECES))

    def test_each_piece_has_its_own_key(self):
        self.assertEqual(len({score.chords[0].tones for score in PIECES}), len(PIECES))

    def test_faults_are_found(self):
        self.assertEqual(find_faults(parse_score(CLEAN, 4)), [])
        for old, new, fault in [
            ("E5:4", "G5:4", "parallel"),
            ("G3+B3", "G3+A3", "leaves the chord"),
            ("G3+B3", "G3+D4", "lacks"),
            ("G3+B3", "B3+G3", "cross"),
            ("G3+B3", "G3+B4", "inner voice leaps"),
            ("D5:4", "C5:2 B4:2", "semitone"),
            ("E5:4", "E5 A5 E5:2", "resolve"),
            ("E5:4", "E5:2 E6:2", "hard to sing"),
        ]:
            with self.subTest(fault):
                self.assertIn(fault, " ".join(find_faults(parse_score(CLEAN.replace(old, new), 4))))

    def test_a_short_bar_is_named(self):
        with self.assertRaisesRegex(ValueError, "bar 2: 'D5:3' has 3 quavers, not 4"):
            parse_score(CLEAN.replace("D5:4", "D5:3"), 4)


if __name__ == "__main__":
    unittest.main()
