"""A whole sprint by real key events, and what becomes of its replay."""

import os
import re
import subprocess
import time
from pathlib import Path

from harness import PATIENCE, GameTest, main

CLI = Path(os.environ["WARREN_CLI"]).resolve()
# The mazes of the sprint with seed 7.
GOLDEN = Path(__file__).resolve().parents[1] / "core" / "replays" / "sprint.warren"
WAYS = {"Up": (0, -1), "Right": (1, 0), "Down": (0, 1), "Left": (-1, 0)}


def signposts(rows):
    """The start, and for each tile the key that leads towards the exit."""
    tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
    start, goal = (next(place for place in tiles if tiles[place] == mark) for mark in "SE")
    keys = {goal: None}
    queue = [goal]
    for x, y in queue:
        for key, (across, down) in WAYS.items():
            place = (x - across, y - down)
            if tiles.get(place, "#") != "#" and place not in keys:
                keys[place] = key
                queue.append(place)
    return start, keys


class Speedrun(GameTest):
    def setUp(self):
        super().setUp()
        self.open_display()

    def run_maze(self, rows):
        """Steers by the latest tile that the game has logged, so a late key is only a detour.
        Returns the line that tells of the exit."""
        tile, keys = signposts(rows)
        self.hold(keys[tile])
        deadline = time.monotonic() + 4 * PATIENCE
        while time.monotonic() < deadline:
            line = self.game.next_line(0 if keys[tile] != self.held else 0.5)
            if line is None:
                self.hold(keys[tile])
            elif line.startswith("split: "):
                self.expect("tile: ")  # the exit, which is no tile of the next maze
                return line
            elif line.startswith("finished: "):
                return line
            elif line.startswith("tile: "):
                tile = tuple(map(int, re.findall(r"\d+", line)))
            self.resume_after(line)
        raise AssertionError(f"the rabbit never got out:\n{self.game.log}")

    def verify(self, path):
        result = subprocess.run([CLI, "verify", path], capture_output=True, text=True,
                                timeout=PATIENCE)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return dict(line.split(": ", 1) for line in result.stdout.splitlines())

    def test_a_sprint_with_a_pause_is_saved_verified_and_watched(self):
        mazes = [re.findall(r"^[#E][# SE]+$", part, re.MULTILINE)
                 for part in GOLDEN.read_text().split("tiles:")[1:]]
        self.assertEqual(len(mazes), 3)
        self.save("warren/settings.ini", "frame_cap = 30\nmusic_volume = 0\n")
        self.start("speedrun", "sprint", "--seed", "7")
        self.run_maze(mazes[0])
        self.tap("Escape")  # run_maze() resumes, as it does after a stall
        self.run_maze(mazes[1])
        ticks = self.run_maze(mazes[2]).split()[1]
        self.hold(None)
        self.expect("scene: win")
        self.tap("m")
        self.expect("scene: replay")
        self.tap("h")
        replay = self.expect("saved: ")
        self.quit()

        facts = self.verify(replay)
        self.assertEqual((facts["result"], facts["category"], facts["ticks"]),
                         ("valid", "sprint", ticks))
        self.assertIn(int(facts["pauses"]), range(1, self.game.log.count("scene: pause") + 1))

        self.start(replay)
        self.assertEqual(self.first_scene, "replay")
        self.tap("r")
        self.assertEqual(self.expect("seed: "), "7")
        self.quit()


if __name__ == "__main__":
    main("Xvfb", "xdotool")
