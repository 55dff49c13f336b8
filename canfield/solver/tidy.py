"""Taking the detours out of a win.

A card that moves twice may have needed only one move. For each such card, the rest of the line is
replayed with its first move left out, or with its second move made in place of the first.
"""

from itertools import pairwise
from typing import NamedTuple

from .encoding import BOTTOMS, CROSSED, HOME, STOPS, TALON, State, key_of, moved_card
from .move_generator import MoveGenerator

# Enough for any ordinary win, and little enough to fit in one slice of a search.
MOST_REPLAYED = 1_500


class Placement(NamedTuple):
    """A card and where it goes: home, to a space, onto a host, or `across` to its other host."""

    card: int
    home: bool
    bottom: bool
    across: bool

    @staticmethod
    def between(before: State, after: State) -> "Placement":
        card = moved_card(before, after)
        across = before[:CROSSED] == after[:CROSSED]
        return Placement(card, bool(after[HOME] & card), bool(after[BOTTOMS] & card), across)

    def is_done_in(self, state: State) -> bool:
        home, tableau, bottoms, _, undecided, _, _, _ = state
        built = undecided if self.across else tableau ^ bottoms
        return bool(self.card & (home if self.home else bottoms if self.bottom else built))


def without_detours(generator: MoveGenerator, line: list[State]) -> list[State]:
    """A line with the same ends that is no longer."""
    return _Tidier(generator, line).tidied()


class _Tidier:
    def __init__(self, generator: MoveGenerator, line: list[State]) -> None:
        self._generator = generator
        self._line = line
        self._steps = _steps_of(line)
        self._budget = MOST_REPLAYED

    def tidied(self) -> list[State]:
        # From the end, so that a detour within a detour goes first.
        index = len(self._steps) - 1
        while index >= 0 and self._budget > 0:
            if shorter := self._shorter_from(index):
                self._line, self._steps = shorter, _steps_of(shorter)
            index = min(index, len(self._steps)) - 1
        return self._line

    def _shorter_from(self, index: int) -> list[State] | None:
        card = self._steps[index].card
        again = next((step for step in self._steps[index + 1 :] if step.card == card), None)
        if again is None:
            return None
        # A card left in the waste would regroup the stock, and cost more turns than it saves.
        may_wait = self._line[index][TALON] == self._line[index + 1][TALON]
        return self._replayed(index, again) or (self._replayed(index, None) if may_wait else None)

    def _replayed(self, index: int, instead: Placement | None) -> list[State] | None:
        """The line with one step replaced or dropped, if it still wins and is shorter."""
        old, new = self._line, self._line[: index + 1]
        if instead and not self._take(instead, new):
            return None
        for later in range(index + 1, len(self._steps)):
            if not self._take(self._steps[later], new):
                return None
            reached, rejoined = new[-1], old[later + 1]
            if key_of(reached) == key_of(rejoined) and not rejoined[STOPS] & ~reached[STOPS]:
                return new + old[later + 2 :] if len(new) < later + 2 else None
        return None

    def _take(self, step: Placement, line: list[State]) -> bool:
        """Extend the line until the step is done, through any moves that offer no choice."""
        while not step.is_done_in(line[-1]):
            self._budget -= 1
            successors = self._generator.successors(line[-1])
            chosen = next(filter(step.is_done_in, successors), None)
            if chosen is None:
                # Only a move home is sure not to lead round in a circle.
                if len(successors) != 1 or successors[0][HOME] <= line[-1][HOME]:
                    return False
                chosen = successors[0]
            line.append(chosen)
        return True


def _steps_of(line: list[State]) -> list[Placement]:
    return [Placement.between(before, after) for before, after in pairwise(line)]
