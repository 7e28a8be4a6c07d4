"""What .ci/run tells these tests: where the installed program is, and the version it should be."""

import os
from pathlib import Path

FOLDER = Path(os.environ["WARREN"]).parent
VERSION = os.environ["WARREN_VERSION"]
SOURCE = Path(__file__).resolve().parents[2]


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


def game_assets():
    """The files of assets/ but for the tables that are compiled in."""
    return {path for path in files_in(SOURCE / "assets") if path.suffix != ".def"}
