"""A beam search: follow the most promising few lines of play, a step at a time."""

from collections.abc import Iterator, Sequence
from functools import cache, partial
from operator import itemgetter
from typing import NamedTuple

from ..solver.bits import ALL
from .judgement import worth
from .table import Model, Step, Table

# In the units of `worth`. They make a line as short as it can be, and favour seeing a card soon.
STEP_COST = 100
STEP_COST_IF_PASSES_RUN_OUT = 50
TURN_COST = 2

_by_score = itemgetter(0)


class Line(NamedTuple):
    """Steps that lead to a table. `score` is its worth, less what the steps cost."""

    score: int
    cost: int
    table: Table
    last_step: Step
    before: "Line | None"

    @property
    def wins(self) -> bool:
        return self.table[1] == ALL

    def steps(self) -> list[Step]:
        steps = []
        line: Line | None = self
        while line:
            steps.append(line.last_step)
            line = line.before
        return steps[::-1]


class Beam:
    """Searches in one model, which share their work."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self._worth = cache(partial(worth, model))
        self._steps = cache(model.steps)
        self._step_cost = STEP_COST_IF_PASSES_RUN_OUT if model.rules.passes else STEP_COST

    @property
    def tables(self) -> int:
        """How many tables have been judged: the measure of work done."""
        return self._worth.cache_info().currsize

    def explore(
        self, first_steps: Sequence[Step], width: int, budget: int
    ) -> tuple[list[Line], list[Line]]:
        """The lines that end in a win or an unseen card, the best first; and all the others."""
        goals: list[Line] = []
        others: list[Line] = []
        for layer in self.layers(first_steps, width, budget):
            for line in layer:
                if line.wins:
                    return [line], []
                (goals if self.model.shows_a_card(line.table) else others).append(line)
        goals.sort(key=_by_score, reverse=True)
        return goals, others

    def layers(self, first_steps: Sequence[Step], width: int, budget: int) -> Iterator[list[Line]]:
        """The lines of one step, then of two, and so on, each time the best first.

        The `width` best go on, or once `budget` tables have been judged, only the very best.
        """
        seen: set[object] = set()
        branches: list[tuple[Line | None, Sequence[Step]]] = [(None, first_steps)]
        while layer := self._extend(branches, seen):
            yield layer
            going_on = [line for line in layer if not self.model.shows_a_card(line.table)]
            kept = going_on[: width if self.tables < budget else 1]
            branches = [(line, self._steps(line.table)) for line in kept]

    def _extend(
        self, branches: list[tuple[Line | None, Sequence[Step]]], seen: set[object]
    ) -> list[Line]:
        """The cheapest line to each table not seen before."""
        cheapest: dict[object, tuple[int, Step, Line | None]] = {}
        for before, steps in branches:
            cost_so_far = self._step_cost + (before.cost if before else 0)
            for step in steps:
                key, cost = self.model.key(step[2]), cost_so_far + TURN_COST * step[0]
                if key not in seen and (key not in cheapest or cost < cheapest[key][0]):
                    cheapest[key] = cost, step, before
        seen.update(cheapest)
        layer = [
            Line(self._worth(step[2]) - cost, cost, step[2], step, before)
            for cost, step, before in cheapest.values()
        ]
        layer.sort(key=_by_score, reverse=True)
        return layer
