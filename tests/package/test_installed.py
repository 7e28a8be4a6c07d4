"""Uses an installed game as a player would. A Windows one is run by Wine."""

import os
import sqlite3
import subprocess
import tempfile
import time
import unittest
from contextlib import closing
from pathlib import Path

from installed import FOLDER, SOURCE, VERSION

WINDOWS = (FOLDER / "warren.exe").exists()
PATIENCE = 120  # seconds

# Holding right and down leads out, however late the keys come.
MAZE = "#######\n#S   ##\n#### ##\n#### ##\n####E##\n"


def command(program):
    return ["wine", FOLDER / f"{program}.exe"] if WINDOWS else [FOLDER / program]


class Installed(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" 存档")))
        self.environment = {**os.environ, "SDL_AUDIODRIVER": "dummy"}
        self.environment.pop("WAYLAND_DISPLAY", None)
        self.log = self.folder / "log"

    def start(self, *arguments, **options):
        process = self.enterContext(subprocess.Popen(arguments, cwd=self.folder,
                                                     env=self.environment, **options))
        self.addCleanup(process.terminate)
        return process

    def output(self, *arguments):
        # Into a file, as Wine's services would hold a pipe open.
        with tempfile.TemporaryFile("w+") as file:
            status = self.start(*arguments, stdout=file).wait(PATIENCE)
            file.seek(0)
            text = file.read()
        self.assertEqual(status, 0, text)
        return text

    def start_desktop(self):
        server = self.start("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset",
                            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.environment["DISPLAY"] = ":" + server.stdout.readline().strip()
        ready = self.folder / "desktop-is-ready"
        self.start("openbox", "--config-file", "/etc/xdg/openbox/rc.xml", "--sm-disable",
                   "--startup", f"touch {ready.name}", stderr=subprocess.DEVNULL)
        self.wait_until(ready.exists)

    def wait_until(self, condition, meanwhile=lambda: None):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                self.fail(self.log.read_text() if self.log.exists() else "no desktop")
            meanwhile()
            time.sleep(0.1)

    def win_a_maze(self):
        with self.log.open("w") as log:
            game = self.start(*command("warren"), "--verbose", "--data-dir", "数据 夹", "迷 宫.txt",
                              stderr=log)
        self.wait_until(lambda: "scene: maze" in self.log.read_text())
        self.output("xdotool", "search", "--sync", "--onlyvisible", "--name", "^Warren$",
                    "windowactivate", "--sync")
        # Again and again, as keys that are down before the window has the focus do not count.
        self.wait_until(lambda: "scene: win" in self.log.read_text(), lambda: self.output(
            "xdotool", "keydown", "Right", "Down", "sleep", "0.5", "keyup", "Right", "Down"))
        self.output("xdotool", "key", "alt+F4")
        self.assertEqual(game.wait(PATIENCE), 0)

    def results(self):
        with closing(sqlite3.connect(self.folder / "数据 夹" / "records.db")) as records:
            return records.execute("SELECT id, ticks FROM runs WHERE finished").fetchall()

    def test_a_maze_is_won_by_keys_and_its_record_outlasts_a_restart(self):
        (self.folder / "迷 宫.txt").write_text(MAZE)
        self.start_desktop()
        self.win_a_maze()
        first, = self.results()
        self.win_a_maze()
        self.assertEqual(len(self.results()), 2)
        self.assertIn(first, self.results())

    def test_both_programs_know_the_version(self):
        for program in ("warren", "warren-cli"):
            self.assertIn(VERSION, self.output(*command(program), "--version"))

    def test_the_golden_replays_verify(self):
        replays = sorted((SOURCE / "tests/core/replays").glob("*.warren"))
        self.assertTrue(replays)
        for replay in replays:
            self.assertIn("result: valid", self.output(*command("warren-cli"), "verify", replay))


if __name__ == "__main__":
    unittest.main()
