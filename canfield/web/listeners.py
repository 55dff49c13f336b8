"""Pointer, click and key events, passed on to the table."""

from collections.abc import Callable

import js

from ..ui.keys import command_for
from ..ui.picking import Grab
from ..ui.table import Table
from .board import Board, pile_named
from .dom import Js, closest, listen, open_dialog, plain


class Listeners:
    def __init__(
        self, table: Table, board: Board, run: Callable[[str], None], draw: Callable[[], None]
    ) -> None:
        self._table, self._board, self._run, self._draw = table, board, run, draw
        self._pointer: int | None = None
        self._released_at = 0.0
        self._corner, self._card_width = (0.0, 0.0), 1.0
        listen(board.element, "pointerdown", self._press)
        listen(board.element, "pointermove", self._drag)
        listen(board.element, "pointerup", self._release)
        listen(board.element, "lostpointercapture", self._interrupt)
        listen(board.element, "pointercancel", self._interrupt)
        listen(board.element, "contextmenu", lambda event: event.preventDefault())
        listen(js.document, "click", self._click)
        listen(js.document, "keydown", self._key)

    def _point(self, event: Js) -> tuple[float, float]:
        (left, top), unit = self._corner, self._card_width
        return (event.clientX - left) / unit, (event.clientY - top) / unit

    def _press(self, event: Js) -> None:
        if event.button != 0:
            return
        if press := self._table.press:
            if press.lifted(self._table.position) and not event.isPrimary:
                return
            # With two thumbs, one often lands before the other has lifted.
            if press.grab and press.grab.count and not event.isPrimary:
                self._table.release(event.timeStamp)
            self._table.abandon_press()
            self._draw()
        box = self._board.element.getBoundingClientRect()
        self._corner, self._card_width = (box.left, box.top), box.width / self._table.layout.width
        self._pointer = event.pointerId
        # Only a screen reader can press a pile through its cards, unless they are still on the way.
        target = event.target
        whole_pile = target.hasAttribute("data-pile") and not (
            target.getAnimations(plain({"subtree": True})).length
        )
        self._table.press_at(*self._point(event), whole_pile)
        if event.isTrusted and not whole_pile:
            self._board.element.setPointerCapture(event.pointerId)

    def _drag(self, event: Js) -> None:
        if self._table.press and event.pointerId == self._pointer:
            if self._table.drag_to(*self._point(event)):
                self._draw()
            self._board.follow_pointer(self._table)

    def _release(self, event: Js) -> None:
        if event.pointerId == self._pointer:
            self._pointer, self._released_at = None, event.timeStamp
            self._table.drag_to(*self._point(event))
            self._table.release(event.timeStamp)
            self._draw()

    def _interrupt(self, event: Js) -> None:
        if event.pointerId == self._pointer:
            self._pointer = None
            self._table.abandon_press()
            self._draw()

    def _click(self, event: Js) -> None:
        target = event.target
        if target.id == "board":  # It captured the pointer, whose release has done the work.
            return
        if command := closest(target, "data-command"):
            self._table.picker.cancel()
            self._run(command)
        elif target.tagName == "DIALOG":
            box = target.getBoundingClientRect()
            inside = (
                box.left <= event.clientX <= box.right and box.top <= event.clientY <= box.bottom
            )
            if not inside and target.id != "fault":
                self._run("close")
        elif not self._board.element.contains(target):
            if self._table.picker.selection:
                self._run("cancel")
        elif event.detail == 0 and event.timeStamp - self._released_at > 50:
            # Assistive software can click with no pointer at all.
            pile, card = pile_named(closest(target, "data-pile")), closest(target, "data-card")
            self._table.click(Grab.of_card(self._table.position, pile, card), event.timeStamp)
            self._draw()

    def _key(self, event: Js) -> None:
        key = getattr(event, "key", "")
        if open_dialog():
            if key == "Enter" and event.target.id == "open-text" and not event.shiftKey:
                event.preventDefault()
                self._run("open-typed")
            return
        command = command_for(key, event.ctrlKey or event.metaKey, event.shiftKey, event.repeat)
        if not command or event.altKey:
            return
        if command == "activate" and event.target.tagName == "BUTTON":
            return
        event.preventDefault()
        self._run(command)
