"""The chance of winning with good play, from the cards seen."""

from collections.abc import Iterator
from functools import lru_cache

from ..engine.records import Record
from ..engine.rules import Rules
from ..solver.bits import CardSet
from .beam import Beam, Breadth
from .calibration import CALIBRATION
from .judgement import CERTAIN, Judge, log_odds_of, logistic, phase_of
from .macros import MacroGenerator
from .table import BitTable, reserve_of, table_of
from .view import View

# A review needs a chance for every move, so the search is a glance.
BREADTH = Breadth(width=3, margin=80, budget=100)
DEPTH = 4


def chances(record: Record) -> Iterator[float]:
    """The chance after the deal, and then after each move."""
    return (chance_of(View.of(position)) for position in record.positions())


def chance_of(view: View) -> float:
    """From 0 to 1, in thousandths. It is 0 or 1 only if the coach can see that to be so."""
    phase, promise = outlook(view)
    if promise in (0, CERTAIN):
        return promise / CERTAIN
    slope, offset = CALIBRATION[phase]
    chance = logistic(log_odds_of(promise) * slope // 100 + offset)
    return max(1, min(999, 1000 * chance // CERTAIN)) / 1000


def outlook(view: View) -> tuple[str, int]:
    """The phase of the game, and the promise a few macros on."""
    rules, table = view.position.rules, table_of(view)
    reserve = tuple(reserve_of(view))
    # Turning the stock then changes nothing, and one search serves for the whole round.
    if MacroGenerator(rules, reserve).comes_round(table):
        table = table._replace(waste=0)
    return phase_of(table, rules), _glance(rules, reserve, table)


@lru_cache(maxsize=64)
def _glance(rules: Rules, reserve: tuple[CardSet, ...], table: BitTable) -> int:
    if not table.cards_to_come:
        return CERTAIN
    generator, judge = MacroGenerator(rules, reserve), Judge(rules)
    beam = Beam(generator, judge, generator.macros(table), BREADTH)
    for _ in range(DEPTH - 1):
        beam.deepen()
    if beam.goals and beam.goals[0].wins:
        return CERTAIN
    if beam.goals or beam.front:
        return max(line.score for line in beam.goals[:1] + beam.front[:1])
    # The few lines followed came to nothing, but one that was dropped may not.
    return min(line.score for line in beam.others) if beam.was_too_narrow else 0
