"""Runs tools/check_includes.py on small made-up projects."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOL = Path(__file__).resolve().parents[2] / "tools" / "check_includes.py"
PROJECT = ["include/warren/maze.h", "include/warren/run.h", "src/rules/run.c", "src/view/hud.h",
           "src/store/records.h", "src/platform/clock.h"]


def check(files):
    with tempfile.TemporaryDirectory() as root:
        for name, text in files.items():
            (Path(root) / name).parent.mkdir(parents=True, exist_ok=True)
            (Path(root) / name).write_text(text)
        return subprocess.run([sys.executable, TOOL, root], capture_output=True, text=True)


def check_include(file, header):
    return check({**dict.fromkeys(PROJECT, ""), file: f"\n#include {header}\n"})


class CheckIncludes(unittest.TestCase):
    def test_down_and_within_a_folder_are_allowed(self):
        for file, header in [("src/view/map.c", '"hud.h"'), ("src/view/map.c", "<SDL.h>"),
                             ("src/cli/main.c", '"store/records.h"'),
                             ("include/warren/run.h", '"warren/maze.h"')]:
            self.assertEqual(check_include(file, header).returncode, 0, (file, header))

    def test_up_sideways_and_barred_are_named(self):
        for file, header, fault in [
            ("src/maze/grid.c", '"warren/run.h"', ":2: maze may not include rules"),
            ("include/warren/maze.h", '"run.h"', ":2: maze may not include rules"),
            ("src/view/map.c", '"../store/records.h"', ":2: view may not include store"),
            ("src/cli/main.c", '"platform/clock.h"', ":2: cli may not include platform"),
            ("src/rules/run.c", "<SDL.h>", ":2: rules may not include SDL"),
            ("src/attic/box.c", "<stdio.h>", ": attic is on no floor"),
        ]:
            result = check_include(file, header)
            self.assertEqual(result.returncode, 1)
            self.assertIn(file + fault, result.stdout)

    def test_an_empty_project_does_not_pass(self):
        self.assertEqual(check({}).returncode, 2)


if __name__ == "__main__":
    unittest.main()
