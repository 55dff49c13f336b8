"""How a game stands. This is the one place that says whether it is over."""

from typing import NamedTuple

from ..engine.moves import HOME, RESERVE, TABLEAU, WASTE, Move
from ..engine.position import Position, Status
from ..engine.records import MAX_MOVES
from ..engine.stuck import is_stuck
from .entries import LOST, PLAYING, WON
from .game import Game


class Standing(NamedTuple):
    """`status` looks at the position alone. `outcome` is lost only once the player can see it."""

    status: Status
    outcome: str
    finishing_moves: list[Move]

    @staticmethod
    def of(game: Game) -> "Standing":
        position = game.position
        if (status := position.status()) is Status.WON:
            return Standing(status, WON, [])
        # Sending home again a card that was taken back is no progress.
        has_taken_back = game.most_home > position.cards_home
        if game.has_seen_stock_through and (
            status is Status.STUCK or (has_taken_back and is_stuck(position, game.most_home))
        ):
            return Standing(status, LOST, [])
        moves = finishing_moves(position)
        return Standing(status, PLAYING, moves * (game.moves_played + len(moves) <= MAX_MOVES))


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
