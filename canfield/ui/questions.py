"""The worker's side of a question: a little searching, then an answer that may be unfinished.

The page asks again for as long as it wants the search to go on, so it cancels by not asking.
"""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count, islice
from time import monotonic

from ..coach.analysis.outcomes import Analysis, blamed, located
from ..coach.chances import chances
from ..coach.hints import Hint, hint_in_slices
from ..coach.slices import Sliced
from ..engine.cards import Card
from ..engine.records import Record
from ..solver import Review, Search, Verdict
from .browser import Answer

_ROUND_SECONDS = 0.1
_SLICE = 200
# A hint that has taken so long gives its best move so far, and goes on thinking.
_HINT_SECONDS = 2
# The verdict is what the player waits for, so the graph gets less of the time until it comes.
_SLICES_A_CHANCE = 4
# Trying another deal finds a win sooner than searching one for longer.
_POSITIONS_A_DEAL = 1500


def _hint(record: Record, *remembered: str) -> Iterator[Answer]:
    def answer(found: Hint | None, settled: bool) -> Answer:
        found = found or Hint(None, "")
        move = found.move and str(found.move)
        return {"settled": settled, "move": move, "reason": found.reason, "turns": found.turns}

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


def _winnable(first: Record) -> Iterator[Answer]:
    """Goes through the deals from this one, until one is won."""
    assert isinstance(first.deal, int)
    for deal in count(first.deal):
        win = Search(replace(first, deal=deal)).run(_POSITIONS_A_DEAL).moves
        yield {"settled": bool(win), "deal": deal}


def _last_chance(record: Record) -> Iterator[Answer]:
    review = Review(record)
    while True:
        finding = review.run(_SLICE)
        yield {"settled": finding.settled, "last_winnable": finding.last_winnable}


def _review(record: Record) -> Iterator[Answer]:
    """The move that lost is told as soon as it is found, before it is judged."""
    found, known, to_come = Analysis(), list[float](), chances(record)

    def judge() -> Sliced[None]:
        nonlocal found
        found = yield from located(record)
        verdict = yield from blamed(record, found)
        found = replace(verdict, better=verdict.better or found.better)

    def answer(settled: bool) -> Answer:
        verdict = {"outcome": found.outcome, "move": found.move, "why": found.why or ""}
        better = list(map(str, found.better))
        return {"settled": settled, **verdict, "better": better, "chances": known}

    for slices, _ in enumerate(judge()):
        known.extend(islice(to_come, slices % _SLICES_A_CHANCE == 0))
        yield answer(settled=False)
    for chance in to_come:
        known.append(chance)
        yield answer(settled=False)
    yield answer(settled=True)


_KINDS: dict[str, Callable[..., Iterator[Answer]]] = {
    "hint": _hint,
    "solve": _solve,
    "winnable": _winnable,
    "last-chance": _last_chance,
    "review": _review,
}


class Desk:
    """Works on one question at a time, and goes on from where it stopped if asked the same."""

    def __init__(self) -> None:
        self._question = ""
        self._answers: Iterator[Answer] = iter(())
        self._answer: Answer = {}

    def work_on(self, question: str) -> str:
        """`question` is one of the kinds above, a space, and a record. The answer is JSON.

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
