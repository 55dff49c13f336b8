"""The keyboard: which key gives which command."""

from typing import NamedTuple

from ..engine.moves import RESERVE, STOCK, TABLEAU, WASTE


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
    Shortcut(
        "← →",
        "Go from pile to pile, or through a review",
        {"arrowleft": "focus -1", "arrowright": "focus 1"},
    ),
    Shortcut(
        "Enter Space",
        "Click the focused pile, or play a review's moves",
        {"enter": "activate", " ": "activate"},
    ),
    Shortcut(
        "↑ ↓",
        "Select more or less of the focused pile, or go to either end of a review",
        {"arrowup": "reach 1", "arrowdown": "reach -1"},
    ),
    Shortcut("Esc", "Cancel the selection, or close a message or a review", {"escape": "cancel"}),
    Shortcut("Z", "Undo (also U, or Ctrl+Z)", {"z": "undo", "u": "undo", "ctrl+z": "undo"}),
    Shortcut("Y", "Redo (also Ctrl+Y)", {"y": "redo", "ctrl+y": "redo", "ctrl+shift+z": "redo"}),
    Shortcut("H", "Hint", {"h": "hint"}),
    Shortcut("V", "See the stock, or put it away", {"v": "see-stock"}),
    Shortcut("S", "Send home every card that is safe to send", {"s": "send-safe"}),
    Shortcut("E", "Finish, once every card can go home", {"e": "finish"}),
    Shortcut("N", "New deal", {"n": "new-deal"}),
    Shortcut("A", "Read the whole table aloud, with a screen reader", {"a": "read-out"}),
    Shortcut("?", "This list", {"?": "show keys"}),
)

_COMMANDS = {key: command for row in SHORTCUTS for key, command in row.commands.items()}
# Holding any other key down would only do harm.
_REPEATING = ("undo", "redo", "focus", "reach")


def command_for(key: str, code: str, control: bool, shift: bool, repeat: bool) -> str | None:
    """`key` is what the keyboard types, and `code` the key's place, named as on a US keyboard."""
    modifiers = ("ctrl+shift+" if shift else "ctrl+") if control else ""
    command = _COMMANDS.get(modifiers + _meant(key.lower(), code))
    return command if command and (not repeat or command.startswith(_REPEATING)) else None


def _meant(key: str, code: str) -> str:
    """Some keyboards have no Latin letters, and some need Shift for digits."""
    is_foreign_letter = code.startswith("Key") and not (len(key) == 1 and key.isascii())
    is_unshifted_digit = code.startswith("Digit") and key not in _COMMANDS
    return code[-1].lower() if is_foreign_letter or is_unshifted_digit else key
