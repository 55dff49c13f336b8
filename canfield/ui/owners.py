"""The page's state. Each piece has one owner, and only the owner changes it."""

from collections.abc import Callable

from ..play.logbook import Logbook
from ..play.session import Session
from .adviser import Adviser
from .browser import Browser, Work
from .daily import Daily
from .dialogs import Dialogs
from .effects import Effects
from .felt import Felt
from .gestures import Gestures
from .guard import Guard
from .history import History
from .lobby import Lobby
from .noticeboard import Noticeboard
from .table import Table


class Owners:
    """`update` is for work in the background to call, as an event does."""

    def __init__(
        self, session: Session, logbook: Logbook, browser: Browser, update: Callable[[], None]
    ) -> None:
        self.session, self.browser, self._update = session, browser, update
        self.effects = effects = Effects()
        self.guard = Guard()
        self.felt = felt = Felt(session)
        self.noticeboard = board = Noticeboard(effects)
        self.table = table = Table(session, board, effects)
        self.gestures = Gestures(table, felt, effects)
        self.daily = daily = Daily(browser.today)
        self.history = history = History(session, logbook, daily, browser, update)
        self.lobby = lobby = Lobby(
            session, logbook, daily, table, board, self.spawn, browser.bookmark
        )
        self.dialogs = Dialogs(session, lobby, daily, history)
        self.adviser = Adviser(table, board, browser, update, self._is_player_busy)

    def spawn(self, work: Work) -> None:
        async def then_update() -> None:
            await work
            self._update()

        self.browser.spawn(then_update())

    def _is_player_busy(self) -> bool:
        return self.session.sitting.is_paused or self.gestures.is_busy
