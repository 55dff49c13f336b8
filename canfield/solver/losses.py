"""What searches have proven lost, so that searches from earlier in the game need not do it again.

Assumes that all the searches are of one deal, under one set of rules.
Proof: docs/solver.md#losses-are-remembered
"""

from .encoding import Key

# This bounds the memory.
MOST_REMEMBERED = 250_000


class Losses:
    def __init__(self) -> None:
        # For each arrangement of the cards, the stops from which it is lost.
        self.stops: dict[Key, int] = {}
        # Whether any of them is lost only after the reserve has been cleared.
        self.cleared_reserve = False

    def add(self, stops: dict[Key, int], *, cleared_reserve: bool) -> None:
        """Take in all that a search has seen from a position that is lost."""
        if len(self.stops) + len(stops) <= MOST_REMEMBERED:
            self.stops.update(stops)
            self.cleared_reserve |= cleared_reserve
