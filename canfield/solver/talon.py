"""The talon (waste and stock together), and where turning it can stop.

Turning never changes the order of the talon; it only moves the point where the waste ends. A stop
is such a point in a given pass, and a set of stops is an integer with bit
`PASS * (pass - 1) + cards in the waste` set for each. A state holds every stop that turning can
reach, so the search never makes a move that only turns the stock.
"""

from functools import cache

from ..engine.position import Position
from ..engine.rules import Rules

PASS = 53
# The stop in each pass at which the waste is empty.
WASTE_EMPTY = sum(1 << PASS * index for index in range(9))

_MOST_REMEMBERED = 20_000
_NO_CARD = bytes(256)
_BASE_CARD = bytes(number < 4 for number in range(256))
_EVERY_CARD = bytes([1]) * 256


class Turning:
    """How the stock turns under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        self.limited = rules.passes is not None
        # With no limit, passes differ only until the draws stop changing.
        self._last_pass = (rules.passes or len(rules.draws)) - 1
        # Every stop below this one is in a pass that has another after it.
        self.last_pass_start = 1 << PASS * (self._last_pass + (rules.passes is None))
        # The stops from which every turn to come is of a single card.
        self.one_by_one = -1 << PASS * (len(rules.draws) - 1) if rules.draws[-1] == 1 else 0
        self._leaves_by_itself = _BASE_CARD if rules.base == "auto" else _NO_CARD
        self._reached: dict[tuple[bytes, int], int] = {}
        self._trips: dict[tuple[int, int], dict[int, tuple[int, int]]] = {}

    def stop_of(self, position: Position) -> int:
        return 1 << PASS * min(position.pass_number - 1, self._last_pass) + len(position.waste)

    def reach(self, talon: bytes, stops: int, space_waits: bool = False) -> int:
        """These stops and all that turning leads to.

        Turning halts at a card that would leave the waste by itself: a base-rank card, or any
        card while a forced space waits. Its leaving is then a move like any other.
        """
        halts = talon.translate(_EVERY_CARD if space_waits else self._leaves_by_itself)
        reached = self._reached.get((halts, stops))
        if reached is None:
            if len(self._reached) > _MOST_REMEMBERED:
                self._reached.clear()
            reached = self._reached[halts, stops] = self._walk(halts, stops)
        return reached

    def _walk(self, halts: bytes, stops: int) -> int:
        reached = 0
        while stops:
            stop = stops & -stops
            stops ^= stop
            while stop & ~reached:
                reached |= stop
                waste = waste_size(stop)
                if not (waste and halts[waste - 1]):
                    stop = self.turn(stop, len(halts))
        return reached

    def trips(self, stop: int, size: int) -> dict[int, tuple[int, int]]:
        """For each size of the waste that turning can give: the fewest turns, and the stop."""
        found = self._trips.get((stop, size))
        if found is None:
            found = self._trips[stop, size] = {}
            passed = turns = 0
            while stop & ~passed:
                found.setdefault(waste_size(stop), (turns, stop))
                passed |= stop
                stop, turns = self.turn(stop, size), turns + 1
        return found

    def turn(self, stop: int, size: int) -> int:
        """The stop after one turn of a talon of `size` cards, or 0 if it cannot be turned."""
        index, waste = divmod(stop.bit_length() - 1, PASS)
        if waste < size:
            return stop << min(self._rules.cards_per_turn(index + 1), size - waste)
        if not size or index + 1 == self._rules.passes:
            return 0
        return 1 << PASS * min(index + 1, self._last_pass)


@cache
def turning_for(rules: Rules) -> Turning:
    return Turning(rules)


def waste_size(stop: int) -> int:
    """How many cards the waste holds at a stop."""
    return (stop.bit_length() - 1) % PASS
