"""Exporting everything that a player has stored, and merging an export back in."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TypeVar

from ..engine.errors import CanfieldError
from ..engine.records import Record
from .entries import Result, SavedGame, one_per_game
from .logbook import Logbook
from .session import Session
from .settings import Settings
from .stored import Fields, StoredDataError, dump, parse_json, versioned

MAX_FILE_BYTES = 20_000_000
_FORMAT = "canfield-export"
_MOST_GAMES = 100
_T = TypeVar("_T")


@dataclass
class Backup:
    settings: Settings
    games: list[SavedGame] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)
    set_aside: list[str] = field(default_factory=list)

    def files(self, most_bytes: int = MAX_FILE_BYTES) -> Iterator[str]:
        """The export: one file, or several if one would be too large to import."""
        text = dump(
            {
                "format": _FORMAT,
                "settings": versioned(self.settings.to_fields()),
                "games": [versioned(saved.to_fields()) for saved in self.games],
                "results": [versioned(result.to_fields()) for result in self.results],
                "set_aside": self.set_aside,
            }
        )
        half = len(self.results) // 2
        if len(text) <= most_bytes or not half:
            yield text
        else:
            older = Backup(self.settings, self.games, self.results[:half], self.set_aside)
            yield from older.files(most_bytes)
            yield from Backup(self.settings, results=self.results[half:]).files(most_bytes)

    @staticmethod
    def read(contents: bytes) -> "Backup":
        check_size(len(contents))
        data = parse_json(contents.decode(json.detect_encoding(contents), "replace"))
        if not isinstance(data, dict) or data.get("format") != _FORMAT:
            raise StoredDataError("it is not a Canfield export", "format")
        stored = Fields(data)
        if len(stored.get("games", list)) > _MOST_GAMES:
            raise StoredDataError(f"it has over {_MOST_GAMES} games in progress", "games")
        return Backup(
            Settings.from_fields(Fields(stored.get("settings", dict))),
            _each(stored, "games", _playable_game),
            _each(stored, "results", Result.from_fields),
            _aside(stored),
        )


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise StoredDataError(f"it is larger than {MAX_FILE_BYTES // 10**6} MB")


def _aside(stored: Fields) -> list[str]:
    texts = stored.get("set_aside", list)
    if not all(isinstance(text, str) for text in texts):
        raise stored.damaged("set_aside")
    return texts


def _each(stored: Fields, name: str, parse: Callable[[Fields], _T]) -> list[_T]:
    entries = []
    for number, data in enumerate(stored.get(name, list), 1):
        try:
            entries.append(parse(Fields(data)))
        except CanfieldError as error:
            raise StoredDataError(f"entry {number} of its '{name}' is bad: {error}", name) from None
    return entries


def _playable_game(stored: Fields) -> SavedGame:
    saved = SavedGame.from_fields(stored)
    Record.parse(saved.record).replay()
    return saved


async def export(session: Session, logbook: Logbook) -> Backup:
    results, unreadable = await logbook.read()
    saves = session.saves
    games = saves.games()
    return Backup(
        saves.settings(), games, one_per_game(results), saves.set_aside_texts() + unreadable
    )


async def merge(backup: Backup, session: Session, logbook: Logbook) -> tuple[int, int]:
    """Add what is new in a backup. Returns how many results and games in progress that was."""
    known, _ = await logbook.read()
    known_keys = {result.key for result in known}
    results = [result for result in backup.results if result.key not in known_keys]
    if results:
        await logbook.add(results)

    saves = session.saves
    saves.save_settings(saves.settings().merged_with(backup.settings))
    for text in backup.set_aside:
        saves.keep_aside(text)
    finished = {result.id for result in known + results}
    games = [
        saved
        for saved in backup.games
        if saved.is_unfinished
        and saved.id not in finished
        and _is_news(saved, saves.game(saved.id))
    ]
    for saved in games:
        saves.save_game(saved)
    session.catch_up()
    if not session.saved.begun:
        for saved in games:
            if saved.game == session.saved.game and not saved.left:
                session.resume(saved.id)
                break
    return len(results), len(games)


def _is_news(imported: SavedGame, here: SavedGame | None) -> bool:
    """Whether the imported game is unknown here, or goes on from where it stands here."""
    return here is None or imported.record.startswith(f"{here.record} ")
