"""verify, solve --replay and simulate --replay."""

import re
import unittest
from pathlib import Path

from harness import MAZE, CliTest

ROOT = Path(__file__).resolve().parents[2]
SPRINT = (ROOT / "tests/core/replays/sprint.warren").read_text()
HALL = "#####\n#S E#\n#####\n"


class ReplayTest(CliTest):
    def verify(self, replay):
        return self.output("verify", self.save("run.warren", replay))

    def test_solve_saves_the_bot_s_run(self):
        for maze in (["--seed", "3"], ["--file", self.save("maze.txt", MAZE)],
                     ["--seed", "3", "--size", "301x301"]):
            facts = self.facts(*maze, "--replay", "bot.warren")
            lines = self.output("verify", "bot.warren").splitlines()
            self.assertEqual(lines[:2], ["result: valid", "ticks: " + facts.pop("ticks")])
            self.assertEqual(lines[-1], "flag: bot (the bot played it)")
            self.assertEqual(facts, self.facts(*maze))

    def test_a_replay_goes_through_a_pipe(self):
        replay = self.output("solve", "--seed", "3", "--replay", "-")
        self.assertIn("result: valid", self.output("verify", "-", stdin=replay.encode()))

    def test_simulate_saves_from_the_first_move_to_the_exit(self):
        simulate = ["simulate", "--file", self.save("hall.txt", HALL), "--inputs", "-"]
        ticks = self.output(*simulate, "--replay", "run.warren", stdin=b"10 -\n500 R\n")
        self.assertEqual(ticks, self.output(*simulate, stdin=b"10 -\n500 R\n"))
        self.assertRegex(self.output("verify", "run.warren"),
                         r"ticks: 39\ntime: 0.325\nsplit: 1 39 0.325\n(.*\n)*flag: simulated")

    def test_the_example_in_the_docs_is_what_simulate_writes(self):
        replay = self.output("simulate", "--file", self.save("hall.txt", HALL), "--inputs", "-",
                             "--replay", "-", stdin=b"10 UR\n500 R\n")
        self.assertIn(replay, (ROOT / "docs/replays.md").read_text())

    def test_no_replay_is_written_without_an_exit(self):
        for arguments, cause in (
                (["simulate", "--file", self.save("a", HALL), "--inputs", "-"], b"inputs end"),
                (["solve", "--file", self.save("b", "#S#E#")], b"no route")):
            result = self.run_cli(*arguments, "--replay", "run.warren", stdin=b"38 R")
            self.assertEqual(result.returncode, 1)
            self.assertIn(cause, result.stderr)
            self.assertFalse((self.folder / "run.warren").exists())

    def test_a_speedrun_has_a_split_for_each_maze(self):
        facts = self.verify(SPRINT)
        self.assertEqual(re.findall(r"split: \d (\d+) ", facts),
                         re.findall(r"split: (\d+)", SPRINT))
        self.assertIn("category: sprint\nseed: 7\nseed-kind: random\n", facts)

    def test_slow_play_is_flagged_unless_it_was_a_pause(self):
        wall = int(re.search(r"wall-milliseconds: (\d+)", SPRINT)[1])
        slow = SPRINT.replace(f"wall-milliseconds: {wall}", f"wall-milliseconds: {wall + 60000}")
        self.assertIn("flag: slow", self.verify(slow))
        paused = self.verify(slow.replace("pauses: 0\npaused-milliseconds: 0",
                                          "pauses: 2\npaused-milliseconds: 60000"))
        self.assertIn("pauses: 2\npaused-time: 1:00.000\n", paused)
        self.assertNotIn("flag: slow", paused)

    def test_any_way_of_saving_gives_the_same_result(self):
        windows = SPRINT.replace("\n", "\r\n")
        padded = windows + "\r\n" * 100000  # past the size at which the beginning is checked
        # Blank lines fill the first part read, or all of it but the start of the first word.
        for text in (windows, padded, "\n" * 256 + padded, " \r\n" * 100000 + windows,
                     "\n" * (128 * 1024 - 5) + windows):
            for encoding in ("utf-8", "utf-8-sig", "utf-16"):
                self.assertEqual(self.verify(text.encode(encoding)), self.verify(SPRINT))

    def test_an_invalid_replay_gets_status_1_and_the_reason(self):
        result = self.run_cli("verify", self.save("run", SPRINT.replace("seed: 7", "seed: 8")))
        reason = "maze 1 is not the one that sprint gives for seed 8\n"
        self.assertEqual((result.returncode, result.stdout.decode(), result.stderr.decode()),
                         (1, "result: invalid\nreason: " + reason, "warren-cli: run: " + reason))

    def test_what_is_no_whole_replay_gets_status_2(self):
        self.assert_refused("cut short", "verify", self.save("cut", SPRINT[:-20]))
        self.assert_refused("maze: this is no replay", "verify", self.save("maze", MAZE))
        self.assert_refused("film: this is no replay", "verify", self.save("film", bytes(200000)))
        self.assert_refused("empty", "verify", self.save("nothing", ""))
        self.assert_refused("missing.warren: ", "verify", "missing.warren")
        self.assert_refused("verify needs REPLAY", "verify")
        self.assert_refused("no/run.warren", "solve", "--seed", "1", "--replay", "no/run.warren")

    def test_a_replay_is_not_taken_for_a_maze(self):
        self.assert_refused("this is a replay", "solve", "--file", self.save("run", SPRINT))


if __name__ == "__main__":
    unittest.main()
