"""Choosing a plan: the moves up to the next unseen card, or to the end of the game."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..engine.moves import FOUNDATIONS, HOME, TABLEAU, Move
from .beam import Beam, Breadth, Line
from .judgement import Judge
from .macros import Macro, MacroGenerator
from .table import BitTable, reserve_of, table_of
from .trials import shortlists
from .view import View

Plan = tuple[Move, ...]

# The beam is widened only when a narrower one finds neither a win nor an unseen card.
BREADTHS = tuple(Breadth(width, margin=80, budget=3000) for width in (10, 40, 160))
BREADTHS_IF_PASSES_RUN_OUT = tuple(Breadth(width, margin=50, budget=3000) for width in (25, 100))
# With every card known there is seldom only one win, so the first search is for a quick one.
HASTY_BREADTH, HASTY_PATIENCE = Breadth(width=10, margin=0, budget=3000), 100


class Thought(NamedTuple):
    """The plans so far, the best first. If they are `all_left`, the choice is among them."""

    plans: list[Plan]
    all_left: bool


def think(
    view: View, most_home: int, prepared_by: Move | None = None, *, with_trials: bool = False
) -> Iterator[Thought]:
    """A thought after each slice of work. The last has one plan, empty if none makes progress.

    If the move `prepared_by` got a macro ready, the plan begins with such a macro.
    """
    rules = view.position.rules
    generator, judge, start = MacroGenerator(rules, reserve_of(view)), Judge(rules), table_of(view)
    macros = generator.macros(start)
    macros = [macro for macro in macros if _follows_up(macro, prepared_by)] or macros
    for beam in _beams(view, generator, judge, macros):
        while beam.front:
            yield Thought([(beam.goals or beam.front)[0].moves()], all_left=False)
            beam.deepen()
        if beam.goals or not beam.was_too_narrow:
            break
    if not beam.goals:
        yield Thought([_consolation(beam.others, start, most_home)], all_left=True)
    elif with_trials and view.unseen and not view.stock_is_unseen:
        plan_of = cache(Line.moves)
        for lines in shortlists(view, judge, beam.goals):
            yield Thought([plan_of(line) for line in lines], all_left=True)
    else:
        yield Thought([beam.goals[0].moves()], all_left=True)


def deliberate(view: View) -> Iterator[Plan]:
    """Yields the best plan so far as the coach thinks, and its choice last."""
    return (plans[0] for plans, _ in think(view, view.position.cards_home, with_trials=True))


def prepares(move: Move, empties_its_pile: bool) -> bool:
    """Whether the move gains nothing itself, being a card taken back or part of a pile shifted."""
    shifts = move.source in TABLEAU and move.target in TABLEAU and not empties_its_pile
    return shifts or move.source in FOUNDATIONS


def _beams(
    view: View, generator: MacroGenerator, judge: Judge, macros: Sequence[Macro]
) -> Iterator[Beam]:
    """The searches to try in turn, until one has used up its budget."""
    passes_run_out = generator.rules.passes is not None
    if not view.unseen and not passes_run_out:
        yield Beam(generator, judge, macros, HASTY_BREADTH, HASTY_PATIENCE)
    for breadth in BREADTHS_IF_PASSES_RUN_OUT if passes_run_out else BREADTHS:
        beam = Beam(generator, judge, macros, breadth)
        yield beam
        if len(beam.others) >= breadth.budget:
            return


def _follows_up(macro: Macro, preparation: Move | None) -> bool:
    turns, moves, _ = macro
    if preparation is None or turns:
        return False
    if preparation.source in FOUNDATIONS:
        return moves[0].target == preparation.target and moves[-1].target != HOME
    return moves[0] == Move(preparation.source, HOME)


def _consolation(lines: Sequence[Line], start: BitTable, most_home: int) -> Plan:
    """With no win in sight, the line that brings most cards home, if it is any progress."""
    gains = [
        line
        for line in lines
        if line.table.home.bit_count() > most_home or line.table.cards_to_come < start.cards_to_come
    ]
    if not gains:
        return ()
    return max(gains, key=lambda line: (line.table.home.bit_count(), -line.turns)).moves()
