"""The search itself: every state that the shortcuts leave, until one is a win."""

from .bits import ALL
from .dead_ends import dead_ends
from .encoding import HOME, RESERVE, STOPS, TALON, Key, State, key_of, waste_size_at
from .frontier import Frontier
from .losses import Losses
from .move_generator import MoveGenerator
from .trail import Trail, goes_round, line_along, state_of

# This bounds the memory.
MOST_SEEN = 340_000

# Most Canfield wins come within so many positions, and come sooner from dives alone, untested.
CAREFREE_POSITIONS = 1_000
# A test for dead ends costs little more for this many states than for one.
BATCH = 700
# Testing so many states takes about as long as searching one, and is counted as one position.
TESTS_PER_POSITION = 2


class Explorer:
    """Searches one game until it finds a `line` that wins or has nothing left to try."""

    def __init__(self, generator: MoveGenerator, losses: Losses | None = None) -> None:
        self.generator = generator
        self._losses = losses or Losses()
        self.line: list[State] | None = None
        self.positions = 0
        self._cleared_reserve = False
        start, key = generator.start, key_of(generator.start)
        # For each arrangement of the cards, the stops from which it has been queued.
        self._seen = {key: start[STOPS]}
        # When that table fills, it replaces this one. Forgetting can cost work, but not a win.
        self._seen_earlier = self._losses.stops
        self._forgets = False
        trail = (start, None, None, generator.first_stop, 0)
        self._frontier = Frontier(generator.turning, key, trail)
        self._untested = [key]
        self._due: list[Key] = []

    @property
    def finished(self) -> bool:
        return self.line is not None or not self._frontier.waiting

    @property
    def proved_loss(self) -> bool:
        """A hasty search proves a loss only if the reserve could never be cleared."""
        cleared_reserve = self._cleared_reserve or self._losses.cleared_reserve
        return (
            self.finished
            and self.line is None
            and not (self.generator.may_miss_wins and cleared_reserve)
        )

    def share_losses(self) -> None:
        """Once the loss is proven, let later searches know of every state that this one saw."""
        self._losses.add(self._seen, cleared_reserve=self._cleared_reserve)

    def run_to(self, positions: int) -> None:
        """Go on until finished, or until so many positions have been searched in all."""
        frontier, waiting = self._frontier, self._frontier.waiting
        while self.positions < positions and waiting and self.line is None:
            if self._due:
                if trail := waiting.pop(self._due.pop(), None):
                    self._expand(trail)
            # The first state is always tested, as that alone settles many a lost game.
            elif 0 < self.positions < CAREFREE_POSITIONS:
                self._due = frontier.dive()
            elif not self.positions or len(self._untested) >= BATCH:
                self._drop_dead_ends()
            else:
                self._due = frontier.dive_or_sweep()

    def _drop_dead_ends(self) -> None:
        waiting = self._frontier.waiting
        states = {key: state_of(waiting[key]) for key in self._untested if key in waiting}
        self._untested.clear()
        self.positions += 1 + len(states) // TESTS_PER_POSITION
        for key, dead in zip(states, dead_ends(self.generator, [*states.values()]), strict=True):
            if dead:
                del waiting[key]

    def _expand(self, trail: Trail) -> None:
        seen, earlier, frontier = self._seen, self._seen_earlier, self._frontier
        state, limited = state_of(trail), self.generator.turning.limited
        self.positions += 1
        if not state[RESERVE]:
            self._cleared_reserve = True
            if state[HOME] == ALL:
                self.line = line_along(self.generator, trail)
                return
        successors = self.generator.successors(state)
        for successor in successors:
            key, stops = key_of(successor), successor[STOPS]
            known = seen.get(key) or earlier.get(key, 0)
            if stops | known == known or (self._forgets and goes_round(trail, successor)):
                continue
            seen[key] = stops | known if known else stops
            # With limited passes, the stops say how far the stock has been turned.
            stop, turns = (0, 0) if limited else self._turned(trail, successor)
            is_new = frontier.add(key, (successor, trail, None, stop, turns))
            # With no reserve and no last pass, the relaxation has nothing to fail at.
            if is_new and (successor[RESERVE] or limited):
                self._untested.append(key)
        if len(successors) == 1:
            frontier.go_straight_on(*successors)
        if len(seen) > MOST_SEEN:
            self._seen, self._seen_earlier, self._forgets = {}, seen, True

    def _turned(self, trail: Trail, successor: State) -> tuple[int, int]:
        """Where one more move leaves the stock, and the turns that it has taken in all."""
        state, _, _, stop, turns = trail
        if successor[TALON] == state[TALON]:
            return stop, turns
        trips, waste = self.generator.turning.trips, waste_size_at(state, successor)
        # The card may come up only by way of a rival trail.
        more, stop = trips(stop, len(state[TALON])).get(waste, (len(state[TALON]) // 3, 1 << waste))
        return stop >> 1, turns + more
