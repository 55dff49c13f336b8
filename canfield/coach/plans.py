"""Choosing a plan: the moves up to the next unseen card, or to the end of the game."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from ..engine.moves import FOUNDATIONS, HOME, TABLEAU, TURN, WASTE, Move
from .beam import Beam, Line
from .judgement import worth
from .table import Model, Step, Table, reserve_of, table_of
from .trials import best_by_trial
from .view import View

Plan = tuple[Move, ...]

# The beam is widened only when a narrower one finds neither a win nor an unseen card.
WIDTHS_WITH_CARDS_UNSEEN = (25, 100)
WIDTHS_WITH_ALL_KNOWN = (5, 25, 100)
BUDGET = 5000


@lru_cache(maxsize=64)
def best_plan(
    view: View, most_home: int, prepared_by: Move | None = None, *, with_trials: bool = False
) -> Plan:
    """The best line found, or no moves if none makes progress.

    If the move `prepared_by` got a step ready, the plan begins with such a step.
    """
    model, start = Model(view.position.rules, reserve_of(view)), table_of(view)
    steps = model.steps(start)
    follow_ups = [step for step in steps if _follows_up(step, prepared_by)]
    if view.stock_is_unseen and model.rules.passes is None and not follow_ups:
        return _look_before_playing(model, start, steps)
    search = Beam(model)
    for width in WIDTHS_WITH_CARDS_UNSEEN if view.unseen else WIDTHS_WITH_ALL_KNOWN:
        goals, others = search.explore(follow_ups or steps, width, BUDGET)
        if goals and with_trials and view.unseen and not view.stock_is_unseen:
            return _moves_of(best_by_trial(view, goals))
        if goals:
            return _moves_of(goals[0])
        if search.tables >= BUDGET:
            break
    return _consolation(others, start, most_home)


def deliberate(view: View) -> Iterator[Plan]:
    """Yields the best plan so far as the coach thinks, and its choice last."""
    yield best_plan(view, view.position.cards_home, with_trials=True)


def leading_turns(plan: Plan) -> int:
    return next((index for index, move in enumerate(plan) if move != TURN), len(plan))


def _follows_up(step: Step, preparation: Move | None) -> bool:
    turns, moves, _ = step
    if preparation is None or turns:
        return False
    if preparation.source in FOUNDATIONS:
        return moves[0].target == preparation.target and moves[-1].target != HOME
    return moves[0] == Move(preparation.source, HOME)


def prepares(move: Move, empties_its_pile: bool) -> bool:
    """Whether the move gains nothing itself, being a card taken back or part of a pile shifted."""
    shifts = move.source in TABLEAU and move.target in TABLEAU and not empties_its_pile
    return shifts or move.source in FOUNDATIONS


def _look_before_playing(model: Model, start: Table, steps: Sequence[Step]) -> Plan:
    """With no limit on passes it costs nothing to see the whole stock before playing from it."""
    from_reserve = [
        step
        for step in steps
        if len(step[1]) == 1 and step[1][0].source != WASTE and step[2][2] < start[2]
    ]
    if not from_reserve:
        return (TURN,)
    return max(from_reserve, key=lambda step: worth(model, step[2]))[1]


def _consolation(lines: Sequence[Line], start: Table, most_home: int) -> Plan:
    """With no win in sight, the line that brings most cards home, if it is any progress."""

    def to_come(table: Table) -> int:
        return table[2] + len(table[3])

    gains = [
        line
        for line in lines
        if line.table[1].bit_count() > most_home or to_come(line.table) < to_come(start)
    ]
    if not gains:
        return ()
    best = max(gains, key=lambda line: (line.table[1].bit_count(), -line.cost))
    return _moves_of(best)


def _moves_of(line: Line) -> Plan:
    return tuple(move for turns, moves, _ in line.steps() for move in (*[TURN] * turns, *moves))
