"""Reads a Warren.app, without running it."""

import plistlib
import re
import subprocess
import unittest

from installed import FOLDER, VERSION, files_in, game_assets

CONTENTS = FOLDER.parent


class MacBundle(unittest.TestCase):
    def test_every_library_is_the_systems_or_inside(self):
        binaries = [*CONTENTS.glob("MacOS/*"), *CONTENTS.glob("Frameworks/*")]
        listing = subprocess.check_output(["otool", "-L", *binaries], text=True)
        names = [name for name in re.findall(r"\t(.*) \(compatibility", listing)
                 if not name.startswith(("/usr/lib/", "/System/"))]
        self.assertIn("sdl2", " ".join(names).lower())
        for name in names:
            self.assertTrue(name.startswith("@executable_path/../Frameworks/"), name)
            self.assertTrue((CONTENTS / "MacOS" / name.partition("/")[2]).is_file(), name)

    def test_sdl2_compat_has_sdl3_beside_it(self):
        self.assertEqual((CONTENTS / "Frameworks/libSDL3.dylib").exists(),
                         any(CONTENTS.glob("Resources/licences/sdl2-compat-*")))

    def test_the_property_list_names_the_version_and_files_that_are_there(self):
        facts = plistlib.loads((CONTENTS / "Info.plist").read_bytes())
        self.assertEqual(facts["CFBundleShortVersionString"], VERSION)
        self.assertIs(facts["NSHighResolutionCapable"], True)
        self.assertTrue((CONTENTS / "MacOS" / facts["CFBundleExecutable"]).is_file())
        icon = CONTENTS / "Resources" / facts["CFBundleIconFile"]
        self.assertEqual(icon.read_bytes()[:4], b"icns")

    def test_it_has_the_assets_and_the_licences(self):
        self.assertEqual(files_in(CONTENTS / "Resources/assets"), game_assets())
        licences = " ".join(map(str, files_in(CONTENTS / "Resources/licences"))).lower()
        for name in ("warren", "fonts", "sdl2_ttf", "libpng", "inih"):
            self.assertIn(name, licences)


if __name__ == "__main__":
    unittest.main()
