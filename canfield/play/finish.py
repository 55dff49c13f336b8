"""Finishing a game that has no decision left in it."""

from ..engine.moves import HOME, RESERVE, TABLEAU, WASTE, Move
from ..engine.position import Position


def finishing_moves(position: Position) -> list[Move]:
    """The moves that win, if no card is face down and each can go straight home."""
    if position.stock or len(position.reserve) > 1:
        return []
    moves = []
    while not position.is_won:
        ready = [
            (position.foundations[cards[-1].suit], name)
            for name in (WASTE, RESERVE, *TABLEAU)
            if (cards := position.pile(name)) and position.goes_home(cards[-1])
        ]
        if not ready:
            return []
        moves.append(Move(min(ready)[1], HOME))
        position = position.play(moves[-1])
    return moves
