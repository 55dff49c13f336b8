"""Putting questions to the worker, one at a time."""

import asyncio
import json
from collections.abc import Callable

from .browser import Answer, Browser, Work, WorkerError, WorkerStartError
from .noticeboard import Noticeboard
from .notices import Action, Notice
from .study import Study
from .table import Table

# A round is a tenth of a second of searching.
FEW_ROUNDS, MANY_ROUNDS = 50, 300

_ASK_AGAIN = (Action("Ask again", "ask-again"),)
_NOT_LOADED = Notice("Check your connection.", "The solver could not be loaded", _ASK_AGAIN)
_NOT_ANSWERING = Notice("Your game is safe.", "The solver is not answering", _ASK_AGAIN)
_RESTARTING = Notice("The solver stopped answering, so it is being restarted…", kind="busy")


class Enquirer:
    """Drops its work as soon as that is about a game which is no longer on the table."""

    def __init__(
        self, table: Table, noticeboard: Noticeboard, browser: Browser, update: Callable[[], None]
    ) -> None:
        self._table, self._noticeboard = table, noticeboard
        self._browser, self._update = browser, update
        self._task: asyncio.Task[None] | None = None
        self._study: Study | None = None
        self._failed: Callable[[], Work] | None = None
        table.watch(self._cards_changed)

    def start(self, work: Callable[[], Work]) -> None:
        self.stop()
        self._study, self._failed = self._table.study, None
        self._task = self._browser.spawn(self._reporting_failure(work))

    def offer(self, work: Callable[[], Work] | None) -> None:
        """Start this if there is nothing else to do, and the worker has not just failed."""
        if work and not self._task and not self._failed:
            self.start(work)

    def ask_again(self) -> None:
        self._noticeboard.clear_message()
        if self._failed:
            self.start(self._failed)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def wait(self, text: str) -> None:
        self._noticeboard.tell(Notice(text, kind="busy"))
        self._update()

    async def answer(
        self, question: str, rounds: int, learn: Callable[[Answer], object] | None = None
    ) -> Answer:
        """The answer once it is settled, or after so many rounds. `learn` hears of each."""
        for _ in range(rounds):
            answer = await self.round(question)
            if learn:
                learn(answer)
                self._update()
            if answer["settled"]:
                break
        return answer

    async def round(self, question: str) -> Answer:
        try:
            reply = await self._browser.ask(question)
        except WorkerStartError:
            raise
        except WorkerError:
            self._noticeboard.tell(_RESTARTING)
            self._update()
            try:
                reply = await self._browser.ask(question)
            finally:
                if self._noticeboard.message is _RESTARTING:
                    self._noticeboard.clear_message()
        answer: Answer = json.loads(reply)
        return answer

    def _cards_changed(self) -> None:
        self._failed = None
        if self._table.is_playable or self._table.study is not self._study:
            self.stop()

    async def _reporting_failure(self, work: Callable[[], Work]) -> None:
        try:
            await work()
        except WorkerError as error:
            self._failed = work
            is_at_start = isinstance(error, WorkerStartError)
            self._noticeboard.tell(_NOT_LOADED if is_at_start else _NOT_ANSWERING)
        self._task = None
        self._update()
