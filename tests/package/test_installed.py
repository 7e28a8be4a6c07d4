"""Uses an installed game as a player would. A Windows one is run by Wine."""

import sqlite3
import subprocess
import tempfile
import unittest
from contextlib import closing

from harness import CORRIDOR, PATIENCE, GameTest
from installed import FOLDER, SOURCE, VERSION

WINDOWS = (FOLDER / "warren.exe").exists()
DATA = "数据 夹"


def command(program):
    return ["wine", FOLDER / f"{program}.exe"] if WINDOWS else [FOLDER / program]


class Installed(GameTest):
    def setUp(self):
        super().setUp()
        self.environment["LC_ALL"] = "C.UTF-8"  # Wine reads file names by the locale

    def output(self, program, *arguments):
        # Into a file, as Wine's services would hold a pipe open.
        with tempfile.TemporaryFile("w+") as file:
            status = self.spawn(*command(program), *arguments, stdout=file,
                                stderr=subprocess.STDOUT).wait(PATIENCE)
            file.seek(0)
            text = file.read()
        self.assertEqual(status, 0, text)
        return text

    def win_and_quit(self):
        """The finished runs that are on the disk afterwards."""
        program, *arguments = command("warren")
        self.start(*arguments, self.save("迷 宫.txt", CORRIDOR), "--data-dir", DATA, program=program)
        self.hold_until("Right", "scene: win")
        if WINDOWS:
            self.tap("alt+F4")
            self.assertEqual(self.game.process.wait(PATIENCE), 0)
        else:
            self.quit()
        with closing(sqlite3.connect(self.folder / DATA / "records.db")) as records:
            return records.execute("SELECT id, ticks FROM runs WHERE finished").fetchall()

    def test_a_maze_is_won_by_keys_and_its_record_outlasts_a_restart(self):
        self.open_display()
        first, = self.win_and_quit()
        results = self.win_and_quit()
        self.assertEqual(len(results), 2)
        self.assertIn(first, results)

    def test_both_programs_know_the_version(self):
        for program in ("warren", "warren-cli"):
            self.assertIn(VERSION, self.output(program, "--version"))

    def test_the_golden_replays_verify(self):
        replays = sorted((SOURCE / "tests/core/replays").glob("*.warren"))
        self.assertTrue(replays)
        for replay in replays:
            self.assertIn("result: valid", self.output("warren-cli", "verify", replay))


if __name__ == "__main__":
    unittest.main()
