"""Choosing among good lines by playing on from each, with guesses for the unseen reserve."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

from ..engine.deals import deck_of
from ..solver.bits import set_of
from .beam import Beam, Line
from .judgement import CERTAIN, chance
from .table import Model, Table, reserve_of
from .view import View


class Effort(NamedTuple):
    """How many lines are tried, the width and depth of a trial, and the tables judged in all."""

    lines: int
    width: int
    depth: int | None
    budget: int


# A shortage of passes shows only at the end of a game, so those trials go all the way.
EFFORT = Effort(lines=12, width=5, depth=12, budget=6000)
EFFORT_IF_PASSES_RUN_OUT = Effort(lines=8, width=6, depth=None, budget=8000)

MOST_GUESSES_A_ROUND = 12
SCORE_WINDOW = 2000
CREDIT_FOR_A_CARD_HOME = 75


def best_by_trial(view: View, goals: Sequence[Line]) -> Line:
    """Try the lines against the same guesses, dropping the worse half after each round."""
    effort = EFFORT_IF_PASSES_RUN_OUT if view.position.rules.passes else EFFORT
    lines = _varied(goals, effort.lines)
    rounds = (len(lines) - 1).bit_length()
    guesses = _guesses(view)
    totals, tables = [0] * len(lines), 0
    for round_number in range(1, rounds + 1):
        for reserve in islice(guesses, MOST_GUESSES_A_ROUND):
            beam = Beam(Model(view.position.rules, reserve))
            for index, line in enumerate(lines):
                totals[index] += 2 * _trial(beam, line.table, effort) + chance(line.score)
            tables += beam.tables
            if tables >= effort.budget * round_number // rounds:
                break
        better = sorted(range(len(lines)), key=lambda index: -totals[index])[
            : (len(lines) + 1) // 2
        ]
        lines, totals = [lines[index] for index in better], [totals[index] for index in better]
    return lines[0]


def _varied(goals: Sequence[Line], most: int) -> list[Line]:
    """The best lines, leaving out any that plays nearly the same cards as a better one."""
    chosen: list[Line] = []
    for line in goals:
        if len(chosen) == most or line.score < goals[0].score - SCORE_WINDOW:
            break
        if not any(_alike(line.table, other.table) for other in chosen):
            chosen.append(line)
    return chosen


def _alike(one: Table, other: Table) -> bool:
    played_in_only_one = (sum(one[0]) | one[1]) ^ (sum(other[0]) | other[1])
    return played_in_only_one.bit_count() < 2 and one[5] == other[5]


def _guesses(view: View) -> Iterator[list[int]]:
    """Reserves that agree with what has been seen. Each unseen card takes its turn to be next."""

    def shuffled(number: int) -> list[int]:
        # Numbered deals serve as shuffles that are the same on every Python.
        deck = deck_of(1 + 7919 * (100 * number + len(view.unseen)))
        return [set_of([card], view.position.base_rank) for card in deck if card in view.unseen]

    nexts, top = shuffled(0), reserve_of(view)[-1]
    for number in count(1):
        following = nexts[number % len(nexts)]
        yield [*(card for card in shuffled(number) if card != following), following, top]


def _trial(beam: Beam, table: Table, effort: Effort) -> int:
    """How well the game goes on from this table, out of `CERTAIN`."""
    table = beam.model.settled(*table)
    most_home = table[1].bit_count()
    layers = beam.layers(beam.model.steps(table), effort.width, effort.budget)
    for depth, layer in enumerate(layers, 1):
        most_home = max(most_home, *(line.table[1].bit_count() for line in layer))
        if most_home == 52:
            return CERTAIN
        if depth == effort.depth:
            return chance(layer[0].score + layer[0].cost)
    return CREDIT_FOR_A_CARD_HOME * most_home
