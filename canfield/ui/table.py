"""Moves and their history, with how each looks and sounds."""

from collections.abc import Callable

from ..engine.errors import IllegalMoveError
from ..engine.moves import Move
from ..engine.position import Position
from ..play.session import Session
from ..play.sitting import Sitting
from . import notices, words
from .effects import Effects
from .motion import Motion
from .noticeboard import Noticeboard
from .notices import Action, Notice


class Table:
    def __init__(self, session: Session, noticeboard: Noticeboard, effects: Effects) -> None:
        self.has_been_played = False
        self._session, self._noticeboard, self._effects = session, noticeboard, effects
        self._watchers: list[Callable[[], None]] = []
        self._ending_told: tuple[str, str] | None = None

    @property
    def sitting(self) -> Sitting:
        return self._session.sitting

    @property
    def position(self) -> Position:
        return self.sitting.game.position

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call this whenever the cards change."""
        self._watchers.append(watcher)

    def play(self, move: Move) -> None:
        before = self.position
        try:
            self.sitting.play(move)
        except IllegalMoveError as error:
            self._noticeboard.mention(words.sentence(error.reason))
        else:
            self._moved(Motion.of_moves(before, move), words.move_report(before, move))

    def finish(self) -> None:
        if moves := self.sitting.standing.finishing_moves:
            motion = Motion.of_moves(self.position, *moves)
            self.sitting.play(*moves)
            self._moved(motion, "Every card goes home.")
        else:
            self._noticeboard.mention("Not every card can go straight home yet.")

    def undo(self) -> None:
        game = self.sitting.game
        if played := game.moves_played:
            move = game.move_at(played - 1)
            self.sitting.go_to(played - 1)
            motion = Motion.of_moves(self.position, move).reversed()
            self._moved(motion, words.undo_report(self.position, move))
        else:
            self._effects.say("There is nothing to undo.")

    def redo(self) -> None:
        game, before = self.sitting.game, self.position
        if game.moves_undone:
            move = game.move_at(game.moves_played)
            self.sitting.go_to(game.moves_played + 1)
            self._moved(Motion.of_moves(before, move), words.move_report(before, move))
        else:
            self._effects.say("There is nothing to redo.")

    def go_to(self, moves_played: int, report: str = "") -> None:
        before = self.position
        self.sitting.go_to(moves_played)
        self._moved(Motion([before, self.position]), report or f"At move {moves_played}.")

    def restart(self) -> None:
        if played := self.sitting.game.moves_played:
            self.go_to(0, "Restarted.")
            back = Action(f"Back to move {played}", f"go-to {played}")
            self._noticeboard.tell(Notice("Restarted.", actions=(back,), brief=True), aloud=False)

    def read_out(self) -> None:
        self._effects.say(words.table_summary(self.position))

    def show(self, motion: Motion, report: str) -> None:
        """Show that the cards have changed, by a move or by another game coming."""
        self._noticeboard.clear_message()
        self._effects.glide(motion)
        self._effects.say(report)
        ending = notices.ending(self.sitting)
        told = ending and (self.sitting.entry.id, ending.kind)
        if ending and told != self._ending_told:
            self._effects.say(ending.spoken())
        self._ending_told = told
        for watcher in self._watchers:
            watcher()

    def _moved(self, motion: Motion, report: str) -> None:
        self.has_been_played = True
        self.show(motion, report)
