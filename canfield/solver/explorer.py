"""The search itself: every state that the shortcuts leave, each once, the promising ones first.

States wait in one queue for each size of the talon, and the queues take turns from the fullest
talon to the emptiest. Each round is thus a greedy dive towards a win, and the next starts afresh
from the best early state, so one bad opening cannot swallow the budget.
"""

from collections.abc import Iterator
from heapq import heappop, heappush

from .bits import ALL
from .dead_ends import is_dead_end
from .encoding import HOME, RESERVE, STOPS, TALON, State, key_of, waste_size_at
from .heuristic import heuristic
from .move_generator import MoveGenerator

# These three bound the memory.
MOST_SEEN = 340_000
MOST_WAITING = 60_000
MOST_VETTED = 50_000

# A test for a dead end takes about as long as so many positions, and is counted as that many.
DEAD_END_COST = 5
# Most Canfield wins come within so many positions, and come sooner without the test.
CAREFREE_POSITIONS = 1_000

# A state, the trail that led to it, the stop where that leaves the stock, and the turns it took.
Trail = tuple[State, "Trail | None", int, int]


class Explorer:
    """Searches one game until it finds a `line` that wins or has nothing left to try."""

    def __init__(self, generator: MoveGenerator) -> None:
        self.generator = generator
        self.line: list[State] | None = None
        self.positions = 0
        self.cleared_reserve = False
        # For each arrangement of the cards, the stops from which it has been queued.
        self._seen = {key_of(generator.start): generator.start[STOPS]}
        # When that table fills, it replaces this one. Forgetting can cost work, but not a win.
        self._seen_earlier: dict[int, int] = {}
        self._vetted: set[bytes] = set()
        self._level = len(generator.start[TALON])
        self._queues: list[list[tuple[int, Trail]]] = [[] for _ in range(self._level + 1)]
        self._queues[-1].append((0, (generator.start, None, generator.first_stop, 0)))
        self._waiting = 1
        self._queued = 0

    @property
    def finished(self) -> bool:
        return self.line is not None or not self._waiting

    def run_to(self, positions: int) -> None:
        """Go on until finished, or until so many positions have been searched in all."""
        while self.positions < positions and self._waiting and self.line is None:
            trail = self._next_trail()
            self.positions += 1
            if trail[0][HOME] == ALL:
                self.line = list(_back_along(trail))[::-1]
            elif not self._is_dead_end(trail[0]):
                self._expand(trail)

    def _next_trail(self) -> Trail:
        queues = self._queues
        # With too much waiting, finish off what is deepest before opening anything new.
        level, step = (0, 1) if self._waiting > MOST_WAITING else (self._level, -1)
        while not queues[level]:
            level = (level + step) % len(queues)
        self._level = (level - 1) % len(queues)
        self._waiting -= 1
        return heappop(queues[level])[1]

    def _is_dead_end(self, state: State) -> bool:
        # A state seldom fails the test if another with the same talon has passed it.
        talon = state[TALON]
        if talon in self._vetted:
            return False
        # The first state is always tested, as that alone settles many a lost game.
        if 1 < self.positions < CAREFREE_POSITIONS:
            return False
        self.positions += DEAD_END_COST
        if is_dead_end(self.generator, state):
            return True
        if len(self._vetted) >= MOST_VETTED:
            self._vetted.clear()
        self._vetted.add(talon)
        return False

    def _expand(self, trail: Trail) -> None:
        seen, earlier, state = self._seen, self._seen_earlier, trail[0]
        if not state[RESERVE]:
            self.cleared_reserve = True
        successors = self.generator.successors(state)
        for successor in successors:
            key, stops = key_of(successor), successor[STOPS]
            known = seen.get(key) or earlier.get(key, 0)
            if stops & ~known and not (earlier and _goes_round(trail, successor)):
                seen[key] = stops | known if known else stops
                self._queue(successor, trail)
        if len(successors) == 1:
            # Where there was no choice, the dive goes straight on.
            self._level = len(successors[0][TALON])
        if len(seen) > MOST_SEEN:
            self._seen, self._seen_earlier = {}, seen

    def _queue(self, state: State, trail: Trail) -> None:
        turning = self.generator.turning
        before, _, stop, turns = trail
        # With limited passes, the stops say how far the stock has been turned.
        if not turning.limited and state[TALON] != before[TALON]:
            more, stop = turning.trips(stop, len(before[TALON]))[waste_size_at(before, state)]
            turns, stop = turns + more, stop >> 1
        self._waiting += 1
        self._queued += 1
        # Of equals, the newest goes first.
        rank = (heuristic(state, turns, turning) << 40) - self._queued
        heappush(self._queues[len(state[TALON])], (rank, (state, trail, stop, turns)))


def _goes_round(trail: Trail, state: State) -> bool:
    """Whether the state is already on its own trail. Forgotten, it could loop for ever."""
    for earlier in _back_along(trail):
        if earlier[TALON] != state[TALON]:
            break
        if earlier == state:
            return True
    return False


def _back_along(trail: Trail | None) -> Iterator[State]:
    while trail:
        yield trail[0]
        trail = trail[1]
