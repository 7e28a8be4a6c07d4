"""Usage: libraries.py CACHE TARGET

Builds the libraries of libraries.ini for a target, unless the cache has them, and prints their
folder. It holds include/, lib/, pkgconfig/ and licences/. A target that has no compiler, such as
"headers", gets no lib/.
"""

import configparser
import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import debian_sources

TABLE = Path(__file__).with_name("libraries.ini")


@dataclass(frozen=True)
class Row:
    """A section of the table, as it reads for one target."""
    section: configparser.SectionProxy
    target: str

    @property
    def name(self) -> str:
        return self.section.name

    def words(self, key: str) -> list[str]:
        return f"{self.section.get(key, '')} {self.section.get(f'{key}.{self.target}', '')}".split()

    def files(self, key: str, folder: Path) -> list[Path]:
        found: set[Path] = set()
        for pattern in self.words(key):
            matches = set(folder.glob(pattern.lstrip("!")))
            if not matches:
                raise ValueError(f"{self.name} has no file {pattern}")
            found = found - matches if pattern.startswith("!") else found | matches
        return sorted(found)


def run(command: list[str | Path], folder: Path) -> None:
    result = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode != 0:
        raise OSError(f"{command[0]} failed in {folder}:\n{result.stdout.decode(errors='replace')}")


def digest(*parts: object) -> str:
    return hashlib.sha256(repr((Path(__file__).read_text(), parts)).encode()).hexdigest()[:12]


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keeps other runs out of a folder of the cache."""
    folder.mkdir(parents=True, exist_ok=True)
    with open(folder / "lock", "w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def omit(header: Path, names: list[str]) -> None:
    text = header.read_text()
    for name in names:
        text, count = re.subn(rf"(?m)^(#\s*define\s+|FT_USE_MODULE.*\s){name}\b.*\n", "", text)
        if count == 0:
            raise ValueError(f"{header} does not switch on {name}")
    header.write_text(text)


def unpack(library: Row, downloads: Path) -> tuple[Path, str]:
    """The library's source, ready to compile for any target, and its version."""
    section = library.section
    archive = debian_sources.find_archive(downloads, section["package"])
    if not archive:
        raise OSError(f"Debian's {section['package']} has no upstream archive")
    version = re.findall(r"_(\d+(?:\.\d+)*)", archive.name)[0]
    recipe = digest(section.get("generate"), section.get("omit"))
    source = downloads / f"{library.name}-{version}-{recipe}"
    if not source.exists():
        draft = downloads / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        run(["tar", "--extract", "--no-same-owner", "--strip-components=1", "-f", archive], draft)
        if "generate" in section:
            run([*section["generate"].split()], draft)
        for line in section.get("omit", "").strip().splitlines():
            header, *names = line.split()
            omit(draft / header, names)
        draft.rename(source)
    return source, version


def install_texts(library: Row, source: Path, version: str, prefix: Path) -> None:
    """Everything but the compiled code: headers, licences and the pkg-config file."""
    for header in library.files("headers", source):
        if header.is_dir():
            shutil.copytree(header, prefix / "include" / header.name)
        else:
            shutil.copy(header, prefix / "include")
    if licences := library.files("licences", source):
        (prefix / "licences" / f"{library.name}-{version}.txt").write_bytes(
            b"\n\n".join(licence.read_bytes() for licence in licences))
    # The archive goes by its path, as Emscripten takes -lSDL2 as a wish to download its own.
    archive = [f"${{pcfiledir}}/../lib/lib{library.name}.a"] if library.words("sources") else []
    (prefix / "pkgconfig" / f"{library.name}.pc").write_text("\n".join([
        f"Name: {library.name}", "Description: built for Warren", f"Version: {version}",
        " ".join(["Requires:", *library.words("requires")]),
        " ".join(["Cflags: -I${pcfiledir}/../include", *library.words("cflags")]),
        " ".join(["Libs:", *library.words("libs"), *archive]), ""]))


def object_of(library: Row, file: Path, prefix: Path) -> Path:
    """With a digest, as a library may have several sources of one name."""
    return prefix / "objects" / f"{library.name}-{file.stem}-{digest(str(file))}.o"


def compile_all(tools: Row, sources: list[tuple[Row, Path]], prefix: Path) -> None:
    jobs = [(file, library, folder) for library, folder in sources
            for file in library.files("sources", folder)]
    jobs.sort(key=lambda job: -job[0].stat().st_size)  # so that SQLite does not end up alone
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = [pool.submit(run, [
            *tools.words("compiler"), *tools.words("flags"), *library.words("flags"),
            f"-I{prefix}/include", "-c", file.relative_to(folder),
            "-o", object_of(library, file, prefix)], folder) for file, library, folder in jobs]
        try:
            for result in results:
                result.result()
        finally:
            pool.shutdown(cancel_futures=True)


def link(tools: Row, library: Row, source: Path, prefix: Path) -> None:
    """Makes the archive that programs link. With a DLL, it holds the way into that."""
    archive = f"lib/lib{library.name}.a"
    files = library.files("sources", source)
    for dll in library.words("dll"):
        outside = library.files("outside", source)
        run([*tools.words("compiler"), "-shared", "-static-libgcc", "-s", "-o", f"lib/{dll}",
             f"-Wl,--out-implib,{archive}",
             *(object_of(library, file, prefix) for file in files if file not in outside),
             *(f"lib/lib{name}.a" for name in library.words("requires")),
             *library.words("libs")], prefix)
        files = outside
    if files:
        run([*tools.words("archiver"), "qcs", archive,
             *(object_of(library, file, prefix) for file in files)], prefix)


def build(tools: Row, sources: list[tuple[Row, Path]], prefix: Path) -> None:
    (prefix / "objects").mkdir()
    (prefix / "lib").mkdir()
    compile_all(tools, sources, prefix)
    for library, source in sources:
        link(tools, library, source, prefix)
    shutil.rmtree(prefix / "objects")


def provide(cache: Path, target: str) -> Path:
    table = configparser.ConfigParser(interpolation=None)
    table.read(TABLE)
    tools, *libraries = (Row(table[name], target) for name in table.sections())
    downloads = cache / "sources"
    with locked(downloads):
        debian_sources.download(downloads, [library.section["package"] for library in libraries])
        unpacked = [(library, *unpack(library, downloads)) for library in libraries]

    # Only what this target reads counts, so that a change for another one rebuilds nothing.
    own_headers = tools.files("headers", TABLE.parent)
    recipe = digest([source.name for _, source, _ in unpacked],
                    [header.read_text() for header in own_headers],
                    [(row.name, key, value) for row in [tools, *libraries]
                     for key, value in row.section.items()
                     if key.partition(".")[2] in ("", target)])
    prefix = cache / target / recipe
    with locked(cache / target):
        if not prefix.exists():
            draft = cache / target / "draft"
            shutil.rmtree(draft, ignore_errors=True)
            for part in ("include", "licences", "pkgconfig"):
                (draft / part).mkdir(parents=True)
            for header in own_headers:
                shutil.copy(header, draft / "include")
            for library, source, version in unpacked:
                install_texts(library, source, version, draft)
            if tools.words("compiler"):
                print(f"Building the libraries for {target}, once, in {prefix}", file=sys.stderr)
                build(tools, [(library, source) for library, source, _ in unpacked], draft)
            draft.rename(prefix)
    return prefix


def main() -> int:
    if len(sys.argv) != 3:
        print(__doc__, file=sys.stderr)
        return 2
    try:
        print(provide(Path(sys.argv[1]).resolve(), sys.argv[2]))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        print(f"libraries.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
