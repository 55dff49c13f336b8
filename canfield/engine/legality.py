"""Which moves the rules allow, and why they refuse the rest."""

from collections.abc import Iterator
from enum import Enum

from .cards import RANK_NAMES, Card
from .moves import FOUNDATIONS, HOME, RESERVE, STOCK, TABLEAU, TURN, WASTE, Move
from .piles import Piles

_SOURCES = (RESERVE, WASTE, *TABLEAU, *FOUNDATIONS)
_TARGETS = (HOME, *TABLEAU)


class Fault(Enum):
    """What is wrong with a move, in words that `explain` completes."""

    WON = "the game is already won"
    NO_SUCH_MOVE = "there is no such move"
    NO_STOCK = "the stock and the waste are both empty"
    LAST_PASS = "that was the last pass through the stock"
    EMPTY = "there is no card there"
    TOO_FEW = "that pile does not have so many cards"
    ONE_AT_A_TIME = "only one card can move that way"
    ALREADY_THERE = "the {card} is already there"
    NOT_NEXT_HOME = "the {card} cannot go home before the {next_home}"
    NO_TAKING_BACK = "cards do not come back from the foundations in this game"
    BASE_STAYS = "the {card} is of the base rank, so it stays home"
    ENDS_ONLY = "only the top card or the whole pile may move"
    WHOLE_ONLY = "only a whole pile may move to another"
    SPACE_IS_FORCED = "a space fills itself from the waste"
    SPACE_IS_FOR_WASTE = "only the top card of the waste may fill a space"
    ON_BASE = "nothing is built on the {under}, which is of the base rank"
    NO_HOST = "the {card} cannot go on a pile, as nothing is built on the base rank"
    NO_FIT = "the {card} needs a {host}"


def legal_moves(position: Piles) -> list[Move]:
    return [move for move in _candidates(position) if fault(position, move) is None]


def _candidates(position: Piles) -> Iterator[Move]:
    yield TURN
    for source in _SOURCES:
        if cards := position.pile(source):
            yield Move(source, HOME)
            for target, pile in zip(TABLEAU, position.tableau, strict=True):
                if source not in TABLEAU:
                    yield Move(source, target)
                elif not pile:
                    yield from (Move(source, target, n + 1) for n in range(len(cards)))
                elif 0 < (gap := (pile[-1].rank - cards[-1].rank) % 13) <= len(cards):
                    # A pile is one run, so only one length can fit.
                    yield Move(source, target, gap)


def fault(position: Piles, move: Move) -> Fault | None:
    """The rule that the move breaks, if any."""
    if position.is_won:
        return Fault.WON
    if move.source == STOCK and move == TURN:
        return _turn_fault(position)
    if move.source not in _SOURCES or move.target not in _TARGETS or move.count < 1:
        return Fault.NO_SUCH_MOVE
    cards = position.pile(move.source)
    if not cards:
        return Fault.EMPTY
    if move.count > 1 and (move.source not in TABLEAU or move.target == HOME):
        return Fault.ONE_AT_A_TIME
    if move.count > len(cards):
        return Fault.TOO_FEW
    card = cards[-move.count]
    if move.source == move.target or (move.source in FOUNDATIONS and move.target == HOME):
        return Fault.ALREADY_THERE
    if move.target == HOME:
        return None if position.goes_home(card) else Fault.NOT_NEXT_HOME
    return _lifting_fault(position, move, len(cards)) or landing_fault(
        position, card, move.source, move.target
    )


def _turn_fault(position: Piles) -> Fault | None:
    if position.stock:
        return None
    if not position.waste:
        return Fault.NO_STOCK
    return Fault.LAST_PASS if position.pass_number == position.rules.passes else None


def _lifting_fault(position: Piles, move: Move, pile_size: int) -> Fault | None:
    rules = position.rules
    if move.source in FOUNDATIONS:
        if not rules.back:
            return Fault.NO_TAKING_BACK
        return Fault.BASE_STAYS if pile_size == 1 else None
    if move.source in TABLEAU and move.count < pile_size:
        if rules.runs == "whole":
            return Fault.WHOLE_ONLY
        if rules.runs == "ends" and move.count > 1:
            return Fault.ENDS_ONLY
    return None


def landing_fault(position: Piles, card: Card, source: str, target: str) -> Fault | None:
    """What keeps a card, lifted from `source`, off the tableau pile `target`."""
    pile = position.pile(target)
    if not pile:
        if position.rules.spaces == "forced":
            return Fault.SPACE_IS_FORCED
        if position.rules.spaces == "waste" and source != WASTE:
            return Fault.SPACE_IS_FOR_WASTE
        return None
    under = pile[-1]
    fits = under.is_red != card.is_red and under.rank == (card.rank + 1) % 13
    if under.rank == position.base_rank and fits:
        return Fault.ON_BASE
    if fits:
        return None
    return Fault.NO_HOST if (card.rank + 1) % 13 == position.base_rank else Fault.NO_FIT


def explain(position: Piles, move: Move, found: Fault) -> str:
    """The fault in a player's words: "the 7♥ needs a black 8"."""
    if "{" not in found.value:
        return found.value
    card = position.pile(move.source)[-move.count]
    under = position.pile(move.target) if move.target in TABLEAU else ()
    return found.value.format(
        card=card.label,
        under=under[-1].label if under else "",
        next_home=Card.of(position.base_rank + position.foundations[card.suit], card.suit).label,
        host=f"{'black' if card.is_red else 'red'} {RANK_NAMES[(card.rank + 1) % 13]}",
    )
