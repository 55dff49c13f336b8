"""Which cards come up if the player does nothing but turn the stock."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ...engine.cards import Card
from ...engine.mechanics import settled
from ...engine.moves import TURN
from ...engine.position import Position


def turning(position: Position) -> Iterator[Position]:
    """The position, and those that turning leads to until it has nothing new to show."""
    last_distinct_pass, visited = len(position.rules.draws), set()
    while True:
        stop = position.stock, position.waste, min(position.pass_number, last_distinct_pass)
        if stop in visited:
            return
        visited.add(stop)
        yield position
        if position.refusal(TURN):
            return
        position = position.play(TURN)


def turned_to(position: Position, card: Card) -> Position | None:
    """The first of them in which the card tops the waste, or has left it."""
    stops = turning(position)
    return next((stop for stop in stops if card not in stop.stock + stop.waste[:-1]), None)


def after_taking(position: Position, cards: Iterable[Card]) -> Position | None:
    """The stock once each card has come up and been taken, whether or not it has a place."""
    for card in cards:
        if not (stop := turned_to(position, card)):
            return None
        position = settled(replace(stop, waste=tuple(each for each in stop.waste if each != card)))
    return position
