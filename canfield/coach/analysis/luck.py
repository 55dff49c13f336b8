"""Why a losing move was no mistake, in one sentence. Unlike a mistake's, it may use hindsight."""

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.position import Position
from ...solver import Verdict
from ..plans import Plan
from ..redeals import unseen_in_order, with_unseen
from ..slices import Sliced
from ..view import View
from .phrases import action, sentence
from .searches import solved

_SWAPS = 8
_BUDGET = 1_000


def why_unlucky(position: Position, move: Move, plan: Plan, win: Plan) -> Sliced[str]:
    """For a move that the coach's plan did not clearly better."""
    winner = action(position, win[0])
    if not View.of(position).unseen:
        return sentence(f"{winner} would have kept the win, but even the coach does not see how")
    standing = "the coach's choice too" if plan[:1] == (move,) else "a fair choice"
    if swap := (yield from _kinder_swap(position, move)):
        luck = f"had {_swapped(position, *swap)}, you could still have won"
    else:
        luck = f"as the hidden cards lay, {winner} would have kept the win"
    return sentence(f"{action(position, move)} was {standing}; {luck}")


def _swapped(position: Position, first: Card, other: Card) -> str:
    if first in position.reserve:
        place = f"under the reserve's {position.reserve[-1].label}"
    else:
        place = "on top of the stock"
    return f"the hidden {other.label} changed places with the {first.label} {place}"


def _kinder_swap(position: Position, move: Move) -> Sliced[tuple[Card, Card] | None]:
    """The next unseen card, and one in whose place it would have left the move a winning one."""
    first, *others = unseen_in_order(position, View.of(position))
    for other in others[:_SWAPS]:
        swapped = (other, *(first if card == other else card for card in others))
        solution = yield from solved(with_unseen(position, swapped).play(move), _BUDGET)
        if solution.verdict is Verdict.WINNABLE:
            return first, other
    return None
