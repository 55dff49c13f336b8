"""What the page says beside the table, and the buttons that go with it."""

from typing import NamedTuple

from ..engine.moves import Move
from ..play.entries import LOST, WON
from ..play.sitting import Sitting
from . import words

# In characters. The room for notices is worked out from these.
LONGEST_TEXT, LONGEST_WITH_BUTTONS, LONGEST_IN_A_REVIEW = 110, 62, 175


class Action(NamedTuple):
    """A button. A `spare` one is also elsewhere, and is left out where there is little room."""

    label: str
    command: str
    spare: bool = False


class Cue(NamedTuple):
    """A move to point out on the table. `kind` is `hint`, `next`, `played` or `wins`."""

    move: Move
    kind: str = "hint"


class Notice(NamedTuple):
    """A `brief` notice goes away by itself, and a `quiet` one does not call for attention.

    `aloud` is what a screen reader says, if the text relies on sight or leaves things out.
    """

    text: str
    title: str = ""
    actions: tuple[Action, ...] = ()
    cues: tuple[Cue, ...] = ()
    kind: str = ""
    brief: bool = False
    quiet: bool = False
    aloud: str = ""

    def spoken(self) -> str:
        parts = self.title, self.aloud or self.text
        return " ".join(words.sentence(part) for part in parts if part)


NEW_DEAL = Action("New deal", "new-deal")
WHY = Action("Why?", "review")
SHOW_ME = Action("Show me", "show-win")

WELCOME = Notice(
    "New to Canfield? Learn it in five short lessons.",
    actions=(Action("Start lessons", "lesson base"), Action("How to play", "show rules", True)),
)
OFFLINE = Notice("Ready for offline play.", brief=True)

_CAN_FINISH = Notice("Every card can go home.", "", (Action("Finish", "finish"),), kind="finish")
# It gives no count, which could give away what lies under the reserve's card.
_CAN_SEND = Notice("", "", (Action("Send safe cards home", "send-safe"),), kind="safe", quiet=True)
_STALLED = Notice("A whole pass with no progress.", "", (Action("Hint", "hint"),), kind="stalled")
_GAME_OVER = Notice(
    "No move can make progress.",
    "Game over",
    (NEW_DEAL, Action("Undo", "undo", True), Action("Restart", "restart", True), WHY),
    kind="lost",
)


def ending(sitting: Sitting, daily_streak: int = 0) -> Notice | None:
    """What is said of a game that is over or stalled, or that has cards to send home."""
    standing = sitting.standing
    if standing.outcome == WON:
        return _won(sitting, daily_streak)
    if standing.outcome == LOST:
        return _GAME_OVER
    if standing.finishing_moves:
        return _CAN_FINISH
    if standing.is_stalled:
        return _STALLED
    return _CAN_SEND if standing.safe_moves else None


def _won(sitting: Sitting, daily_streak: int) -> Notice:
    win = sitting.entry.summary()
    score = words.counted(win.moves, "move")
    if sitting.entry.begun:
        score += f" in {words.duration(win.milliseconds / 1000)}"
    aids = words.aids_used(win)
    if not win.counts:
        text, aloud = (
            f"{score}. It does not count.",
            f"{score}. It began part-way, so does not count.",
        )
    elif win.daily and daily_streak:
        streak = words.counted(daily_streak, "day")
        text, aloud = f"{score}. Daily streak: {streak}.", f"{score}, {aids}. Streak: {streak}."
    else:
        text, aloud = f"{score}, {aids if len(aids) < 25 else 'with help'}.", f"{score}, {aids}."
    share = (Action("Share", "share-daily"),) if win.daily else ()
    actions = NEW_DEAL, *share, Action("Review", "review", spare=True)
    return Notice(text, "You won!", actions, kind="won", aloud=aloud)
