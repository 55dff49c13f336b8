"""The two things stored about games: one in progress, and the result of a finished one."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace
from typing import Any

from .catalogue import GRADES
from .stored import Fields, StoredDataError, load

UNDO, HINT, SOLVER = AIDS = ("undo", "hint", "solver")

# Daily games' ids begin so, which lets a streak be found without reading the whole log.
DAILY_PREFIX = "daily-"


@dataclass
class Entry:
    """What a saved game and a result share. `when` is in milliseconds since 1970.

    `grade` is empty for a deal that the player named; `daily` is a daily deal's date, or empty.
    """

    id: str
    record: str
    when: int = 0
    milliseconds: int = 0
    aids: tuple[str, ...] = ()
    grade: str = ""
    daily: str = ""
    won: bool = False

    @property
    def rules(self) -> str:
        return self.record[: self.record.index(" ")]

    @property
    def game(self) -> str:
        return self.rules.partition(":")[0]

    @property
    def deal(self) -> str:
        return self.record.split(" ", 2)[1]

    def to_fields(self) -> dict[str, Any]:
        return dict(vars(self))


def _shared_fields(stored: Fields) -> dict[str, Any]:
    return {
        "id": stored.id(),
        "record": stored.record(),
        "when": stored.number("when"),
        "milliseconds": stored.number("milliseconds"),
        "aids": stored.choices("aids", AIDS),
        "grade": stored.choice("grade", ("", *GRADES)),
        "daily": stored.day("daily"),
        "won": stored.get("won", bool),
    }


@dataclass
class Result(Entry):
    """A finished game, which ended at `when`."""

    @property
    def moves(self) -> int:
        return self.record.count(" ") - 1

    @property
    def key(self) -> str:
        """Its name in the log. Each ending has its own, so that no tab writes over another's."""
        return f"{self.id} {'won' if self.won else 'lost'} {self.when}"

    @staticmethod
    def from_fields(stored: Fields) -> "Result":
        return Result(**_shared_fields(stored))


@dataclass
class SavedGame(Entry):
    """A game in progress, last touched at `when`. Its record includes the moves undone.

    `won` stays true whatever is undone after a win, but `finished` does not. `counts` is false for
    a game opened part-way through, `begun` true once the player has moved, and `left` true once
    they have gone on to another deal.
    """

    played: int = 0
    counts: bool = True
    begun: bool = False
    left: bool = False
    finished: bool = False

    @property
    def is_unfinished(self) -> bool:
        return self.begun and not self.finished

    def result(self) -> Result:
        # A game restarted and then left is better remembered by its moves than by none.
        words = self.record.split(" ")[: self.played + 2 if self.played else None]
        shared = {field.name: getattr(self, field.name) for field in fields(Result)}
        return replace(Result(**shared), record=" ".join(words))

    @staticmethod
    def from_fields(stored: Fields) -> "SavedGame":
        saved = SavedGame(
            **_shared_fields(stored),
            played=stored.number("played"),
            counts=stored.get("counts", bool),
            begun=stored.get("begun", bool),
            left=stored.get("left", bool),
            finished=stored.get("finished", bool),
        )
        if saved.played >= saved.record.count(" "):
            raise stored.damaged("played")
        return saved


def read_log(texts: Iterable[object]) -> tuple[list[Result], list[str]]:
    """The results in a log, and the entries that cannot be read."""
    results, unreadable = [], []
    for text in map(str, texts):
        try:
            results.append(Result.from_fields(load(text)))
        except StoredDataError:
            unreadable.append(text)
    return results, unreadable


def one_per_game(results: Iterable[Result]) -> list[Result]:
    """Each game's first win or else its last loss, oldest first. Two tabs may have logged more."""
    kept: dict[str, Result] = {}
    for result in sorted(results, key=lambda result: (result.when, result.id)):
        earlier = kept.get(result.id)
        if earlier is None or not earlier.won:
            kept.pop(result.id, None)
            kept[result.id] = result
    return list(kept.values())
