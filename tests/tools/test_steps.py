"""A CI that cannot fail is worse than none: these make its step runner fail."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"


def run(script):
    prelude = 'set -euo pipefail; source "$1/setup.sh"; source "$1/steps.sh"\n'
    with tempfile.TemporaryDirectory() as folder:
        return subprocess.run(["bash", "-c", prelude + script, "ci", TOOLS], cwd=folder,
                              capture_output=True, text=True)


class Steps(unittest.TestCase):
    def test_a_step_stops_at_its_first_fault_and_the_next_still_runs(self):
        result = run("step_a() { false; echo went on; }; step_b() { true; }; run_steps a b")
        self.assertEqual(result.returncode, 1)
        self.assertNotIn("went on", result.stdout)
        self.assertTrue(result.stdout.endswith("Failed: a\n1 passed, 1 failed\n"))

    @unittest.skipUnless(sys.platform == "linux", "only .ci/run has background work")
    def test_background_work_overlaps_earlier_steps_and_its_fault_counts(self):
        result = run("""mkfifo meeting
            step_a() { timeout 60 cat meeting; }
            background_b() { echo met >meeting; echo built; }; step_b() { echo tested; }
            background_c() { false; echo went on; }; step_c() { echo went on; }
            run_steps a b c""")
        self.assertRegex(result.stdout, r"(?s)met\n.*==== b\nbuilt\ntested\n")
        self.assertNotIn("went on", result.stdout)
        self.assertTrue(result.stdout.endswith("Failed: c\n2 passed, 1 failed\n"))

    def test_an_unknown_step_is_refused(self):
        result = run("run_steps tidi")
        self.assertEqual(result.returncode, 2)
        self.assertIn('no step called "tidi"', result.stderr)

    def test_files_are_found_by_name_or_first_line_and_none_is_a_fault(self):
        project = """git() { printf '%s\\0' *; }
            echo >a.sh; echo '#!/bin/bash' >b; echo '#!/usr/bin/python3' >c\n"""
        found = run(project + "find_files '\\.sh$' sh; echo ${files[*]}")
        self.assertEqual(found.stdout, "2 files\na.sh b\n")
        self.assertEqual(run(project + "find_files '\\.c$'").returncode, 2)

    def test_a_source_that_no_build_compiles_is_a_fault(self):
        result = run("""echo '"file": "../src/a.c"' >compile_commands.json
            files=(src/a.c src/a_windows.c src/b.c); require_compiled . windows""")
        self.assertEqual(result.stderr, "ci: no meson.build compiles src/b.c\n")


if __name__ == "__main__":
    unittest.main()
