"""Whether one position can be won: the public face of the search."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from ..engine.moves import Move
from ..engine.position import Position
from .explorer import Explorer
from .game import Game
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
    """A search from one position, with every card known, that runs a slice at a time.

    The same total budget gives the same solution on every machine, however it is sliced.
    """

    def __init__(self, position: Position) -> None:
        self._position = position
        self._budget = 0
        self._spent_in_haste = 0
        self._work: Explorer | Solution = Explorer(Game(position, hasty=True))

    def run(self, positions: int) -> Solution:
        """Search about so many more positions. If the verdict is `unknown`, call again to go on."""
        self._budget += max(positions, 0)
        while isinstance(explorer := self._work, Explorer):
            try:
                explorer.run_to(self._budget - self._spent_in_haste)
            except BaseException:
                # Cut off in mid-step, say by Ctrl-C, it may have dropped the only state that wins.
                self._work = Explorer(explorer.game)
                raise
            if not explorer.finished:
                return Solution(Verdict.UNKNOWN, (), self._spent_in_haste + explorer.positions)
            self._work = self._after(explorer)
        return explorer

    def _after(self, explorer: Explorer) -> Explorer | Solution:
        game, searched = explorer.game, self._spent_in_haste + explorer.positions
        if explorer.line:
            moves = moves_along(game, self._position, without_detours(game, explorer.line))
            return Solution(Verdict.WINNABLE, tuple(moves), searched)
        if game.may_miss_wins and explorer.cleared_reserve:
            self._spent_in_haste = searched
            return Explorer(Game(self._position))
        return Solution(Verdict.UNWINNABLE, (), searched)


def solve(
    position: Position,
    seconds: float | None = 10.0,
    positions: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Solution:
    """Search until there is a verdict, or either budget ends. `None` lifts a budget.

    `progress` is called between slices with the positions searched so far. For an answer that is
    the same on every machine, give `positions` and `seconds=None`.
    """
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
