"""Runs the built warren-cli, which WARREN_CLI names, in an empty folder with no display."""

import os
import struct
import subprocess
import tempfile
import unittest
import zlib
from pathlib import Path

CLI = os.path.abspath(os.environ["WARREN_CLI"])
ENVIRONMENT = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}

# Ten steps from S to E.
MAZE = """\
#######
#S#   #
# # # #
#   #E#
#######
"""


def chunk(kind, data):
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def png_header(width, height, depth=8, kind=0, interlaced=False):
    fields = struct.pack(">IIBBBBB", width, height, depth, kind, 0, 0, interlaced)
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", fields)


class CliTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def save(self, name, contents):
        data = contents.encode() if isinstance(contents, str) else contents
        (self.folder / name).write_bytes(data)
        return name

    def run_cli(self, *arguments, stdin=b"", **options):
        options.setdefault("stdout", subprocess.PIPE)
        return subprocess.run([CLI, *arguments], input=stdin, stderr=subprocess.PIPE,
                              cwd=self.folder, env=ENVIRONMENT, **options)

    def output(self, *arguments, **options):
        """What a run prints, which must succeed without a word on standard error."""
        result = self.run_cli(*arguments, **options)
        self.assertEqual((result.returncode, result.stderr), (0, b""))
        return result.stdout.decode()

    def facts(self, *arguments, **options):
        lines = self.output("solve", *arguments, **options).splitlines()
        return dict(line.split(": ") for line in lines)

    def tiles(self, contents, *arguments):
        """The maze in a file's contents, as the text that warren-cli writes."""
        return self.output("generate", "--file", self.save("maze", contents), *arguments)

    def assert_refused(self, cause, *arguments, status=2, **options):
        result = self.run_cli(*arguments, **options)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertRegex(result.stderr.decode(), r"\Awarren-cli: [^\r\n]+\r?\n\Z")
        self.assertIn(cause, result.stderr.decode())
        self.assertFalse(result.stdout)
