"""Quick, hopeful guesses at which cards could be played. The features are made from these.

They are relaxations: a pile is taken to offer every place that it has ever offered, and a card
counts as free as soon as it could go home, whatever covers it.
"""

from typing import Final, NamedTuple

from ..solver.bits import ALL, CardSet, guests_of, next_in_suit
from .table import UNSEEN

# The set of one for each card's number, which is empty if the card is unseen.
SET_OF: Final = [1 << number & ALL for number in range(UNSEEN + 1)]


class Swept(NamedTuple):
    """The cards with a place by the end of the first pass and of the last, and those moved."""

    placed_soon: CardSet
    placed_at_last: CardSet
    played: CardSet
    home: CardSet


def built_down(fits: CardSet, available: CardSet) -> CardSet:
    """The cards that fit, and all that would after building with the available ones."""
    found = fits
    while fits := guests_of(fits & available):
        found |= fits
    return found


def sent_home(wanted: CardSet, available: CardSet) -> CardSet:
    """The available cards that could go home one after another."""
    found = 0
    while wanted := wanted & available:
        found |= wanted
        wanted = next_in_suit(wanted)
    return found


def brought_up(talon: bytes, waste: int, draw: int) -> CardSet:
    """The cards that turning alone puts on top of the waste, from here to the end of the pass."""
    cards = SET_OF[talon[-1]] if talon else 0
    for number in talon[(waste or draw) - 1 :: draw]:
        cards |= SET_OF[number]
    return cards


def sweep(
    talon: bytes,
    waste: int,
    draws: tuple[int, ...],
    wanted: CardSet,
    fits: CardSet,
    free: CardSet,
    reserve_top: CardSet,
) -> Swept:
    """Go through a pass for each of the draws, playing every card that comes up and has a place.

    The `free` cards go home when they are wanted.
    """
    home = soon = played = 0
    while ready := wanted & free:
        home |= ready
        wanted ^= ready | next_in_suit(ready)
    top_guests = guests_of(reserve_top)
    if reserve_top & fits:
        fits |= top_guests
    playable = wanted | fits
    for draw in draws:
        pile, turned, size = talon[:waste], waste, len(talon)
        while True:
            if pile and (card := SET_OF[pile[-1]] & playable):
                pile = pile[:-1]
                played |= card
                free |= card
                if not card & wanted:
                    fits |= guests_of(card)
                while ready := wanted & free:
                    home |= ready
                    wanted ^= ready | next_in_suit(ready)
                if reserve_top & fits:
                    fits |= top_guests
                playable = wanted | fits
            elif turned < size:
                pile += talon[turned : turned + draw]
                turned += draw
            else:
                break
        soon = soon or playable | home
        if not (played or waste) and draw == draws[-1]:
            break  # The next pass would be the same.
        talon, waste = pile, 0
    return Swept(soon, playable, played, home)
