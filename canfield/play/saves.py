"""Settings and games in a key-value store that may be blocked, full or damaged."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Protocol, TypeVar
from zlib import crc32

from .entries import Result, SavedGame
from .settings import Settings
from .stored import Fields, NewerDataError, StoredDataError, dump, load

CANNOT_SAVE = (
    "This browser's storage is blocked or full, so Canfield cannot save. "
    "You can play on, but games and results may be lost when the page closes."
)

_SETTINGS, _GAME, _RESULT, _ASIDE = "settings", "game:", "result:", "aside:"
_T = TypeVar("_T")


class Store(Protocol):
    """Text by name. Any method may raise OSError."""

    def names(self) -> Iterable[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class Saves:
    """Never raises: what the store refuses is kept in memory, and the player is told once.

    Each game has its own name in the store, so that tabs do not write over each other's games.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._in_memory: dict[str, str | None] = {}
        self._not_to_overwrite: set[str] = set()
        self._warned: set[str] = set()
        self._warnings: list[str] = []

    def warn(self, warning: str) -> None:
        if warning not in self._warned:
            self._warned.add(warning)
            self._warnings.append(warning)

    def take_warnings(self) -> list[str]:
        warnings, self._warnings = self._warnings, []
        return warnings

    def settings(self) -> Settings:
        return self._load(_SETTINGS, Settings.from_fields) or Settings()

    def save_settings(self, settings: Settings) -> None:
        self._write(_SETTINGS, dump(settings.to_fields()))

    def game(self, game_id: str) -> SavedGame | None:
        saved = self._load(_GAME + game_id, SavedGame.from_fields)
        if saved and saved.id != game_id:
            self.set_game_aside(game_id, Fields.damaged("id"))
            return None
        return saved

    def games(self) -> list[SavedGame]:
        """Every saved game, the last touched first."""
        games = [self.game(name.removeprefix(_GAME)) for name in self._names(_GAME)]
        return sorted(filter(None, games), key=lambda saved: -saved.when)

    def save_game(self, saved: SavedGame) -> None:
        self._write(_GAME + saved.id, dump(saved.to_fields()))

    def remove_game(self, game_id: str) -> None:
        self._write(_GAME + game_id, None)

    def set_game_aside(self, game_id: str, reason: Exception) -> None:
        self._set_aside(_GAME + game_id, reason)

    def post_result(self, result: Result) -> None:
        """Hold a result until the log has it. The log is slow, and the page may close first."""
        self._write(_RESULT + result.key, dump(result.to_fields()))

    def posted_results(self) -> list[Result]:
        results = [self._load(name, Result.from_fields) for name in self._names(_RESULT)]
        return list(filter(None, results))

    def remove_posted(self, results: Iterable[Result]) -> None:
        for result in results:
            self._write(_RESULT + result.key, None)

    def set_aside_texts(self) -> list[str]:
        return [text for name in self._names(_ASIDE) if (text := self._read(name)) is not None]

    def keep_aside(self, text: str) -> None:
        """Keep unreadable data under a name made from it, so that it replaces nothing."""
        self._write(_aside_name(text), text)

    def _load(self, name: str, parse: Callable[[Fields], _T]) -> _T | None:
        if (text := self._read(name)) is None:
            return None
        try:
            return parse(load(text))
        except StoredDataError as error:
            self._set_aside(name, error)
            return None

    def _set_aside(self, name: str, reason: Exception) -> None:
        text = self._read(name) or ""
        is_known = self._read(_aside_name(text)) is not None
        self.keep_aside(text)
        # The original stays where it is if a newer version wants it, or no copy would fit.
        if isinstance(reason, NewerDataError) or _aside_name(text) in self._in_memory:
            self._not_to_overwrite.add(name)
        self._write(name, None)
        if not is_known:
            self.warn(f"Some saved data was set aside, because {reason}. Exports include it.")

    def _names(self, prefix: str) -> list[str]:
        names = set(self._in_memory)
        with suppress(OSError):
            names.update(self._store.names())
        return sorted(name for name in names if name.startswith(prefix))

    def _read(self, name: str) -> str | None:
        if name in self._in_memory:
            return self._in_memory[name]
        try:
            return self._store.read(name)
        except OSError:
            return None

    def _write(self, name: str, text: str | None) -> None:
        self._in_memory[name] = text
        if name in self._not_to_overwrite:
            return
        try:
            if text is None:
                self._store.remove(name)
            else:
                self._store.write(name, text)
        except OSError:
            self.warn(CANNOT_SAVE)
        else:
            del self._in_memory[name]


def _aside_name(text: str) -> str:
    return f"{_ASIDE}{len(text)}-{crc32(text.encode(errors='surrogatepass')):08x}"
