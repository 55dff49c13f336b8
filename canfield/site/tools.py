"""Where the site's sources are, and running Node on them."""

import hashlib
import shutil
import subprocess
from pathlib import Path

from .failures import cause_of

HERE = Path(__file__).parent
PACKAGE = HERE.parent
# An installed copy carries the page's sources; a checkout has them at its root.
SOURCES = HERE / "page" if (HERE / "page").is_dir() else PACKAGE.parent

Files = dict[str, bytes]


class SiteError(Exception):
    """The site cannot be built or served. The message is one line, fit to show."""


def read_tree(folder: Path) -> Files:
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("*"))
        if path.is_file() and not path.name.startswith(".") and "__pycache__" not in path.parts
    }


def write_tree(folder: Path, files: Files) -> None:
    for name, contents in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(contents)


def fingerprint(files: Files) -> str:
    """A hash of the files' names and contents."""
    digests = [(name, hashlib.sha256(data).hexdigest()) for name, data in sorted(files.items())]
    return hashlib.sha256(repr(digests).encode()).hexdigest()


def run(program: str, *arguments: str | Path, folder: Path) -> subprocess.CompletedProcess[str]:
    """Run `node` or `npm`."""
    if not (path := shutil.which(program)):
        raise SiteError(
            f"{program} was not found: install Node.js 20 or later, with npm, and try again"
        )
    command = [path, *map(str, arguments)]
    return subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )


def run_script(name: str, *arguments: str | Path, folder: Path) -> None:
    """Run one of this folder's Node scripts, in a folder that has node_modules."""
    finished = run("node", HERE / name, *arguments, folder=folder)
    if finished.returncode:
        raise SiteError(f"the build failed: {cause_of(finished)}")
