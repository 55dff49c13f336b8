"""Whether a plan was clearly better than a move, over other ways the unseen cards might lie."""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from itertools import count, islice

from ...engine.cards import Cards
from ...engine.deals import deck_of
from ...engine.moves import Move
from ...engine.position import Position
from ...solver import Verdict
from ..plans import Plan
from ..view import View
from .searches import Sliced, solved

_REDEALS = 20
# Clearly better means winning so many more of them.
_CLEAR_LEAD = 5
# The comparison is given up once the plan is so many wins behind that pace.
_HOPELESS = 2
_BUDGET = 3_000
_WINS = {Verdict.WINNABLE: 1.0, Verdict.UNKNOWN: 0.5, Verdict.UNWINNABLE: 0.0}


def is_clearly_better(view: View, plan: Plan, move: Move) -> Sliced[bool]:
    """The solver plays on from each, knowing every card.

    That hindsight starts right after the move, but only at the end of the plan, so it favours the
    player. With nothing unseen, the plan itself has to win.
    """
    if not view.unseen:
        return played_out(view.position, plan).is_won
    lead = 0.0
    # With few cards unseen, the same redeals come round again.
    leads: dict[Position, float] = {}
    for tried, position in enumerate(islice(redeals(view), _REDEALS), 1):
        if position not in leads:
            by_plan = yield from solved(played_out(position, plan), _BUDGET)
            by_move = yield from solved(position.play(move), _BUDGET)
            leads[position] = _WINS[by_plan.verdict] - _WINS[by_move.verdict]
        lead += leads[position]
        if lead >= _CLEAR_LEAD or lead < _CLEAR_LEAD * tried / _REDEALS - _HOPELESS:
            break
    return lead >= _CLEAR_LEAD


def played_out(position: Position, plan: Plan) -> Position:
    return reduce(Position.play, plan, position)


def redeals(view: View) -> Iterator[Position]:
    """Positions that look the same to the player. Each unseen card takes its turn to be next."""

    def shuffled(number: int) -> Cards:
        # Numbered deals serve as shuffles that are the same on every Python.
        return tuple(card for card in deck_of(1 + 7919 * number) if card in view.unseen)

    nexts = shuffled(0)
    for number in count(1):
        following = nexts[number % len(nexts)]
        others = (card for card in shuffled(number) if card != following)
        yield with_unseen(view.position, (following, *others))


def unseen_in_order(position: Position, view: View) -> Cards:
    """The unseen cards as they would come up: the reserve's, and then the stock's."""
    return tuple(card for card in (position.stock + position.reserve)[::-1] if card in view.unseen)


def with_unseen(position: Position, cards: Cards) -> Position:
    """The position with its unseen cards laid out to come up in this order."""
    covered = len(position.reserve[:-1])
    reserve = cards[:covered][::-1] + position.reserve[covered:]
    return replace(position, reserve=reserve, stock=cards[covered:][::-1] or position.stock)
