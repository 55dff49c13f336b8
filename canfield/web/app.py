"""Puts the page together, and draws it."""

import json
import time
from pathlib import Path
from random import Random

import js
from pyodide.ffi import create_proxy

from ..play.catalogue import Catalogue
from ..play.logbook import Logbook
from ..play.saves import Saves
from ..play.session import Session
from ..ui.page import TICK_SECONDS, Page
from . import audio
from .board import Board
from .browser import RealBrowser
from .dom import by_id
from .frame import Painter, keep_focus, speak, swap_dialogs
from .listeners import Listeners, bookmark, measure
from .storage import IndexedDatabase, LocalStore


class App:
    def __init__(self) -> None:
        name = js.canfield.storageName
        saves = Saves(LocalStore(name))
        session = Session(saves, Catalogue(Path()), time.time, Random(), bookmark().get("game", ""))
        databases = IndexedDatabase(f"{name}:2", "games"), IndexedDatabase(name, "results")
        logbook = Logbook(saves, session.shelf, *databases)
        self._page = Page(session, logbook, RealBrowser(), self._draw)
        self._board, self._frame, self._clock = Board(), Painter(), Painter()
        self._dialog = "", 0
        self._is_waiting_for_paint = False
        after_paint = create_proxy(self._after_paint)
        self._on_frame = create_proxy(lambda _: js.setTimeout(after_paint))

    def start(self) -> None:
        page = self._page
        by_id("version").textContent = js.canfield.release
        Listeners(page, self._board)
        js.setInterval(create_proxy(self._tick), TICK_SECONDS * 1000)
        page.hide(js.document.hidden)
        measure(page)
        early_clicks = js.canfield.takeEarlyClicks(str(page.session.sitting.game))
        page.start(js.location.hash, bookmark(), json.loads(early_clicks))
        page.update()
        js.canfield.ready()

    def _tick(self) -> None:
        if self._page.tick():
            self._page.update()
        self._clock.draw(self._page.clock())

    def _draw(self) -> None:
        page, scene = self._page, self._page.scene()
        self._board.draw(scene)
        self._board.carry(scene.lifted, page.gestures.shift)
        focused = js.document.activeElement
        new_parts = self._frame.draw(page.properties())
        self._clock.draw(page.clock())
        if (dialog := (page.dialogs.open, page.dialogs.openings)) != self._dialog:
            swap_dialogs(self._dialog[0], dialog[0])
            self._dialog = dialog
            new_parts.append("dialog")
        if new_parts:
            keep_focus(focused)
        for part in new_parts:
            page.guard.note_new(part, js.performance.now())
        self._board.show(sights := page.take_sights(), scene)
        if sights.sound:
            audio.play(sights.sound)
        if page.table.has_been_played:
            js.canfield.hasBeenPlayed = True
        if not self._is_waiting_for_paint:
            self._is_waiting_for_paint = True
            js.requestAnimationFrame(self._on_frame)

    def _after_paint(self) -> None:
        self._page.after_paint()
        self._is_waiting_for_paint = False
        if speech := self._page.take_speech():
            speak(speech)
        scene = self._page.scene()
        if not scene.held and not scene.cues:
            js.canfield.takePicture(self._page.session.sitting.entry.id)
