"""The log of finished games."""

from collections.abc import Mapping
from typing import Protocol

from .entries import Result, read_log
from .saves import CANNOT_SAVE, Saves
from .stored import dump


class Database(Protocol):
    """A large, slow store of text by name. Any method may raise OSError."""

    async def read(self, prefix: str) -> list[object]: ...
    async def write(self, texts: Mapping[str, str]) -> None: ...
    async def clear(self) -> None: ...


class Logbook:
    """Results in a database, together with those still posted in the saves."""

    def __init__(self, database: Database, saves: Saves) -> None:
        self._database = database
        self._saves = saves
        self.was_read_whole = True

    async def file_posted(self) -> None:
        """Move posted results into the database. If it refuses them, they stay posted."""
        if posted := self._saves.posted_results():
            try:
                await self.add(posted)
            except OSError:
                self._saves.warn(CANNOT_SAVE)
            else:
                self._saves.remove_posted(posted)

    async def add(self, results: list[Result]) -> None:
        await self._database.write({result.key: dump(result.to_fields()) for result in results})

    async def read(self, id_prefix: str = "") -> tuple[list[Result], list[str]]:
        """The results, and the entries that cannot be read. Those are left where they are."""
        posted = self._saves.posted_results()
        try:
            results, unreadable = read_log(await self._database.read(id_prefix))
            self.was_read_whole = True
        except OSError:
            self.was_read_whole = False
            self._saves.warn(CANNOT_SAVE)
            results, unreadable = [], []
        return results + [
            result for result in posted if result.id.startswith(id_prefix)
        ], unreadable

    async def clear(self) -> None:
        self._saves.remove_posted(self._saves.posted_results())
        await self._database.clear()
