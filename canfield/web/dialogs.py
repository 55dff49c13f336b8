"""Filling in the dialogs, and acting on their fields."""

from collections.abc import Callable
from datetime import date

import js
from pyodide.ffi import JsException

from ..engine.errors import CanfieldError
from ..engine.rules import GAMES
from ..play import backup
from ..play.catalogue import ANY, GRADES
from ..play.logbook import Logbook
from ..ui import manual, reports, words
from ..ui.daily import Daily
from ..ui.notices import Notice
from ..ui.table import Table
from .dom import Js, by_id, create, listen, plain, spawn

_TOGGLES = ("left_handed", "four_colour", "hide_clock")


def today() -> date:
    """The date where the player is."""
    now = js.Date.new()
    return date(now.getFullYear(), now.getMonth() + 1, now.getDate())


def _date_of(milliseconds: int) -> str:
    style = plain({"dateStyle": "medium"})
    return str(js.Date.new(float(milliseconds)).toLocaleDateString(None, style))


class Dialogs:
    def __init__(
        self, table: Table, logbook: Logbook, daily: Daily, redraw: Callable[[], None]
    ) -> None:
        self._table, self._session = table, table.session
        self._logbook, self._daily, self._redraw = logbook, daily, redraw
        by_id("version").textContent = js.canfield.release
        listen(by_id("preferences"), "change", self._change_preference)
        listen(by_id("house-rules"), "change", self._change_house_rule)
        listen(by_id("import-file"), "change", lambda _: spawn(self._import()))

    def show(self, name: str) -> None:
        fill = {
            "new": self._fill_new,
            "open": self._fill_open,
            "rules": self._fill_rules,
            "keys": self._fill_keys,
            "settings": self._fill_settings,
            "statistics": self._fill_statistics,
        }
        if name in fill:
            fill[name]()
        by_id(name).showModal()

    def close(self) -> None:
        if dialog := js.document.querySelector("dialog[open]:not(#fault)"):
            dialog.close()

    # New deals

    def _fill_new(self) -> None:
        game, settings = self._session.saved.game, self._session.settings
        only_any = bool(settings.rules_for(game).house_rules())
        by_id("new-title").textContent = f"New deal of {words.GAME_NAMES[game]}"
        by_id("only-any").hidden = not only_any
        for grade in GRADES:
            button = by_id(f"grade-{grade}")
            is_usual = grade == (ANY if only_any else settings.grade)
            button.disabled = only_any and grade != ANY
            button.autofocus = is_usual
            button.ariaCurrent = str(is_usual).lower()
        by_id("waiting").innerHTML = reports.waiting_games(self._session.waiting_games())
        by_id("daily-state").textContent = self._daily.state(game, today())
        by_id("daily-share").hidden = not self._daily.is_won(game, today())

    def _fill_open(self) -> None:
        by_id("open-text").value = by_id("open-error").textContent = ""

    def open_typed(self) -> None:
        try:
            self._table.open_text(by_id("open-text").value)
        except CanfieldError as error:
            by_id("open-error").textContent = words.sentence(str(error))
        else:
            self.close()

    # Help

    def _fill_rules(self) -> None:
        rules = self._table.position.rules
        by_id("rules-title").textContent = f"How to play {words.GAME_NAMES[rules.game]}"
        by_id("rules-text").innerHTML = manual.how_to_play(rules)

    def _fill_keys(self) -> None:
        by_id("keys-list").innerHTML = manual.shortcut_rows()

    async def copy(self, text: str, what: str) -> None:
        try:
            await js.navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            by_id("copy-text").value = text
            self.close()
            self.show("copy")
            by_id("copy-text").select()
        else:
            self._table.tell(Notice(f"{what} copied.", brief=True))
        self._redraw()

    # Settings

    def _fill_settings(self) -> None:
        settings, game = self._session.settings, self._session.saved.game
        fields = by_id("preferences")
        fields.querySelector("[name=theme]").value = settings.theme
        for name in _TOGGLES:
            fields.querySelector(f"[name={name}]").checked = getattr(settings, name)
        by_id("house-title").textContent = f"House rules for {words.GAME_NAMES[game]}"
        by_id("house-rules").innerHTML = manual.house_rule_fields(settings.rules_for(game))

    def _change_preference(self, event: Js) -> None:
        field = event.target
        value = field.checked if field.name in _TOGGLES else field.value
        self._session.change_settings(**{field.name: value})
        self._redraw()

    def _change_house_rule(self, event: Js) -> None:
        game, change = self._session.saved.game, {event.target.name: event.target.value}
        rules = self._session.settings.rules_for(game).with_options(change)
        self._session.change_settings(**{game: rules})
        self._redraw()

    def use_standard_rules(self) -> None:
        game = self._session.saved.game
        self._session.change_settings(**{game: GAMES[game]})
        self._fill_settings()

    # Statistics

    def _fill_statistics(self) -> None:
        by_id("data-outcome").textContent = ""
        by_id("figures").replaceChildren(create("p", text="Counting…"))
        spawn(self._count())

    async def _count(self, outcome: str = "") -> None:
        results, unreadable = await self._logbook.read()
        self._daily.learn(results)
        by_id("figures").innerHTML = reports.statistics(
            results, self._session.saved.rules, _date_of
        )
        if not self._logbook.was_read_whole:
            outcome += " The browser would not open the log, so earlier games are missing."
        if unreadable:
            entries = words.counted(len(unreadable), "game")
            outcome += f" The log holds {entries} that this version cannot read. They are kept."
        by_id("data-outcome").textContent = outcome
        self._redraw()

    async def export(self) -> None:
        files = list((await backup.export(self._session, self._logbook)).files())
        for number, text in enumerate(files, 1):
            part = f"-{number}" if len(files) > 1 else ""
            link = create("a")
            link.download = f"canfield-{today()}{part}.json"
            # Never revoked: some browsers fetch it long after the click.
            link.href = js.URL.createObjectURL(js.Blob.new(js.Array.of(text)))
            link.click()
        await self._count(f"Exported to {words.counted(len(files), 'file')}.")

    def choose_import(self) -> None:
        by_id("import-file").click()

    async def _import(self) -> None:
        if not (file := by_id("import-file").files.item(0)):
            return
        try:
            backup.check_size(file.size)
            contents = backup.Backup.read((await file.arrayBuffer()).to_bytes())
            results, games = await backup.merge(contents, self._session, self._logbook)
        except CanfieldError as error:
            outcome = f"{file.name} was not imported: {error}."
        except (OSError, JsException):
            outcome = f"{file.name} was not imported: the browser would not read or store it."
        else:
            outcome = reports.import_outcome(results, games)
            self._table.refresh()
        by_id("import-file").value = ""
        await self._count(outcome)
        by_id("data-outcome").scrollIntoView()

    async def reset(self) -> None:
        try:
            await self._logbook.clear()
        except OSError:
            outcome = "The browser would not erase the statistics."
        else:
            outcome = "Statistics erased."
        self.close()
        by_id("statistics").showModal()
        await self._count(outcome)
