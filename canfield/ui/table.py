"""The table: takes a player's gestures and commands, and keeps what the page should show next."""

import re
from collections.abc import Callable
from datetime import date

from ..engine.errors import CanfieldError, IllegalMoveError
from ..engine.moves import Move
from ..engine.position import Position, Status
from ..engine.records import MAX_MOVES, Record
from ..play.finish import finishing_moves
from ..play.session import Session
from . import notices, words
from .dragging import Press
from .layout import fit
from .motion import Motion
from .notices import Action, Notice
from .picking import Grab, Outcome, Picker, Refusal, destinations
from .places import under_point


class Table:
    """`motion`, `shaken` and `speech` each happen once: whoever draws the table clears them.

    A `message` lasts until the game changes, and a `warning` until it is dismissed. `news` waits
    until there is no message, and then becomes one.
    """

    def __init__(self, session: Session) -> None:
        self.session = session
        self.layout = fit(1, 1)
        self.card_pixels = 1.0
        self.picker = Picker()
        self.press: Press | None = None
        self.message: Notice | None = None
        self.warning: Notice | None = None
        self.news: Notice | None = None
        self.is_lost = False
        self.status = Status.PLAYING
        self.motion: Motion | None = None
        self.shaken: Grab | None = None
        self.speech: list[str] = []
        self.has_been_played = False
        self.on_change: Callable[[], None] = lambda: None
        self._ending_told = ""
        self._has_reflected = False

    @property
    def position(self) -> Position:
        return self.session.game.position

    def resize(self, width: float, height: float) -> None:
        self.layout = fit(width, height, self.session.settings.left_handed)
        self.card_pixels = max(width, 1) / self.layout.width
        self.abandon_press()

    def show(self, deal: bool) -> None:
        """Begin. A table that the player can already see is not dealt out again."""
        self.motion = Motion.of_deal(self.session.game.record, self.position) if deal else None
        if self.session.is_first_visit and not self.message and not self.session.game.moves_played:
            self.tell(notices.WELCOME)

    def tell(self, message: Notice | None) -> None:
        self.message = message
        if message:
            self.speech.append(message.spoken())

    def gather_notices(self) -> None:
        if warnings := self.session.saves.take_warnings():
            self.warning = Notice(" ".join(warnings))
            self.speech.append(self.warning.text)
        if self.news and not self.message:
            self.tell(self.news)
            self.news = None

    def ending(self, daily_streak: int = 0) -> Notice | None:
        if self.position.is_won:
            return notices.won(self.session, daily_streak)
        if self.is_lost:
            return notices.LOST
        return notices.CAN_FINISH if self._finishing_moves() else None

    def reflect(self) -> bool:
        """The slower thinking, for after a move is painted. False if there was none to do."""
        if self._has_reflected:
            return False
        self._has_reflected = True
        self.status = self.position.status()
        self.is_lost = self.session.game.is_lost()
        ending = self.ending()
        if ending and ending.kind != self._ending_told:
            self.speech.append(ending.spoken())
        self._ending_told = ending.kind if ending else ""
        return True

    # The pointer, in card widths from the table's corner

    def press_at(self, x: float, y: float, whole_pile: bool = False) -> None:
        grab = under_point(self.position, self.layout, x, y)
        self.press = Press(Grab(grab.pile) if grab and whole_pile else grab, (x, y))

    def drag_to(self, x: float, y: float) -> bool:
        """True if this lifts the cards, so that the table needs drawing."""
        if not (press := self.press):
            return False
        was_lifted = press.lifted(self.position)
        press.move_to(x, y)
        return bool(press.lifted(self.position)) and not was_lifted

    def release(self, milliseconds: float) -> None:
        if not (press := self.press):
            return
        position = self.position
        self.abandon_press()
        lifted = self.motion.lifted if self.motion else {}
        if press.is_click(position):
            self.click(press.grab, milliseconds)
        else:
            self.picker.cancel()
            self._act(press.drop(position, self.layout))
            self.shaken = None
        if self.motion:
            self.motion.lifted = lifted

    def abandon_press(self) -> None:
        """Let any lifted cards glide back."""
        if self.press and (cards := self.press.lifted(self.position)):
            lifted = dict.fromkeys(cards, self.press.shift)
            self.motion = Motion([self.position] * 2, lifted=lifted)
        self.press = None

    def held(self) -> Grab | None:
        """The cards being dragged, or else the selection."""
        if self.press and self.press.lifted(self.position):
            return self.press.grab
        return self.picker.selection

    # Clicks and keys

    def click(self, grab: Grab | None, milliseconds: float) -> None:
        self._pick(lambda: self.picker.click(self.position, grab, milliseconds))

    def choose(self, pile: str, at_once: bool) -> None:
        self._pick(lambda: self.picker.choose(self.position, Grab(pile), at_once))

    def send_home(self, pile: str) -> None:
        self._pick(lambda: self.picker.send_home(self.position, pile))

    def reach(self, pile: str, further: int) -> None:
        self._pick(lambda: self.picker.reach(self.position, pile, further))

    def cancel(self) -> None:
        self.abandon_press()
        self._pick(self.picker.cancel)

    def read_out(self) -> None:
        self.speech.append(words.table_summary(self.position))

    def _pick(self, gesture: Callable[[], Outcome]) -> None:
        before = self.picker.selection
        outcome = gesture()
        self._act(outcome)
        if outcome is None and (held := self.picker.selection) != before:
            if held is None:
                self.speech.append("Selection cancelled.")
                return
            targets = list(destinations(self.position, held))
            self.speech.append(
                words.selection_report(self.position, held.pile, held.count, targets)
            )

    def _act(self, outcome: Outcome) -> None:
        if isinstance(outcome, Move):
            self.play(outcome)
        elif isinstance(outcome, Refusal):
            self.shaken = outcome.grab
            self.tell(Notice(words.sentence(outcome.reason), brief=True))

    # Moves and history

    def play(self, move: Move) -> None:
        before = self.position
        try:
            self.session.play(move)
        except IllegalMoveError as error:
            self.tell(Notice(words.sentence(error.reason), brief=True))
        else:
            self._moved(Motion.of_moves(before, move), words.move_report(before, move))

    def finish(self) -> None:
        if moves := self._finishing_moves():
            motion = Motion.of_moves(self.position, *moves)
            self.session.play(*moves)
            self._moved(motion, "Every card goes home.")
        else:
            self.tell(Notice("Not every card can go straight home yet.", brief=True))

    def undo(self) -> None:
        self.picker.cancel()
        if move := self.session.undo():
            motion = Motion.of_moves(self.position, move).reversed()
            self._moved(motion, words.undo_report(self.position, move), forward=False)
        else:
            self.speech.append("There is nothing to undo.")

    def redo(self) -> None:
        self.picker.cancel()
        before = self.position
        if move := self.session.redo():
            self._moved(Motion.of_moves(before, move), words.move_report(before, move))
        else:
            self.speech.append("There is nothing to redo.")

    def go_to(self, moves_played: int) -> None:
        self.picker.cancel()
        before = self.position
        self.session.go_to(moves_played)
        self._moved(Motion([before, self.position]), f"At move {moves_played}.", forward=False)

    def restart(self) -> None:
        if played := self.session.game.moves_played:
            self.go_to(0)
            back = Action(f"Back to move {played}", f"go-to {played}")
            self.speech.clear()
            self.tell(Notice("Restarted.", actions=(back,), brief=True))

    def _finishing_moves(self) -> list[Move]:
        moves = finishing_moves(self.position)
        return moves if self.session.game.moves_played + len(moves) <= MAX_MOVES else []

    def _moved(self, motion: Motion | None, report: str, forward: bool = True) -> None:
        self.has_been_played = True
        # A move that turns out to change nothing must not make the notice blink.
        self._changed(motion, report, still_lost=self.is_lost and forward)

    def _changed(self, motion: Motion | None, report: str, still_lost: bool = False) -> None:
        self.picker.selection = self.press = self.message = None
        self.motion, self.is_lost = motion, still_lost
        self._has_reflected = False
        if self.position.is_won or self.status is Status.WON:
            self.status = Status.WON if self.position.is_won else Status.PLAYING
        self.speech += filter(None, [report])
        self.on_change()

    # Other games

    def new_deal(self, grade: str | None = None) -> None:
        self._change_game(lambda: self.session.new_deal(grade))

    def open_daily(self, day: date) -> None:
        self._change_game(lambda: self.session.open_daily(day))

    def switch_to(self, game: str) -> None:
        self._change_game(lambda: self.session.switch_to(game))

    def resume(self, game_id: str) -> None:
        self._change_game(lambda: self.session.resume(game_id))

    def open_text(self, text: str) -> None:
        """Open a deal number, a deck, a record or a link. Raises CanfieldError for bad text."""
        rules = self.session.settings.rules_for(self.session.saved.game)
        if number := re.fullmatch(r"\s*(?:deal\s*)?#?\s*([-+]?\d[\d,.\s]*)", text[:99], re.I):
            text = f"{rules} {re.sub(r'[,. ](?=[0-9]{3})', '', number[1])}"
        record = Record.parse(text, rules)
        self._change_game(lambda: self.session.open(record))

    def open_link(self, fragment: str) -> None:
        try:
            self.open_text(fragment)
        except CanfieldError as error:
            self.tell(Notice(f"{error}. Your game is as it was.", "That link cannot be opened"))

    def catch_up(self) -> None:
        before = self.position
        if self.session.catch_up():
            self.picker.cancel()
            self._changed(Motion([before, self.position]), "This game moved on in another tab.")

    def refresh(self) -> None:
        """Show whatever game the session now has."""
        self.picker.cancel()
        self._changed(None, "")

    def _change_game(self, change: Callable[[], None]) -> None:
        session = self.session
        shown = session.saved.id
        not_to_mention = {saved.id for saved in session.saves.games() if saved.left}
        if self.is_lost:
            not_to_mention.add(shown)
        change()
        if session.saved.id == shown:
            return
        self.picker.cancel()
        self._ending_told = ""
        record = session.game.record
        self._changed(
            Motion.of_deal(record, self.position), words.deal_report(session.saved, record)
        )
        for left in session.waiting_games():
            if not left.left or left.id in not_to_mention:
                continue
            back = Action("Back to it", f"resume {left.id}")
            self.tell(Notice("Your last game is kept.", actions=(back,), brief=True))
