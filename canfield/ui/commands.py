"""The commands that buttons and keys name: a word, and perhaps an argument after a space."""

from collections.abc import Callable, Coroutine

from ..engine.records import Record
from .owners import Owners

# A command that takes time returns the rest of its work.
Command = Callable[..., object]


class Commands:
    def __init__(self, owners: Owners) -> None:
        self._owners = owners
        table, gestures, lobby = owners.table, owners.gestures, owners.lobby
        dialogs, history, adviser = owners.dialogs, owners.history, owners.adviser
        focused = owners.browser.focused_pile
        # These go on from what the player holds.
        self._on_table: dict[str, Command] = {
            "pick": gestures.name_pile,
            "activate": lambda: gestures.activate(focused()),
            "send-home": lambda: gestures.send_home(focused()),
            "reach": lambda further: gestures.reach(focused(), int(further)),
            "focus": lambda step: owners.effects.focus(
                owners.felt.layout.pile_beside(focused(), int(step))
            ),
            "cancel": self._cancel,
            "deselect": gestures.cancel,
            "read-out": table.read_out,
        }
        # These leave their dialog open.
        self._in_dialog: dict[str, Command] = {
            "give-up": owners.session.give_up,
            "open-typed": dialogs.open_typed,
            "list-more": history.list_more,
            "export": history.export,
            "import": owners.browser.choose_file,
        }
        self._others: dict[str, Command] = {
            "undo": table.undo,
            "redo": table.redo,
            "restart": table.restart,
            "go-to": lambda moves: table.go_to(int(moves)),
            "finish": table.finish,
            "send-safe": table.send_safe,
            "show-fault": self._show_fault,
            "new-deal": lobby.new_deal,
            "daily": lobby.open_daily,
            "switch": lobby.switch_to,
            "resume": lobby.resume,
            "open": lobby.open_link,
            "hint": adviser.hint,
            "can-win": adviser.can_win,
            "show-win": adviser.show_win,
            "pause-win": adviser.pause,
            "step-win": adviser.step,
            "review": adviser.review,
            "dismiss": self._dismiss,
            "show": self._show,
            "close": dialogs.close,
            "reset": self._reset,
            "copy-deal": lambda: self._copy_link(
                Record(table.position.rules, table.sitting.game.deal)
            ),
            "copy-game": lambda: self._copy_link(table.sitting.game.record),
            "share-daily": self._share_daily,
        }
        self._all = self._on_table | self._in_dialog | self._others

    def __contains__(self, command: str) -> bool:
        return command.partition(" ")[0] in self._all

    def run(self, command: str) -> None:
        name, _, argument = command.partition(" ")
        if name in self._others:
            self._owners.gestures.let_go()
            self._owners.dialogs.close()
        if isinstance(work := self._all[name](*filter(None, [argument])), Coroutine):
            self._owners.spawn(work)

    def _show(self, dialog: str) -> object:
        self._owners.dialogs.show(dialog)
        return self._owners.history.count() if dialog == "statistics" else None

    def _reset(self) -> object:
        self._owners.dialogs.show("statistics")
        return self._owners.history.reset()

    def _show_fault(self) -> None:
        self._owners.dialogs.show_refused(*self._owners.lobby.refused_link)

    def _cancel(self) -> None:
        if self._owners.gestures.held:
            self._owners.gestures.cancel()
        elif shown := self._owners.noticeboard.shown():
            self._dismiss(shown[0])

    def _dismiss(self, sort: str) -> None:
        if sort == "message":
            self._owners.adviser.stop()
        self._owners.noticeboard.close(sort)

    async def _copy_link(self, record: Record) -> None:
        await self._copy(self._owners.browser.address() + record.fragment(), "Link")

    async def _share_daily(self) -> None:
        shown = self._owners.session.sitting.entry.summary()
        if line := self._owners.daily.line_to_share(shown, self._owners.browser.address()):
            await self._copy(line, "Result")

    async def _copy(self, text: str, what: str) -> None:
        try:
            await self._owners.browser.copy(text)
        except OSError:
            self._owners.dialogs.show_to_copy(text)
        else:
            self._owners.noticeboard.mention(f"{what} copied.")
