"""The window, under a window manager."""

import struct
import subprocess
import unittest
from pathlib import Path

from harness import CORRIDOR, GameTest, main, wait_until

SCREEN = (1024, 768)
GPU_DEVICES = ("/dev/dri", "/dev/nvidiactl", "/dev/dxg")


class Window(GameTest):
    def setUp(self):
        super().setUp()
        self.open_display()
        self.spawn("openbox", "--sm-disable", "--startup", "touch ready",
                   stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_until((self.folder / "ready").exists, "openbox")
        self.maze = self.save("maze.txt", CORRIDOR)

    def drawn_size(self):
        """By a screenshot, as the game may have the window's size wrong."""
        self.tap("F12")
        for path in self.data.glob("screenshots/*.png"):
            picture = path.read_bytes()
            if b"IEND" in picture[-8:]:
                path.unlink()
                return struct.unpack(">II", picture[16:24])
        return None

    def expect_size(self, size):
        for path in self.data.glob("screenshots/*.png"):
            path.unlink()
        wait_until(lambda: self.drawn_size() == size, f"a picture of {size}")

    def test_resizing_and_full_screen(self):
        self.start(self.maze)
        self.expect_size((320, 180))
        self.xdotool("windowsize", self.window, "501", "333")
        self.expect_size((501, 333))
        self.tap("F11")
        self.expect_size(SCREEN)
        self.tap("alt+Return")
        self.expect_size((501, 333))
        self.hold_until("Right", "scene: win")
        self.quit()

    def test_full_screen_is_remembered(self):
        self.start(self.maze)
        self.tap("F11")
        self.expect_size(SCREEN)
        self.quit()
        self.start(self.maze, window=())
        self.expect_size(SCREEN)
        self.quit()

    def test_the_option_for_full_screen_holds_for_one_launch(self):
        self.start(self.maze, "--fullscreen")
        self.expect_size(SCREEN)
        self.quit()
        self.assertIn("full_screen = off", (self.data / "settings.ini").read_text())

    def test_minimising_pauses(self):
        self.start(self.maze)
        self.xdotool("windowminimize", self.window)
        self.expect("scene: pause")
        self.quit()

    @unittest.skipIf(any(Path(name).exists() for name in GPU_DEVICES), "this machine has a GPU")
    def test_with_no_gpu_mesa_is_not_loaded(self):
        for choice in ({}, {"SDL_RENDER_DRIVER": "software"}):
            self.environment.update(choice)
            self.start(self.maze)
            self.expect_size((320, 180))
            libraries = self.game.mapped_files()
            self.assertIn("libSDL2", libraries)
            self.assertNotRegex(libraries, "swrast|libLLVM|libgallium|libGLX_mesa")
            self.quit()


if __name__ == "__main__":
    main("Xvfb", "xdotool", "openbox")
