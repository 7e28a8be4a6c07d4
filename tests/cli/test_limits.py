"""Both programs refuse what is past a stated limit, with little memory and time to do it in."""

import os
import resource
import subprocess
import unittest

from harness import CLI, ENVIRONMENT, MAZE, CliTest, png_header

GAME = os.path.abspath(os.environ["WARREN"])
SANITIZED = os.environ["SANITIZERS"] != "none"  # they reserve terabytes, and take ten times as long
MEBIBYTE = 1 << 20
MOST_TICKS = 100 * 3600 * 120


def cap(seconds):
    seconds *= 20 if SANITIZED else 1
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if not SANITIZED:
        resource.setrlimit(resource.RLIMIT_DATA, (32 * MEBIBYTE, 32 * MEBIBYTE))


class LimitTest(CliTest):
    def assert_capped_refusal(self, cause, program, *arguments, seconds=1):
        result = subprocess.run([program, *arguments], capture_output=True, cwd=self.folder,
                                env=ENVIRONMENT, preexec_fn=lambda: cap(seconds))
        self.assertEqual(result.returncode, 2, result.stderr)
        self.assertRegex(result.stderr.decode(), r"\Awarren(-cli)?: [^\n]+\n\Z")
        self.assertIn(cause, result.stderr.decode())

    def assert_both_refuse(self, cause, *options):
        self.assert_capped_refusal(cause, CLI, "solve", *options)
        self.assert_capped_refusal(cause, GAME, "play", "--data-dir", "data", *options)

    def padded(self, name, contents, size):
        """A file that begins so, and is that large without filling the disk."""
        os.truncate(self.folder / self.save(name, contents), size)
        return name


class Mazes(LimitTest):
    def test_options(self):
        for cause, *options in [
            ("8193", "--size", "8194x8194"),
            ("8193", "--size", "4x5"),
            ("4096", "--cells", "4097x4097"),
            ("16 to 1", "--size", "8193x512"),
            ("100", "--size", "8193x8193", "--loops", "101"),
            ("18446744073709551615", "--size", "8193x8193", "--seed", str(1 << 64)),
            ("8192", "--size", "8193x8193", "--start", "8193,1"),
            ("outside", "--size", "8191x8191", "--exit", "1,8191"),
            ("too long", "--code", "1" * 100000),
        ]:
            with self.subTest(cause):
                self.assert_both_refuse(cause, *options)

    def test_text_is_refused_by_its_beginning_in_any_encoding(self):
        for cause, text in [("too wide", "#" * 200000), ("too tall", "# #\n" * 50000),
                            ("too wide", "+--" * 70000), ("too wide", "warren\n" + "c" * 200000)]:
            for encoding in ["utf-8", "utf-16-le", "utf-16-be"]:
                with self.subTest(cause, encoding=encoding):
                    name = self.padded("maze", ("\ufeff" + text).encode(encoding), 200 * MEBIBYTE)
                    self.assert_both_refuse(cause, "--file", name)

    def test_small_files_that_ask_for_too_much(self):
        for cause, contents in [
            ("too wide", "S" + "." * 8192 + "E"),
            ("1x8194", "S\n" + ".\n" * 8192 + "E"),
            ("8193", "type octile\nheight 99999\nwidth 99999\nmap\n..\n"),
            ("64", "warren\nS" + "c" * 65 + "E"),
            ("too large", png_header(8194, 8193)),
            ("too large", png_header(65536, 1)),
        ]:
            with self.subTest(cause):
                self.assert_both_refuse(cause, "--file", self.save("maze", contents))

    def test_a_large_file_is_not_read(self):
        self.assert_both_refuse("260 MiB", "--file", self.padded("maze", MAZE, 260 * MEBIBYTE + 1))


class Runs(LimitTest):
    def replay(self, *options):
        return self.output("solve", *options, "--replay", "-")

    def assert_replay_refused(self, cause, name):
        self.assert_capped_refusal(cause, CLI, "verify", name)
        self.assert_capped_refusal(cause, GAME, name, "--data-dir", "data")

    def test_large_files_are_not_read(self):
        name = self.padded("run.warren", self.replay("--seed", "1"), 384 * MEBIBYTE + 1)
        self.assert_replay_refused("384 MiB", name)
        self.assert_capped_refusal("64 MiB", CLI, "simulate", "--inputs",
                                   self.padded("moves", "1 L\n", 64 * MEBIBYTE + 1))

    def test_small_replays_that_ask_for_too_much(self):
        head = self.replay("--seed", "1").partition("ticks:")[0]
        code = self.facts("--algorithm", "eller", "--size", "1501x1501", "--seed", "1")["code"]
        small = self.facts("--algorithm", "eller", "--size", "301x301", "--seed", "1")["code"]
        for cause, ticks, codes in [("100 hours", MOST_TICKS + 1, [code]),
                                    ("tiles in all", 1, [code] * 30), ("32", 1, [small] * 33)]:
            mazes = "".join(f"maze: {number}\nsplit: {ticks}\nhash: 1\ncode: {each}\n"
                            for number, each in enumerate(codes, 1))
            text = f"{head}ticks: {ticks}\n{mazes}inputs:\n{ticks} L\nend replay\n"
            with self.subTest(cause):
                self.assert_replay_refused(cause, self.save("run.warren", text))

    def test_inputs_are_not_played_past_the_longest_replay(self):
        moves = self.save("moves", "2000000000 -\n2000000000 U\n")
        self.assert_capped_refusal("100 hours", CLI, "simulate", "--file", self.save("maze", MAZE),
                                   "--inputs", moves, "--replay", "-", seconds=10)


if __name__ == "__main__":
    unittest.main()
