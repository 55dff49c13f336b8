"""Going from one game to another: by New, a link, the history, Back and Forward, or another tab."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from ..engine.errors import CanfieldError
from ..play.entries import LOST, PLAYING, Entry
from ..play.logbook import Logbook
from ..play.reading import read_record
from ..play.session import Session
from ..play.stored import dump, load
from . import words
from .browser import Work
from .daily import Daily
from .motion import Motion
from .noticeboard import Noticeboard
from .notices import LONGEST_TEXT, Action, Notice
from .table import Table

_FATES = {PLAYING: "Your last game is kept.", LOST: "You gave up your last game."}


class Lobby:
    def __init__(
        self,
        session: Session,
        logbook: Logbook,
        daily: Daily,
        table: Table,
        noticeboard: Noticeboard,
        spawn: Callable[[Work], object],
        bookmark: Callable[[dict[str, str]], None],
    ) -> None:
        self._session, self._logbook, self._daily = session, logbook, daily
        self._table, self._noticeboard, self._spawn = table, noticeboard, spawn
        self._bookmark = bookmark
        self.refused_link = "", ""
        self._marked: dict[str, str] = {}

    def new_deal(self, grade: str | None = None) -> None:
        self._change_game(lambda: self._session.new_deal(grade))

    def open_daily(self) -> None:
        if played := self._daily.todays_game(self._session.sitting.entry.game):
            self.resume(played.id)
        else:
            self._change_game(lambda: self._session.open_daily(self._daily.today()))

    def switch_to(self, game: str) -> None:
        self._change_game(lambda: self._session.switch_to(game), say_fate=False)

    def open_text(self, text: str) -> None:
        """Open a deal number, a deck, a record or a link. Raises CanfieldError for bad text."""
        rules = self._session.settings.rules_for(self._session.sitting.entry.game)
        record = read_record(text, rules)
        self._change_game(lambda: self._session.open(record))

    def open_link(self, fragment: str) -> None:
        try:
            self.open_text(fragment)
        except CanfieldError as error:
            self.refused_link = fragment, words.sentence(str(error))
            notice = Notice(self.refused_link[1], "Bad link")
            if len(notice.spoken()) > LONGEST_TEXT:
                notice = Notice("That link cannot be opened.", "", (Action("Why?", "show-fault"),))
            self._noticeboard.tell(notice)
        self._marked = {}  # Even if the game is the same, the link must go.

    def resume(self, entry_id: str, unplayed: Entry | None = None) -> None:
        """Take up a game from the shelf or the log. If neither has it, begin `unplayed`."""
        if entry := self._session.shelf.get(entry_id):
            self._take_up(entry)
        else:
            self._spawn(self._fetch(entry_id, unplayed))

    def go_back(self, bookmark: Mapping[str, str]) -> None:
        unplayed = None
        with suppress(CanfieldError):
            unplayed = Entry.from_fields(load(bookmark.get("unplayed", "")))
        if bookmark["game"] != self._session.sitting.entry.id:
            self.resume(bookmark["game"], unplayed)

    def catch_up(self) -> None:
        before = self._table.position
        if self._session.catch_up():
            self._table.show(Motion([before, self._table.position]), "This game has moved on.")

    def offer_table_to(self, arrivals: list[Entry]) -> None:
        """After an import, a deal that has not been touched makes way for the latest game."""
        self.catch_up()
        here = self._session.sitting.entry
        waiting = [each for each in arrivals if each.outcome == PLAYING and each.game == here.game]
        if waiting and not here.is_kept:
            self._take_up(max(waiting, key=lambda entry: (entry.shown, entry.when)))

    def deal_out(self) -> None:
        sitting = self._session.sitting
        record = sitting.game.record
        report = words.deal_report(sitting.entry.summary(), record)
        self._table.show(Motion.of_deal(record, sitting.game.position), report)

    def mark_place(self) -> None:
        """Tie this step of the tab's history to its game."""
        entry = self._session.sitting.entry
        # A deal that is left unplayed is stored nowhere else.
        mark = {"game": entry.id, "unplayed": "" if entry.is_kept else dump(entry.to_fields())}
        if mark != self._marked:
            self._marked = mark
            self._bookmark(mark)

    async def recall(self) -> None:
        """Catch up even if the game ended elsewhere so long ago that only the log has it."""
        shelf, entry = self._session.shelf, self._session.sitting.entry
        if entry.outcome == PLAYING and entry.is_kept and not shelf.get(entry.id):
            logged = await self._logbook.find(entry.id)
            if logged and not shelf.get(entry.id):
                shelf.put(
                    replace(logged, shown=max(each.shown for each in [entry, *shelf.entries()]))
                )
        self.catch_up()

    async def _fetch(self, entry_id: str, unplayed: Entry | None) -> None:
        sitting, asked_at = self._session.sitting, self._session.sitting.entry.play
        entry = await self._logbook.find(entry_id) or unplayed
        # If the log was slow and the player has played on, they no longer want it.
        if self._session.sitting is sitting and sitting.entry.play == asked_at:
            self._take_up(entry)

    def _take_up(self, entry: Entry | None) -> None:
        def take_up() -> None:
            if not entry or not self._session.take_up(entry):
                self._noticeboard.mention("That game has been erased, or cannot be read.")
                self._marked = {}

        self._change_game(take_up)

    def _change_game(self, change: Callable[[], None], say_fate: bool = True) -> None:
        leaving = self._session.sitting
        was_in_progress = leaving.entry.outcome == PLAYING and leaving.entry.is_kept
        change()
        if self._session.sitting is leaving:
            return
        self.deal_out()
        if say_fate and was_in_progress:
            if fate := _FATES.get(leaving.entry.outcome):
                back = Action("Back to it", f"resume {leaving.entry.id}")
                self._noticeboard.tell(Notice(fate, actions=(back,), brief=True))
            else:
                self._noticeboard.mention("Your last game had only to be finished, so it is won.")
