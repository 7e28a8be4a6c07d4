"""The SVG worksheet, read back as geometry."""

import os
import re
import unittest
from xml.etree import ElementTree

from harness import MAZE, CliTest

SVG = "{http://www.w3.org/2000/svg}"
HREF = "{http://www.w3.org/1999/xlink}href"


def tiles_under(page, group):
    """The tiles that the lines of a group pass through."""
    tiles = set()
    x = y = 0
    data = "".join(path.get("d") for path in page.find(f".//*[@id='{group}']"))
    for command, first, second in re.findall(r"([MHVhvl])(-?\d+)(?: (-?\d+))?", data):
        a, b = int(first), int(second or 0)
        goal = {"M": (a, b), "H": (a, y), "V": (x, a), "h": (x + a, y), "v": (x, y + a),
                "l": (x + a, y + b)}[command]
        while command != "M" and (x, y) != goal:
            x, y = x + (goal[0] > x) - (goal[0] < x), y + (goal[1] > y) - (goal[1] < y)
            tiles.add((x, y))
        x, y = goal
        tiles.add(goal)
    return tiles


def tiles_of(text, letters):
    return {(x, y) for y, row in enumerate(text.splitlines()) for x, letter in enumerate(row)
            if letter in letters}


class Worksheet(CliTest):
    def page(self, *options):
        self.output("generate", *options, "-o", "sheet.SVG")
        return ElementTree.parse(self.folder / "sheet.SVG").getroot()

    def test_it_shows_the_maze_and_the_route_only_when_asked(self):
        for options in [["--size=30x20"], ["--algorithm=backtracker", "--cells=200x200"]]:
            options += ["--seed=1"]
            text = self.output("generate", *options, "--solution")
            page = self.page(*options, "--solution")
            self.assertTrue(tiles_under(page, "hedges") == tiles_of(text, "#"))
            self.assertTrue(tiles_under(page, "solution") == tiles_of(text, "S.E"))
            self.assertIsNone(self.page(*options).find(".//*[@id='solution']"))

    def test_every_shape_fits_a4_and_letter_with_rabbit_burrow_and_code(self):
        for cells in ["2x2", "15x20", "40x10", "3x60", "4096x2", "2x4096"]:
            with self.subTest(cells):
                options = ["--algorithm=prim", "--seed=1", "--cells", cells]
                page = self.page(*options)
                sides = [int(page.get(side).removesuffix("mm")) for side in ["width", "height"]]
                self.assertLessEqual(min(sides), 210 - 20)
                self.assertLessEqual(max(sides), 279 - 20)
                maze = {key: int(page.find(f".//{SVG}svg").get(key))
                        for key in ["x", "y", "width", "height"]}
                self.assertTrue(0 < maze["x"] < maze["x"] + maze["width"] < 100 * sides[0])
                self.assertTrue(0 < maze["y"] < maze["y"] + maze["height"] < 100 * sides[1])
                used = {use.get(HREF)[1:] for use in page.iter(f"{SVG}use")}
                self.assertLessEqual({"rabbit", "burrow"}, used)
                self.assertLessEqual(used, {element.get("id") for element in page.iter()})
                self.assertIn(self.facts(*options)["code"], "".join(page.itertext()))

    def test_the_name_of_a_file_stays_text(self):
        name = "Tom & 兔子.txt" if os.name == "nt" else "<b>Tom & 兔子\x01]]>.txt"
        page = self.page("--file", self.save(name, MAZE))
        self.assertIn(name.replace("\x01", "?"), [text.text for text in page.iter(f"{SVG}text")])


if __name__ == "__main__":
    unittest.main()
