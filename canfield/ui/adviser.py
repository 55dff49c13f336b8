"""Hints and the solver's answers, asked of a worker and shown on the table."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from ..engine.moves import Move
from ..play.entries import HINT, SOLVER
from . import words
from .browser import Browser, Work, WorkerError, WorkerStartError
from .noticeboard import Noticeboard
from .notices import NEW_DEAL, WHY, Action, Cue, Notice
from .table import Table

# A round is a tenth of a second of searching.
_ROUNDS = {"first": 50, "longer": 300}
_SEES_ALL = "The solver sees hidden cards."
_SHOW_ME = Action("Show me", "show-win")
_TAKE_OVER = Action("Take over", "dismiss message")


class Adviser:
    """Does one thing at a time, and drops it as soon as the game changes."""

    seconds_per_move = 0.8

    def __init__(
        self,
        table: Table,
        noticeboard: Noticeboard,
        browser: Browser,
        update: Callable[[], None],
        is_interrupted: Callable[[], bool],
    ) -> None:
        """A win being shown waits for as long as `is_interrupted`."""
        self._table, self._noticeboard, self._browser = table, noticeboard, browser
        self._update, self._is_interrupted = update, is_interrupted
        self._task: asyncio.Task[None] | None = None
        self._win: list[Move] = []
        self._is_moving = False
        table.watch(self._game_changed)

    def hint(self) -> None:
        self._start(self._hint)

    def can_win(self, patience: str = "first") -> None:
        self._start(lambda: self._can_win(patience))

    def show_win(self, patience: str = "first") -> None:
        self._start(lambda: self._show_win(patience))

    def review(self, patience: str = "first") -> None:
        self._start(lambda: self._review(patience))

    def pause(self) -> None:
        self.stop()
        actions = Action("Go on", "show-win"), Action("One move", "step-win")
        self._noticeboard.tell(
            Notice("Make a move to take over.", "Paused", actions, (Cue(self._win[0]),))
        )

    def step(self) -> None:
        if self._play_next():
            self.pause()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _start(self, work: Callable[[], Work]) -> None:
        self.stop()
        if self._table.position.is_won:
            self._noticeboard.mention("This game is won.")
        else:
            self._task = self._browser.spawn(self._reporting_failure(work))

    def _game_changed(self) -> None:
        if not self._is_moving:
            self.stop()
            self._win = []

    def _move(self, change: Callable[[], None]) -> None:
        """Change the game without taking that for the player's doing."""
        self._is_moving = True
        try:
            change()
        finally:
            self._is_moving = False

    async def _reporting_failure(self, work: Callable[[], Work]) -> None:
        try:
            await work()
        except WorkerStartError:
            advice = "Your game is safe. Check your connection, and try again."
            self._noticeboard.tell(Notice(advice, "The solver could not be loaded"))
        except WorkerError:
            advice = "Your game is safe. Try again, or reload the page."
            self._noticeboard.tell(Notice(advice, "The solver is not answering"))
        self._update()

    def _wait(self, text: str) -> None:
        self._noticeboard.tell(Notice(text, kind="busy"))
        self._update()

    async def _round(self, kind: str) -> dict[str, Any]:
        """The answer so far, after one more round of work on the game as it stands."""
        question = f"{kind} {self._table.sitting.game}"
        try:
            reply = await self._browser.ask(question)
        except WorkerStartError:
            raise
        except WorkerError:
            self._wait("The solver stopped answering, so it is being restarted…")
            reply = await self._browser.ask(question)
        answer: dict[str, Any] = json.loads(reply)
        return answer

    async def _answer(self, kind: str, waiting: str, patience: str) -> dict[str, Any]:
        self._wait(waiting)
        for _ in range(_ROUNDS[patience]):
            if (answer := await self._round(kind))["settled"]:
                break
        return answer

    async def _hint(self) -> None:
        kind = "+".join(map(str, ("hint", *self._table.sitting.game.seen_before_undo)))
        self._wait("Thinking…")
        shown = None
        while not (answer := await self._round(kind))["settled"]:
            # Only the first is shown: an arrow that kept moving could not be followed.
            if answer["move"] and not shown:
                shown = answer["move"]
                self._show_hint(answer)
                self._update()
        self._show_hint(answer, aloud=not shown or answer["move"] != shown)

    def _show_hint(self, answer: dict[str, Any], aloud: bool = True) -> None:
        self._table.sitting.note_aid(HINT)
        if not answer["move"]:
            text = "The coach sees nothing more worth trying."
            self._noticeboard.tell(Notice(text, actions=(NEW_DEAL, WHY), kind="hint"))
            return
        move, position = Move.parse(answer["move"]), self._table.position
        lead = "" if answer["settled"] else "best so far, "
        text, spoken = (
            words.sentence(f"{lead}{words.instruction(position, move, piles)}: {answer['reason']}")
            for piles in (False, True)
        )
        self._noticeboard.tell(Notice(text, cues=(Cue(move),), kind="hint", aloud=spoken), aloud)

    async def _find_win(self, command: str, patience: str) -> bool:
        """Look for a win. If there is none to show, say why."""
        if self._win:
            return True
        answer = await self._answer("solve", "Searching, with every card known…", patience)
        self._win = list(map(Move.parse, answer["moves"]))
        if not answer["settled"]:
            more = Action("Search longer", f"{command} longer")
            text = "No win is found, nor proof of none."
            self._noticeboard.tell(Notice(text, "Don't know yet", (more,)))
            return False
        self._table.sitting.note_aid(SOLVER)
        if not self._win:
            title = "No, it cannot be won"
            self._noticeboard.tell(Notice(_SEES_ALL, title, (WHY, NEW_DEAL)))
        return bool(self._win)

    async def _can_win(self, patience: str) -> None:
        if await self._find_win("can-win", patience):
            text = _SEES_ALL
            self._noticeboard.tell(Notice(text, "Yes, you can still win", (_SHOW_ME,)))

    async def _show_win(self, patience: str) -> None:
        if not await self._find_win("show-win", patience):
            return
        showing = Notice(_SEES_ALL, "Showing a win", (Action("Pause", "pause-win"), _TAKE_OVER))
        self._noticeboard.tell(showing)
        while True:
            self._noticeboard.tell(showing, aloud=False)  # Each move clears it.
            self._update()
            await asyncio.sleep(self.seconds_per_move)
            if not self._is_interrupted() and not self._play_next():
                return

    def _play_next(self) -> bool:
        """Play the win's next move. True if there are more."""
        played = self._table.sitting.game.moves_played
        self._move(lambda: self._table.play(self._win.pop(0), by_player=False))
        if self._table.sitting.game.moves_played == played:  # The game is at its limit of moves.
            self._win = []
        return bool(self._win)

    async def _review(self, patience: str) -> None:
        table = self._table
        record = table.sitting.game.record
        answer = await self._answer("review", "Looking back, with every card known…", patience)
        more = Action("Search on", "review longer")
        last_winnable = answer["last_winnable"]
        if last_winnable is None and not answer["settled"]:
            text = "No position is yet shown to be winnable."
            self._noticeboard.tell(Notice(text, "Not sure", (more,)))
            return
        table.sitting.note_aid(SOLVER)
        if last_winnable is None:
            text = _SEES_ALL
            self._noticeboard.tell(Notice(text, "This deal could never be won", (NEW_DEAL,)))
        elif last_winnable == len(record.moves):
            self._win = list(map(Move.parse, answer["moves"]))
            self._noticeboard.tell(Notice("You can still win.", "Nothing went wrong", (_SHOW_ME,)))
        elif not answer["settled"] and patience == "first":
            text = f"It was winnable at move {last_winnable}."
            go_back = Action("Go there", f"go-to {last_winnable}")
            self._noticeboard.tell(Notice(text, "Not sure", (more, go_back)))
        else:
            self._move(lambda: table.go_to(last_winnable))
            self._win = list(map(Move.parse, answer["moves"]))
            self._noticeboard.tell(
                self._turning_point(record.moves, last_winnable, answer["settled"])
            )

    def _turning_point(self, moves: tuple[Move, ...], at: int, is_sure: bool) -> Notice:
        position, played, wins = self._table.position, moves[at], self._win[0]
        chosen, better = (words.instruction(position, m, name_piles=False) for m in (played, wins))
        aloud = f"You chose to {chosen}. To win, {better}. {_SEES_ALL}"
        title = (
            f"It went wrong at move {at + 1}" if is_sure else f"Not sure: move {at + 1} or later"
        )
        back = Action("To the end", f"go-to {len(moves)}")
        cues = Cue(played, "played"), Cue(wins, "wins")
        return Notice("Gold wins; you played red.", title, (_SHOW_ME, back), cues, aloud=aloud)
