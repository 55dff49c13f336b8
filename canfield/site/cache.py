"""Folders that are slow to make, kept in the user's cache and made again if they are damaged."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from .tools import fingerprint, read_tree

# With its dot, it is no part of the tree that it describes.
_SEAL = ".fingerprint"


def cache_folder() -> Path:
    usual = {"darwin": "Library/Caches", "win32": "AppData/Local"}.get(sys.platform, ".cache")
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / usual).absolute() / "canfield"


def cached(name: str, fill: Callable[[Path], None], report: Callable[[str], None]) -> Path:
    """The cache's folder of this name, holding just what `fill` put there."""
    folder = cache_folder() / name
    if _is_intact(folder):
        return folder
    if folder.exists():
        report(f"{folder} is damaged, and will be made again.")
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Renamed into place when whole, so that an interruption leaves nothing half done.
    with TemporaryDirectory(dir=folder.parent) as scratch:
        draft = Path(scratch) / "draft"
        fill(draft)
        (draft / _SEAL).write_bytes(_seal_of(draft))
        # At any point from here on, another build may have just done the same.
        if not _is_intact(folder):
            with suppress(FileNotFoundError):
                folder.rename(Path(scratch) / "damaged")
            try:
                draft.rename(folder)
            except OSError:
                if not _is_intact(folder):
                    raise
    return folder


def _seal_of(folder: Path) -> bytes:
    return fingerprint(read_tree(folder)).encode()


def _is_intact(folder: Path) -> bool:
    try:
        return (folder / _SEAL).read_bytes() == _seal_of(folder)
    except OSError:
        return False
