"""What the coach notices about a table. No feature depends on the order of unseen cards.

Ranks count from the base rank. In the features' names:

- *top* is the reserve's top card, and *hidden* are the cards under it or unseen in the stock.
- A card *fits* on a pile, is *wanted* home, and is *playable* if either.
- It is *at hand* if turning brings it up in this pass or, with no limit on passes, the next.
- It is *twinned* if the other card of its rank and colour has been played.
- It is *hostless* if neither a pile nor any card to come can take it.
- It has a place *soon* if a `sweep` finds one in this pass, and *later* if by the end of the next.
"""

from functools import lru_cache
from typing import Final

from ..engine.rules import Rules
from ..solver.bits import (
    ALL,
    BASE_CARDS,
    RANK,
    CardSet,
    guests_of,
    highest,
    hosts_of,
    lowest,
    next_in_suit,
    previous_in_suit,
    scan,
    twins,
)
from ..solver.foundations import wanted_home
from .reach import SET_OF, brought_up, built_down, sent_home, sweep
from .table import UNSEEN, BitTable

_SUITS: Final = [sent_home(base, ALL) for base in scan(BASE_CARDS)]
_LOWER_IN_SUIT: Final = [sum(suit & card - 1 for suit in _SUITS if suit & card) for card in SET_OF]
_LOWEST_FIVE_RANKS: Final = (1 << 5 * RANK) - 1
_HIGHEST_FOUR_RANKS: Final = ALL ^ ALL >> 4 * RANK
_MIDDLE_RANK: Final = 6
# Shares are counted in sixteenths, to be whole numbers of about the same size as the rest.
_WHOLE: Final = 16


def features(table: BitTable, top: CardSet, rules: Rules) -> dict[str, int]:
    piles, home, reserve, talon, waste, pass_number = table
    unlimited = rules.passes is None
    draws = _draws_ahead(rules, pass_number)
    if unlimited and UNSEEN not in talon and (waste % draws[0] == 0 or waste == len(talon)):
        waste = 0  # Turning comes back here, so it is as good as the start of a pass.
    wanted, second, foundation_tops, lowest_foundation, colour_gap = _read_home(home)
    tableau, tops, bottoms, fits = _read_piles(piles)
    in_talon, burying, low_cards_first = _read_talon(talon)
    in_waste, this_pass, next_pass = _read_passes(talon, waste, draws)
    hidden = ALL ^ home ^ tableau ^ in_talon ^ top
    share, hidden_rank = _read_hidden(hidden)
    free = tableau | top
    to_come = in_talon | hidden | top

    returnable = foundation_tops if rules.back else 0
    at_hand = this_pass | next_pass if unlimited else this_pass
    buildable = built_down(fits, at_hand | returnable)
    buildable_at_last = built_down(fits, to_come | returnable)
    homeward = sent_home(wanted, at_hand | free)
    homeward_at_last = sent_home(wanted, in_talon | free)
    wanted_at_last = next_in_suit(homeward_at_last)
    easy = buildable | wanted | next_in_suit(homeward)
    first_play, regrouped = _regrouped(talon, at_hand & easy, draws[0] if unlimited else 0)
    reachable = at_hand | regrouped
    hostless = ~(guests_of(to_come) | fits)
    twinned = twins(tableau | home)
    takes_a_pile = hosts_of(bottoms)
    places = fits | guests_of(returnable & fits)
    soon, placed, played, swept_home = sweep(talon, waste, draws, wanted, places, free, top)
    later = placed & ~in_talon | played | swept_home
    lucky_home = swept_home
    if hidden & (wanted | next_in_suit(swept_home)):
        lucky_home = sweep(talon, waste, draws, wanted, places, free | hidden, top).home
    return {
        "cards home": home.bit_count(),
        "lowest foundation": lowest_foundation,
        "gap between the colours at home": colour_gap,
        "cards in the reserve": reserve,
        "reserve is empty": not reserve,
        "top is known": top.bit_count(),
        "top is twinned": (top & twinned).bit_count(),
        "top takes a pile": (top & takes_a_pile).bit_count(),
        "top is wanted": (top & wanted).bit_count(),
        "top fits": (top & fits).bit_count(),
        "top has a place later": (top & later).bit_count(),
        "top has a place after cards at hand": (top & easy).bit_count(),
        "top's twin is hidden": (top & twins(hidden)).bit_count(),
        "rank of the top": _rank(top),
        "hidden twinned": share[(hidden & twinned).bit_count()],
        "hidden going home with luck": share[(hidden & lucky_home).bit_count()],
        "hidden that take another": share[(hidden & hosts_of(hidden | top)).bit_count()],
        "hidden that take a pile": share[(hidden & takes_a_pile).bit_count()],
        "hidden with a place soon": share[(hidden & soon).bit_count()],
        "hidden with a place later": share[(hidden & later).bit_count()],
        "hidden next after known cards": share[(hidden & wanted_at_last).bit_count()],
        "hidden wanted": share[(hidden & wanted).bit_count()],
        "hidden fitting": share[(hidden & fits).bit_count()],
        "hidden hostless": share[(hidden & hostless).bit_count()],
        "mean rank of the hidden, in quarters": hidden_rank,
        "tableau cards": tableau.bit_count(),
        "tableau going home with luck": (tableau & lucky_home).bit_count(),
        "tableau going home after cards at hand": (tableau & homeward).bit_count(),
        "tableau needing no hidden card": (tableau & homeward_at_last).bit_count(),
        "tableau hostless": (tableau & hostless).bit_count(),
        "tableau fitting another pile": (tableau & fits).bit_count(),
        "tableau low": (tableau & _LOWEST_FIVE_RANKS).bit_count(),
        "tableau high": (tableau & _HIGHEST_FOUR_RANKS).bit_count(),
        "piles": tops.bit_count(),
        "piles needing no hidden card": _piles_within(piles, homeward_at_last),
        "pile tops wanted": (tops & wanted).bit_count(),
        "pile tops twinned": (tops & twinned).bit_count(),
        "pile tops that take a pile": (tops & takes_a_pile).bit_count(),
        "pile tops with a place soon": (tops & soon).bit_count(),
        "pile tops that are twins": (tops & twins(tops)).bit_count(),
        "rank of the highest pile top": _rank(tops),
        "pile bottoms with a place soon": (bottoms & soon).bit_count(),
        "pile bottoms with a place later": (bottoms & later).bit_count(),
        "pile bottoms fitting after cards at hand": (bottoms & buildable).bit_count(),
        "pile bottoms fitting at last": (bottoms & buildable_at_last).bit_count(),
        "pile bottoms going home later": (bottoms & swept_home).bit_count(),
        "pile bottoms wanted": (bottoms & wanted).bit_count(),
        "pile bottoms wanted second": (bottoms & second).bit_count(),
        "pile bottoms hostless": (bottoms & hostless).bit_count(),
        "rank of the lowest pile bottom": _rank(lowest(bottoms)),
        "talon known": in_talon.bit_count(),
        "talon needing no hidden card": (in_talon & homeward_at_last).bit_count(),
        "talon fitting": (in_talon & fits).bit_count(),
        "talon twinned": (in_talon & twinned).bit_count(),
        "talon hostless": (in_talon & hostless).bit_count(),
        "talon low": (in_talon & _LOWEST_FIVE_RANKS).bit_count(),
        "talon high": (in_talon & _HIGHEST_FOUR_RANKS).bit_count(),
        "talon burying a lower card": burying.bit_count(),
        "talon played later": (in_talon & later).bit_count(),
        "talon from the first play on": len(talon) - first_play,
        "talon has its low cards first": low_cards_first,
        "reachable wanted": (reachable & wanted).bit_count(),
        "reachable wanted second": (reachable & second).bit_count(),
        "reachable fitting": (reachable & fits).bit_count(),
        "reachable hostless": (reachable & hostless).bit_count(),
        "reachable with a hidden host": (reachable & guests_of(hidden)).bit_count(),
        "next pass going home later": (next_pass & swept_home).bit_count(),
        "next pass fitting at last": (next_pass & buildable_at_last).bit_count(),
        "next pass wanted": (next_pass & wanted).bit_count(),
        "this pass burying a lower card": (this_pass & burying).bit_count(),
        "this pass playable": (this_pass & (wanted | fits)).bit_count(),
        "nothing at hand is playable": not at_hand & (wanted | fits),
        "waste cards": in_waste.bit_count(),
        "waste played later": (in_waste & later).bit_count(),
        "waste fitting at last": (in_waste & buildable_at_last).bit_count(),
        "waste burying a lower card": (in_waste & burying).bit_count(),
    }


def _draws_ahead(rules: Rules, pass_number: int) -> tuple[int, ...]:
    """The cards to a turn in this pass, and in the next if there is one."""
    if pass_number == rules.passes:
        return (rules.cards_per_turn(pass_number),)
    return rules.cards_per_turn(pass_number), rules.cards_per_turn(pass_number + 1)


def _rank(cards: CardSet) -> int:
    """The rank of the highest, or 0 if there is none."""
    return (cards.bit_length() - 1) // RANK if cards else 0


def _piles_within(piles: tuple[CardSet, ...], cards: CardSet) -> int:
    return len([pile for pile in piles if pile and not pile & ~cards])


def _regrouped(talon: bytes, plays: CardSet, draw: int) -> tuple[int, CardSet]:
    """Where the first of the plays lies, and the cards that making some of them could bring up.

    `draw` is 0 if there are too few passes to count on packets that have been regrouped.
    """
    first, cards, made = len(talon), 0, 0
    if plays:
        before = 0
        for index in range(len(talon)):
            card = SET_OF[talon[index]]
            if made and draw and (made > 1 or index % draw == 0):
                cards |= card
            if card & plays:
                first = first if made else index
                made += 1
                cards |= before
            before = card
    return first, cards


@lru_cache(maxsize=5000)
def _read_hidden(hidden: CardSet) -> tuple[list[int], int]:
    """The share that each number of these cards is of them all, and four times their mean rank."""
    size = hidden.bit_count() or 1
    shares = [_WHOLE * cards // size for cards in range(size + 1)]
    return shares, 4 * sum(map(_rank, scan(hidden))) // size


@lru_cache(maxsize=5000)
def _read_home(home: CardSet) -> tuple[CardSet, CardSet, CardSet, int, int]:
    wanted = wanted_home(home)
    tops = home & ~previous_in_suit(home) & ~BASE_CARDS
    clubs, spades, diamonds, hearts = heights = [(home & suit).bit_count() for suit in _SUITS]
    return wanted, next_in_suit(wanted), tops, min(heights), abs(clubs + spades - diamonds - hearts)


@lru_cache(maxsize=5000)
def _read_piles(piles: tuple[CardSet, ...]) -> tuple[CardSet, CardSet, CardSet, CardSet]:
    tops = sum(map(lowest, piles))
    return sum(piles), tops, sum(map(highest, piles)), guests_of(tops)


@lru_cache(maxsize=5000)
def _read_talon(talon: bytes) -> tuple[CardSet, CardSet, int]:
    """The known cards, those that follow a lower one of their suit, and how early the low lie."""
    cards = burying = low_cards_first = 0
    earliness = len(talon) - 1
    for number in talon:
        if card := SET_OF[number]:
            if cards & _LOWER_IN_SUIT[number]:
                burying |= card
            cards |= card
            low_cards_first += (_MIDDLE_RANK - number // RANK) * earliness
        earliness -= 2
    return cards, burying, low_cards_first // _WHOLE


@lru_cache(maxsize=5000)
def _read_passes(
    talon: bytes, waste: int, draws: tuple[int, ...]
) -> tuple[CardSet, CardSet, CardSet]:
    """The cards in the waste, and those that turning alone brings up in this pass and the next."""
    in_waste = 0
    for number in talon[:waste]:
        in_waste |= SET_OF[number]
    next_pass = brought_up(talon, 0, draws[1]) if draws[1:] else 0
    return in_waste, brought_up(talon, waste, draws[0]), next_pass
