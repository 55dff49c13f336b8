"""What a move does to the cards, and what then happens by itself. Nothing here checks a move."""

from typing import TypeVar

from .moves import HOME, RESERVE, STOCK, TABLEAU, WASTE, Move
from .piles import Piles

_P = TypeVar("_P", bound=Piles)


def settled(position: _P) -> _P:
    while move := automatic_move(position):
        position = moved(position, move)
    return position


def automatic_move(position: Piles) -> Move | None:
    if position.rules.base == "auto" and 0 in position.foundations:
        for name in (RESERVE, *TABLEAU, WASTE):
            cards = position.pile(name)
            if cards and cards[-1].rank == position.base_rank:
                return Move(name, HOME)
    if () in position.tableau:
        space = TABLEAU[position.tableau.index(())]
        if position.reserve:
            return Move(RESERVE, space)
        if position.waste and position.rules.spaces == "forced":
            return Move(WASTE, space)
    return None


def moved(position: _P, move: Move) -> _P:
    """Shift the cards, with nothing automatic."""
    reserve, stock, waste = position.reserve, position.stock, position.waste
    tableau, foundations = list(position.tableau), list(position.foundations)
    pass_number = position.pass_number

    if move.source == STOCK and stock:
        count = position.rules.cards_per_turn(pass_number)
        stock, waste = stock[:-count], waste + stock[-count:][::-1]
    elif move.source == STOCK:
        stock, waste, pass_number = waste[::-1], (), pass_number + 1
    else:
        cards = position.pile(move.source)[-move.count :]
        if move.source == RESERVE:
            reserve = reserve[:-1]
        elif move.source == WASTE:
            waste = waste[:-1]
        elif move.source in TABLEAU:
            tableau[int(move.source) - 1] = position.pile(move.source)[: -move.count]
        else:
            foundations[cards[0].suit] -= 1
        if move.target == HOME:
            foundations[cards[0].suit] += 1
        else:
            tableau[int(move.target) - 1] += cards

    return type(position)(
        position.rules,
        position.base_rank,
        reserve,
        stock,
        waste,
        tuple(tableau),
        tuple(foundations),
        pass_number,
    )
