"""The worker's side of a question: a little searching, then an answer that may be unfinished.

The page asks again for as long as it wants the search to go on, so it cancels by not asking.
"""

import json
import time
from collections.abc import Iterator
from typing import Any

from ..coach import hint
from ..engine.records import Record
from ..solver import Review, Search, Verdict

_ROUND_SECONDS = 0.1
_SLICE = 200

Answer = dict[str, Any]


def _hint(record: Record) -> Iterator[Answer]:
    found = hint(record)
    yield {"settled": True, "move": found.move and str(found.move), "reason": found.reason}


def _solve(record: Record) -> Iterator[Answer]:
    search = Search(record.replay())
    while True:
        solution = search.run(_SLICE)
        yield {
            "settled": solution.verdict is not Verdict.UNKNOWN,
            "moves": list(map(str, solution.moves)),
        }


def _review(record: Record) -> Iterator[Answer]:
    review = Review(record)
    while True:
        finding = review.run(_SLICE)
        yield {
            "settled": finding.settled,
            "last_winnable": finding.last_winnable,
            "moves": list(map(str, finding.win)),
        }


_KINDS = {"hint": _hint, "solve": _solve, "review": _review}


class Desk:
    """Works on one question at a time, and goes on from where it stopped if asked the same."""

    def __init__(self) -> None:
        self._question = ""
        self._answers: Iterator[Answer] = iter(())
        self._answer: Answer = {}

    def work_on(self, question: str) -> str:
        """`question` is `hint`, `solve` or `review`, a space, and a record. The answer is JSON."""
        if question != self._question:
            kind, _, record = question.partition(" ")
            self._answers = _KINDS[kind](Record.parse(record))
            self._question, self._answer = question, {"settled": False}
        deadline = time.monotonic() + _ROUND_SECONDS
        while not self._answer["settled"] and time.monotonic() < deadline:
            self._answer = next(self._answers)
        return json.dumps(self._answer)
