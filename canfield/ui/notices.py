"""What the page says over the table, and the buttons that go with it."""

from typing import NamedTuple

from ..engine.moves import Move
from ..play.session import Session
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

CAN_FINISH = Notice("Every card can go home.", actions=(Action("Finish", "finish"),), kind="finish")

LOST = Notice(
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


def won(session: Session, daily_streak: int) -> Notice:
    saved = session.saved
    text = words.counted(session.game.moves_played, "move")
    if saved.begun:
        text += f" in {words.duration(session.clock.seconds)}, {words.aids_used(saved)}"
    text += "." if saved.counts else ". It was opened part-way through, so it does not count."
    if saved.daily and daily_streak:
        text += f" Daily streak: {words.counted(daily_streak, 'day')}."
    share = (Action("Share", "share-daily"),) if saved.daily else ()
    return Notice(
        text, "You won!", (NEW_DEAL, *share, Action("Statistics", "show statistics")), kind="won"
    )
