"""The search for a win, or for proof that there is none."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from ..engine.moves import Move
from ..engine.position import Position
from .best_first import BestFirst
from .game import Game
from .playback import moves_along


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    """A verdict, the moves that win if there are any, and how many positions were searched."""

    verdict: Verdict
    moves: tuple[Move, ...]
    positions: int


class Search:
    """A search from one position, with every card known, that runs a slice at a time."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self._search = BestFirst(Game(position))

    def run(self, positions: int) -> Solution:
        """Search about so many more positions. If the verdict is `unknown`, call again to go on."""
        search = self._search
        if search.line is None:
            search.run(positions)
        if search.line:
            moves = tuple(moves_along(self._position, search.line))
            return Solution(Verdict.WINNABLE, moves, search.positions)
        verdict = Verdict.UNWINNABLE if search.exhausted else Verdict.UNKNOWN
        return Solution(verdict, (), search.positions)


def solve(
    position: Position,
    seconds: float | None = 10.0,
    positions: int | None = None,
    progress: Callable[[int], None] | None = None,
) -> Solution:
    """Search until there is a verdict or a budget ends. `None` lifts a budget."""
    search, started = Search(position), time.monotonic()
    solution = search.run(0)
    while solution.verdict is Verdict.UNKNOWN:
        left = 1000 if positions is None else min(1000, positions - solution.positions)
        if left <= 0 or (seconds is not None and time.monotonic() - started >= seconds):
            break
        solution = search.run(left)
        if progress:
            progress(solution.positions)
    return solution
