"""What the foundations mean for the next move. Both move generators read them here."""

from functools import cache
from typing import NamedTuple

from .bits import BASE_CARDS, CardSet, next_in_suit, previous_in_suit
from .safe_cards import safe_cards


class Foundations(NamedTuple):
    """The cards `wanted` next, the `safe` ones among them, and those worth taking back."""

    wanted: CardSet
    safe: CardSet
    returnable: CardSet


def wanted_home(home: CardSet) -> CardSet:
    return (next_in_suit(home) | BASE_CARDS) & ~home


# Four foundations can stand in only 14 ** 4 ways.
@cache
def read_foundations(home: CardSet, back: bool) -> Foundations:
    wanted, safe = wanted_home(home), safe_cards(home, back)
    tops = home & ~previous_in_suit(home)
    return Foundations(wanted, wanted & safe, tops & ~safe if back else 0)
