"""Pipes, terminals, links and quotas, as POSIX systems have them."""

import os
import resource
import select
import signal
import subprocess
import unittest

from harness import CLI, MAZE, CliTest

LARGE = ["--algorithm", "eller", "--size", "999x999"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}


def set_small_quota():
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


class Writing(CliTest):
    def test_a_write_that_fails_halfway_leaves_the_older_file(self):
        for name in ["a.txt", "a.png", "a.svg"]:
            older = self.folder / self.save(name, "older")
            self.assert_refused(f"cannot write {name}: File too large", "generate", *LARGE, "-o",
                                name, preexec_fn=set_small_quota)
            self.assertEqual(older.read_text(), "older")
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    @unittest.skipUnless(os.path.exists("/dev/full"), "this system has no /dev/full")
    def test_full_standard_output_is_an_error(self):
        moves = self.save("moves", "4000000000 -")
        with open("/dev/full", "wb") as full:
            for command in [["generate"], ["solve"], ["simulate", "--inputs", moves], ["--help"]]:
                self.assert_refused("cannot write standard output", *command, "--seed", "1",
                                    stdout=full)

    def test_a_link_stays_a_link_and_permissions_stay(self):
        target = self.folder / self.save("target.txt", "older")
        target.chmod(0o640)
        (self.folder / "link.txt").symlink_to(target.name)
        self.output("generate", "--file", "-", "-o", "link.txt", stdin=MAZE.encode())
        self.assertEqual((target.read_text(), target.stat().st_mode & 0o777), (MAZE, 0o640))

    def test_the_standard_streams_have_names(self):
        self.assertEqual(self.output("generate", "--file", "/dev/stdin", "-o", "/dev/stdout",
                                     stdin=MAZE.encode()), MAZE)


class Pipes(unittest.TestCase):
    def test_a_closed_pipe_ends_it_quietly_with_the_seed_shown(self):
        with subprocess.Popen([CLI, "generate", *LARGE], **PIPES) as process:
            process.stdout.readline()
            process.stdout.close()
            self.assertRegex(process.stderr.read(), rb"\Aseed: \d+\n\Z")
            self.assertEqual(process.wait(), -signal.SIGPIPE)

    def test_an_endless_stream_is_refused_early(self):
        for piece, cause in [(b"#", b"too wide"), (b"# #\n", b"too tall"), (b"\0", b"no maze")]:
            with subprocess.Popen([CLI, "solve", "--file", "-"], bufsize=0, **PIPES) as process:
                with self.assertRaises(BrokenPipeError):
                    for _ in range(256):
                        process.stdin.write(piece * 4096)
                self.assertIn(cause, process.stderr.read())
                self.assertEqual(process.wait(), 2)


class Progress(unittest.TestCase):
    """Work that takes long is a read from a pipe that the test holds open."""

    def start(self, stderr):
        return subprocess.Popen([CLI, "solve", "--file", "-"], **{**PIPES, "stderr": stderr})

    def test_it_shows_on_a_terminal_only_and_is_wiped(self):
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        with self.start(subprocess.PIPE) as piped, self.start(terminal) as process:
            shown = b""
            while shown.count(b"reading the maze... ") < 3:
                self.assertTrue(select.select([screen], [], [], 20)[0])
                shown += os.read(screen, 4096)
            self.assertNotIn(b"... 0.", shown)
            self.assertEqual(piped.communicate(MAZE.encode())[1], b"")
            self.assertIn(b"steps: 10\n", process.communicate(MAZE.encode())[0])
        while select.select([screen], [], [], 0.2)[0]:
            shown += os.read(screen, 4096)
        self.assertRegex(shown, rb"\r +\r\Z")


if __name__ == "__main__":
    unittest.main()
