"""Drawing what surrounds the cards: the header, the buttons, the notices and the speech."""

import js

from ..ui import words
from ..ui.notices import Notice
from ..ui.table import Table
from ..ui.view import notice_place
from .dom import Js, by_id, closest, create, open_dialog

_SPEECH_LINES_KEPT = 5


class Frame:
    def __init__(self) -> None:
        self._drawn: dict[object, object] = {}

    def draw(self, table: Table, ending: Notice | None) -> None:
        game, saved, settings = table.session.game, table.session.saved, table.session.settings
        if self._is_new("settings", settings):
            look = js.document.documentElement.dataset
            look.theme = settings.theme
            look.hand = "left" if settings.left_handed else "right"
            look.suits = "four" if settings.four_colour else "two"
        if self._is_new("game", saved.id):
            for name in words.GAME_NAMES:
                self._set(f"game-{name}", "ariaPressed", str(name == saved.game).lower())
            self._set("deal", "textContent", words.deal_name(saved))
            self._set("deal-kind", "textContent", words.deal_kind(saved))
        self._set("undo", "ariaDisabled", str(not game.moves_played).lower())
        self._set("redo", "ariaDisabled", str(not game.moves_undone).lower())
        self._set("moves", "textContent", words.counted(game.moves_played, "move"))
        self.draw_clock(table)

        notices = {"warning": table.warning, "message": table.message, "ending": ending}
        for name, notice in notices.items():
            if self._is_new(name, notice):
                _draw_notice(name, notice)
        if any(notices.values()):
            self._place_notices(table)

    def draw_clock(self, table: Table) -> None:
        session = table.session
        time = "" if session.settings.hide_clock else words.duration(session.clock.seconds)
        self._set("clock", "textContent", time)

    def _place_notices(self, table: Table) -> None:
        layout, (area, place) = table.layout, notice_place(table)
        style = (
            f"--left:{area.x / layout.width:.2%};"
            f"--right:{1 - (area.x + area.width) / layout.width:.2%};"
            f"--bottom:{1 - area.bottom / layout.height:.2%}"
        )
        if self._is_new("notices", style):
            by_id("notices").style.cssText = style
        self._set("notices", "className", place)

    def speak(self, table: Table) -> None:
        # A dialog silences the rest of the page, so speech waits for it to close.
        if table.speech and not open_dialog():
            log = by_id("speech")
            log.append(create("p", text=words.spoken(" ".join(table.speech))))
            table.speech.clear()
            if log.childElementCount > _SPEECH_LINES_KEPT:
                log.firstChild.remove()

    def _set(self, element_id: str, name: str, value: str) -> None:
        if self._is_new((element_id, name), value):
            setattr(by_id(element_id), name, value)

    def _is_new(self, key: object, value: object) -> bool:
        """Whether this differs from what was last drawn, which it now becomes."""
        is_new = self._drawn.get(key) != value
        self._drawn[key] = value
        return is_new


def _draw_notice(element_id: str, notice: Notice | None) -> None:
    element, focused = by_id(element_id), js.document.activeElement
    had_focus, command = element.contains(focused), closest(focused, "data-command")
    element.hidden = notice is None
    element.replaceChildren()
    if notice:
        _fill_notice(element, element_id, notice)
    if had_focus:
        # Never onto another button, which a second press of Enter would then work.
        same = element.querySelector(f'[data-command="{command}"]')
        (same or (element if notice else by_id("board"))).focus()


def _fill_notice(element: Js, element_id: str, notice: Notice) -> None:
    closable = element_id != "ending" and not notice.brief
    is_row = not notice.title and len(notice.actions) == 1
    looks = {"row": is_row, "closable": closable, "actions": notice.actions}
    element.className = " ".join(("notice", notice.kind, *filter(looks.get, looks)))
    if notice.title:
        element.append(create("h2", text=notice.title))
    element.append(create("p", text=notice.text))
    if notice.actions:
        buttons = create("div", "buttons")
        for number, (label, command) in enumerate(notice.actions):
            buttons.append(_button("" if number else "primary", label, command))
        element.append(buttons)
    if closable:
        element.append(_button("close", "", f"dismiss {element_id}"))
        element.lastChild.ariaLabel = "Dismiss"


def _button(class_name: str, label: str, command: str) -> Js:
    button = create("button", class_name, label)
    button.type = "button"
    button.setAttribute("data-command", command)
    return button
