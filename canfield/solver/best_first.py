"""A search that always goes on from the most promising state."""

from heapq import heappop, heappush

from .encoding import ALL, State, key_of
from .game import Game

Trail = tuple[State, "Trail | None"]


class BestFirst:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.line: list[State] | None = None
        self.positions = 0
        self._seen = {key_of(game.start): game.start[6]}
        self._open: list[tuple[int, Trail]] = [(0, (game.start, None))]
        self._order = 0

    @property
    def exhausted(self) -> bool:
        return not self._open and self.line is None

    def run(self, positions: int) -> None:
        seen, waiting, successors = self._seen, self._open, self.game.successors
        while positions > 0 and waiting:
            positions -= 1
            self.positions += 1
            trail = heappop(waiting)[1]
            if trail[0][0] == ALL:
                self.line = []
                step: Trail | None = trail
                while step:
                    self.line.insert(0, step[0])
                    step = step[1]
                return
            for state in successors(trail[0]):
                key = key_of(state)
                known = seen.get(key, 0)
                stops = state[6]
                if stops & ~known:
                    seen[key] = stops | known
                    self._order -= 1
                    score = 6 * state[4] + 2 * len(state[5]) + state[1].bit_count()
                    score -= stops.bit_count() if self.game.turning._rules.passes else 0
                    heappush(waiting, ((score << 32) + self._order, (state, trail)))
