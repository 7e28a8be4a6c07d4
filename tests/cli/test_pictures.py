"""PNG mazes as other programs draw and encode them. The encoder here owes nothing to libpng."""

import unittest
import zlib

from harness import CliTest, chunk, png_header

MAZE = """\
#S#######
#   #   #
### # # #
#     # #
# ##### #
#     # #
#######E#
"""
GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
ADAM7 = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4), (0, 2, 2, 4), (1, 0, 2, 2),
         (0, 1, 1, 2)]


def encode(rows, kind=GREY, depth=8, wall=(0,), floor=(255,), extra=b"", interlaced=False):
    data = b""
    for left, top, across, down in ADAM7 if interlaced else [(0, 0, 1, 1)]:
        for row in rows[top::down]:
            bits = "".join(f"{sample:0{depth}b}" for pixel in row[left::across]
                           for sample in (wall if pixel == "#" else floor))
            bits += "0" * (-len(bits) % 8)
            data += b"\0" + int(bits, 2).to_bytes(len(bits) // 8, "big")
    return (png_header(len(rows[0]), len(rows), depth, kind, interlaced) + extra
            + chunk(b"IDAT", zlib.compress(data)) + chunk(b"IEND", b""))


def draw(size_of=lambda index: 1, margin=0):
    """MAZE as rows of pixels, given the pixels that each row or column of tiles takes."""
    rows = [" " * margin + "".join(tile * size_of(x) for x, tile in enumerate(row)) + " " * margin
            for y, row in enumerate(MAZE.splitlines()) for _ in range(size_of(y))]
    blank = [" " * len(rows[0])] * margin
    return blank + rows + blank * 2


def resize(maze, scale):
    """A PNG of tiles at `scale` pixels each, with Warren's markers, by bilinear interpolation."""
    colours = {"#": (0, 0, 0), " ": (255, 255, 255), "S": (253, 141, 167), "E": (131, 201, 253)}
    rows = maze.splitlines()

    def weights(tiles):
        pixels = round(tiles * scale)
        for pixel in range(pixels):
            place = min(max((pixel + 0.5) * tiles / pixels - 0.5, 0), tiles - 1)
            yield [(int(place), 1 - place % 1), (min(int(place) + 1, tiles - 1), place % 1)]

    lines = [bytes(round(sum(colours[rows[y][x]][channel] * high * wide
                             for y, high in down for x, wide in across))
                   for across in weights(len(rows[0])) for channel in range(3))
             for down in weights(len(rows))]
    data = zlib.compress(b"".join(b"\0" + line for line in lines))
    return (png_header(len(lines[0]) // 3, len(lines), 8, RGB) + chunk(b"IDAT", data)
            + chunk(b"IEND", b""))


class Pictures(CliTest):
    def test_every_kind_of_pixel(self):
        palette = chunk(b"PLTE", bytes([250, 240, 200, 0, 0, 120]))
        for pixels in [
            (GREY, 1, [0], [1]),
            (GREY, 4, [5], [11]),
            (GREY, 16, [0x20FF], [0xE000]),
            (GREY, 8, [9], [0], chunk(b"tRNS", bytes(2))),
            (GREY_ALPHA, 8, [0, 255], [0, 0]),
            (PALETTE, 1, [1], [0], palette),
            (PALETTE, 8, [1], [0], chunk(b"PLTE", bytes(6)) + chunk(b"tRNS", b"\0")),
            (RGB, 8, [0, 90, 0], [255, 255, 0], chunk(b"iCCP", b"no sound profile")),
            (RGB, 16, [0, 0, 0], [65535] * 3),
            (RGBA, 8, [0, 0, 0, 255], [0, 0, 0, 40]),
        ]:
            for interlaced in [False, True]:
                with self.subTest(pixels=pixels, interlaced=interlaced):
                    self.assertEqual(self.tiles(encode(draw(), *pixels, interlaced=interlaced)),
                                     MAZE)

    def test_every_way_of_drawing(self):
        for name, size_of in {
            "a pixel a tile": lambda index: 1,
            "two": lambda index: 2,
            "ten": lambda index: 10,
            "thin walls": lambda index: 14 if index % 2 else 2,
            "hairlines": lambda index: 9 if index % 2 else 1,
            "resized": lambda index: int(7.4 * (index + 1)) - int(7.4 * index),
        }.items():
            for margin in [0, 7]:
                with self.subTest(name, margin=margin):
                    self.assertEqual(self.tiles(encode(draw(size_of, margin))), MAZE)

    def test_corners_may_be_rounded(self):
        rows = draw(lambda index: 12, margin=4)

        def smooth(x, y):
            around = "".join(row[max(x - 2, 0):x + 3] for row in rows[max(y - 2, 0):y + 3])
            return "#" if around.count("#") > 12 else " "

        rounded = ["".join(smooth(x, y) for x in range(len(row))) for y, row in enumerate(rows)]
        self.assertEqual((rows[4][4], rounded[4][4]), ("#", " "))
        self.assertEqual(self.tiles(encode(rounded)), MAZE)

    def test_a_blurred_picture_gives_its_maze_and_markers(self):
        maze = self.output("generate", "--seed", "3", "--size", "21x15")
        for scale in [6.4, 9.3, 13]:
            with self.subTest(scale):
                self.assertEqual(self.tiles(resize(maze, scale)), maze)

    def test_blur_is_named_where_it_leaves_doubt(self):
        maze = self.output("generate", "--seed", "3", "--size", "21x15")
        for picture, cause in [
            (resize(maze, 0.7), "shows no clear tiles"),
            (resize(maze, 1.5), "shows no clear tiles"),
            (resize(maze.replace("E", " "), 6.4), "its markers cannot be made out"),
            (resize(MAZE.replace(" #\n#######E", "##\n#######E"), 6.4), "no way through"),
        ]:
            with self.subTest(cause):
                self.assert_refused("blurred, as by resizing or JPEG, and " + cause, "solve",
                                    "--file", "-", stdin=picture)

    def test_end_points_are_in_tiles(self):
        picture = encode(draw(lambda index: 5, margin=3))
        facts = self.facts("--file", "-", "--start", "1,1", "--exit", "3,3", stdin=picture)
        self.assertEqual(facts["steps"], "4")

    def test_a_header_is_enough_for_a_refusal(self):
        for width, height in [(8194, 8193), (65536, 1), (2**32 - 1, 2**32 - 1)]:
            self.assert_refused(f"too large at {width}x{height} pixels", "solve", "--file", "-",
                                stdin=png_header(width, height))

    def test_what_is_no_maze_gets_one_line(self):
        for picture, cause in [
            (encode(draw())[:-20], "damaged: it is cut short"),
            (png_header(0, 0) + chunk(b"IEND", b""), "damaged"),
            (png_header(9, 9) + chunk(b"IDAT", b"no zlib") + chunk(b"IEND", b""), "damaged"),
            (encode(["  "]), "no dark pixels"),
            (encode(["##"]), "too little floor"),
            (encode(["# " * 4097 + "#"]), "a side must be 1 to 8193"),
        ]:
            with self.subTest(cause):
                self.assert_refused(cause, "solve", "--file", "-", stdin=picture)


if __name__ == "__main__":
    unittest.main()
