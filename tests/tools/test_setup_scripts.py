"""Runs tools/play and tools/test on pretend machines, whose PATH holds only stand-ins."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"
PLAY_NEEDS = ["cc", *re.findall(r"(?m)^play +(?:command|library):(\S+)",
                                (TOOLS / "packages.txt").read_text())]
TEST_NEEDS = ["cmocka", "python3", "Xvfb", "xdotool", "openbox"]

# A library is there when PATH has a file of its name. Installing moves in all of $HOME/stock.
INSTALLER = 'echo installer ran >&2; cat >/dev/null; cp "$HOME"/stock/* "$HOME/bin"'
STAND_INS = {
    "pkg-config": 'test -f "$HOME/bin/$2"',
    "sudo": '"$@"',
    "meson": """case $1 in
        setup) mkdir -p "$BUILD/meson-logs"; : >"$BUILD/build.ninja" ;;
        test) printf %s "${RESULT-OK}" >"$BUILD/meson-logs/testlog.json"; exit "${STATUS-0}" ;;
        esac""",
    "ninja": 'echo building; cat >/dev/null; cp "$HOME/game" "$BUILD/${3:-all}"',
}


class SetupScripts(unittest.TestCase):
    def setUp(self):
        self.home = Path(tempfile.mkdtemp()).resolve()
        self.addCleanup(shutil.rmtree, self.home)
        self.project = self.home / "my games" / "λαγός"
        self.log = self.home / "log"
        shutil.copytree(TOOLS, self.project / "tools", ignore=shutil.ignore_patterns("art"))
        (self.home / "bin").mkdir()
        (self.home / "stock").mkdir()
        for name in ("bash", "env", "dirname", "cat", "cp", "rm", "mkdir", "grep"):
            (self.home / "bin" / name).symlink_to(shutil.which(name))
        self.program("game", 'pwd -P; printf "%s\\n" "$@"; cat; exit 7')

    def program(self, path, body):
        file = self.home / path
        file.write_text(f'#!/bin/sh\necho "{file.name} $*" >>"$HOME/log"\n{body}\n')
        file.chmod(0o755)

    def machine(self, manager, missing, user=1000, system="Linux"):
        for name in PLAY_NEEDS + TEST_NEEDS + ["sudo"]:
            (self.home / "bin" / name).unlink(missing_ok=True)
            folder = "stock" if name in missing else "bin"
            self.program(f"{folder}/{name}", STAND_INS.get(name, ""))
        self.program("bin/id", f"echo {user}")
        self.program("bin/uname", f"echo {system}")
        if manager:
            self.program(f"bin/{manager}", INSTALLER)

    def run_tool(self, name, *arguments, status=None, **variables):
        self.log.write_text("")
        environment = {"PATH": str(self.home / "bin"), "HOME": str(self.home),
                       "BUILD": str(self.project / "build"), **variables}
        result = subprocess.run([self.project / "tools" / name, *arguments], cwd=self.home,
                                env=environment, input="#S E#\n", capture_output=True,
                                encoding="utf-8")
        usual = 7 if name == "play" else 0
        self.assertEqual(result.returncode, usual if status is None else status, result.stderr)
        return result

    def calls(self, name):
        return [line for line in self.log.read_text("utf-8").splitlines()
                if line.startswith(name + " ")]

    def test_the_game_gets_the_folder_arguments_and_input(self):
        self.machine("apt-get", missing=["inih"])
        result = self.run_tool("play", "a maze.txt", "", "*")
        self.assertEqual(result.stdout, f"{self.home}\na maze.txt\n\n*\n#S E#\n")

    def test_nothing_is_installed_when_all_is_there(self):
        self.machine("apt-get", missing=[])
        for tool in ("play", "test"):
            self.run_tool(tool)
            self.assertEqual(self.calls("apt-get") + self.calls("sudo"), [])

    def test_play_installs_and_builds_only_what_playing_needs(self):
        self.machine("apt-get", missing=["SDL2_ttf"] + TEST_NEEDS)
        result = self.run_tool("play")
        self.assertEqual(self.calls("apt-get"), [
            "apt-get update", "apt-get install -y --no-install-recommends libsdl2-ttf-dev"])
        self.assertLess(result.stderr.index("libsdl2-ttf-dev"),
                        result.stderr.index("installer ran"))
        self.assertEqual(self.calls("ninja"), [f"ninja -C {self.project}/build warren"])

    def test_a_bare_machine_gets_everything(self):
        self.machine("apt-get", missing=PLAY_NEEDS + TEST_NEEDS)
        self.run_tool("test")
        self.assertLessEqual({"gcc", "libc6-dev", "meson", "libsdl2-dev", "libcmocka-dev", "xvfb"},
                             set(self.calls("apt-get")[-1].split()))

    def test_test_after_play_turns_the_tests_on(self):
        self.machine("apt-get", missing=[])
        self.run_tool("play")
        self.run_tool("test", "--suite", "core")
        self.assertEqual(self.calls("meson"), [
            f"meson configure -Dtests=enabled {self.project}/build",
            f"meson test -C {self.project}/build --print-errorlogs --suite core"])

    def test_each_manager_gets_its_own_names(self):
        msys2 = {"MSYSTEM": "UCRT64", "MINGW_PACKAGE_PREFIX": "ucrt"}
        for manager, system, variables, sudo, command in [
            ("dnf", "Linux", {}, True, "dnf install -y inih-devel xorg-x11-server-Xvfb"),
            ("pacman", "Linux", {}, True,
             "pacman -S --needed --noconfirm libinih xorg-server-xvfb"),
            ("pacman", "MINGW64_NT", msys2, False, "pacman -S --needed --noconfirm ucrt-libinih"),
            ("brew", "Darwin", {}, False, "brew install inih"),
        ]:
            with self.subTest(command):
                self.machine(manager, missing=["inih", "Xvfb"], system=system)
                self.run_tool("test", **variables)
                (self.home / "bin" / manager).unlink()
                self.assertEqual(self.calls(manager), [command])
                self.assertEqual(bool(self.calls("sudo")), sudo)

    def test_root_does_not_use_sudo(self):
        self.machine("dnf", missing=["inih"], user=0)
        self.run_tool("play")
        self.assertEqual((len(self.calls("dnf")), self.calls("sudo")), (1, []))

    def test_without_sudo_it_says_what_root_must_install(self):
        self.machine("dnf", missing=["inih", "sudo"])
        self.assertRegex(self.run_tool("play", status=2).stderr, "as root.*inih-devel")
        self.assertEqual(self.calls("dnf"), [])

    def test_an_unknown_system_gets_a_list(self):
        self.machine(None, missing=["inih", "ninja"])
        listed = self.run_tool("play", status=2).stderr
        self.assertRegex(listed, r"ninja-build.*\n.*libinih-dev")
        self.assertNotIn("sdl2", listed)

    def test_an_install_that_fails_or_does_not_help_stops_the_build(self):
        self.machine("dnf", missing=["inih"])
        for body, message in [("exit 1", "could not install: inih-devel"), ("", "inih library")]:
            self.program("bin/dnf", body)
            self.assertIn(message, self.run_tool("play", status=2).stderr)
            self.assertEqual(self.calls("meson"), [])

    def test_a_failed_update_does_not_stop_the_install(self):
        self.machine("apt-get", missing=["inih"])
        self.program("bin/apt-get", '[ "$1" != update ] || exit 100\n' + INSTALLER)
        self.run_tool("play")

    def test_a_failed_build_does_not_start_an_old_game(self):
        self.machine("apt-get", missing=[])
        self.run_tool("play")
        self.program("bin/ninja", "exit 1")
        self.assertEqual(self.run_tool("play", status=1).stdout, "")

    def test_failing_absent_and_skipped_tests_do_not_pass(self):
        self.machine("apt-get", missing=[])
        self.run_tool("test", status=1, STATUS="1")
        self.assertIn("no test ran", self.run_tool("test", status=2, RESULT="").stderr)
        self.run_tool("test", RESULT='"result": "SKIP"')
        self.run_tool("test", status=2, RESULT='"result": "SKIP"', CI="true")


if __name__ == "__main__":
    unittest.main()
