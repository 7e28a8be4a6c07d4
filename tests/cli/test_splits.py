"""warren-cli splits, on the records that tests/records/runner.c leaves.

The files are read as XML here. When LIVESPLIT_CORE names that npm package's folder, LiveSplit's
own parser must find the same in each.
"""

import calendar
import json
import os
import re
import sqlite3
import subprocess
import time
import unittest
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

from harness import CliTest

SEED = str(2**64 - 1)


def milliseconds(element, path):
    text = element.findtext(path)
    if text is None:
        return None
    parts = re.fullmatch(r"(?:(\d+)\.)?([01]\d|2[0-3]):(\d\d):(\d\d)\.(\d{3})0000", text).groups(0)
    return sum(int(part) * unit for part, unit in zip(parts, [86400000, 3600000, 60000, 1000, 1]))


def read_xml(path):
    run = ElementTree.parse(path).getroot()
    attempts, segments = run.find("AttemptHistory"), run.find("Segments")
    best = "SplitTimes/SplitTime[@name='Personal Best']/GameTime"
    return {
        "title": [run.findtext("GameName"), run.findtext("CategoryName")],
        "count": int(run.findtext("AttemptCount")),
        "started": [calendar.timegm(time.strptime(attempt.get("started"), "%m/%d/%Y %H:%M:%S"))
                    for attempt in attempts],
        "game": [milliseconds(attempt, "GameTime") for attempt in attempts],
        "real": [milliseconds(attempt, "RealTime") for attempt in attempts],
        "names": [segment.findtext("Name") for segment in segments],
        "best": [milliseconds(segment, best) for segment in segments],
        "golds": [milliseconds(segment, "BestSegmentTime/GameTime") for segment in segments],
        "history": [{entry.get("id"): milliseconds(entry, "GameTime")
                     for entry in segment.find("SegmentHistory")} for segment in segments],
    }


class Splits(CliTest):
    def play(self):
        subprocess.run([os.environ["RUNNER"], f"{self.folder}/"], check=True)
        with closing(sqlite3.connect(self.folder / "records.db")) as database, database:
            database.execute("UPDATE runs SET date = 1700000000")

    def export(self, *arguments, note=b""):
        result = self.run_cli("splits", *arguments, "--data-dir", ".", "-o", "out.lss")
        self.assertEqual((result.returncode, result.stdout), (0, b""), result.stderr)
        self.assertEqual(result.stderr[:11], note)
        found = read_xml(self.folder / "out.lss")
        if "LIVESPLIT_CORE" in os.environ:
            reader = Path(__file__).with_name("read_splits.js")
            self.assertEqual(found, json.loads(subprocess.check_output(
                ["node", reader, os.environ["LIVESPLIT_CORE"], self.folder / "out.lss"])))
        return found

    def test_a_set_seed(self):
        self.play()
        before = (self.folder / "records.db").read_bytes()
        self.assertEqual(self.export("sprint", "--seed", SEED), {
            "title": ["Warren", f"sprint (seed {SEED})"],
            "count": 4,
            "started": [1700000000 - seconds for seconds in (31, 9, 4, 30)],
            "game": [30000, None, None, 29000],
            "real": [31000, None, None, 30000],
            "names": ["Maze 1", "Maze 2", "Maze 3"],
            "best": [9000, 20000, 29000],
            "golds": [8342, 10000, 9000],
            "history": [{"1": 10000, "2": 8342, "4": 9000}, {"1": 10000, "4": 11000},
                        {"1": 10000, "4": 9000}],
        })
        self.assertEqual((self.folder / "records.db").read_bytes(), before)

    def test_random_seeds_and_times_past_a_day(self):
        self.play()
        found = self.export("sprint")
        self.assertEqual(found["title"][1], "sprint (random seed)")
        self.assertEqual(found["best"], [61000, 3661000, 90061000])

    def test_without_attempts_the_segments_are_there_to_start_from(self):
        for category, count in {"sprint": 3, "standard": 5, "marathon": 10, "daily": 5}.items():
            found = self.export(category, note=b"no attempts")
            self.assertEqual((found["count"], found["best"]), (0, [None] * count))
        self.assertEqual(os.listdir(self.folder), ["out.lss"])
        self.play()
        found = self.export("daily", "--seed", "20240229", note=b"no attempts")
        self.assertEqual(found["title"][1], "daily (seed 20240229)")

    def test_refusals_leave_every_file_as_it_was(self):
        files = {"records.db": "no database, but somebody's notes", "out.lss": "older splits"}
        for name, contents in files.items():
            self.save(name, contents)
        for line, cause in {
            "sprint --data-dir .": "splits needs --output FILE",
            "stroll --data-dir . -o out.lss": "unknown category",
            "daily --seed 7 --data-dir . -o out.lss": "is a date",
            "sprint --data-dir . -o records.db": "must end in .lss",
            "sprint --data-dir typo -o out.lss": "no such data folder",
            "sprint --data-dir . -o out.lss": "records.db: file is not a database",
        }.items():
            with self.subTest(line):
                self.assert_refused(cause, "splits", *line.split())
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()}, files)


if __name__ == "__main__":
    unittest.main()
