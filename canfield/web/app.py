"""The page: puts the parts together, runs commands, and draws after each."""

import json
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import js
from pyodide.ffi import create_proxy

from ..engine.records import Record
from ..play.catalogue import Catalogue
from ..play.entries import DAILY_PREFIX
from ..play.logbook import Logbook
from ..play.saves import Saves
from ..play.session import Session
from ..ui.adviser import Adviser
from ..ui.daily import Daily
from ..ui.keys import pile_beside
from ..ui.notices import Notice
from ..ui.picking import Grab
from ..ui.table import Table
from .board import Board, pile_named
from .dialogs import Dialogs, today
from .dom import Js, by_id, listen, open_dialog, plain, spawn
from .frame import Frame
from .listeners import Listeners
from .storage import IndexedDatabase, LocalStore
from .worker import Worker

_BRIEF_MS, _BRIEF_WITH_BUTTON_MS = 3500, 7000
# These act within their dialog. Any other command closes it first.
_IN_DIALOG = ("open-typed", "standard-rules", "export", "import", "reset")


def start() -> None:
    App().start()


def _address() -> str:
    return str(js.location.href).partition("#")[0]


class App:
    def __init__(self) -> None:
        self._store = LocalStore(js.canfield.storageName)
        saves = Saves(self._store)
        last_shown = getattr(js.history.state, "game", "")
        self._session = Session(saves, Catalogue(Path()), time.time, Random(), last_shown)
        self._logbook = Logbook(IndexedDatabase(js.canfield.storageName), saves)
        self._table = Table(self._session)
        self._daily = Daily()
        self._adviser = Adviser(self._table, Worker().ask, self.draw, spawn)
        self._board, self._frame = Board(), Frame()
        self._dialogs = Dialogs(self._table, self._logbook, self._daily, self._lay_out)
        self._commands = self._command_table()
        self._timed_message: Notice | None = None
        self._message_timer = 0
        self._pinned_game = ""
        self._is_waiting_for_paint = False
        self._on_message_timeout = create_proxy(self._message_timed_out)
        after_paint = create_proxy(self._after_paint)
        self._on_frame = create_proxy(lambda _: js.setTimeout(after_paint))

    def start(self) -> None:
        Listeners(self._table, self._board, self.run, self.draw)
        listen(js.window, "hashchange", self._follow_link)
        listen(js.window, "storage", self._storage_changed)
        listen(js.window, "pagehide", lambda _: self._session.pause(True))
        listen(js.window, "pageshow", self._visibility_changed)
        listen(js.window, "canfield:offline", self._announce_offline)
        listen(js.document, "visibilitychange", self._visibility_changed)
        listen(js.document, "close", lambda _: self.draw(), capture=True)
        js.ResizeObserver.new(create_proxy(lambda *_: self._lay_out())).observe(by_id("table"))
        js.setInterval(create_proxy(lambda: self._frame.draw_clock(self._table)), 250)

        early_clicks = json.loads(js.canfield.takeEarlyClicks(str(self._session.game)))
        self._follow_link()
        self._measure()
        self._table.show(deal=early_clicks is None)
        for click in early_clicks or ():
            self._replay(click)
        self.draw()
        self._reflect()
        js.canfield.ready()

    def run(self, command: str) -> None:
        name, _, argument = command.partition(" ")
        if name not in _IN_DIALOG:
            self._dialogs.close()
        self._commands[name](*filter(None, [argument]))
        self.draw()

    def _command_table(self) -> dict[str, Callable[..., object]]:
        table, dialogs, adviser = self._table, self._dialogs, self._adviser
        focused = self._board.focused_pile
        return {
            "pick": self._pick,
            "activate": self._activate,
            "send-home": lambda: table.send_home(focused()),
            "reach": lambda further: table.reach(focused(), int(further)),
            "focus": lambda step: self._board.piles[pile_beside(focused(), int(step))].focus(),
            "cancel": lambda: table.cancel() if table.held() else adviser.dismiss(),
            "read-out": table.read_out,
            "undo": table.undo,
            "redo": table.redo,
            "restart": table.restart,
            "go-to": lambda moves: table.go_to(int(moves)),
            "finish": table.finish,
            "new-deal": table.new_deal,
            "daily": lambda: table.open_daily(today()),
            "switch": table.switch_to,
            "resume": table.resume,
            "open": table.open_link,
            "hint": adviser.hint,
            "can-win": adviser.can_win,
            "show-win": adviser.show_win,
            "pause-win": adviser.pause,
            "step-win": adviser.step,
            "review": adviser.review,
            "dismiss": self._dismiss,
            "show": dialogs.show,
            "close": lambda: None,
            "open-typed": dialogs.open_typed,
            "standard-rules": dialogs.use_standard_rules,
            "export": lambda: spawn(dialogs.export()),
            "import": dialogs.choose_import,
            "reset": lambda: spawn(dialogs.reset()),
            "copy-deal": lambda: self._copy_link(
                Record(table.position.rules, table.session.game.deal)
            ),
            "copy-game": lambda: self._copy_link(table.session.game.record),
            "share-daily": self._share_daily,
        }

    def _pick(self, pile: str) -> None:
        self._table.choose(pile, at_once=False)
        if self._table.picker.selection:
            self._board.piles[pile].focus()

    def _activate(self) -> None:
        if pile := self._board.focused_pile():
            self._table.choose(pile, at_once=True)

    def _dismiss(self, notice: str) -> None:
        if notice == "warning":
            self._table.warning = None
        else:
            self._adviser.dismiss()

    def _copy_link(self, record: Record) -> None:
        spawn(self._dialogs.copy(_address() + record.fragment(), "Link"))

    def _share_daily(self) -> None:
        if line := self._daily.line_to_share(self._session.saved, today(), _address()):
            spawn(self._dialogs.copy(line, "Result"))

    def _replay(self, click: dict[str, Js]) -> None:
        """A click made on the picture of the table, before Python was up."""
        if "command" in click:
            self.run(click["command"])
        else:
            pile, card = pile_named(click.get("pile", "")), click.get("card", "")
            self._table.click(Grab.of_card(self._table.position, pile, card), click["timeStamp"])

    # Drawing

    def draw(self) -> None:
        table, session, body = self._table, self._session, js.document.body
        is_away = js.document.hidden or open_dialog()
        session.pause(bool(is_away or table.is_lost))
        table.gather_notices()
        self._board.draw(table)
        self._board.follow_pointer(table)
        self._draw_frame()
        body.setAttribute("data-record", str(session.game))
        body.setAttribute("data-status", table.status.value)
        if table.has_been_played:
            js.canfield.hasBeenPlayed = True
        if table.message is not self._timed_message:
            self._time_message()
        if session.saved.id != self._pinned_game:
            self._pin_game()
        if not self._is_waiting_for_paint:
            self._is_waiting_for_paint = True
            js.requestAnimationFrame(self._on_frame)

    def _draw_frame(self) -> None:
        saved = self._session.saved
        streak = self._daily.streak(saved.game, today()) if saved.daily and saved.won else 0
        self._frame.draw(self._table, self._table.ending(streak))

    def _measure(self) -> None:
        felt = by_id("table")
        self._table.resize(felt.clientWidth, felt.clientHeight)

    def _lay_out(self) -> None:
        self._measure()
        self.draw()

    def _after_paint(self) -> None:
        self._reflect()
        self._is_waiting_for_paint = False
        table = self._table
        self._frame.speak(table)
        if not table.held() and not (table.message and table.message.cues):
            js.canfield.takePicture(self._session.saved.id)

    def _reflect(self) -> None:
        if self._table.reflect():
            self.draw()
            if self._table.position.is_won:
                spawn(self._file_results())

    async def _file_results(self) -> None:
        await self._logbook.file_posted()
        self._daily.learn((await self._logbook.read(DAILY_PREFIX))[0])
        self.draw()

    def _time_message(self) -> None:
        message = self._timed_message = self._table.message
        js.clearTimeout(self._message_timer)
        if message and message.brief:
            delay = _BRIEF_WITH_BUTTON_MS if message.actions else _BRIEF_MS
            self._message_timer = js.setTimeout(self._on_message_timeout, delay)

    def _message_timed_out(self) -> None:
        self._table.message = None
        self.draw()

    # The address, and other tabs

    def _pin_game(self) -> None:
        """Tie this tab to its game, and drop any link, so that a reload goes on with the game."""
        self._pinned_game = self._session.saved.id
        js.history.replaceState(plain({"game": self._pinned_game}), "", _address())
        # Leaving a game may have logged another as lost.
        spawn(self._file_results())

    def _follow_link(self, event: Js = None) -> None:
        if link := js.location.hash:
            self._dialogs.close()
            self._table.open_link(link)
        self._pin_game()
        if event:
            self.draw()

    def _storage_changed(self, event: Js) -> None:
        key = str(event.key)
        if key.startswith(self._store.prefix) and not key.endswith(":picture"):
            self._catch_up()

    def _visibility_changed(self, _: Js) -> None:
        if js.document.hidden:
            self.draw()
        else:
            self._catch_up()

    def _catch_up(self) -> None:
        settings = self._session.settings
        self._table.catch_up()
        if self._session.settings != settings:
            self._measure()
        self.draw()

    def _announce_offline(self, _: Js) -> None:
        self._table.news = Notice("Ready for offline play.", brief=True)
        self.draw()
