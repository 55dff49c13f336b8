"""Every kind of notice, as the page words it at its longest."""

from dataclasses import replace
from functools import cache

from canfield.play.saves import CANNOT_SAVE
from canfield.ui import notices
from canfield.ui.browser import WorkerError
from tests.fakes import Device
from tests.games import STUCK, WIN, nearly_won, until

_A_WIN = WIN["canfield"]


@cache
def every_notice():
    tab, found = Device().open_tab(), [notices.WELCOME, notices.OFFLINE]
    board, tell = tab.page.noticeboard, tab.page.noticeboard.tell
    board.tell = lambda notice, aloud=True: found.append(notice) or tell(notice, aloud)

    def note(*commands, reply=None):
        for command in commands:
            tab.replies = [reply] * 400 if reply else []
            tab.run(command)
        found.extend(filter(None, [board.ending, *board.warnings]))

    tab.session.saves.warn(CANNOT_SAVE)
    tab.device.store.texts["2:settings"] = '{"version": 3}'
    tab.play_out("canfield 1" + " t" * 1000)
    note("pick 1", "send-safe", "restart", "redo", "open rush 1", "pick t", "new-deal")
    note("open rush:draws=7 1", "open canfield ACAD", "resume gone")
    tab.follow("canfield 1" + " t" * 1000)
    note("can-win", "review", "show-win", reply=WorkerError)
    note("can-win", "review", reply={"settled": False, "moves": [], "last_winnable": None})
    note("review", reply={"settled": False, "moves": ["32"], "last_winnable": 999})
    note("hint", reply={"settled": True, "move": None})
    reason = "leads in 11 turns to the 10♦, which can fill a space that you then open"
    note("hint", reply={"settled": True, "move": "t", "reason": reason})
    note("review", reply={"settled": True, "moves": ["32", "t"], "last_winnable": 999})
    note("pause-win")
    tab.follow(STUCK)
    note("can-win", "review")
    tab.play_out(nearly_won())
    note("can-win", "review", "new-deal")
    tab.play_out(until(WIN["rush"], 0))
    for move in WIN["rush"].moves:
        tab.play([move])
        note()
    tab.follow(until(_A_WIN, -2))
    note("show-win", "hint")
    sitting = tab.session.sitting
    slow = replace(sitting.entry, milliseconds=36_000_000, opened_at="")
    for changes in (
        {"aids": ("undo", "solver")},
        {"aids": ("undo", "hint")},
        {"aids": ("undo", "hint", "solver")},
        {"daily": "2027-01-01"},
    ):
        sitting.entry = replace(slow, **changes)
        found.append(notices.ending(sitting, 365))
    return list(dict.fromkeys(notice._replace(cues=()) for notice in found))
