"""A beam search for the best way to the next unseen card, or to a win."""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import NamedTuple

from ..encoding import ALL
from .table import Model, Step, Table

# A step and all those before it, the last first.
Trail = tuple[Step, "Trail | None"]


class Line(NamedTuple):
    """Steps that lead to a table, what they cost, and the table's worth less that cost."""

    score: float
    cost: float
    table: Table
    trail: Trail | None

    def steps(self) -> list[Step]:
        steps, trail = [], self.trail
        while trail:
            step, trail = trail
            steps.append(step)
        return steps[::-1]


class Findings(NamedTuple):
    """`goals` end in a win or an unseen card, the best first. `others` are the rest."""

    goals: list[Line]
    others: list[Line]
    complete: bool


STEP_COST = 0.1
TURN_COST = 0.002

_by_score = itemgetter(0)


def beam_search(
    model: Model,
    first_steps: Sequence[Step],
    worth: Callable[[Table], float],
    width: int,
    budget: int,
) -> Findings:
    """Follow the `width` best lines a step at a time; past `budget` tables, only the best one."""
    goals: list[Line] = []
    others: list[Line] = []
    complete = True
    seen: set[object] = set()
    branches: list[tuple[float, Trail | None, Sequence[Step]]] = [(0.0, None, first_steps)]
    while branches:
        cheapest: dict[object, tuple[float, Trail]] = {}
        for cost_so_far, trail, steps in branches:
            for step in steps:
                key = model.key(step[2])
                cost = cost_so_far + STEP_COST + TURN_COST * step[0]
                if key not in seen or (key in cheapest and cost < cheapest[key][0]):
                    seen.add(key)
                    cheapest[key] = cost, (step, trail)
        layer: list[Line] = []
        for cost, trail in cheapest.values():
            table = trail[0][2]
            line = Line(worth(table) - cost, cost, table, trail)
            if table[1] == ALL:
                return Findings([line], [], complete)
            (goals if model.shows_a_card(table) else layer).append(line)
        others += layer
        layer.sort(key=_by_score, reverse=True)
        kept = layer[: width if len(seen) < budget else 1]
        complete &= len(kept) == len(layer)
        branches = [(line.cost, line.trail, model.steps(line.table)) for line in kept]
    goals.sort(key=_by_score, reverse=True)
    return Findings(goals, others, complete)
