"""Options, their conflicts, and the three places that describe them."""

import os
import re
import subprocess
import unittest
from pathlib import Path

from harness import MAZE, CliTest

DOCS = Path(__file__).resolve().parents[2] / "docs"


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text.replace("\\-", "-")))


class Options(CliTest):
    def test_a_file_a_code_and_the_generator_exclude_each_other(self):
        file = ["--file", self.save("maze.txt", MAZE)]
        code = ["--code", self.facts("--seed", "1")["code"]]
        generator = [["--algorithm", "prim"], ["--size", "9x9"], ["--cells", "4x4"],
                     ["--seed", "1"], ["--loops", "0"]]
        pairs = [(whole, part) for whole in (file, code) for part in generator]
        for first, second in pairs + [(file, code), (generator[2], generator[1])]:
            with self.subTest(first=first, second=second):
                cause = f"{first[0]} and {second[0]} exclude each other"
                self.assert_refused(cause, "solve", *first, *second)
                self.assert_refused(cause, "generate", *second, *first)

    def test_only_the_digger_keeps_an_even_side(self):
        self.assertEqual(self.facts("--size=10X8", "--seed=1")["size"], "10x8")
        self.assertEqual(self.facts("--size=10x8", "--seed=1", "--algorithm=Eller")["size"], "11x9")

    def test_bad_usage_gets_one_line(self):
        self.save("maze.txt", MAZE)
        for line, cause in {
            "": "no command given",
            "play": 'unknown command "play"',
            "solve maze.txt": "a maze file goes after --file",
            "solve --colour": "unknown option --colour",
            "solve --fullscreen": "unknown option --fullscreen",
            "solve --solution": "--solution does not go with solve",
            "solve --seed": "--seed needs a value",
            "solve --file --seed 1": "--file needs a value",
            "solve --seed -1": "--seed -1: expected a whole number",
            f"solve --seed {2**64}": "expected a whole number",
            "solve --size 4x5": "each 5 to 8193",
            "solve --size 5x8194": "each 5 to 8193",
            "solve --size 41": "expected WIDTHxHEIGHT",
            "solve --size 5x81": "at most 16 to 1",
            "solve --cells 4097x2": "each 2 to 4096",
            "solve --loops 101": "from 0 to 100",
            "solve --algorithm bfs": "expected digger, backtracker",
            "solve --code 1234": "--code 1234:",
            "solve --start 1": "expected X,Y",
            "solve --start 0,0": "in a wall",
            "solve --exit 41,1": "outside the maze",
            "generate --solution=no": "takes no value",
            "simulate": "simulate needs --inputs FILE",
        }.items():
            with self.subTest(line):
                self.assert_refused(cause, *line.split())


class Descriptions(CliTest):
    def test_version(self):
        self.assertRegex(self.output("--version"), r"\Awarren-cli \d+\.\d+\.\d+\n\Z")

    def test_help_wins_and_fits_a_terminal(self):
        text = self.output("--help")
        self.assertEqual(self.output("solve", "--size", "0", "-h"), text)
        self.assertLess(max(map(len, text.splitlines())), 80)
        self.assertEqual(options_in(text), options_in((DOCS / "man/warren-cli.6").read_text()))

    def test_the_man_pages_and_the_manual_keep_up_with_the_option_table(self):
        subprocess.run([os.environ["WRITE_MAN_PAGES"], self.folder], check=True)
        manual = options_in((DOCS / "command-line.md").read_text(encoding="utf-8"))
        for name in ["warren.6", "warren-cli.6"]:
            page = (self.folder / name).read_text()
            self.assertEqual((DOCS / "man" / name).read_text(), page,
                             "run `meson compile -C build man-pages`")
            self.assertEqual(options_in(page) - manual, set())


if __name__ == "__main__":
    unittest.main()
