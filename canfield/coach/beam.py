"""A beam search: follow the most promising few lines of play, a macro at a time."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Final, NamedTuple

from ..engine.moves import TURN, Move
from ..engine.rules import Rules
from ..solver.bits import ALL
from .judgement import Judge
from .macros import Macro, MacroGenerator, TableKey
from .table import BitTable

# A win after so many turns of the stock is worth half of one at once.
PATIENCE: Final = 1000
# With a limit on passes, turns are few and their cost only settles ties.
_PATIENCE_IF_PASSES_RUN_OUT: Final = 100_000

_by_score: Final = attrgetter("score")


def patience_for(rules: Rules) -> int:
    return _PATIENCE_IF_PASSES_RUN_OUT if rules.passes else PATIENCE


def discounted(promise: int, turns: int, patience: int) -> int:
    return promise * patience // (patience + turns)


class Line:
    """Macros that lead to a table. `score` is its promise, less the cost of the `turns` taken."""

    __slots__ = ("before", "last", "score", "table", "turns")

    def __init__(self, before: "Line | None", last: Macro, turns: int, score: int) -> None:
        self.before, self.last, self.turns, self.score = before, last, turns, score
        self.table: BitTable = last.table

    @property
    def wins(self) -> bool:
        return self.table.home == ALL

    def lineage(self) -> "list[Line]":
        """The line after its first macro, after its second, and so on to itself."""
        lines: list[Line] = []
        line: Line | None = self
        while line:
            lines.append(line)
            line = line.before
        return lines[::-1]

    def moves(self) -> tuple[Move, ...]:
        macros = [line.last for line in self.lineage()]
        return tuple(move for turns, moves, _ in macros for move in (TURN,) * turns + moves)


class Breadth(NamedTuple):
    """The `width` best lines go on, if they score `margin` per cent of the best goal so far.

    Once the search has met `budget` tables, only the very best line does.
    """

    width: int
    margin: int
    budget: int


class Beam:
    """Looks for goals: lines that end in a win, or in an unseen card coming up."""

    def __init__(
        self,
        generator: MacroGenerator,
        judge: Judge,
        first_macros: Sequence[Macro],
        breadth: Breadth,
        patience: int | None = None,
    ) -> None:
        # The best first. A win ends the search, and is then the only one.
        self.goals: list[Line] = []
        self.others: list[Line] = []
        # The lines that will go on, the best first.
        self.front: list[Line] = []
        self.was_too_narrow = False
        self._generator, self._judge, self._breadth = generator, judge, breadth
        self._patience = patience or patience_for(generator.rules)
        self._met: set[TableKey] = set()
        self._add_layer([(None, first_macros)])

    def deepen(self) -> None:
        self._add_layer([(line, self._generator.macros(line.table)) for line in self.front])

    def finish(self) -> "Beam":
        while self.front:
            self.deepen()
        return self

    def _add_layer(self, branches: Sequence[tuple[Line | None, Sequence[Macro]]]) -> None:
        going_on: list[Line] = []
        for line in sorted(self._extended(branches), key=_by_score, reverse=True):
            if line.wins:
                self.goals, self.front = [line], []
                return
            (self.goals if self._generator.shows_a_card(line.table) else going_on).append(line)
        self.goals.sort(key=_by_score, reverse=True)
        self.others += going_on
        width, margin, budget = self._breadth
        if len(self._met) >= budget:
            width = 1
        self.was_too_narrow |= len(going_on) > width
        least = self.goals[0].score * margin // 100 if self.goals else 0
        self.front = [line for line in going_on[:width] if line.score >= least]

    def _extended(self, branches: Sequence[tuple[Line | None, Sequence[Macro]]]) -> list[Line]:
        """The line of fewest turns to each table not met before."""
        generator = self._generator
        quickest: dict[TableKey, Line] = {}
        for before, macros in branches:
            for macro in macros:
                key = generator.key(macro.table)
                turns = macro.turns + (before.turns if before else 0)
                if key not in self._met and (key not in quickest or turns < quickest[key].turns):
                    quickest[key] = Line(before, macro, turns, 0)
        self._met.update(quickest)
        for key, line in quickest.items():
            promise = self._judge.promise(line.table, key, generator.tops[line.table.reserve])
            line.score = discounted(promise, line.turns, self._patience)
        return list(quickest.values())
