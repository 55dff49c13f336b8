"""What surrounds the cards, as plain values: the header, the buttons and the notices."""

from html import escape

from ..engine.moves import TABLEAU
from ..engine.position import Position
from ..play.session import Session
from . import words
from .felt import Felt
from .layout import CARD_HEIGHT, LEAST_STEP
from .notices import Notice
from .places import outline

# The value of an element's property or attribute, by the element's selector and that name.
Properties = dict[tuple[str, str], str | bool]

# About how tall a notice is, in pixels: a line or two, or one with a title and buttons.
_SHORT_NOTICE, _TALL_NOTICE = 70, 170


def flag(value: object) -> str:
    """As ARIA spells it."""
    return "true" if value else "false"


def bars(session: Session) -> Properties:
    settings, sitting = session.settings, session.sitting
    game, summary = sitting.game, sitting.entry.summary()
    return {
        ("html", "data-theme"): settings.theme,
        ("html", "data-hand"): "left" if settings.left_handed else "right",
        ("html", "data-suits"): "four" if settings.four_colour else "two",
        ("body", "data-record"): str(game),
        ("body", "data-status"): sitting.standing.status.value,
        ("#game-canfield", "aria-pressed"): flag(summary.game == "canfield"),
        ("#game-rush", "aria-pressed"): flag(summary.game == "rush"),
        ("#deal", "textContent"): words.deal_name(summary),
        ("#deal-kind", "textContent"): words.deal_kind(summary),
        ("#moves", "textContent"): words.counted(game.moves_played, "move"),
        ("#undo", "aria-disabled"): flag(not game.moves_played),
        ("#redo", "aria-disabled"): flag(not game.moves_undone),
    }


def clock(session: Session) -> Properties:
    time = "" if session.settings.hide_clock else words.duration(session.sitting.clock.seconds)
    return {("#clock", "textContent"): time}


def notices(shown: dict[str, Notice | None], position: Position, felt: Felt) -> Properties:
    """`shown` is by element."""
    properties: Properties = {}
    for name, notice in shown.items():
        properties[f"#{name}", "hidden"] = notice is None
        properties[f"#{name}", "innerHTML"] = _contents(name, notice) if notice else ""
        properties[f"#{name}", "className"] = _looks(name, notice) if notice else "notice"
    if up := list(filter(None, shown.values())):
        properties |= _place(position, felt, is_tall=any(notice.title for notice in up))
    return properties


def _is_closable(name: str, notice: Notice) -> bool:
    return name != "ending" and not notice.brief


def _looks(name: str, notice: Notice) -> str:
    is_row = not notice.title and len(notice.actions) == 1
    looks = {"row": is_row, "closable": _is_closable(name, notice), "actions": notice.actions}
    return " ".join(("notice", notice.kind, *filter(looks.get, looks)))


def _contents(name: str, notice: Notice) -> str:
    buttons = "".join(
        f'<button type="button" class="{"" if number else "primary"}" '
        f'data-command="{escape(command)}">{escape(label)}</button>'
        for number, (label, command) in enumerate(notice.actions)
    )
    close = (
        f'<button type="button" class="close" data-command="dismiss {name}" aria-label="Dismiss">'
    )
    return (
        f"<h2>{escape(notice.title)}</h2>" * bool(notice.title)
        + f"<p>{escape(notice.text)}</p>"
        + f'<div class="buttons">{buttons}</div>' * bool(buttons)
        + f"{close}</button>" * _is_closable(name, notice)
    )


def _place(position: Position, felt: Felt, is_tall: bool) -> Properties:
    """The room for notices, and the place in it that hides the fewest top cards."""
    layout = felt.layout
    height = (_TALL_NOTICE if is_tall else _SHORT_NOTICE) / felt.card_pixels
    corners = [outline(position, layout, pile).bottom - CARD_HEIGHT for pile in TABLEAU]
    covered = sum(y + LEAST_STEP > layout.notices.bottom - height for y in corners)
    area, place = (
        layout.notices,
        "above" if covered > sum(y < height for y in corners) else "bottom",
    )
    if position.is_won:
        place = "middle"
    elif covered and layout.aside:
        area, place = layout.aside, "bottom"
    return {
        ("#notices", "className"): place,
        ("#notices", "style"): f"--left:{area.x / layout.width:.2%};"
        f"--right:{1 - (area.x + area.width) / layout.width:.2%};"
        f"--bottom:{1 - area.bottom / layout.height:.2%}",
    }
