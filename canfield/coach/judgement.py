"""How promising a table looks."""

import math
from bisect import bisect_left
from collections.abc import Callable
from functools import cache
from typing import Final

from ..engine.rules import Rules
from ..solver.bits import ALL, CardSet
from . import weights
from .features import features
from .macros import TableKey
from .network import UNIT, Network
from .table import UNSEEN, BitTable

CERTAIN: Final = 1_000_000

# Each phase of a game has its own network. House rules borrow the nearest.
FIRST_LOOK: Final = "first look, no limit on passes"
STOCK_SEEN: Final = "stock seen, no limit on passes"
PASSES_LEFT: Final = ("last pass", "two passes left", "three passes left")

# Log-odds are counted in whole steps, and at most so many either side of evens.
STEPS_A_UNIT: Final = 128
STEPS: Final = 12 * STEPS_A_UNIT


def phase_of(table: BitTable, rules: Rules) -> str:
    if rules.passes is None:
        return FIRST_LOOK if UNSEEN in table.talon else STOCK_SEEN
    return PASSES_LEFT[min(rules.passes - table.pass_number, len(PASSES_LEFT) - 1)]


@cache
def logistic(steps: int) -> int:
    """Machines may differ in the last bit of `exp`. A test shows that the rounding hides that."""
    return round(CERTAIN / (1 + math.exp(-max(-STEPS, min(STEPS, steps)) / STEPS_A_UNIT)))


def log_odds_of(promise: int) -> int:
    """In steps."""
    return bisect_left(range(-STEPS, STEPS), promise, key=logistic) - STEPS


@cache
def _fitted_network(phase: str) -> Network:
    inputs = list(weights.INPUTS[phase].values())
    return Network(inputs, weights.BIASES[phase], weights.OUTPUTS[phase], weights.OFFSETS[phase])


class Judge:
    """Judges the tables that can come from one view, each only once."""

    def __init__(self, rules: Rules, network_for: Callable[[str], Network] = _fitted_network):
        self._rules, self._network_for = rules, network_for
        self._known: dict[tuple[TableKey, CardSet], int] = {}

    @property
    def tables(self) -> int:
        """How many have been judged: the measure of work done."""
        return len(self._known)

    def promise(self, table: BitTable, key: TableKey, reserve_top: CardSet) -> int:
        """Out of `CERTAIN`: the chance of a win, less a little for each turn that it will take."""
        promise = self._known.get((key, reserve_top))
        if promise is None:
            promise = self._known[key, reserve_top] = self._promise(table, reserve_top)
        return promise

    def _promise(self, table: BitTable, reserve_top: CardSet) -> int:
        if table.home == ALL:
            return CERTAIN
        network = self._network_for(phase_of(table, self._rules))
        log_odds = network.log_odds(features(table, reserve_top, self._rules).values())
        return logistic(log_odds * STEPS_A_UNIT // UNIT)
