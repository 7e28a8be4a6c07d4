"""Downloads upstream's archives from Debian, checked by apt against Debian's signatures."""

import getpass
import subprocess
import tempfile
from pathlib import Path


def archive_address() -> str:
    """Where this system gets Debian from: the source that serves its own release."""
    listing = subprocess.check_output(
        ["apt-get", "indextargets", "--format", "$(LABEL) $(REPO_URI)"], text=True)
    for line in listing.splitlines():
        label, _, address = line.rpartition(" ")
        if label == "Debian":
            return address
    raise OSError("apt knows no Debian archive; this needs Debian, after `apt-get update`")


def find_archive(folder: Path, package: str) -> Path | None:
    """The downloaded archive of a package, given as NAME/RELEASE."""
    return next((folder / package).glob("*.orig.tar.*"), None)


def download(folder: Path, packages: list[str]) -> None:
    """Fetch those packages that the folder lacks. It needs no root and leaves apt as it was."""
    missing = [package for package in packages if not find_archive(folder, package)]
    if not missing:
        return
    with tempfile.TemporaryDirectory(dir=folder) as name:
        scratch = Path(name)
        (scratch / "lists" / "partial").mkdir(parents=True)
        address = archive_address()
        releases = sorted({package.split("/")[1] for package in missing})
        (scratch / "sources.list").write_text(
            "".join(f"deb-src {address} {release} main\n" for release in releases))
        apt = ["apt-get", "-qq"] + [f"-o{option}" for option in (
            f"Dir::Etc::SourceList={scratch}/sources.list", "Dir::Etc::SourceParts=-",
            f"Dir::State::Lists={scratch}/lists", f"Dir::Cache={scratch}",
            f"APT::Sandbox::User={getpass.getuser()}", "Acquire::Retries=3")]
        subprocess.run([*apt, "update"], check=True, stdout=subprocess.DEVNULL)
        for package in missing:
            (scratch / package).mkdir(parents=True)
            subprocess.run([*apt, "source", "--only-source", "--download-only", "--tar-only",
                            package], cwd=scratch / package, check=True, stdout=subprocess.DEVNULL)
            # Moved last, so that a download that breaks off leaves nothing in the cache.
            (folder / package).parent.mkdir(exist_ok=True)
            (scratch / package).rename(folder / package)
