"""Finding the assets, and the launches that must fail."""

import os
import shutil
import subprocess

from harness import ASSETS, CORRIDOR, PATIENCE, WARREN, GameTest, main


class Launch(GameTest):
    def assert_refused(self, cause, *arguments, status=2, program=WARREN):
        result = subprocess.run([program, *arguments], env=self.environment, cwd=self.folder,
                                capture_output=True, text=True, timeout=PATIENCE)
        self.assertEqual(result.returncode, status, result.stderr)
        self.assertRegex(result.stderr, r"\Awarren: [^\n]+\n\Z")
        self.assertIn(cause, result.stderr)
        self.assertEqual(result.stdout, "")

    def install(self):
        """Lays the files out as `meson install` does, and returns the program and its assets."""
        program = self.folder / "pré fix" / os.environ["BINDIR"].lstrip("/") / "warren"
        assets = self.folder / "pré fix" / os.environ["DATADIR"].lstrip("/") / "warren"
        shutil.copytree(ASSETS, assets)
        program.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(WARREN, program)
        return program, assets

    def test_bad_options(self):
        self.assert_refused("--sise", "play", "--sise", "9x9")
        self.assert_refused("--size", "play", "--size", "3x3")
        self.assert_refused("--window", "--window", "large")
        self.assert_refused("zh-Hans", "--lang", "xx")
        self.assert_refused("cells", "classic", "--algorithm", "digger")

    def test_bad_files(self):
        self.assert_refused("nowhere.txt", "nowhere.txt")
        self.assert_refused("letter.txt", self.save("letter.txt", "Dear rabbit,\n"))

    def test_no_route(self):
        self.assert_refused("no route", self.save("maze.txt", "#####\n#S#E#\n#####\n"), status=1)

    def test_no_display(self):
        self.assert_refused("no display")
        self.assert_refused("no display", "play")
        del self.environment["XDG_RUNTIME_DIR"]
        self.assert_refused("no display")

    def test_without_a_sound_device_it_plays_on(self):
        self.open_display()
        self.environment["SDL_AUDIODRIVER"] = "no-such-driver"
        self.start(self.save("maze.txt", CORRIDOR))
        self.hold_until("Right", "scene: win")
        self.quit()

    def test_missing_assets(self):
        self.open_display()
        program, assets = self.install()
        for name in ("sprites/rabbit@2x.png", "fonts/Quicksand-Bold.ttf", "lang/en.ini"):
            (assets / name).rename(self.folder / "aside")
            self.assert_refused(name, program=program)
            (self.folder / "aside").rename(assets / name)
        shutil.rmtree(assets)
        self.assert_refused("assets", program=program)

    def test_a_damaged_asset(self):
        self.open_display()
        program, assets = self.install()
        (assets / "sprites/rabbit@1x.png").write_bytes(b"")
        self.assert_refused("rabbit@1x.png", "play", program=program)

    def test_an_installed_copy_plays_through_a_link(self):
        self.open_display()
        link = self.folder / "link"
        link.symlink_to(self.install()[0])
        self.start(self.save("maze.txt", CORRIDOR), program=link)
        self.hold_until("Right", "scene: win")
        self.quit()

    def test_the_language_follows_the_system(self):
        self.open_display()
        program, assets = self.install()
        (assets / "lang/zh-Hans.ini").unlink()
        self.environment["LANG"] = "zh_CN.UTF-8"
        self.assert_refused("zh-Hans.ini", program=program)


if __name__ == "__main__":
    main("Xvfb", "xdotool")
