"""Reads the unpacked Windows zip, without running it."""

import re
import subprocess
import unittest

from installed import FOLDER, SOURCE, VERSION, files_in, game_assets

PART_OF_WINDOWS = {"advapi32", "cfgmgr32", "gdi32", "imm32", "iphlpapi", "kernel32", "msvcrt",
                   "ole32", "oleaut32", "setupapi", "shell32", "user32", "version", "winmm",
                   "ws2_32"}
PROGRAMS = {"warren.exe": "Windows GUI", "warren-cli.exe": "Windows CUI"}
MOST_BYTES = 10 * 1024 * 1024


def tool(name, *arguments):
    return subprocess.check_output([f"x86_64-w64-mingw32-{name}", *arguments], cwd=FOLDER,
                                   encoding="latin-1")


class WindowsZip(unittest.TestCase):
    def test_it_is_within_the_budget(self):
        size = sum((FOLDER / file).stat().st_size for file in files_in(FOLDER))
        print(f"Installed size: {size // 1024} KiB")
        self.assertLessEqual(size, MOST_BYTES)

    def test_only_the_command_line_has_a_console(self):
        for program, subsystem in PROGRAMS.items():
            self.assertRegex(tool("objdump", "-p", program), rf"Subsystem\s+\d+\s+\({subsystem}\)")

    def test_it_has_just_the_dlls_that_it_needs_and_windows_lacks(self):
        dlls = list(FOLDER.glob("*.dll"))
        headers = tool("objdump", "-p", *PROGRAMS, *dlls)
        imports = set(re.findall(r"dll name: (.*)\.dll", headers.lower()))
        self.assertIn("kernel32", imports)
        self.assertEqual(imports - PART_OF_WINDOWS, {dll.stem.lower() for dll in dlls})

    def test_each_has_the_icon_the_version_and_the_manifest(self):
        for program in PROGRAMS:
            resources = tool("windres", "--output-format=rc", program)
            self.assertRegex(resources, r"\n1 .*GROUP_ICON")
            self.assertIn(f'"ProductVersion", "{VERSION}"', resources)
            self.assertIn(f'"OriginalFilename", "{program}"', resources)
            for setting in (b">UTF-8</activeCodePage>", b">PerMonitorV2"):
                self.assertEqual((FOLDER / program).read_bytes().count(setting), 1)

    def test_it_has_the_assets_and_the_licences(self):
        self.assertEqual(files_in(FOLDER / "assets"), game_assets())
        libraries = re.findall(r"(?m)^\[(\w+)\]\npackage",
                               (SOURCE / "tools/packaging/libraries.ini").read_text())
        licences = {file.stem.split("-")[0] for file in (FOLDER / "licences").iterdir()}
        self.assertEqual(licences, {*libraries, "warren", "fonts", "notices"} - {"cmocka"})


if __name__ == "__main__":
    unittest.main()
