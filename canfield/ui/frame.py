"""What surrounds the cards, as plain values: the header, the buttons and the notices."""

from html import escape

from ..play.session import Session
from . import words
from .notices import Notice

# The value of an element's property or attribute, by the element's selector and that name.
Properties = dict[tuple[str, str], str | bool]


def flag(value: object) -> str:
    """As ARIA spells it."""
    return "true" if value else "false"


def bars(session: Session, has_large_text: bool) -> Properties:
    settings, sitting = session.settings, session.sitting
    game, summary = sitting.game, sitting.entry.summary()
    return {
        ("html", "data-theme"): settings.theme,
        ("html", "data-felt"): settings.felt,
        ("html", "data-back"): settings.card_back,
        ("html", "data-hand"): "left" if settings.left_handed else "right",
        ("html", "data-suits"): "four" if settings.four_colour else "two",
        ("html", "data-letters"): "large" if has_large_text else "usual",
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


def notices(shown: tuple[str, Notice] | None) -> Properties:
    """Each sort of notice has its element, and at most one is shown."""
    properties: Properties = {}
    for sort in ("warning", "message", "ending"):
        notice = shown[1] if shown and shown[0] == sort else None
        properties[f"#{sort}", "innerHTML"] = _contents(sort, notice) if notice else ""
        properties[f"#{sort}", "className"] = f"notice {notice.kind}" if notice else "notice"
        properties[f"#{sort}", "hidden"] = notice is None
    return properties


def _contents(sort: str, notice: Notice) -> str:
    title = f"<strong>{escape(words.sentence(notice.title))}</strong> " * bool(notice.title)
    buttons = "".join(
        f'<button type="button" class="{"spare" if spare else "" if number else "primary"}" '
        f'data-command="{escape(command)}">{escape(label)}</button>'
        for number, (label, command, spare) in enumerate(notice.actions)
    )
    return (
        f"<p><span>{title}{escape(notice.text)}</span></p>" * bool(title or notice.text)
        + f'<div class="buttons">{buttons}</div>' * bool(buttons)
        + f'<button type="button" class="close" data-command="dismiss {sort}" aria-label="Dismiss">'
        + "</button>"
    )
