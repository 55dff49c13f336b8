"""Thoughtless play: the first move that offers itself, with no luck and nothing overlooked.

It takes a reserve move if there is one, else a move home, else any move of the waste's card or of
a whole pile, and otherwise turns the stock.
"""

from collections.abc import Callable
from dataclasses import replace

from canfield import Move, Position, Record
from canfield.engine.moves import HOME, RESERVE, TABLEAU, TURN, WASTE


def play_thoughtlessly(record: Record) -> Record:
    """The record played on until it is won, has no move, or has been round the stock in vain."""
    position, moves = record.replay(), list(record.moves)
    visited: set[Position] = set()
    while (here := _but_for_idle_passes(position)) not in visited:
        visited.add(here)
        if move := thoughtless_move(position):
            position = position.play(move)
            moves.append(move)
    return replace(record, moves=tuple(moves))


def always_loses(position: Position, then: Callable[[Position], Position] = lambda p: p) -> bool:
    """Whether it loses, whichever it takes among moves of one kind. `then` follows each move."""
    waiting, visited = [position], set()
    while waiting:
        if (here := waiting.pop()).is_won:
            return False
        if (key := _but_for_idle_passes(here)) not in visited:
            visited.add(key)
            waiting += (then(here.play(move)) for move in _thoughtless_moves(here))
    return True


def thoughtless_move(position: Position) -> Move | None:
    """Among moves of one kind, the first that the engine lists."""
    return next(iter(_thoughtless_moves(position)), None)


def _thoughtless_moves(position: Position) -> list[Move]:
    legal = position.legal_moves()
    return (
        [move for move in legal if move.source == RESERVE]
        or [move for move in legal if move.target == HOME]
        or [move for move in legal if move.source == WASTE or _joins_two_piles(position, move)]
        or [move for move in legal if move == TURN]
    )


def _joins_two_piles(position: Position, move: Move) -> bool:
    return (
        move.source in TABLEAU
        and move.target in TABLEAU
        and move.count == len(position.pile(move.source))
        and bool(position.pile(move.target))
    )


def _but_for_idle_passes(position: Position) -> Position:
    """With no limit on passes, one is like another once the draws stop changing."""
    last_distinct_pass = position.rules.passes or len(position.rules.draws)
    return replace(position, pass_number=min(position.pass_number, last_distinct_pass))
