"""One spell of play at a game: from when it comes to the table until it is left."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from ..engine.records import Record
from .clock import Clock
from .entries import LOST, PLAYING, UNDO, WON, Entry
from .game import Game
from .lines import taken_in
from .run import Run
from .shelf import Shelf
from .standing import Standing


class Sitting(Run):
    """Keeps a game, its clock and its entry in step. Each change is saved before it returns.

    A win is final. The player may go back through it, but other moves begin a line of their own,
    which does not count.
    """

    def __init__(
        self,
        entry: Entry,
        shelf: Shelf,
        now: Callable[[], float],
        today: Callable[[], date],
        random: Random,
    ) -> None:
        """Raises CanfieldError if the entry's moves are illegal."""
        super().__init__(_game_of(entry), entry.joined)
        self.entry = entry
        self._last_stored: Entry | None = None
        self.clock = Clock(now, entry.milliseconds / 1000)
        self._shelf, self._now, self._today = shelf, now, today
        self._name = f"{random.getrandbits(32):08x}"
        self.is_paused, self._is_on_table = True, False

    def begin(self, shown: int) -> None:
        """Come to the table."""
        self._is_on_table = True
        self._store(replace(self.entry, shown=shown, home=self.game.position.cards_home))
        if self.entry.outcome == PLAYING != self.standing.outcome:
            self._edit(self.standing.outcome)

    def note_aid(self, aid: str) -> None:
        if (entry := self._with_aid(aid)) != self.entry:
            self._amend(entry)

    def label(self, **labels: Any) -> None:
        """Set fields that are no part of the play, such as `challenge`."""
        self._shelf.put(replace(self._shelf.get(self.entry.id) or self.entry, **labels))
        self.catch_up()

    def pause(self, paused: bool) -> None:
        was_running, self.is_paused = self.clock.is_running, paused
        self._run_clock()
        if was_running and paused:
            self._amend(replace(self.entry, milliseconds=self._milliseconds()))

    def leave(self, give_up: bool) -> None:
        """A game that could be finished is won. Any other waits, unless it is given up."""
        self.pause(True)
        if self.entry.outcome != PLAYING or not self._shelf.get(self.entry.id):
            return
        if self.entry.begun and self.standing.finishing_moves:
            self.play(*self.standing.finishing_moves)
        elif give_up:
            self._edit(LOST)

    def catch_up(self) -> bool:
        """Take in what has been saved from elsewhere. True if the game has moved."""
        stored = self._shelf.get(self.entry.id)
        if stored is None:
            return False
        line = stored.record, stored.undone
        shown = self.game.record_with_undone(), self.game.moves_undone
        # A won game may be on show at any of its moves.
        has_moved = line != shown and (stored.outcome != WON or stored.play != self.entry.play)
        if has_moved:
            self.game, self._joined = _game_of(stored), set(stored.joined)
            self.standing = Standing(self.game)
        self.entry = stored
        self.clock.seconds = max(self.clock.seconds, stored.milliseconds / 1000)
        self._run_clock()
        return has_moved

    def _with_aid(self, aid: str) -> Entry:
        entry = self.entry
        is_settled = entry.outcome == WON or aid in entry.aids
        return entry if is_settled else replace(entry, aids=(*entry.aids, aid))

    def _moved(self, played_before: int, is_move: bool) -> None:
        super()._moved(played_before, is_move)
        if self.game.moves_played < played_before:
            self.entry = self._with_aid(UNDO)
        entry = self.entry
        if entry.outcome == WON:
            if f"{entry.record} ".startswith(f"{self.game.record_with_undone()} "):
                return
            line_id = f"{entry.game_id}.{self._name}{entry.edits.get(self._name, '')}"
            self.entry = replace(entry, id=line_id, outcome=PLAYING, opened_at=str(self.game))
            self.entry = self._with_aid(UNDO)
        if is_move and not entry.begun:
            self.entry = replace(self.entry, begun=True)
        self._edit(self.standing.outcome)

    def _edit(self, outcome: str) -> None:
        """Save a change of play."""
        entry, now = self.entry, round(self._now() * 1000)
        stays_lost = entry.outcome == outcome == LOST
        edited = replace(
            entry,
            record=self.game.record_with_undone(),
            undone=self.game.moves_undone,
            joined=tuple(sorted(self._joined)),
            outcome=outcome,
            # Settled here and now, so that no later change of time zone can alter it.
            late=outcome == WON and bool(entry.daily) and entry.daily < str(self._today()),
            home=self.game.position.cards_home,
            milliseconds=self._milliseconds(),
            # Never earlier than before, even if the device's time has been set back.
            when=entry.when if stays_lost else max(now, entry.when),
            shown=max(now, entry.shown) if self._is_on_table else entry.shown,
            edits=entry.edits | {self._name: entry.edits.get(self._name, 0) + 1},
        )
        if stays_lost:
            self._amend(edited)
        else:
            self._store(edited)
        self._run_clock()

    def _amend(self, entry: Entry) -> None:
        """Save a change that must not bring back a game which has been erased."""
        if self._shelf.get(entry.id) or not self.entry.is_kept:
            self._store(entry)
        else:
            self.entry = entry

    def _store(self, entry: Entry) -> None:
        line = entry
        if (stored := self._shelf.get(entry.id)) and stored is not self._last_stored:
            # Another tab has saved it since this one did.
            line = taken_in([stored], entry)
            if line.id != entry.id:
                line = taken_in(self._shelf.entries(entry.game_id), entry)
        self._shelf.put(line)
        self._last_stored = line if line.play == entry.play else None
        self.entry = line if line.play == entry.play else replace(entry, id=line.id)

    def _milliseconds(self) -> int:
        self.clock.tick()
        return round(self.clock.seconds * 1000)

    def _run_clock(self) -> None:
        self.clock.run(self.entry.begun and self.entry.outcome == PLAYING and not self.is_paused)


def _game_of(entry: Entry) -> Game:
    game = Game(Record.parse(entry.record))
    game.go_to(game.moves_played - entry.undone)
    return game
