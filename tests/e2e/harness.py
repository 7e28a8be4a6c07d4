"""Runs the built warren, which WARREN names, on an X server of the test's own."""

import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

WARREN = Path(os.environ["WARREN"]).resolve()
ASSETS = Path(__file__).resolve().parents[2] / "assets"
PATIENCE = 60  # seconds; only a failing test waits this long
SKIPPED = 77  # the status that tells Meson so

# The exit is the last tile on the right.
CORRIDOR = "#######\n#S   E#\n#######\n"
# Its bends are at 3,1 and 3,3.
BENDS = "#######\n#S  # #\n### ###\n# #  E#\n#######\n"


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.02)
    return result


def end(process):
    process.kill()
    process.wait()


class Game:
    """A running warren, known by what it logs."""

    def __init__(self, process):
        self.process = process
        self.log = ""
        self.read_up_to = 0

    def mapped_files(self):
        return Path(f"/proc/{self.process.pid}/maps").read_text()

    def next_line(self, seconds=PATIENCE):
        """None if there is none in that time."""
        while "\n" not in self.log[self.read_up_to:]:
            if not select.select([self.process.stderr], [], [], seconds)[0]:
                return None
            more = os.read(self.process.stderr.fileno(), 4096)
            if not more:
                raise AssertionError(f"warren ended with {self.process.wait()}:\n{self.log}")
            self.log += more.decode(errors="replace")
        line = self.log[self.read_up_to:].partition("\n")[0]
        self.read_up_to += len(line) + 1
        return line.rstrip("\r")


class GameTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {name: value for name, value in os.environ.items()
                            if not name.startswith(("SDL_", "LC_", "LANG", "XDG_", "DBUS_"))
                            and "DISPLAY" not in name or name == "SDL_DYNAMIC_API"}
        self.environment.update(SDL_AUDIODRIVER="dummy", XDG_DATA_HOME=folder.name,
                                XDG_RUNTIME_DIR=folder.name, HOME=folder.name,
                                DBUS_SESSION_BUS_ADDRESS="disabled:",
                                DBUS_SYSTEM_BUS_ADDRESS="disabled:")
        self.data = self.folder / "warren"
        self.held = None

    def spawn(self, *command, **options):
        process = subprocess.Popen(command, env=self.environment, cwd=self.folder,
                                   stdin=subprocess.DEVNULL, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(end, process)
        return process

    def open_display(self):
        # The server picks a free number, and prints it once it is ready.
        server = self.spawn("Xvfb", "-displayfd", "1", "-screen", "0", "1024x768x24", "-noreset",
                            "-nolisten", "tcp", stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.environment["DISPLAY"] = f":{int(server.stdout.readline())}"

    def xdotool(self, *arguments, check=True):
        return subprocess.run(["xdotool", *arguments], env=self.environment, check=check,
                              capture_output=True, text=True, timeout=PATIENCE).stdout

    def save(self, name, text):
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return name

    def start(self, *arguments, program=WARREN, window=("--window", "320x180")):
        """Returns once the window is up and has the keyboard."""
        self.game = Game(self.spawn(program, *arguments, *window, "--verbose",
                                    stderr=subprocess.PIPE))
        self.first_scene = self.expect("scene: ")
        if other_sdl := os.environ.get("SDL_DYNAMIC_API"):
            # If SDL cannot load the library named there, it carries on by itself.
            self.assertTrue(os.path.realpath(other_sdl) in self.game.mapped_files(),
                            f"{other_sdl} is not in use")
        self.window = wait_until(
            lambda: self.xdotool("search", "--onlyvisible", "--all", "--pid",
                                 str(self.game.process.pid), "--name", "Warren", check=False),
            "the window").split()[-1]
        self.xdotool("windowfocus", "--sync", self.window)

    def expect(self, beginning):
        """The rest of the next line that begins so."""
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            line = self.game.next_line(1)
            if line is not None and line.startswith(beginning):
                return line[len(beginning):]
            self.resume_after(line)
            if line is None and self.held:
                self.hold(self.held)
        raise AssertionError(f"no line begins with {beginning!r}:\n{self.game.log}")

    def resume_after(self, line):
        """A machine so busy that the game stalls makes it pause."""
        if line == "scene: pause":
            self.tap("Escape")

    def tap(self, key):
        self.xdotool("key", key)

    def hold(self, key):
        """Lets go of the key before. The game ignores a key held since an earlier scene, so
        expect() presses it anew whenever nothing happens."""
        if self.held or key:
            self.xdotool(*(["keyup", self.held] if self.held else []),
                         *(["keydown", key] if key else []))
        self.held = key

    def hold_until(self, key, beginning):
        self.hold(key)
        self.expect(beginning)
        self.hold(None)

    def quit(self):
        """Asks as the system does at a logout. A sanitizer's findings show in the status."""
        self.game.process.terminate()
        rest = self.game.process.communicate(timeout=PATIENCE)[1].decode(errors="replace")
        self.assertEqual(self.game.process.returncode, 0, self.game.log + rest)
        self.assertNotIn("warren: ", self.game.log + rest)


def main(*programs):
    if sys.platform != "linux" or not all(shutil.which(name) for name in programs):
        print(f"skipped: these tests need Linux, with {', '.join(programs)}")
        sys.exit(SKIPPED)
    unittest.main()
