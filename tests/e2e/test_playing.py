"""Whole games, by real key events."""

import sqlite3
from contextlib import closing

from harness import BENDS, CORRIDOR, PATIENCE, GameTest, end, main, wait_until


class Playing(GameTest):
    def setUp(self):
        super().setUp()
        self.open_display()

    def walk_the_bends(self):
        self.hold_until("Right", "tile: 3,1")
        self.hold_until("s", "tile: 3,3")
        self.hold_until("d", "scene: win")

    def test_from_the_intro_to_a_win_and_back(self):
        # Four cells with every dead end opened: a ring, so Right and then Down is the way out.
        self.save("warren/settings.ini", "maze_algorithm = prim\nmaze_loops = 100\n"
                                         "maze_width = 5\nmaze_height = 5\n")
        self.start()
        self.assertEqual(self.first_scene, "intro")
        self.tap("x")
        self.expect("scene: pregame")
        self.hold_until("Right", "scene: maze")
        self.hold_until("Right", "tile: 3,1")
        self.hold_until("Down", "scene: win")
        self.tap("Return")
        self.expect("scene: pregame")
        self.quit()

    def test_a_file_by_itself_and_again(self):
        self.start(self.save("迷宫 1.TXT", BENDS))
        self.assertEqual(self.first_scene, "maze")
        self.walk_the_bends()
        self.tap("r")
        self.expect("scene: maze")
        self.hold_until("Right", "tile: 2,1")
        self.quit()

    def test_play_a_file_with_the_auto_walk(self):
        self.start("play", "--file", self.save("maze.txt", CORRIDOR))
        self.tap("F2")
        self.assertRegex(self.expect("finished: "), r"^\d+ ticks, 4 steps")
        self.quit()

    def test_classic(self):
        self.start("classic", "--file", self.save("maze.txt", BENDS))
        self.assertEqual(self.first_scene, "classic")
        self.walk_the_bends()
        self.assertIn(" 3 steps", self.game.log)
        self.quit()

    def saved_ticks(self):
        self.resume_after(self.game.next_line(0))
        path = self.data / "records.db"
        with closing(sqlite3.connect(f"{path.as_uri()}?mode=ro", PATIENCE, uri=True)) as records:
            if not records.execute("SELECT 1 FROM sqlite_master WHERE name = 'runs'").fetchone():
                return 0
            return records.execute("SELECT max(ticks) FROM runs").fetchone()[0] or 0

    def test_a_killed_game_is_continued(self):
        self.start(self.save("maze.txt", BENDS))
        self.hold_until("Right", "tile: 3,1")
        self.hold_until("Down", "tile: 3,3")
        wait_until((self.data / "records.db").exists, "the records")
        # The first of these saves may have been on its way already.
        for _ in range(2):
            before = wait_until(self.saved_ticks, "a save")
            wait_until(lambda: self.saved_ticks() > before, "a later save")
        end(self.game.process)

        self.start()
        self.hold_until("Return", "scene: pregame")
        self.hold_until("Return", "scene: maze")
        self.hold("Right")
        self.assertEqual(self.expect("tile: "), "4,3")
        self.expect("scene: win")
        self.quit()


if __name__ == "__main__":
    main("Xvfb", "xdotool")
