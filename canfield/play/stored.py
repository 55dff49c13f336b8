"""Reading and writing stored data: JSON objects that carry a format version."""

import json
import re
from collections.abc import Collection, Mapping
from datetime import date
from functools import lru_cache
from typing import Any, TypeVar

from ..engine.errors import CanfieldError
from ..engine.records import MAX_MOVES
from ..engine.rules import Rules

FORMAT_VERSION = 1

_T = TypeVar("_T")
_ID = re.compile("[0-9a-z-]{1,64}")
_PLAIN_RECORD = re.compile("([a-z0-9:=,]{1,80}) ([0-9]{1,10}|[0-9A-Z]{104})(?: [0-9a-z ]+)?")
_NOT_BRACKETS = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)++', re.DOTALL)
_DEEPEST = 10
# Far beyond any true time or count, and within what JavaScript's Date takes.
_LARGEST_NUMBER = 10**14


class StoredDataError(CanfieldError):
    """Data that is damaged, or that a newer version wrote."""


class NewerDataError(StoredDataError):
    """Data that a newer version wrote, and may be using in another tab."""


def versioned(fields: Mapping[str, Any]) -> dict[str, Any]:
    return {"version": FORMAT_VERSION, **fields}


def dump(fields: Mapping[str, Any]) -> str:
    return json.dumps(versioned(fields), separators=(",", ":"))


def parse_json(text: str) -> object:
    try:
        if _is_shallow(text):
            return json.loads(text)
    except ValueError:
        pass
    raise StoredDataError("it is not whole, or not JSON")


def _is_shallow(text: str) -> bool:
    """In Pyodide, JSON nested deeply enough would overflow the stack and kill the interpreter."""
    if text.count("[") + text.count("{") <= _DEEPEST:
        return True
    brackets = _NOT_BRACKETS.sub("", text)
    for _ in range(_DEEPEST):
        brackets = brackets.replace("[]", "").replace("{}", "")
    return not brackets


def load(text: str) -> "Fields":
    return Fields(parse_json(text))


class Fields:
    """A stored object. Each getter checks its field, and raises StoredDataError naming it."""

    def __init__(self, data: object) -> None:
        if not isinstance(data, dict):
            raise StoredDataError("it is not a JSON object")
        self._data = data
        version = self.get("version", int)
        if version > FORMAT_VERSION:
            raise NewerDataError("it comes from a newer version of Canfield", "version")
        if version < 1:
            raise self.damaged("version")

    @staticmethod
    def damaged(name: str) -> StoredDataError:
        return StoredDataError(f"its '{name}' is missing or damaged", name)

    def get(self, name: str, kind: type[_T]) -> _T:
        value = self._data.get(name)
        if type(value) is not kind:
            raise self.damaged(name)
        return value

    def number(self, name: str) -> int:
        if not 0 <= (value := self.get(name, int)) <= _LARGEST_NUMBER:
            raise self.damaged(name)
        return value

    def choice(self, name: str, choices: Collection[str]) -> str:
        if (value := self.get(name, str)) not in choices:
            raise self.damaged(name)
        return value

    def choices(self, name: str, choices: tuple[str, ...]) -> tuple[str, ...]:
        values = self.get(name, list)
        if not all(map(choices.__contains__, values)):
            raise self.damaged(name)
        return tuple(values)

    def id(self) -> str:
        if not _ID.fullmatch(value := self.get("id", str)):
            raise self.damaged("id")
        return value

    def day(self, name: str) -> str:
        """A date as `2026-01-31`, or the empty string."""
        value = self.get(name, str)
        try:
            return value and date.fromisoformat(value).isoformat()
        except ValueError:
            raise self.damaged(name) from None

    def rules(self, name: str) -> Rules:
        if (rules := _rules(self.get(name, str))) is None:
            raise self.damaged(name)
        return rules

    def record(self) -> str:
        """A record, checked only for its shape: a log holds too many to replay them all."""
        line = self.get("record", str)
        match = _PLAIN_RECORD.fullmatch(line)
        if not match or _rules(match[1]) is None or line.count(" ") > MAX_MOVES + 1:
            raise self.damaged("record")
        return line


@lru_cache(maxsize=64)
def _rules(word: str) -> Rules | None:
    """The rules, if the word is just as the program writes them."""
    try:
        rules = Rules.parse(word)
    except CanfieldError:
        return None
    return rules if str(rules) == word else None
