"""Work done a slice at a time, so that the page's worker can answer between slices."""

from collections import deque
from collections.abc import Generator, Iterable
from typing import TypeVar

_T = TypeVar("_T")

# Work that pauses between slices, and ends by returning its result.
Sliced = Generator[None, None, _T]

MOVES_A_SLICE = 500


def last(results: Iterable[_T]) -> _T:
    """For work that yields its best result so far."""
    return deque(results, maxlen=1).pop()
