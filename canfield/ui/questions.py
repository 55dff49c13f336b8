"""The worker's side of a question: a little searching, then an answer that may be unfinished.

The page asks again for as long as it wants the search to go on, so it cancels by not asking.
"""

import json
from collections.abc import Callable, Iterator
from time import monotonic
from typing import Any

from ..coach.hints import Hint, hint_in_slices
from ..engine.cards import Card
from ..engine.records import Record
from ..solver import Review, Search, Verdict

_ROUND_SECONDS = 0.1
_SLICE = 200
# A hint that has taken so long gives its best move so far, and goes on thinking.
_HINT_SECONDS = 2

Answer = dict[str, Any]


def _hint(record: Record, *remembered: str) -> Iterator[Answer]:
    def answer(found: Hint | None, settled: bool) -> Answer:
        move = found and found.move and str(found.move)
        return {"settled": settled, "move": move, "reason": found and found.reason}

    due = monotonic() + _HINT_SECONDS
    for best in hint_in_slices(record, map(Card.parse, remembered)):
        yield answer(best if monotonic() >= due else None, settled=False)
    yield answer(best, settled=True)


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


_KINDS: dict[str, Callable[..., Iterator[Answer]]] = {
    "hint": _hint,
    "solve": _solve,
    "review": _review,
}


class Desk:
    """Works on one question at a time, and goes on from where it stopped if asked the same."""

    def __init__(self) -> None:
        self._question = ""
        self._answers: Iterator[Answer] = iter(())
        self._answer: Answer = {}

    def work_on(self, question: str) -> str:
        """`question` is `hint`, `solve` or `review`, a space, and a record. The answer is JSON.

        Cards that were seen before an undo follow `hint`, as in `hint+9D+QS`.
        """
        if question != self._question:
            heading, _, record = question.partition(" ")
            kind, *details = heading.split("+")
            self._answers = _KINDS[kind](Record.parse(record), *details)
            self._question, self._answer = question, {"settled": False}
        deadline = monotonic() + _ROUND_SECONDS
        while not self._answer["settled"] and monotonic() < deadline:
            self._answer = next(self._answers)
        return json.dumps(self._answer)
