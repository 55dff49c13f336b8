"""Filling in the credits with the licences' own texts, which come with the pinned packages.

In static/credits.txt, a line such as `{{spdx MIT}}` names a source of texts and one text in it.
"""

import json
import re
from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from zipfile import ZipFile

from .tools import SOURCES

_PLACE = re.compile(r"^\{\{(\w+) (\S+)\}\}$", re.MULTILINE)
# The credits give the true notices in its stead.
_BLANK_NOTICE = re.compile(r"^Copyright \(c\) <year>.*\n+", re.MULTILINE)


def with_licences(credits: bytes, modules: Path) -> bytes:
    """The credits in full, given the runtime's node_modules."""
    sources: dict[str, Callable[[str], str]] = {
        "own": lambda name: (SOURCES / name).read_text("utf-8"),
        "npm": lambda name: (modules / name).read_text("utf-8"),
        "spdx": lambda name: _standard_wording(modules, name),
        "stdlib": lambda name: _opening_comment(modules, name),
    }
    # A checkout on Windows may have other line ends.
    template = credits.decode().replace("\r\n", "\n")
    text = _PLACE.sub(lambda place: sources[place[1]](place[2]).strip("\n"), template)
    # Some hosts name no encoding for a text file, and a browser then goes by this mark.
    return text.encode("utf-8-sig")


def _standard_wording(modules: Path, name: str) -> str:
    licence = json.loads((modules / f"spdx-license-list/licenses/{name}.json").read_bytes())
    return _BLANK_NOTICE.sub("", licence["licenseText"])


def _opening_comment(modules: Path, name: str) -> str:
    with ZipFile(modules / "pyodide/python_stdlib.zip") as library:
        lines = library.read(name).decode().splitlines()
    return "\n".join(line[2:] for line in takewhile(lambda line: line.startswith("#"), lines))
