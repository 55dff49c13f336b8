"""A position as the solver holds it: a few sets of cards.

That piles have no order holds under any rules. Proof: docs/solver.md#piles-have-no-order
"""

from itertools import pairwise
from typing import Final

from ..engine.position import Position
from .bits import CARDS, RANK, CardSet, hosts_of, number_in, number_of, set_of, twins

# home, tableau, bottoms, crossed, undecided, reserve, talon, stops. A plain tuple, for speed.
#   home       the cards on the foundations
#   tableau    the cards in the four piles
#   bottoms    those of them that lie on no other card
#   crossed    those that lie on the twin of the card four bits above
#   undecided  those that could have been put on either host; both are 0 with `runs=any`
#   reserve    how many cards the reserve still holds
#   talon      the bit numbers of waste and stock together, in the order they are turned
#   stops      the points in the talon that turning can reach (see `talon`)
State = tuple[CardSet, CardSet, CardSet, CardSet, CardSet, int, bytes, int]
HOME: Final = 0
TABLEAU: Final = 1
BOTTOMS: Final = 2
CROSSED: Final = 3
UNDECIDED: Final = 4
RESERVE: Final = 5
TALON: Final = 6
STOPS: Final = 7

PILES: Final = 4

Key = int


def covered(hosts: CardSet, guests: CardSet) -> CardSet:
    """The hosts that cannot be uncovered, even if a lone guest may cross to its host's twin."""
    above = guests << RANK
    beside = twins(above)
    return hosts & (above & beside | (above | beside) & ~twins(hosts))


def crossed_cards(position: Position) -> CardSet:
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


def key_of(state: State) -> Key:
    """One number for all that the state holds but its stops. Reserve and talon are implied."""
    home, tableau, bottoms, crossed, undecided, _, _, _ = state
    # An undecided card is neither crossed nor a bottom card, so it can be marked as both.
    return ((crossed | undecided) << CARDS | home | bottoms | undecided) << CARDS | tableau


def with_stops(state: State, stops: int) -> State:
    return (*state[:STOPS], stops)


def moved_card(before: State, after: State) -> CardSet:
    """The card that one move took from one state to the next."""
    if card := (
        before[HOME] ^ after[HOME]
        | before[TABLEAU] ^ after[TABLEAU]
        | before[BOTTOMS] ^ after[BOTTOMS]
    ):
        return card
    # It was only lifted from its host, which settled where its own guest lies.
    changed = before[CROSSED] ^ after[CROSSED] | before[UNDECIDED] ^ after[UNDECIDED]
    return hosts_of(changed & ~after[UNDECIDED]) & after[UNDECIDED]


def waste_size_at(before: State, after: State) -> int:
    """How many cards the waste held when one move took its top card."""
    card = (before[HOME] | before[TABLEAU]) ^ (after[HOME] | after[TABLEAU])
    return before[TALON].index(number_in(card)) + 1
