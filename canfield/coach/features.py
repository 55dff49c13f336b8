"""What the coach notices about a table. No feature depends on the order of unseen cards."""

from functools import lru_cache

from ..solver.bits import ALL, BASE_CARDS, guests_of, next_in_suit, previous_in_suit
from ..solver.foundations import wanted_home
from .stops import UNSEEN
from .table import Table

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
_LOWER_IN_SUIT = {card: _SUIT_OF[card] & (1 << card) - 1 for card in range(52)} | {UNSEEN: 0}
_NEXT_IN_SUIT = {1 << card: next_in_suit(1 << card) for card in range(52)}
# An unseen card counts as the middle rank.
_RANK = bytes(6 if card == UNSEEN else card >> 2 for card in range(256))


def _built_down(cards: int, available: int) -> int:
    """These cards, and all that would have a place after building with the available ones."""
    found = cards
    while cards := guests_of(cards & available):
        found |= cards
    return found


def _sent_home(wanted: int, available: int) -> int:
    """The available cards that could go home one after another."""
    found = 0
    while wanted := wanted & available:
        found |= wanted
        wanted = next_in_suit(wanted)
    return found


_BELOW = {0: 0} | {1 << card: _built_down(guests_of(1 << card), ALL) for card in range(52)}


def features(table: Table, reserve_top: int, draw: int, passes_left: int | None) -> tuple[int, ...]:
    """A number for each of `NAMES`. `passes_left` counts this one, and is None with no limit."""
    piles, home, reserve, talon, waste, _ = table
    wanted, returnable, lowest = _read_home(home)
    tableau, tops, fits, below, bottoms = _read_piles(piles)
    in_talon, at_hand, talon_features = _read_talon(talon, waste, draw, passes_left)
    hidden = ALL ^ home ^ tableau ^ in_talon
    hidden_ranks, hindered = _read_hidden(hidden)
    hidden_count = hidden.bit_count() or 1
    playable = wanted | fits
    buildable = _built_down(fits, at_hand if passes_left else at_hand | returnable)
    homeward = _sent_home(wanted, at_hand | tableau)
    turning_gains = not passes_left and homeward & at_hand
    return (
        1,
        home.bit_count(),
        lowest,
        reserve,
        hidden_ranks * reserve // hidden_count,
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
        (ALL ^ home ^ hindered).bit_count(),
        homeward.bit_count(),
        (at_hand & playable).bit_count(),
        (at_hand & wanted).bit_count(),
        not at_hand & playable,
        (in_talon & wanted).bit_count(),
        (in_talon & ~(guests_of(in_talon | hidden) | fits)).bit_count(),
        _sent_home_by_turning(talon, waste, draw, wanted, tableau) if turning_gains else 0,
        *talon_features,
    )


@lru_cache(maxsize=5000)
def _read_hidden(hidden: int) -> tuple[int, int]:
    """The sum of these cards' ranks, and the cards that cannot go home without one of them."""
    cards = [card for card in range(52) if hidden >> card & 1]
    hindered = 0
    for card in cards:
        hindered |= _SUIT_OF[card] ^ _LOWER_IN_SUIT[card]
    return sum(card >> 2 for card in cards), hindered


@lru_cache(maxsize=5000)
def _read_home(home: int) -> tuple[int, int, int]:
    returnable = home & ~previous_in_suit(home) & ~BASE_CARDS
    lowest = min((home & suit).bit_count() for suit in _SUITS)
    return wanted_home(home), returnable, lowest


@lru_cache(maxsize=5000)
def _read_piles(piles: tuple[int, ...]) -> tuple[int, int, int, int, int]:
    tableau = tops = below = bottoms = 0
    for pile in piles:
        if pile:
            tableau |= pile
            tops |= pile & -pile
            below |= _BELOW[pile & -pile]
            bottoms |= 1 << pile.bit_length() - 1
    return tableau, tops, guests_of(tops), below, bottoms


@lru_cache(maxsize=5000)
def _read_talon(
    talon: bytes, waste: int, draw: int, passes_left: int | None
) -> tuple[int, int, tuple[int, ...]]:
    """The talon's known cards, those at hand, and the features that depend on it alone."""
    cards = burying = at_hand = 0
    for card in talon[:waste]:
        burying += cards & _LOWER_IN_SUIT[card] > 0
        cards |= 1 << card
    for card in talon[waste:]:
        cards |= 1 << card
    for index in _indexes_at_hand(len(talon), waste, draw, passes_left is None):
        at_hand |= 1 << talon[index]
    ranks = talon.translate(_RANK)
    lowness = 12 * waste - sum(ranks[:waste])
    stranded = _stranded(talon, waste if passes_left == 1 else 0, cards) if passes_left else 0
    size = len(talon)
    return cards & ALL, at_hand & ALL, (size, size * size, sum(ranks), lowness, burying, stranded)


@lru_cache(maxsize=5000)
def _indexes_at_hand(size: int, waste: int, draw: int, next_pass_too: bool) -> tuple[int, ...]:
    """The places in the talon that come to the top of the waste, the last first."""
    sizes = {*range(waste, size, draw), size, *(range(0, size, draw) if next_pass_too else ())}
    return tuple(sorted((size - 1 for size in sizes if size), reverse=True))


def _sent_home_by_turning(talon: bytes, waste: int, draw: int, wanted: int, tableau: int) -> int:
    """How many talon cards would go home, each that leaves regrouping the packets behind it."""
    size = len(talon)
    while ready := wanted & tableau:
        wanted ^= ready | next_in_suit(ready)
    while True:
        for index in _indexes_at_hand(len(talon), waste, draw, True):
            if card := 1 << talon[index] & wanted:
                break
        else:
            return size - len(talon)
        talon, waste = talon[:index] + talon[index + 1 :], index
        while card:
            wanted ^= card | _NEXT_IN_SUIT[card]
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
