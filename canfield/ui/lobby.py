"""Going from one game to another: by New, a link, the history, Back and Forward, or another tab."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace

from ..engine.errors import CanfieldError
from ..engine.records import Record
from ..play.entries import LOST, PLAYING, SOLVER, Entry
from ..play.logbook import Logbook
from ..play.session import Session
from ..play.stored import dump, load
from . import words
from .browser import Work
from .daily import Daily
from .motion import Motion
from .noticeboard import Noticeboard
from .notices import Action, Notice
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

    def open(self, record: Record) -> None:
        """Raises CanfieldError if a move is illegal."""
        if self._table.study:
            record.replay()  # A bad link must not close it.
        self._change_game(lambda: self._session.open(record))

    def play_on(self, entry: Entry, record: Record) -> None:
        """Take up a game at a point that the solver has had a part in choosing."""
        self._take_up(entry)
        sitting = self._session.sitting
        if sitting.entry.game_id != entry.game_id:
            return
        sitting.note_aid(SOLVER)
        own = sitting.game.moves_between(0, len(record.moves))
        shared = next((n for n, move in enumerate(own) if move != record.moves[n]), len(own))
        self._table.go_to(shared, "Your move.")
        if rest := record.moves[shared:]:
            self._table.play(*rest)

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
        if self._session.catch_up() and not self._table.study:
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
        for study in self._table.studies[:1]:
            mark["study"] = study.reopener
        if mark != self._marked:
            self._marked = mark
            self._bookmark(mark)

    def forget_place(self) -> None:
        self._marked = {}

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
                self.forget_place()

        self._change_game(take_up)

    def _change_game(self, change: Callable[[], None], say_fate: bool = True) -> None:
        self._table.close_studies()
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
