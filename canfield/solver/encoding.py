"""Positions as sets of cards, one bit a card.

Ranks are counted from the base rank, so nothing wraps: rank 0 starts a foundation and rank 12 ends
it. Each rank has four bits. Twins (the two cards of one rank and colour) are neighbours, and the
colours change places from one rank to the next, so a card's hosts are always four bits above it:

    bit     0  1  2  3    4  5  6  7    8  9 10 11
    card   0♣ 0♠ 0♦ 0♥   1♦ 1♥ 1♣ 1♠   2♣ 2♠ 2♦ 2♥  ...
"""

from collections.abc import Iterable
from itertools import pairwise
from typing import Final

from ..engine.cards import Card
from ..engine.position import Position

ALL = (1 << 52) - 1
BASE_CARDS = 0b1111
FIRST_TWINS = ALL // 0b1111 * 0b0101
_LOW_PAIRS = ALL // 0b1111 * 0b0011
_HIGH_PAIRS = _LOW_PAIRS << 2
_BIT_OF_SUIT = (0, 2, 3, 1)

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


def number_of(card: Card, base_rank: int) -> int:
    """Which bit stands for the card."""
    rank = (card.rank - base_rank) % 13
    return rank * 4 + (_BIT_OF_SUIT[card.suit] ^ rank % 2 * 2)


def card_of(bit: int, base_rank: int) -> Card:
    """The card in a set of one."""
    rank, place = divmod(bit.bit_length() - 1, 4)
    return Card.of(base_rank + rank, _BIT_OF_SUIT.index(place ^ rank % 2 * 2))


def set_of(cards: Iterable[Card], base_rank: int) -> int:
    return sum(1 << number_of(card, base_rank) for card in cards)


def twins(cards: int) -> int:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


def next_in_suit(cards: int) -> int:
    return ((cards & _LOW_PAIRS) << 6 | (cards & _HIGH_PAIRS) << 2) & ALL


def previous_in_suit(cards: int) -> int:
    return (cards & _LOW_PAIRS) >> 2 | (cards & _HIGH_PAIRS) >> 6


def covered(hosts: int, guests: int) -> int:
    """The hosts that cannot be uncovered, even if a lone guest may cross to its host's twin."""
    above = guests << 4
    beside = twins(above)
    return hosts & (above & beside | (above | beside) & ~twins(hosts))


def crossed_cards(position: Position) -> int:
    base = position.base_rank
    return set_of(
        (
            card
            for pile in position.tableau
            for host, card in pairwise(pile)
            if number_of(host, base) != number_of(card, base) + 4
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
