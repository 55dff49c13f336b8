"""What `show`, `solve` and `coach` print about a record."""

import math
import sys
import time
from typing import Any, NamedTuple

from . import solver
from .coach import play_out
from .engine.cards import RANK_NAMES, SUITS, Cards
from .engine.moves import FOUNDATIONS, TABLEAU
from .engine.position import Position
from .engine.records import Record
from .ui import words

_BAR_WIDTH = 30
_QUIET_SECONDS = 0.5


class Report(NamedTuple):
    """The same facts for programs and for people."""

    fields: dict[str, Any]
    text: str


def _spaced(items: Cards | tuple[object, ...] | list[str]) -> str:
    return " ".join(map(str, items))


def show(record: Record) -> Report:
    position = record.replay()
    status, legal = position.status(), sorted(map(str, position.legal_moves()))
    piles = {
        "reserve": _spaced(position.reserve),
        "stock": _spaced(position.stock),
        "waste": _spaced(position.waste),
        "tableau": list(map(_spaced, position.tableau)),
        "foundations": dict(zip(SUITS, position.foundations, strict=True)),
        "pass": position.pass_number,
    }
    fields = {"record": str(record), "status": status, "position": piles, "legal": legal}
    rows = _rows(position) | {"Status": status, "Legal moves": _spaced(legal) or "none"}
    lines = [str(record), *(f"  {name:<12} {value}" for name, value in rows.items())]
    return Report(fields, "\n".join(lines))


def _rows(position: Position) -> dict[str, str]:
    """The table as a player sees it, each pile's top card last."""

    def top(cards: Cards, shown: int) -> str:
        return f"{_spaced(cards[-shown:])} ({words.counted(len(cards), 'card')})" if cards else "-"

    homes = " ".join(_spaced(position.pile(suit)[-1:]) or "-" for suit in FOUNDATIONS)
    stock = words.counted(len(position.stock), "card"), *map(str.lower, words.stock_lines(position))
    return {
        "Foundations": f"{homes} (base rank {RANK_NAMES[position.base_rank]})",
        **{f"Pile {pile}": _spaced(position.pile(pile)) or "-" for pile in TABLEAU},
        "Reserve": top(position.reserve, 1),
        "Waste": top(position.waste, 3),
        "Stock": ", ".join(stock),
    }


def solve(seconds: float, show_progress: bool, record: Record) -> Report:
    position, started = record.replay(), time.monotonic()
    shown = _QUIET_SECONDS

    def progress(positions: int) -> None:
        nonlocal shown
        if (elapsed := time.monotonic() - started) > shown:
            shown = elapsed + 0.1
            bar = "#" * math.floor(_BAR_WIDTH * elapsed / max(seconds, elapsed))
            _status_line(f"[{bar:.<{_BAR_WIDTH}}] {elapsed:.0f} s, {positions:,} positions")

    solution = solver.solve(position, seconds, progress=progress if show_progress else None)
    taken = round(time.monotonic() - started, 3)
    if shown > _QUIET_SECONDS:
        clear_progress()
    moves = list(map(str, solution.moves))
    fields = {"record": str(record), "verdict": solution.verdict, "moves": moves, "seconds": taken}
    text = f"{record}: {solution.verdict} ({taken:.2f} s)"
    return Report(fields, f"{text}\n  {_spaced(moves)}" if moves else text)


def coach(record: Record) -> Report:
    played = play_out(record)
    position = played.replay()
    status = position.status()
    outcome = "won" if position.is_won else f"not won ({position.cards_home} of 52 cards home)"
    added = words.counted(len(played.moves) - len(record.moves), "hint")
    return Report(
        {"record": str(played), "status": status}, f"{played}\n  {outcome}, after {added}"
    )


def show_count(done: int) -> None:
    _status_line(f"{done:,} done…")


def clear_progress() -> None:
    _status_line("")


def _status_line(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text}\x1b[K", end="", file=sys.stderr, flush=True)
