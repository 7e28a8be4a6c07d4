"""What generate, solve and simulate print and write."""

import re
import unittest

from harness import MAZE, CliTest

NO_ROUTE = "#####\n#S#E#\n#####\n"


class Seasons(CliTest):
    def test_look_and_items_travel_by_text_by_code_and_by_replay(self):
        for season in ["spring", "summer", "autumn", "winter"]:
            options = ["--seed", "5", "--season", season, "--items", "--lantern"]
            text = self.output("generate", *options)
            self.assertRegex(text, rf"(?s)\Awarren {season} lantern\n#.*c")
            self.assertEqual(self.tiles(text), text)
            self.assertEqual(self.tiles(self.output("generate", *options, "--solution")), text)
            facts = self.facts(*options, "--replay", "run.warren")
            self.assertEqual(self.output("generate", "--code", facts["code"]), text)
            self.assertIn("result: valid", self.output("verify", "run.warren"))

    def test_a_season_alone_only_adds_a_first_line(self):
        self.assertEqual(self.output("generate", "--seed", "5", "--season", "Autumn"),
                         "warren autumn\n" + self.output("generate", "--seed", "5"))

    def test_a_trap_is_named(self):
        name = self.save("trap.txt", "warren winter\nES#\n#=#\n===\n")
        result = self.run_cli("solve", "--file", name)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"steps: 1", result.stdout)
        self.assertIn(b"trap.txt: the rabbit can get to 0,2, and from there to no exit",
                      result.stderr)

    def test_refusals(self):
        for name in ["a.png", "a.svg"]:
            self.assert_refused("only a .txt file can hold", "generate", "--seed", "1", "--items",
                                "-o", name)
            self.assertFalse((self.folder / name).exists())
        self.assert_refused("spring, summer, autumn or winter", "generate", "--season", "fall")
        self.assert_refused("exclude each other", "solve", "--items", "--file", "a.txt")


class Generate(CliTest):
    def test_the_default_is_41_tiles_of_text(self):
        text = self.output("generate", "--seed", "1")
        self.assertRegex(text, r"\A([# SE]{41}\n){41}\Z")
        self.assertEqual((text.count("S"), text.count("E")), (1, 1))

    def test_a_random_seed_is_shown_and_gives_the_maze_again(self):
        first, second = self.run_cli("generate"), self.run_cli("generate")
        self.assertNotEqual(first.stdout, second.stdout)
        seed = re.fullmatch(r"seed: (\d+)\s+", first.stderr.decode())[1]
        self.assertEqual(self.output("generate", "--seed", seed), first.stdout.decode())
        self.assertRegex(self.run_cli("generate", "-o", "a.txt").stderr, rb"\Aseed: \d+\s+\Z")

    def test_the_solution_is_drawn_as_dots(self):
        self.assertEqual(self.tiles(MAZE, "--solution"), MAZE.replace(" ", "."))

    def test_files_read_back_whatever_their_name(self):
        text = self.output("generate", "--seed", "3")
        for name, beginning in [("迷宫.TXT", b"#"), ("λαβύρινθος 1.PnG", b"\x89PNG")]:
            self.save(name, "older")
            self.assertEqual(self.output("generate", "--seed", "3", "--solution", "-o", name), "")
            self.assertTrue((self.folder / name).read_bytes().startswith(beginning))
            self.assertEqual(self.facts("--file", name), self.facts("--file", "-",
                                                                    stdin=text.encode()))
        self.assertEqual(len(list(self.folder.iterdir())), 2)

    def test_a_file_can_be_rewritten_in_place(self):
        self.output("generate", "--file", self.save("a.txt", MAZE.replace("#", "*")), "-o", "a.txt")
        self.assertEqual((self.folder / "a.txt").read_text(), MAZE)

    def test_a_failure_leaves_the_older_file(self):
        older = self.folder / self.save("older.txt", "older")
        self.assert_refused("no route", "generate", "--file", self.save("shut", NO_ROUTE),
                            "--solution", "-o", older.name, status=1)
        self.assertEqual(older.read_text(), "older")
        self.assert_refused("must end in .txt, .png or .svg", "generate", "-o", "a.pdf")
        self.assert_refused("cannot write nowhere/a.txt", "generate", "-o", "nowhere/a.txt")


class Solve(CliTest):
    def test_the_facts_of_a_file(self):
        self.assertEqual(self.output("solve", "--file", "-", stdin=MAZE.encode()),
                         "size: 7x5\nsteps: 10\ndead-ends: 2\nloops: 0\n")

    def test_the_code_gives_the_maze_again(self):
        options = ["--algorithm", "prim", "--cells", "9x4", "--seed", str(2**64 - 1), "--loops",
                   "50", "--start", "3,3"]
        facts = self.facts(*options)
        self.assertEqual(facts["size"], "19x9")
        self.assertGreater(int(facts["loops"]), 0)
        self.assertEqual(self.output("generate", "--code", facts["code"].lower()),
                         self.output("generate", *options))

    def test_the_nearest_of_several_goals_counts(self):
        contest = b"o---o---o---o\n| G   G   G |\no---o---o   o\n| S         |\no---o---o---o\n"
        self.assertEqual(self.facts("--file", "-", stdin=contest)["steps"], "6")
        self.assertEqual(self.facts("--file", "-", "--exit", "1,1", stdin=contest)["steps"], "10")

    def test_no_route_is_an_answer(self):
        result = self.run_cli("solve", "--file", self.save("shut.txt", NO_ROUTE))
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"steps: -1\n", result.stdout)
        self.assertIn(b"shut.txt: the maze has no route", result.stderr)


class Simulate(CliTest):
    def simulate(self, inputs):
        maze = self.save("maze.txt", "#####\n#S E#\n#####\n")
        return self.output("simulate", "--file", maze, "--inputs", "-", stdin=inputs).splitlines()

    def test_a_line_a_tick_until_the_inputs_end(self):
        self.assertEqual(self.simulate(b"1 R\n1 -\n1 UL\n"),
                         ["0 82.00 86.00 110.00 106.00", "1 84.50 86.00 112.50 106.00",
                          "2 84.50 86.00 112.50 106.00", "3 82.50 84.00 110.50 104.00"])

    def test_it_stops_when_the_rabbit_is_out(self):
        self.assertEqual(self.simulate(b"4000000000 R")[-1], "39 179.50 86.00 207.50 106.00")

    def test_inputs_from_windows(self):
        for encoding in ["utf-16", "utf-8-sig"]:
            self.assertEqual(self.simulate("2 R\r\n3 D \r\n\r\n".encode(encoding)),
                             self.simulate(b"2 R\n3 D\n"))

    def test_bad_inputs_print_no_tick(self):
        self.assert_refused("moves: line 2, column 3", "simulate", "--inputs",
                            self.save("moves", "1 R\n2 X\n"))
        self.assert_refused("cannot both be standard input", "simulate", "--file", "-",
                            "--inputs", "-")


if __name__ == "__main__":
    unittest.main()
