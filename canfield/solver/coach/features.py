"""What the coach notices about a table. No feature depends on the order of unseen cards."""

from functools import lru_cache
from typing import NamedTuple

from ..encoding import ALL, BASE_CARDS, next_in_suit, previous_in_suit
from .stops import UNSEEN
from .table import Table, guests, wanted_home

# Ranks count from the base rank. A card is "at hand" if turning brings it up in this pass or,
# with no limit on passes, the next; it is "in reach" if it has a place, or would have after
# playing cards at hand.
NAMES = (
    "constant",
    "cards home",
    "lowest foundation",
    "cards in the reserve",
    "ranks in the reserve",
    "per cent of the reserve with a place",
    "top of the reserve is known",
    "top of the reserve is in reach",
    "top of the reserve could be built down to",
    "highest top of a pile",
    "piles that can move or go home",
    "piles in reach of another",
    "piles that could be built down to",
    "some pile is in reach",
    "piles that need no reserve card to go home",
    "cards that need no reserve card to go home",
    "cards in reach of home",
    "cards at hand with a place",
    "cards at hand that can go home",
    "no card at hand has a place",
    "talon cards that can go home",
    "talon cards with no host left",
    "talon cards that turning alone sends home",
    "cards in the talon",
    "cards in the talon, squared",
    "ranks in the talon",
    "lowness of the waste",
    "waste cards above a lower one of their suit",
    "cards stranded by a last pass",
)

_SUITS = tuple(
    sum(1 << rank * 4 + (place ^ rank % 2 * 2) for rank in range(13)) for place in range(4)
)
_SUIT_OF = [next(suit for suit in _SUITS if suit >> card & 1) for card in range(52)]
_LOWER_IN_SUIT = [_SUIT_OF[card] & (1 << card) - 1 for card in range(52)]
_ALL_RANKS = sum(card // 4 for card in range(52))
_MIDDLE_RANK = 6


def _built_down(cards: int, available: int) -> int:
    """These cards, and all that would have a place after building with the available ones."""
    found = cards
    while cards := guests(cards & available):
        found |= cards
    return found


def _sent_home(wanted: int, available: int) -> int:
    """The available cards that could go home one after another."""
    found = 0
    while wanted := wanted & available:
        found |= wanted
        wanted = next_in_suit(wanted)
    return found


_BELOW = {0: 0} | {1 << card: _built_down(guests(1 << card), ALL) for card in range(52)}


def features(table: Table, reserve_top: int, draw: int, passes_left: int | None) -> tuple[int, ...]:
    """A number for each of `NAMES`. `passes_left` counts this one, and is None with no limit."""
    piles, home, reserve, talon, waste, _ = table
    wanted, returnable, lowest, home_ranks = _read_home(home)
    tableau, tops, fits, below, bottoms, tableau_ranks = _read_piles(piles)
    in_talon, at_hand, talon_ranks, talon_features = _read_talon(talon, waste, draw, passes_left)
    hidden = ALL ^ home ^ tableau ^ in_talon
    hidden_count = hidden.bit_count() or 1
    playable = wanted | fits
    buildable = _built_down(fits, at_hand if passes_left else at_hand | returnable)
    homeward = _sent_home(wanted, at_hand | tableau)
    unhindered = _sent_home(wanted, in_talon | tableau)
    hindered = tableau & ~unhindered
    return (
        1,
        home.bit_count(),
        lowest,
        reserve,
        (_ALL_RANKS - home_ranks - tableau_ranks - talon_ranks) * reserve // hidden_count,
        100 * (hidden & playable).bit_count() // hidden_count,
        reserve_top > 0,
        reserve_top & (buildable | wanted | next_in_suit(homeward)) > 0,
        reserve_top & below > 0,
        tops.bit_length() - 1 >> 2,
        (bottoms & playable).bit_count(),
        (bottoms & buildable).bit_count(),
        (bottoms & below).bit_count(),
        bottoms & (buildable | homeward) > 0,
        sum([1 for pile in piles if pile and not pile & hindered]),
        unhindered.bit_count(),
        homeward.bit_count(),
        (at_hand & playable).bit_count(),
        (at_hand & wanted).bit_count(),
        not at_hand & playable,
        (in_talon & wanted).bit_count(),
        (in_talon & ~(guests(in_talon | hidden) | fits)).bit_count(),
        0 if passes_left else _sent_home_by_turning(talon, waste, draw, home, tableau),
        *talon_features,
    )


def _ranks(cards: int) -> int:
    total = 0
    while cards:
        card = cards.bit_length() - 1
        total += card >> 2
        cards ^= 1 << card
    return total


@lru_cache(maxsize=5000)
def _read_home(home: int) -> tuple[int, int, int, int]:
    returnable = home & ~previous_in_suit(home) & ~BASE_CARDS
    lowest = min((home & suit).bit_count() for suit in _SUITS)
    return wanted_home(home), returnable, lowest, _ranks(home)


@lru_cache(maxsize=5000)
def _read_piles(piles: tuple[int, ...]) -> tuple[int, int, int, int, int, int]:
    tableau = tops = below = bottoms = 0
    for pile in piles:
        if pile:
            tableau |= pile
            tops |= pile & -pile
            below |= _BELOW[pile & -pile]
            bottoms |= 1 << pile.bit_length() - 1
    return tableau, tops, guests(tops), below, bottoms, _ranks(tableau)


class _Talon(NamedTuple):
    cards: int
    at_hand: int
    ranks: int
    features: tuple[int, ...]


@lru_cache(maxsize=5000)
def _read_talon(talon: bytes, waste: int, draw: int, passes_left: int | None) -> _Talon:
    cards = ranks = burying = 0
    for card in talon[:waste]:
        if card != UNSEEN:
            burying += cards & _LOWER_IN_SUIT[card] > 0
            cards |= 1 << card
            ranks += card >> 2
    lowness = 12 * waste - ranks - _MIDDLE_RANK * talon.count(UNSEEN, 0, waste)
    for card in talon[waste:]:
        if card != UNSEEN:
            cards |= 1 << card
            ranks += card >> 2
    at_hand = 0
    for index in _indexes_at_hand(len(talon), waste, draw, passes_left is None):
        at_hand |= 1 << talon[index]
    stranded = _stranded(talon, waste if passes_left == 1 else 0, cards) if passes_left else 0
    size, guessed_ranks = len(talon), ranks + _MIDDLE_RANK * talon.count(UNSEEN)
    return _Talon(
        cards, at_hand & ALL, ranks, (size, size * size, guessed_ranks, lowness, burying, stranded)
    )


@lru_cache(maxsize=5000)
def _indexes_at_hand(size: int, waste: int, draw: int, next_pass_too: bool) -> tuple[int, ...]:
    """The places in the talon that come to the top of the waste, the last first."""
    sizes = {*range(waste, size, draw), size, *(range(0, size, draw) if next_pass_too else ())}
    return tuple(sorted((size - 1 for size in sizes if size), reverse=True))


def _sent_home_by_turning(talon: bytes, waste: int, draw: int, home: int, tableau: int) -> int:
    """How many talon cards would go home, each that leaves regrouping the packets behind it."""
    size = len(talon)
    wanted = wanted_home(home | _sent_home(wanted_home(home), tableau))
    while True:
        for index in _indexes_at_hand(len(talon), waste, draw, True):
            if card := 1 << talon[index] & wanted:
                break
        else:
            return size - len(talon)
        talon, waste = talon[:index] + talon[index + 1 :], index
        while card:
            wanted ^= card | next_in_suit(card)
            card = wanted & tableau


def _stranded(talon: bytes, waste: int, in_talon: int) -> int:
    """How many cards must leave the waste for the tableau, if all go home in one pass of ones."""
    waiting: list[int] = []
    for turned, card in enumerate(talon, 1):
        if card != UNSEEN:
            waiting.append(card)
            while turned >= waste and waiting and not in_talon & _LOWER_IN_SUIT[waiting[-1]]:
                in_talon ^= 1 << waiting.pop()
    stranded = 0
    for card in reversed(waiting):
        in_talon ^= 1 << card
        stranded += in_talon & _LOWER_IN_SUIT[card] > 0
    return stranded
