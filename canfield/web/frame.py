"""Drawing what surrounds the cards: the bars, the notices, the dialogs and the speech."""

import js

from ..ui.frame import Properties
from .dom import Js, by_id, closest, create

_SPEECH_LINES_KEPT = 5


class Painter:
    """Sets only the properties that differ from last time."""

    def __init__(self) -> None:
        self._drawn: Properties = {}

    def draw(self, properties: Properties) -> None:
        for key, value in properties.items():
            if value != self._drawn.get(key):
                _set(js.document.querySelector(key[0]), key[1], value)
        self._drawn = properties


def _set(element: Js, name: str, value: str | bool) -> None:
    if "-" in name:
        element.setAttribute(name, value)
    elif name == "innerHTML" and element.contains(focused := js.document.activeElement):
        element.innerHTML = value
        # Never onto another button, which a second press of Enter would then work.
        same = element.querySelector(f'[data-command="{closest(focused, "data-command")}"]')
        (same or (element if value else by_id("board"))).focus()
    else:
        setattr(element, name, value)


def swap_dialogs(old: str, new: str) -> None:
    if old:
        by_id(old).close()
    if new:
        by_id(new).showModal()
    if new == "copy":
        by_id("copy-text").select()


def speak(text: str) -> None:
    log = by_id("speech")
    log.append(create("p", text=text))
    if log.childElementCount > _SPEECH_LINES_KEPT:
        log.firstChild.remove()
