"""Usage: bundle_libraries.py CONTENTS HOMEBREW

Makes a Mac bundle self-contained: copies each library that its programs load, other than the
system's, into CONTENTS/Frameworks, points every reference at the copy, and gathers the licences
from Homebrew. This breaks the files' signatures, so signing comes after.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path

SYSTEM_FOLDERS = ("/usr/lib/", "/System/")
LICENCE_NAME = re.compile("licen[cs]e|copying|copyright|notice", re.IGNORECASE)
# sdl2-compat links no SDL 3, but opens this file beside itself when it starts.
SDL3 = "libSDL3.dylib"


def listed(option: str, binary: Path) -> list[str]:
    lines = subprocess.check_output(["otool", option, binary], text=True).splitlines()
    return [line.strip().partition(" (compatibility")[0] for line in lines[1:]]


def references(binary: Path) -> list[str]:
    """The libraries that a file loads, as it names them. otool lists its own name too."""
    own_name = listed("-D", binary)
    return [name for name in listed("-L", binary)
            if name not in own_name and not name.startswith(SYSTEM_FOLDERS)]


def locate(reference: str, user: Path, homebrew: Path) -> Path:
    """A name such as @rpath/x means a neighbour, or a library that Homebrew has linked."""
    relative = reference.partition("/")[2]
    places = [user.parent / relative, homebrew / "lib" / relative]
    for path in places if reference.startswith("@") else [Path(reference)]:
        if path.is_file():
            return path.resolve()
    raise OSError(f"cannot find {reference}, which {user} loads")


def copy_licences(library: Path, folder: Path) -> None:
    keg = library.parent.parent  # Cellar/FORMULA/VERSION
    target = folder / f"{keg.parent.name}-{keg.name}"
    target.mkdir(parents=True, exist_ok=True)
    licences = [file for file in keg.iterdir() if file.is_file() and LICENCE_NAME.match(file.name)]
    # Some projects state their terms only in the README.
    for file in licences or keg.glob("README*"):
        shutil.copyfile(file, target / file.name)
    if not any(target.iterdir()):
        raise OSError(f"{keg} has no licence to ship with {library.name}")


def bundle(contents: Path, homebrew: Path) -> None:
    frameworks = contents / "Frameworks"
    frameworks.mkdir()
    copies: dict[Path, Path] = {}
    pending = [(program, program) for program in (contents / "MacOS").iterdir()]

    def take(library: Path, name: str) -> str:
        if library not in copies:
            copies[library] = shutil.copyfile(library, frameworks / name)
            copy_licences(library, contents / "Resources" / "licences")
            pending.append((library, copies[library]))
        return f"@executable_path/../Frameworks/{copies[library].name}"

    while pending:
        original, copy = pending.pop()
        changes = ["-id", take(original, copy.name)] if original in copies else []
        for reference in references(original):
            library = locate(reference, original, homebrew)
            changes += ["-change", reference, take(library, library.name)]
        if changes:
            subprocess.run(["install_name_tool", *changes, copy], check=True)
        if "sdl2-compat" in original.parts:
            take(locate(f"@rpath/{SDL3}", original, homebrew), SDL3)


def main() -> int:
    if len(sys.argv) != 3:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        bundle(Path(sys.argv[1]), Path(sys.argv[2]))
    except (OSError, subprocess.CalledProcessError) as error:
        print(f"bundle_libraries.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
