"""The Statistics dialog: figures and past games, and exporting, importing and erasing them."""

import asyncio
from collections.abc import Awaitable, Callable

from ..engine.errors import CanfieldError
from ..play import backup, statistics
from ..play.entries import DAILY_PREFIX, PLAYING, Entry, Summary
from ..play.logbook import Logbook
from ..play.session import Session
from . import reports, words
from .browser import Browser
from .daily import Daily

_GAMES_AT_FIRST, _GAMES_MORE = 20, 100


class History:
    """`figures` is HTML. `outcome` is how the last export, import or reset went."""

    def __init__(
        self,
        session: Session,
        logbook: Logbook,
        daily: Daily,
        browser: Browser,
        update: Callable[[], None],
    ) -> None:
        self.figures = self.outcome = self.faults = ""
        self.is_at_risk = False
        self._session, self._logbook, self._daily = session, logbook, daily
        self._browser, self._update = browser, update
        self._summaries: list[Summary] = []
        self._is_open, self._games_listed = False, _GAMES_AT_FIRST
        self._has_asked_for_safety = False

    def open(self) -> None:
        self.figures, self.outcome, self.faults = "<p>Counting…</p>", "", ""
        self._is_open, self._games_listed = True, _GAMES_AT_FIRST

    def close(self) -> None:
        self._is_open, self._summaries = False, []

    async def keep_up(self) -> None:
        """File the games that have ended, and learn what any tab has filed."""
        if self._is_open:
            await self.count()
        else:
            self._daily.learn(await self._logbook.summaries(DAILY_PREFIX))
        shelf = self._session.shelf
        if shelf.outcomes_changed and not self._has_asked_for_safety:
            # Some browsers put this to the player, so it waits until there is something to keep.
            self._has_asked_for_safety = any(
                entry.counts and entry.outcome != PLAYING for entry in shelf.entries()
            )
            if self._has_asked_for_safety:
                self._browser.ask_for_safe_storage()

    async def count(self) -> None:
        is_safe = await self._browser.storage_is_safe()
        self._summaries = await self._logbook.summaries()
        self._daily.learn(self._summaries)
        self._report()
        self.is_at_risk = bool(self._summaries) and not is_safe
        faults = []
        if not self._logbook.is_whole:
            faults.append("The browser would not open the log, so earlier games are missing.")
        if unreadable := self._logbook.unreadable:
            games = words.counted(len(unreadable), "game")
            faults.append(f"The log holds {games} that this version cannot read. They are kept.")
        self.faults = " ".join(faults)

    def list_more(self) -> None:
        self._games_listed += _GAMES_MORE
        self._report()

    async def export(self) -> None:
        files = list((await backup.export(self._session.saves, self._logbook)).files())
        for number, text in enumerate(files, 1):
            part = f"-{number}" if len(files) > 1 else ""
            self._browser.download(f"canfield-{self._browser.today()}{part}.json", text)
        self.outcome = f"Exported to {words.counted(len(files), 'file')}."
        if not self._logbook.is_whole:
            self.outcome += " It lacks the earlier games, as the browser would not open the log."

    async def take_in(
        self, name: str, size: int, contents: Callable[[], Awaitable[bytes]]
    ) -> list[Entry]:
        """Import a file, and return the entries that it has added or moved on."""
        try:
            backup.check_size(size)
            theirs = await backup.read(await contents(), self._show_progress)
            news = await backup.merge(theirs, self._session.saves, self._logbook)
        except CanfieldError as error:
            self.outcome = f"{name} was not imported: {error}."
            return []
        except OSError:
            self.outcome = f"{name} was not imported: this browser's storage is full or blocked."
            return []
        await self.count()
        self.outcome = reports.import_outcome(news)
        return news

    async def reset(self) -> None:
        try:
            await self._logbook.reset()
        except OSError:
            outcome = "The browser would not erase the statistics."
        else:
            outcome = "Statistics erased."
        await self.count()
        self.outcome = outcome

    async def _show_progress(self, done: int, total: int) -> None:
        self.outcome = f"Checking game {done:,} of {total:,}…"
        self._update()
        await asyncio.sleep(0)

    def _report(self) -> None:
        results = statistics.results(self._summaries)
        rules = self._session.sitting.entry.summary().rules
        self.figures = reports.figures(results, rules) + reports.past_games(
            self._summaries, results, self._games_listed, self._browser.date_of
        )
