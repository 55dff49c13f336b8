"""Whether one position can be won: the public face of the search."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from ..engine.moves import Move
from ..engine.position import Position
from ..engine.records import Record
from .explorer import Explorer
from .losses import Losses
from .move_generator import MoveGenerator
from .playback import moves_along
from .tidy import without_detours

# How many positions `solve` searches between looks at the clock.
_SLICE = 1_000


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the moves that win if it is `winnable`, and the positions searched in all."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int


class Search:
    """A search from a position or the end of a record, with every card known, a slice at a time.

    The same total budget gives the same solution on every machine, however it is sliced.
    """

    def __init__(self, position: Position | Record, *, losses: Losses | None = None) -> None:
        position = _as_position(position)
        self._position = position
        self._losses = losses
        self._budget = 0
        self._spent_in_haste = 0
        self._work: Explorer | Solution = Explorer(MoveGenerator(position, hasty=True), losses)

    def run(self, positions: int) -> Solution:
        """Search about so many more positions. If the verdict is `unknown`, call again to go on."""
        self._budget += as_budget(positions)
        while isinstance(explorer := self._work, Explorer):
            try:
                explorer.run_to(self._budget - self._spent_in_haste)
            except BaseException:
                # Cut off in mid-step, say by Ctrl-C, it may have dropped the only state that wins.
                self._work = Explorer(explorer.generator, self._losses)
                raise
            if not explorer.finished:
                # A batch may overrun the budget, and then the next slice pays for it.
                return Solution(Verdict.UNKNOWN, (), self._budget)
            self._work = self._after(explorer)
        return explorer

    def _after(self, explorer: Explorer) -> Explorer | Solution:
        generator, searched = explorer.generator, self._spent_in_haste + explorer.positions
        if explorer.line:
            moves = moves_along(
                generator, self._position, without_detours(generator, explorer.line)
            )
            return Solution(Verdict.WINNABLE, tuple(moves), searched)
        if not explorer.proved_loss:
            self._spent_in_haste = searched
            return Explorer(MoveGenerator(self._position), self._losses)
        explorer.share_losses()
        return Solution(Verdict.UNWINNABLE, (), searched)


def as_budget(positions: int) -> int:
    """A budget that a search can count up to."""
    if math.isnan(positions):
        raise ValueError("positions must be a number, not nan")
    return max(positions, 0)


def _as_position(given: Position | Record) -> Position:
    if isinstance(given, Record):
        return given.replay()
    if not isinstance(given, Position):
        raise TypeError(
            f"the solver takes a Position or a Record, not {type(given).__name__}: "
            "try Record.parse('canfield 617')"
        )
    return given


def solve(
    position: Position | Record,
    seconds: float | None = 10.0,
    positions: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Solution:
    """Search until there is a verdict, or either budget ends. `None` lifts a budget.

    `progress` is called between slices with the positions searched so far. For an answer that is
    the same on every machine, give `positions` and `seconds=None`.
    """
    if seconds is not None and math.isnan(seconds):
        raise ValueError("seconds must be a number, or None for no limit, not nan")
    if positions is not None:
        positions = as_budget(positions)
    started, search, given = time.monotonic(), Search(position), 0
    while True:
        more = _SLICE if positions is None else min(_SLICE, positions - given)
        solution = search.run(more)
        given += more
        out_of_time = seconds is not None and time.monotonic() - started >= seconds
        if solution.verdict is not Verdict.UNKNOWN or given == positions or out_of_time:
            return solution
        if progress:
            progress(solution.positions)
