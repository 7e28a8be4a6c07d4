#!/usr/bin/env python3
"""Checks that includes only point down the floors of docs/architecture.md.

Usage: check_includes.py PROJECT_FOLDER
"""

import re
import sys
from pathlib import Path
from typing import Iterator, Optional

# From the bottom up. Folders that share a floor do not include each other.
FLOORS = [["maze"], ["rules"], ["common"], ["platform"], ["view", "store"], ["scenes", "cli"],
          ["app"]]
HEIGHT = {folder: height for height, floor in enumerate(FLOORS) for folder in floor}
# Barred though they lie below: the command line opens no window, and the core needs no SDL.
BARRED = {"cli": {"view", "platform"}, "maze": {"SDL"}, "rules": {"SDL"}}

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


def folder_of(root: Path, file: Path) -> str:
    """The folder under src/ that a file belongs to. A public header goes with its source."""
    top, folder = file.relative_to(root).parts[:2]
    if top == "src":
        return folder
    return "rules" if any((root / "src/rules").rglob(file.stem + ".c")) else "maze"


def included_folder(root: Path, file: Path, name: str) -> Optional[str]:
    """Where an include leads, searching as the compiler does. None for other libraries."""
    for base in (file.parent, root / "include", root / "src"):
        if (base / name).is_file():
            return folder_of(root, (base / name).resolve())
    return "SDL" if name.startswith("SDL") else None


def may_include(user: str, used: str) -> bool:
    if used in BARRED.get(user, ()):
        return False
    return used == user or used not in HEIGHT or HEIGHT[used] < HEIGHT[user]


def faults_in(root: Path, file: Path) -> Iterator[str]:
    place = file.relative_to(root).as_posix()
    user = folder_of(root, file)
    if user not in HEIGHT:
        yield f"{place}: {user} is on no floor"
        return
    for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), start=1):
        match = INCLUDE.match(line)
        used = included_folder(root, file, match[1]) if match else None
        if used and not may_include(user, used):
            yield f"{place}:{number}: {user} may not include {used}"


def main() -> int:
    if len(sys.argv) != 2:
        print("usage: check_includes.py PROJECT_FOLDER", file=sys.stderr)
        return 2
    root = Path(sys.argv[1]).resolve()
    files = sorted(file for top in ("include", "src") for file in (root / top).rglob("*.[ch]"))
    if not files:
        print(f"no C files under {root}", file=sys.stderr)
        return 2
    faults = [fault for file in files for fault in faults_in(root, file)]
    print("\n".join([f"{len(files)} files", *faults]))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
