"""The states that wait to be searched, and whose turn it is. This never decides a verdict.

There is a queue for each size of the talon, its *level*, with the lightest state first. Two
searches take states from the queues, each going round from the fullest talon to the emptiest.

- The *dive* takes one state from each level, which is the quick way to most wins.
- The *sweep* takes more each time round, until it leaves a level empty. No move leads to a fuller
  talon, so by then every trail to a state has arrived, and it is searched once for them all.
"""

from heapq import heappop, heappush

from .encoding import STOPS, TALON, Key, State, with_stops
from .heuristic import heuristic
from .talon import Turning
from .trail import Trail, state_of

# This bounds the memory.
MOST_WAITING = 60_000

# The sweep takes from each level one state for every so many that have been taken in all,
TAKEN_PER_WIDTH = 25
# in so many helpings, as a move within the level may give a better state than those waiting.
HELPINGS = 4
LARGEST_HELPING = 400
# The dive gets one state in so many.
TAKEN_PER_DIVE = 8

# Weights are spread this far apart, to leave room for the order of arrival.
_TIES = 1 << 40


class Frontier:
    def __init__(self, turning: Turning, key: Key, trail: Trail) -> None:
        self.waiting = {key: trail}
        self._turning = turning
        levels = range(len(state_of(trail)[TALON]) + 1)
        self._queues: list[list[tuple[int, Key]]] = [[] for _ in levels]
        # These are not weighed until their level's turn, since many prove dead ends before then.
        self._arrivals: list[list[Key]] = [[] for _ in levels]
        self._arrivals[-1].append(key)
        self._weighed = self._swept = self._dived = 0
        self._dive_level = self._sweep_level = 0
        self._diving = True
        self._width = self._quota = 0

    def add(self, key: Key, trail: Trail) -> bool:
        """Queue a trail, or merge it with one that waits for the same cards. True if it is new."""
        state, parent, _, _, _ = trail
        if rival := self.waiting.get(key):
            its_state, _, _, stop, turns = rival
            merged = with_stops(state, state[STOPS] | its_state[STOPS])
            self.waiting[key] = (merged, parent, rival, stop, turns)
            return False
        self.waiting[key] = trail
        self._arrivals[len(state[TALON])].append(key)
        return True

    def go_straight_on(self, state: State) -> None:
        """A state that was the only choice takes up no turn."""
        if self._diving:
            self._dive_level = len(state[TALON]) + 1
        elif len(state[TALON]) == self._sweep_level:
            self._quota += 1

    def dive(self) -> list[Key]:
        self._diving = True
        self._dive_level = self._level_after(self._dive_level)
        return self._take(self._dive_level, 1)

    def dive_or_sweep(self) -> list[Key]:
        """The states to search next, the last first. There must be some waiting."""
        if self._dived * TAKEN_PER_DIVE < self._swept:
            self._dived += 1
            return self.dive()
        self._diving = False
        if self._quota <= 0 or not self._holds_any(self._sweep_level):
            self._sweep_level = self._level_after(self._sweep_level)
            self._quota = self._width = 1 + self._swept // TAKEN_PER_WIDTH
        helping = min(self._quota, 1 + self._width // HELPINGS, LARGEST_HELPING)
        keys = self._take(self._sweep_level, helping)
        self._quota -= len(keys)
        self._swept += len(keys)
        return keys

    def _holds_any(self, level: int) -> bool:
        return bool(self._queues[level] or self._arrivals[level])

    def _level_after(self, level: int) -> int:
        # With too much waiting, finish off what is deepest before opening anything new.
        level, step = (0, 1) if len(self.waiting) > MOST_WAITING else (level - 1, -1)
        while not self._holds_any(level := level % len(self._queues)):
            level += step
        return level

    def _take(self, level: int, most: int) -> list[Key]:
        queue, arrivals, waiting = self._queues[level], self._arrivals[level], self.waiting
        for key in arrivals:
            if trail := waiting.get(key):
                state, _, _, _, turns = trail
                self._weighed += 1
                # Of equals, the newest goes first.
                weight = heuristic(state, turns, self._turning) * _TIES - self._weighed
                heappush(queue, (weight, key))
        arrivals.clear()
        keys: list[Key] = []
        while queue and len(keys) < most:
            _, key = heappop(queue)
            if key in waiting:
                keys.append(key)
        return keys[::-1]
