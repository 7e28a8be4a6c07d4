"""Text mazes as people really save them, and files that are no maze."""

import unittest

from harness import MAZE, CliTest

FORMS = {
    "tiles": MAZE,
    "blocks": "5 7\n" + MAZE.replace("#", "█").replace(" ", "."),
    "cells": "o---o---o---o\n| S |       |\no   o   o   o\n|       | G |\no---o---o---o\n",
    "moving ai": "type octile\nheight 5\nwidth 7\nmap\n" + MAZE.translate(str.maketrans("# E",
                                                                                        "@.G")),
}

HABITS = {
    "as it is": str.encode,
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte order mark": lambda text: text.encode("utf-8-sig"),
    "PowerShell": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "big-endian UTF-16": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "trailing blanks": lambda text: text.replace("\n", "  \t\n").encode(),
    "blank lines around": lambda text: f"\n \n{text}\n\n          \n".encode(),
    "double spacing": lambda text: text.replace("\n", "\r\r\n").encode(),
    "no final newline": lambda text: text.rstrip().encode(),
}


class Reading(CliTest):
    def test_no_habit_of_saving_changes_any_form(self):
        for form, text in FORMS.items():
            for habit, save in HABITS.items():
                with self.subTest(form=form, habit=habit):
                    self.assertEqual(self.tiles(save(text)), MAZE)

    def test_the_name_does_not_matter(self):
        for name in ["a.map", "A.PNG", "лабиринт 迷宫.Txt"]:
            self.assertEqual(self.facts("--file", self.save(name, FORMS["cells"]))["steps"], "10")

    def test_a_large_maze_comes_through_a_pipe(self):
        text = self.output("generate", "--algorithm", "eller", "--size", "801x601", "--seed", "1")
        for encoding in ["utf-8", "utf-8-sig", "utf-16"]:
            piped = text.replace("#", "█").encode(encoding)
            self.assertTrue(self.output("generate", "--file", "-", stdin=piped) == text)

    def test_what_is_no_maze_gets_one_line(self):
        for contents, cause in [
            (b"", "the file is empty"),
            (b"Dear rabbit,\n", "line 1, column 1: unexpected 'D'"),
            (MAZE.replace("E", "?").encode("utf-16"), "line 4, column 6: unexpected '?'"),
            (MAZE.encode("utf-16")[:-1], "the UTF-16 text is damaged"),
            (MAZE.encode("utf-16-le"), "this is no maze file"),
            (b"\xff\xd8\xff\xe0\x00\x10JFIF\x00", "this is no maze file"),
            (b"<?xml version='1.0'?><svg/>", "an SVG picture cannot be read"),
        ]:
            with self.subTest(cause):
                self.assert_refused(f"迷宫: {cause}", "solve", "--file", self.save("迷宫", contents))

    def test_what_cannot_be_opened_gets_one_line(self):
        self.assert_refused("none.txt: No such file", "solve", "--file", "none.txt")
        self.assert_refused("two?lines.txt: ", "solve", "--file", "two\nlines.txt")
        self.assert_refused("this is a folder", "solve", "--file", ".")

    def test_a_file_past_the_limit_is_refused_unread(self):
        with open(self.folder / "huge.txt", "wb") as file:
            file.truncate(260 * 2**20 + 1)
        self.assert_refused("the most is 260 MiB", "solve", "--file", "huge.txt")


if __name__ == "__main__":
    unittest.main()
