"""The shortcut of sending home, without looking further, a card that no other card can need.

Assumes that a space need not be filled from the waste at once; `MoveGenerator` allows for
`spaces=forced`. Proof: docs/solver.md#safe-cards-go-home
"""

from .bits import BASE_CARDS, RANK, CardSet, next_in_suit, twins


def safe_cards(home: CardSet, back: bool) -> CardSet:
    """The cards, home or next to go, that are of no more use in the tableau.

    Such a card could only ever carry cards that can go straight home themselves, and the same
    holds of those. Without `back`, it is enough that the cards it could carry are home already.
    """
    ready = home | next_in_suit(home) | BASE_CARDS
    guests_ready = _both_twins(ready) << RANK | BASE_CARDS
    safe = guests_ready & (guests_ready << RANK | BASE_CARDS)
    if not back:
        safe |= _both_twins(home) << RANK
    return safe & ready


def _both_twins(cards: CardSet) -> CardSet:
    return cards & twins(cards)
