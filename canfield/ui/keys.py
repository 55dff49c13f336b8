"""The keyboard: which key gives which command."""

from typing import NamedTuple

from ..engine.moves import RESERVE, STOCK, TABLEAU, WASTE
from .layout import PILES


class Shortcut(NamedTuple):
    """`commands` maps keys, as browsers name them but in lower case, to commands."""

    shown: str
    meaning: str
    commands: dict[str, str]


SHORTCUTS = (
    Shortcut("T", "Turn the stock", {"t": f"pick {STOCK}"}),
    Shortcut(
        "W R 1 2 3 4",
        "Pick up from the waste, the reserve or a pile; then press a pile's number to put down",
        {pile: f"pick {pile}" for pile in (WASTE, RESERVE, *TABLEAU)},
    ),
    Shortcut("F", "Send the selected or focused card home", {"f": "send-home"}),
    Shortcut("← →", "Go from pile to pile", {"arrowleft": "focus -1", "arrowright": "focus 1"}),
    Shortcut(
        "Enter Space",
        "Click the focused pile",
        {"enter": "activate", " ": "activate"},
    ),
    Shortcut(
        "↑ ↓",
        "Select more or less of the focused pile",
        {"arrowup": "reach 1", "arrowdown": "reach -1"},
    ),
    Shortcut("Esc", "Cancel the selection, or close a message", {"escape": "cancel"}),
    Shortcut("Z", "Undo (also U, or Ctrl+Z)", {"z": "undo", "u": "undo", "ctrl+z": "undo"}),
    Shortcut("Y", "Redo (also Ctrl+Y)", {"y": "redo", "ctrl+y": "redo", "ctrl+shift+z": "redo"}),
    Shortcut("H", "Hint", {"h": "hint"}),
    Shortcut("E", "Finish, once every card can go home", {"e": "finish"}),
    Shortcut("N", "New deal", {"n": "new-deal"}),
    Shortcut("A", "Read the whole table aloud, with a screen reader", {"a": "read-out"}),
    Shortcut("?", "This list", {"?": "show keys"}),
)

_COMMANDS = {key: command for row in SHORTCUTS for key, command in row.commands.items()}
# Holding any other key down would only do harm.
_REPEATING = ("undo", "redo", "focus", "reach")


def command_for(key: str, control: bool, shift: bool, repeat: bool) -> str | None:
    modifiers = ("ctrl+shift+" if shift else "ctrl+") if control else ""
    command = _COMMANDS.get(modifiers + key.lower())
    return command if command and (not repeat or command.startswith(_REPEATING)) else None


def pile_beside(pile: str, step: int) -> str:
    """The pile that an arrow key goes to. From no pile, that is the stock."""
    return PILES[(PILES.index(pile) + step) % len(PILES)] if pile else STOCK
