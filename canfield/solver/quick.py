"""A cheap look for any win, for the coach: no tidying and no proof. Private to the package."""

from collections.abc import Iterator

from ..engine.moves import Move
from ..engine.position import Position
from .explorer import Explorer
from .game import Game
from .playback import moves_along


def quick_win(position: Position, positions: int) -> Iterator[Move] | None:
    """The moves of some win found within the budget, or None, which proves nothing.

    The moves are worked out as they are read, so asking only whether there is a win, or only for
    its first move, costs little more than the search.
    """
    explorer = Explorer(Game(position, hasty=True))
    explorer.run_to(positions)
    return moves_along(explorer.game, position, explorer.line) if explorer.line else None
