"""Drawing what surrounds the cards: the header, the buttons, the notices and the speech."""

from collections.abc import Callable
from typing import Any

import js

from ..ui import words
from ..ui.notices import Notice
from ..ui.table import Table
from ..ui.view import notice_place
from .dom import Js, by_id, create

_SPEECH_LINES_KEPT = 5


class Frame:
    def __init__(self) -> None:
        self._drawn: dict[str, object] = {}

    def draw(self, table: Table, ending: Notice | None, warning: Notice | None) -> None:
        session = table.session
        game, saved, settings = session.game, session.saved, session.settings
        look = {
            "theme": settings.theme,
            "hand": "left" if settings.left_handed else "right",
            "suits": "four" if settings.four_colour else "two",
        }
        for name, value in look.items():
            self._attribute(js.document.documentElement, name, f"data-{name}", value)
        for name in words.GAME_NAMES:
            self._flag(f"game-{name}", "aria-pressed", name == saved.game)
        self._flag("undo", "aria-disabled", not game.moves_played)
        self._flag("redo", "aria-disabled", not game.moves_undone)
        self._text("deal", words.deal_name(saved))
        self._text("deal-kind", words.deal_kind(saved))
        self._text("moves", words.counted(game.moves_played, "move"))
        self.draw_clock(table)

        notices = {"warning": warning, "message": table.message, "ending": ending}
        for name, notice in notices.items():
            self._when_changed(name, notice, _draw_notice, name, notice)
        if any(notices.values()):
            self._place_notices(table)
        self._speak(table)

    def draw_clock(self, table: Table) -> None:
        session = table.session
        self._text(
            "clock", "" if session.settings.hide_clock else words.duration(session.clock.seconds)
        )

    def _place_notices(self, table: Table) -> None:
        layout, (area, place) = table.layout, notice_place(table)
        style = (
            f"--left:{area.x / layout.width:.2%};"
            f"--right:{1 - (area.x + area.width) / layout.width:.2%};"
            f"--bottom:{1 - area.bottom / layout.height:.2%}"
        )
        self._when_changed("notices", style, setattr, by_id("notices").style, "cssText", style)
        self._attribute(by_id("notices"), "place", "data-place", place)

    def _speak(self, table: Table) -> None:
        if table.speech:
            log = by_id("speech")
            log.append(create("p", text=words.spoken(" ".join(table.speech))))
            table.speech.clear()
            if log.childElementCount > _SPEECH_LINES_KEPT:
                log.firstChild.remove()

    def _text(self, element_id: str, text: str) -> None:
        self._when_changed(
            element_id, text, lambda: setattr(by_id(element_id), "textContent", text)
        )

    def _flag(self, element_id: str, attribute: str, flag: bool) -> None:
        value = str(flag).lower()
        self._when_changed(
            element_id, flag, lambda: by_id(element_id).setAttribute(attribute, value)
        )

    def _attribute(self, element: Js, key: str, attribute: str, value: str) -> None:
        self._when_changed(key, value, lambda: element.setAttribute(attribute, value))

    def _when_changed(
        self, key: str, value: object, draw: Callable[..., object], *args: Any
    ) -> None:
        if key not in self._drawn or self._drawn[key] != value:
            self._drawn[key] = value
            draw(*args)


def _draw_notice(element_id: str, notice: Notice | None) -> None:
    element = by_id(element_id)
    had_focus = element.contains(js.document.activeElement)
    element.hidden = notice is None
    element.replaceChildren()
    if notice is None:
        return
    closable = element_id != "ending" and not notice.brief
    element.className = f"notice {notice.kind} {'brief' * notice.brief} {'closable' * closable}"
    if notice.title:
        element.append(create("h2", text=notice.title))
    element.append(create("p", text=notice.text))
    if notice.actions:
        buttons = create("div", "buttons")
        for number, (label, command) in enumerate(notice.actions):
            buttons.append(_button("" if number else "primary", label, command))
        element.append(buttons)
        if had_focus:
            buttons.firstChild.focus()
    if closable:
        element.append(_button("close", "", f"dismiss {element_id}"))
        element.lastChild.ariaLabel = "Dismiss"


def _button(class_name: str, label: str, command: str) -> Js:
    button = create("button", class_name, label)
    button.type = "button"
    button.setAttribute("data-command", command)
    return button
