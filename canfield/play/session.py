"""The game on the table, and the games waiting beside it."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from ..engine.errors import CanfieldError
from ..engine.moves import Move
from ..engine.records import Record
from ..engine.rules import GAMES
from .catalogue import ANY, Catalogue
from .clock import Clock
from .entries import DAILY_PREFIX, UNDO, SavedGame
from .game import Game
from .saves import Saves

# Closed tabs and imports can leave several games unfinished. So many of each game are kept.
_MOST_UNFINISHED = 5


class Session:
    """One tab's play. Every change is saved before the method that makes it returns.

    A game left for another deal waits as the way back. It is logged as lost when the game that
    replaced it is won, or is played and left in its turn. A daily deal is only a detour, and
    closes no way back.
    """

    game: Game
    saved: SavedGame
    clock: Clock

    def __init__(
        self,
        saves: Saves,
        catalogue: Catalogue,
        now: Callable[[], float],
        random: Random,
        last_shown: str = "",
    ) -> None:
        """`now` gives seconds since 1970. `last_shown` is the game this tab had before a reload."""
        self.saves = saves
        self.settings = saves.settings()
        self._catalogue = catalogue
        self._now = now
        self._random = random
        self._paused = False
        self._shown_id = last_shown
        self.is_first_visit = not saves.games()
        if not any(map(self._restore, self._by_claim())):
            self._deal_graded("canfield")

    @property
    def is_paused(self) -> bool:
        return self._paused

    def pause(self, paused: bool) -> None:
        was_running = self.clock.is_running
        self._paused = paused
        self._run_clock()
        if was_running and paused:
            self._save()

    def change_settings(self, **changes: Any) -> None:
        # Read afresh, so as to keep what another tab has changed.
        self.settings = replace(self.saves.settings(), **changes)
        self.saves.save_settings(self.settings)

    # Play

    def play(self, *moves: Move) -> None:
        try:
            for move in moves:
                self.game.play(move)
                self.saved.begun = True
        finally:
            self._moved()

    def undo(self) -> Move | None:
        if move := self.game.undo():
            self.note_aid(UNDO)
            self._moved()
        return move

    def redo(self) -> Move | None:
        if move := self.game.redo():
            self._moved()
        return move

    def go_to(self, moves_played: int) -> None:
        if moves_played < self.game.moves_played:
            self.note_aid(UNDO)
        self.game.go_to(moves_played)
        self._moved()

    def note_aid(self, aid: str) -> None:
        if aid not in self.saved.aids:
            self.saved.aids += (aid,)
            self._save()

    # Other games

    def new_deal(self, grade: str | None = None) -> None:
        if grade and not self.settings.rules_for(self.saved.game).house_rules():
            self.change_settings(grade=grade)
        self._save()
        self._deal_graded(self.saved.game)

    def open(self, record: Record) -> None:
        """Put a record on the table. If it has an illegal move, this raises and changes nothing."""
        # A bare deal should count, which the same deal on the table may no longer do.
        needs_fresh_start = not record.moves and (self.saved.won or not self.saved.counts)
        if str(record) != str(self.game) or needs_fresh_start:
            game = Game(record)
            self._save()
            self._begin(game)

    def open_daily(self, day: date) -> None:
        game, daily = self.saved.game, day.isoformat()
        for saved in self.saves.games():
            if (saved.game, saved.daily) == (game, daily):
                self.resume(saved.id)
                return
        self._save()
        self._begin(Game(Record(GAMES[game], self._catalogue.daily_deal(game, day))), daily=daily)

    def switch_to(self, game: str) -> None:
        """Go to the other game as it was, or to a new deal of it."""
        if game != self.saved.game:
            self._save()
            if not any(map(self._restore, self._by_claim(game))):
                self._deal_graded(game)

    def waiting_games(self) -> list[SavedGame]:
        """The unfinished games of this kind that can be gone back to, the latest first."""
        return [saved for saved in self._others() if saved.is_unfinished]

    def resume(self, game_id: str) -> None:
        if game_id != self.saved.id and (saved := self.saves.game(game_id)):
            self._save()
            leaving = self.saved
            if self._restore(saved) and leaving.game == saved.game:
                self._leave(leaving)

    def catch_up(self) -> bool:
        """Take in what another tab has saved. True if it has played on in this very game."""
        self.settings = self.saves.settings()
        stored = self.saves.game(self.saved.id)
        if stored and (stored.record, stored.played) != (self.saved.record, self.saved.played):
            return self._restore(stored, touch=stored.left)
        if stored:
            self.saved.aids, self.saved.won = stored.aids, stored.won
            self.clock = Clock(self._now, max(self.clock.seconds, stored.milliseconds / 1000))
            self._run_clock()
        if (stored is None or stored.left) and self.saved.is_unfinished:
            # The other tab is done with this game, but here it is still on the table.
            self.saves.save_game(self.saved)
        return False

    def _deal_graded(self, game: str) -> None:
        settings = self.saves.settings()
        rules = settings.rules_for(game)
        grade = ANY if rules.house_rules() else settings.grade
        shelf = f"{game} {grade}"
        deal = self._catalogue.deal_after(settings.last_dealt.get(shelf), game, grade, self._random)
        if grade != ANY:
            self.change_settings(last_dealt=settings.last_dealt | {shelf: deal})
        self._begin(Game(Record(rules, deal)), grade=grade)

    def _begin(self, game: Game, grade: str = "", daily: str = "") -> None:
        game_id = f"{DAILY_PREFIX if daily else ''}{self._random.getrandbits(64):016x}"
        saved = SavedGame(game_id, str(game), grade=grade, daily=daily)
        saved.counts, saved.won = not game.moves_played, game.position.is_won
        leaving = next(iter(self._by_claim(saved.game)), None)
        self._take_up(saved, game)
        if leaving:
            self._leave(leaving)

    def _by_claim(self, game: str = "") -> list[SavedGame]:
        """Saved games by their claim to the table: this tab's, then the latest not left."""
        games = [saved for saved in self.saves.games() if game in ("", saved.game)]
        return sorted(games, key=lambda saved: (saved.id != self._shown_id, saved.left))

    def _restore(self, saved: SavedGame, touch: bool = True) -> bool:
        try:
            game = Game(Record.parse(saved.record))
            game.go_to(saved.played)
        except (CanfieldError, IndexError) as error:
            self.saves.set_game_aside(saved.id, error)
            return False
        self._take_up(saved, game, touch)
        return True

    def _take_up(self, saved: SavedGame, game: Game, touch: bool = True) -> None:
        self.saved, self.game, self._shown_id = saved, game, saved.id
        self.clock = Clock(self._now, saved.milliseconds / 1000)
        self._run_clock()
        if touch:
            # It must sort first even if the device's time has been set back.
            saved.when = max((other.when + 1 for other in self.saves.games()), default=0)
            saved.left = False
            self._save()

    def _leave(self, leaving: SavedGame) -> None:
        if leaving.is_unfinished:
            self._close_way_back(after=leaving)
            self.saves.save_game(replace(leaving, left=True))
        else:
            self.saves.remove_game(leaving.id)
        others = self._others()
        spare = [saved for saved in others if saved.is_unfinished][_MOST_UNFINISHED:]
        for saved in spare + [saved for saved in others if not saved.is_unfinished]:
            self._retire(saved)

    def _close_way_back(self, after: SavedGame) -> None:
        for saved in self._others():
            if saved.left and saved.id != after.id and not after.daily:
                self._retire(saved)

    def _retire(self, saved: SavedGame) -> None:
        if saved.begun and saved.counts and not saved.won:
            self.saves.post_result(saved.result())
        self.saves.remove_game(saved.id)

    def _others(self) -> list[SavedGame]:
        game, game_id = self.saved.game, self.saved.id
        return [saved for saved in self.saves.games() if saved.game == game and saved.id != game_id]

    def _moved(self) -> None:
        self._run_clock()
        if self.game.position.is_won and not self.saved.won:
            self.saved.won = True
            self._update_saved()
            if self.saved.counts:
                self.saves.post_result(self.saved.result())
                self._close_way_back(after=self.saved)
        self._save()

    def _run_clock(self) -> None:
        self.clock.run(self.saved.begun and not self._paused and not self.game.position.is_won)

    def _update_saved(self) -> None:
        saved = self.saved
        saved.record, saved.played = self.game.record_with_undone(), self.game.moves_played
        saved.finished = self.game.position.is_won
        saved.milliseconds = round(self.clock.seconds * 1000)
        saved.when = max(saved.when, round(self._now() * 1000))

    def _save(self) -> None:
        self._update_saved()
        self.saves.save_game(self.saved)
