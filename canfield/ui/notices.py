"""What the page says over the table, and the buttons that go with it."""

from typing import NamedTuple

from ..engine.moves import Move
from ..play.entries import LOST, WON
from ..play.sitting import Sitting
from . import words


class Action(NamedTuple):
    """A button. Its command is one that `data-command` may name."""

    label: str
    command: str


class Cue(NamedTuple):
    """A move to point out on the table. `kind` is `hint`, or `played` and `wins` side by side."""

    move: Move
    kind: str = "hint"


class Notice(NamedTuple):
    """A `brief` notice goes away by itself. Any other stays until the game changes."""

    text: str
    title: str = ""
    actions: tuple[Action, ...] = ()
    cues: tuple[Cue, ...] = ()
    kind: str = ""
    brief: bool = False

    def spoken(self) -> str:
        return " ".join(words.sentence(part) for part in (self.title, self.text) if part)


NEW_DEAL = Action("New deal", "new-deal")

WELCOME = Notice(
    "Tap a card, or the stock.",
    actions=(Action("How to play", "show rules"),),
)

OFFLINE = Notice("Ready for offline play.", brief=True)

_CAN_FINISH = Notice(
    "Every card can go home.", actions=(Action("Finish", "finish"),), kind="finish"
)

_GAME_OVER = Notice(
    "No move can make progress.",
    "Game over",
    (
        NEW_DEAL,
        Action("Undo", "undo"),
        Action("Restart", "restart"),
        Action("Where did it go wrong?", "review"),
    ),
    kind="lost",
)


def ending(sitting: Sitting, daily_streak: int = 0) -> Notice | None:
    """What is said of a game that is over, or as good as won."""
    if sitting.standing.outcome == WON:
        return _won(sitting, daily_streak)
    if sitting.standing.outcome == LOST:
        return _GAME_OVER
    return _CAN_FINISH if sitting.standing.finishing_moves else None


def _won(sitting: Sitting, daily_streak: int) -> Notice:
    win = sitting.entry.summary()
    text = words.counted(win.moves, "move")
    if sitting.entry.begun:
        text += f" in {words.duration(win.milliseconds / 1000)}, {words.aids_used(win)}"
    text += "." if win.counts else ". It began part-way through, so it does not count."
    if win.daily and daily_streak:
        text += f" Daily streak: {words.counted(daily_streak, 'day')}."
    share = (Action("Share", "share-daily"),) if win.daily else ()
    return Notice(
        text, "You won!", (NEW_DEAL, *share, Action("Statistics", "show statistics")), kind="won"
    )
