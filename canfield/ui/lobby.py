"""Going from one game to another: by New, a link, the history, Back and Forward, or another tab."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date

from ..engine.errors import CanfieldError
from ..engine.records import Record
from ..play.entries import LOST, PLAYING, SOLVER, WON, Entry
from ..play.logbook import Logbook
from ..play.session import Session
from ..play.sitting import Sitting
from ..play.stored import dump, load
from . import words
from .browser import Work
from .history import History
from .motion import Motion
from .noticeboard import Noticeboard
from .notices import GONE, Action, Notice
from .table import Table

Sequel = Callable[[], None]


class Lobby:
    def __init__(
        self,
        session: Session,
        logbook: Logbook,
        history: History,
        table: Table,
        noticeboard: Noticeboard,
        spawn: Callable[[Work], object],
        bookmark: Callable[[dict[str, str]], None],
    ) -> None:
        self._session, self._logbook, self._history = session, logbook, history
        self._table, self._noticeboard, self._spawn = table, noticeboard, spawn
        self._bookmark = bookmark
        self._marked: dict[str, str] = {}
        self._put_off: tuple[Sitting, date, Sequel] | None = None

    def new_deal(self, winnable: Record | None = None) -> None:
        self._change_game(lambda: self._session.new_deal(winnable))

    def begin(self, record: Record) -> None:
        self._change_game(lambda: self._session.begin(record))

    def open_daily(self, game: str, day: date, then: Sequel) -> None:
        unplayed = self._session.unplayed_daily(game, day)
        if played := self._history.scorebook.daily(game, day):
            self.resume(played.id, unplayed, then)
        elif self._history.has_been_read:
            self._take_up(unplayed, then)
        else:
            # A link shows the deal at once. The log may yet say that it has been played.
            self._take_up(unplayed)
            self._put_off = self._session.sitting, day, then

    def start_over(self, entry_id: str) -> None:
        self.resume(entry_id, then=self._table.restart)

    def switch_to(self, game: str) -> None:
        self._change_game(lambda: self._session.switch_to(game), say_fate=False)

    def open(self, record: Record) -> None:
        """Raises CanfieldError if a move is illegal."""
        if self._table.study:
            record.replay()  # A bad link must not close it.
        self._change_game(lambda: self._session.open(record))

    def play_on(self, entry: Entry, record: Record) -> None:
        """Take up a game at a point that the solver has had a part in choosing."""
        self._take_up(entry, lambda: self._play_to(record))

    def resume(
        self, entry_id: str, unplayed: Entry | None = None, then: Sequel | None = None
    ) -> None:
        """Take up a game from the shelf or the log. If neither has it, begin `unplayed`."""
        if entry := self._session.shelf.get(entry_id):
            self._take_up(entry, then)
        else:
            self._spawn(self._fetch(entry_id, unplayed, then))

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
        """Catch up with what only the log knows of the game on the table."""
        shelf, entry = self._session.shelf, self._session.sitting.entry
        # It may have ended in another tab, so long ago that it has left the shelf.
        is_gone = entry.outcome == PLAYING and entry.is_kept and not shelf.get(entry.id)
        if is_gone and (logged := await self._logbook.find_in_log(entry.id)):
            self._session.restore(logged)
        self.catch_up()
        put_off, self._put_off = self._put_off, None
        if put_off:
            await self._recall_daily(*put_off)

    async def _recall_daily(self, sitting: Sitting, day: date, then: Sequel) -> None:
        played = self._history.scorebook.daily(sitting.entry.game, day)
        logged = played and await self._logbook.find_in_log(played.id)
        if self._session.sitting is not sitting:
            return
        if logged and not sitting.entry.is_kept:
            self._session.swap_for(logged)
            self.deal_out()
        then()

    async def _fetch(self, entry_id: str, unplayed: Entry | None, then: Sequel | None) -> None:
        sitting, asked_at = self._session.sitting, self._session.sitting.entry.play
        entry = await self._logbook.find(entry_id) or unplayed
        # If the log was slow and the player has played on, they no longer want it.
        if self._session.sitting is sitting and sitting.entry.play == asked_at:
            self._take_up(entry, then)

    def _take_up(self, entry: Entry | None, then: Sequel | None = None) -> None:
        self._change_game(lambda: entry and self._session.take_up(entry))
        if not entry or self._session.sitting.entry.game_id != entry.game_id:
            self._noticeboard.tell(GONE)
            self.forget_place()
        elif then:
            then()

    def _play_to(self, record: Record) -> None:
        sitting = self._session.sitting
        sitting.note_aid(SOLVER)
        own = sitting.game.moves_between(0, len(record.moves))
        shared = next((n for n, move in enumerate(own) if move != record.moves[n]), len(own))
        self._table.go_to(shared, "Your move.")
        if rest := record.moves[shared:]:
            self._table.play(*rest)

    def _change_game(self, change: Callable[[], object], say_fate: bool = True) -> None:
        self._table.close_studies()
        leaving = self._session.sitting
        was_in_progress = leaving.entry.outcome == PLAYING and leaving.entry.is_kept
        change()
        if self._session.sitting is leaving:
            return
        self.deal_out()
        if was_in_progress and (say_fate or leaving.entry.outcome == WON):
            self._noticeboard.tell(_fate_of(leaving.entry))


def _fate_of(left: Entry) -> Notice:
    if left.outcome == WON:
        text = "Your last game had only to be finished, so it is won: all 52 cards home."
        return Notice(text, brief=True)
    text = "Your last game is kept."
    if left.outcome == LOST:
        text = f"You gave up your last game, with {words.counted(left.home, 'card')} home."
    return Notice(text, actions=(Action("Back to it", f"resume {left.id}"),), brief=True)
