"""Moves and their history, with how each looks and sounds."""

from collections.abc import Callable

from ..engine.errors import IllegalMoveError
from ..engine.moves import FOUNDATIONS, Move
from ..engine.position import Position
from ..play.session import Session
from ..play.sitting import Sitting
from . import sounds, words
from .effects import Effects
from .motion import Motion
from .noticeboard import Noticeboard
from .notices import Action, Notice


class Table:
    def __init__(self, session: Session, noticeboard: Noticeboard, effects: Effects) -> None:
        self.has_been_played = False
        self._session, self._noticeboard, self._effects = session, noticeboard, effects
        self._watchers: list[Callable[[], None]] = []

    @property
    def sitting(self) -> Sitting:
        return self._session.sitting

    @property
    def position(self) -> Position:
        return self.sitting.game.position

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call this whenever the cards change."""
        self._watchers.append(watcher)

    def play(self, move: Move, by_player: bool = True) -> None:
        before = self.position
        try:
            self.sitting.play(move)
        except IllegalMoveError as error:
            self.refuse(error.reason)
            return
        # A card that the player takes back must not go straight home again.
        is_automatic = self._session.settings.auto_home and move.source not in FOUNDATIONS
        moves = [move]
        # Sending the safe cards can bring a finish within reach.
        while by_player and is_automatic and (sent := self._moves_home()):
            self.sitting.play(*sent, join=True)
            moves += sent
        self._went_on(before, moves)

    def send_safe(self) -> None:
        self._send(self._moves_home(), "no card is sure to be safe yet")

    def finish(self) -> None:
        self._send(self.sitting.standing.finishing_moves, "not every card can go home yet")

    def refuse(self, reason: str) -> None:
        if self._session.settings.four_colour:
            reason = words.with_suits_for_colours(reason)
        self._noticeboard.mention(words.sentence(reason))
        self._effects.sound(sounds.REFUSAL)

    def undo(self) -> None:
        if played := self.sitting.game.moves_played:
            self.sitting.go_to(self.sitting.stop_before())
            moves = self.sitting.game.moves_between(self.sitting.game.moves_played, played)
            self._effects.sound(sounds.FLICK)
            motion = Motion.of_moves(self.position, *moves).reversed()
            self._moved(motion, words.undo_report(self.position, moves[0], len(moves) - 1))
        else:
            self._effects.say("There is nothing to undo.")

    def redo(self) -> None:
        game, before = self.sitting.game, self.position
        if game.moves_undone:
            moves = game.moves_between(game.moves_played, self.sitting.stop_after())
            self.sitting.go_to(game.moves_played + len(moves))
            self._went_on(before, moves)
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
        for watcher in self._watchers:
            watcher()

    def _moves_home(self) -> list[Move]:
        standing = self.sitting.standing
        return standing.finishing_moves or standing.safe_moves

    def _send(self, moves: list[Move], why_not: str) -> None:
        if moves:
            before = self.position
            self.sitting.play(*moves)
            self._went_on(before, moves)
        else:
            self.refuse(why_not)

    def _went_on(self, before: Position, moves: list[Move]) -> None:
        is_won = self.position.is_won
        self._moved(Motion.of_moves(before, *moves), words.moves_report(before, moves, is_won))
        self._effects.sound(sounds.FANFARE if is_won else sounds.of_move(moves[-1]))
        if is_won:
            self._effects.celebrate()

    def _moved(self, motion: Motion, report: str) -> None:
        self.has_been_played = True
        self.show(motion, report)
