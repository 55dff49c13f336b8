"""A position as the solver holds it: a few sets of cards."""

from itertools import pairwise
from typing import Final

from ..engine.position import Position
from .bits import RANK, number_of, set_of, twins

# home, tableau, bottoms, crossed, reserve, talon, stops. A plain tuple, for speed.
#   home      the cards on the foundations
#   tableau   the cards in the four piles
#   bottoms   those of them that lie on no other card
#   crossed   those that lie on the twin of the card four bits above; 0 where it cannot matter
#   reserve   how many cards the reserve still holds
#   talon     the bit numbers of waste and stock together, in the order they are turned
#   stops     the points in the talon that turning can reach (see `talon`)
State = tuple[int, int, int, int, int, bytes, int]
HOME: Final = 0
TABLEAU: Final = 1
BOTTOMS: Final = 2
CROSSED: Final = 3
RESERVE: Final = 4
TALON: Final = 5
STOPS: Final = 6

PILES: Final = 4


def covered(hosts: int, guests: int) -> int:
    """The hosts that cannot be uncovered, even if a lone guest may cross to its host's twin."""
    above = guests << RANK
    beside = twins(above)
    return hosts & (above & beside | (above | beside) & ~twins(hosts))


def crossed_cards(position: Position) -> int:
    base = position.base_rank
    return set_of(
        (
            card
            for pile in position.tableau
            for host, card in pairwise(pile)
            if number_of(host, base) != number_of(card, base) + RANK
        ),
        base,
    )


def key_of(state: State) -> int:
    """One number for all that the state holds but its stops. Reserve and talon are implied."""
    return (state[CROSSED] << 52 | state[HOME] | state[BOTTOMS]) << 52 | state[TABLEAU]


def moved_card(before: State, after: State) -> int:
    """The card that one move took from one state to the next."""
    return (
        before[HOME] ^ after[HOME]
        | before[TABLEAU] ^ after[TABLEAU]
        | before[BOTTOMS] ^ after[BOTTOMS]
        | before[CROSSED] ^ after[CROSSED]
    )


def waste_size_at(before: State, after: State) -> int:
    """How many cards the waste held when one move took its top card."""
    card = (before[HOME] | before[TABLEAU]) ^ (after[HOME] | after[TABLEAU])
    return before[TALON].index(card.bit_length() - 1) + 1
