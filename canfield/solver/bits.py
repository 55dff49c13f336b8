"""Sets of cards, one bit a card. The solver and the coach both count on this numbering.

Ranks are counted from the base rank, so nothing wraps: rank 0 starts a foundation and rank 12 ends
it. Each rank has four bits. Twins (the two cards of one rank and colour) are neighbours, and the
colours change places from one rank to the next, so a card's hosts are always a rank above it:

    bit     0  1  2  3    4  5  6  7    8  9 10 11
    card   0♣ 0♠ 0♦ 0♥   1♦ 1♥ 1♣ 1♠   2♣ 2♠ 2♦ 2♥  ...

A single card is a set of one, or else its *number*, which is that of its bit.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final

from ..engine.cards import Card

CardSet = int

# The shift from one rank to the next.
RANK: Final = 4
# `number ^ TWIN` is the number of a card's twin.
TWIN: Final = 1
CARDS: Final = 52
ALL: Final = (1 << CARDS) - 1
BASE_CARDS: Final = 0b1111
FIRST_TWINS: Final = ALL // 0b1111 * 0b0101
_LOW_PAIRS: Final = ALL // 0b1111 * 0b0011
_PAIR: Final = 2
_HIGH_PAIRS: Final = _LOW_PAIRS << _PAIR
_BIT_OF_SUIT: Final = (0, 2, 3, 1)
_NUMBERED: Final = [(number, 1 << number) for number in range(CARDS)]


def number_of(card: Card, base_rank: int) -> int:
    rank = (card.rank - base_rank) % 13
    return rank * RANK + (_BIT_OF_SUIT[card.suit] ^ rank % 2 * 2)


def card_of(bit: CardSet, base_rank: int) -> Card:
    """The card in a set of one."""
    rank, place = divmod(number_in(bit), RANK)
    return Card.of(base_rank + rank, _BIT_OF_SUIT.index(place ^ rank % 2 * 2))


def set_of(cards: Iterable[Card], base_rank: int) -> CardSet:
    return sum(1 << number_of(card, base_rank) for card in cards)


def lowest(bits: int) -> int:
    """The lowest bit of a set, or 0 if it is empty. Of a pile, that is its top card."""
    return bits & -bits


def highest(bits: int) -> int:
    """The highest bit of a set, or 0 if it is empty. Of a pile, that is its bottom card."""
    return 1 << bits.bit_length() >> 1


def number_in(bit: CardSet) -> int:
    """The number of the card in a set of one."""
    return bit.bit_length() - 1


def up_to(bit: int) -> int:
    """A bit and all that are lower."""
    return 2 * bit - 1


def scan(bits: int) -> Iterator[int]:
    """Each bit of a set, the lowest first."""
    while bits:
        bit = bits & -bits
        yield bit
        bits ^= bit


@lru_cache(maxsize=1 << 15)
def members(cards: CardSet) -> tuple[CardSet, ...]:
    """Each card of a set, the lowest first. For sets that recur, this is quicker than `scan`."""
    return tuple(scan(cards))


@lru_cache(maxsize=1 << 13)
def numbered(cards: CardSet) -> tuple[tuple[int, CardSet], ...]:
    """Like `members`, with the number of each."""
    return tuple(_NUMBERED[number_in(card)] for card in scan(cards))


def twins(cards: CardSet) -> CardSet:
    return (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS


# These two spell out `twins`, to save a call in the inner loops.
def guests_of(cards: CardSet) -> CardSet:
    """The cards that can be built on any of these."""
    return (cards | (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS) >> RANK


def hosts_of(cards: CardSet) -> CardSet:
    """The cards on which any of these can be built."""
    return (cards | (cards & FIRST_TWINS) << 1 | cards >> 1 & FIRST_TWINS) << RANK & ALL


def next_in_suit(cards: CardSet) -> CardSet:
    return ((cards & _LOW_PAIRS) << RANK + _PAIR | (cards & _HIGH_PAIRS) << RANK - _PAIR) & ALL


def previous_in_suit(cards: CardSet) -> CardSet:
    return (cards & _LOW_PAIRS) >> RANK - _PAIR | (cards & _HIGH_PAIRS) >> RANK + _PAIR
